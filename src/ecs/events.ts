import type { FleetEvent } from './fleet/events';
import type { PieceEvent } from './pieces/events';
import type { RealmEvent } from './realm/events';
import type { RoadEvent } from './road/events';
import type { RulerEvent } from './ruler/events';
import type { StoryEvent } from './story/events';
import type { VentureEvent } from './ventures/events';

/** Something that has happened and is committed. The picture and the sound are made from these. */
export type GameEvent =
  RulerEvent | RoadEvent | RealmEvent | FleetEvent | StoryEvent | PieceEvent | VentureEvent;
