import type { Ruling } from '../../ecs/trial/state';
import type { World } from '../../ecs/world';

export interface WrongVerdict {
  life: string;
  kind: 'freed' | 'wronged';
}

export function rulingOn(world: World, life: string): Ruling | undefined {
  return world.road.docket.find((ruling) => ruling.life === life);
}

/** A life's new ruling takes the place of its last one, at the end of the docket. */
export function record(world: World, ruling: Omit<Ruling, 'hearings'>): void {
  const hearings = (rulingOn(world, ruling.life)?.hearings ?? 0) + 1;
  world.road.docket = [
    ...world.road.docket.filter(({ life }) => life !== ruling.life),
    { ...ruling, hearings },
  ];
}

/** The lives that stand wrongly judged, the oldest first. A villain who paid a bribe has been set free too. */
export function wrongVerdicts(world: World): WrongVerdict[] {
  return world.road.docket.flatMap(({ life, truth, verdict }): WrongVerdict[] => {
    if (truth === 'good') return verdict === 'wicked' ? [{ life, kind: 'wronged' }] : [];
    return verdict === 'good' || verdict === 'bribe' ? [{ life, kind: 'freed' }] : [];
  });
}
