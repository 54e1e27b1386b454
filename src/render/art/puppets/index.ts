import { DEPTH_IDS, type BossId, type EnemyId, type SpeakerId } from '../../../data/ids';
import { CAST } from './cast';
import { GHOSTS } from './ghosts';
import type { Puppet } from './rig';
import { warden } from './wardens';

export type PuppetId = SpeakerId | EnemyId;

const BOSSES = Object.fromEntries(
  DEPTH_IDS.map((depth) => [`${depth}Warden`, (): Puppet => warden(depth)]),
) as Record<BossId, () => Puppet>;

const CARVERS: Record<PuppetId, () => Puppet> = { ...CAST, ...GHOSTS, ...BOSSES };

const carved = new Map<PuppetId, Puppet>();

/** Carves a puppet the first time it is asked for. */
export function puppetOf(id: PuppetId): Puppet {
  const puppet = carved.get(id) ?? CARVERS[id]();
  carved.set(id, puppet);
  return puppet;
}
