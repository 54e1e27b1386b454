import type { CharmPicture, GameEvent, WorldPicture } from '../../game';
import type { Foes } from '../actors/foes';
import type { Party } from '../actors/party';
import type { Operator } from '../camera/operator';
import type { Cue } from '../contract';
import type { Bench } from '../road/bench';
import type { Charms } from '../road/charms';
import type { Seals } from '../road/seals';
import type { Works } from '../road/works';
import type { Timeline } from '../stage/motion';
import type { Venture } from '../ventures/venture';
import type { Stage } from '../stage/stage';
import type { Town } from '../town/town';

/** All that a beat can move. */
export interface Company {
  stage: Stage;
  operator: Operator;
  party: Party;
  foes: Foes;
  seals: Seals;
  venture: Venture;
  town: Town;
  works: Works;
  charms: Charms;
  bench: Bench;
  /** The game as it is now, which is after everything that is still to be shown. */
  picture(): WorldPicture;
  /** Brings the tiles up to date. Under a rule of the board they wait for this, or for the last beat. */
  showTiles(animated: boolean): void;
  charm(id: string): CharmPicture;
  cue(cue: Cue): void;
}

/** Writes the showing of one event into a timeline. The next beat starts when that ends. */
export type Beat<Event> = (event: Event, line: Timeline, company: Company) => void;

export type Beats = { [Event in GameEvent as Event['type']]?: Beat<Event> };

/** Makes a timeline last this much longer. */
export function hold(line: Timeline, seconds: number): void {
  line.to({}, { duration: seconds });
}
