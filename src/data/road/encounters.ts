import type { RouteId } from '../ids';
import { PAST_THE_BRIDGE, UNDERGROUND } from './encounters/beyond';
import { DEALINGS } from './encounters/dealings';
import { IN_THE_FOREST } from './encounters/forest';
import { BY_THE_ROADSIDE } from './encounters/roadside';
import type { Encounter } from './encounters/shorthand';
import type { EventDef } from './types';

function met(encounters: readonly Encounter[], routes?: readonly RouteId[]): EventDef[] {
  return encounters.map((encounter) => ({ ...encounter, kind: 'encounter', ...(routes && { routes }) }));
}

export const ENCOUNTERS: readonly EventDef[] = [
  ...met(BY_THE_ROADSIDE),
  ...met(DEALINGS),
  ...met(IN_THE_FOREST, ['lostForest']),
  ...met(PAST_THE_BRIDGE, ['rebirthRoad']),
  ...met(UNDERGROUND, ['descent']),
];
