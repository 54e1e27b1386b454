import type { Ruling } from '../../ecs/trial/state';
import type { World } from '../../ecs/world';

export interface WrongVerdict {
  life: string;
  kind: 'freed' | 'wronged';
}

export function rulingOn(world: World, life: string): Ruling | undefined {
  return world.road.docket.find((ruling) => ruling.life === life);
}

export function hearingsOf(world: World, life: string): number {
  return rulingOn(world, life)?.hearings ?? 0;
}

/** A life rests once judged: those of a list that have been tried least often. */
export function leastHeard<Each extends { id: string }>(world: World, lives: readonly Each[]): Each[] {
  const hearings = lives.map(({ id }) => hearingsOf(world, id));
  const least = Math.min(...hearings);
  return lives.filter((_, index) => hearings[index] === least);
}

/** A life's new ruling takes the place of its last one, at the end of the docket. */
export function record(world: World, ruling: Omit<Ruling, 'hearings'>): void {
  const hearings = hearingsOf(world, ruling.life) + 1;
  world.road.docket = [
    ...world.road.docket.filter(({ life }) => life !== ruling.life),
    { ...ruling, hearings },
  ];
}

/** A villain who paid a bribe has been set free too. A hard case cannot be judged wrongly. */
export function wrongOf(
  { content }: World,
  { life, truth, verdict }: Pick<Ruling, 'life' | 'truth' | 'verdict'>,
): WrongVerdict['kind'] | null {
  if (content.lifeById.get(life)!.sentences) return null;
  if (truth === 'good') return verdict === 'wicked' ? 'wronged' : null;
  return verdict === 'good' || verdict === 'bribe' ? 'freed' : null;
}

/** The lives that stand wrongly judged, the oldest first. */
export function wrongVerdicts(world: World): WrongVerdict[] {
  return world.road.docket.flatMap((ruling) => {
    const kind = wrongOf(world, ruling);
    return kind ? { life: ruling.life, kind } : [];
  });
}

/** The docket of a new life: it knows which cases have been heard, and holds none against the ruler. */
export function forgiven(docket: readonly Ruling[]): Ruling[] {
  return docket.map((ruling) => ({ ...ruling, verdict: null, returns: null }));
}
