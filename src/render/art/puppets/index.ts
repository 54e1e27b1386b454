import type { FigureDef } from '../../../data/content/figure';
import { DEPTH_IDS, type BossId, type EnemyId, type SpeakerId } from '../../../data/ids';
import { assembled } from './assembled';
import { CAST } from './cast';
import { GHOSTS } from './ghosts';
import type { Puppet } from './rig';
import { warden } from './wardens';

export type PuppetId = SpeakerId | EnemyId;

const BOSSES = Object.fromEntries(
  DEPTH_IDS.map((depth) => [`${depth}Warden`, (): Puppet => warden(depth)]),
) as Record<BossId, () => Puppet>;

const CARVERS: Record<PuppetId, () => Puppet> = { ...CAST, ...GHOSTS, ...BOSSES };

const carved = new Map<string, Puppet>();

/** What a puppet's prints are kept under. Two packs may use one id for different figures. */
export function puppetName(id: string, figure?: FigureDef): string {
  return figure ? JSON.stringify(figure) : id;
}

/** Carves a puppet the first time it is asked for. A pack's ghost brings its `figure`. */
export function puppetOf(id: PuppetId, figure?: FigureDef): Puppet {
  const name = puppetName(id, figure);
  const puppet = carved.get(name) ?? (figure ? assembled(figure) : CARVERS[id]());
  carved.set(name, puppet);
  return puppet;
}
