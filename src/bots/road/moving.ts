import type { LaneId } from '../../data/ids';
import { LANES } from '../../data/road/routes';
import {
  forkView,
  landView,
  rollView,
  runView,
  stepView,
  suppliesView,
  type Command,
  type RunView,
  type Session,
  type WayView,
} from '../../game';
import { best } from '../best';
import type { Style } from '../style';
import { soulWorth, stepWorth, tileWorth, turnWorth } from './worth';

/** Stamina kept back for the next rolls. */
const RESERVE = 10;
/** The share of a lane's tiles that one lands on, apart from the first landing. */
const LANDING_SHARE = 0.25;
const MEND_BELOW = 0.45;

/** What a point of stamina is worth: next to nothing when there is plenty. */
function staminaWorth(run: RunView, stamina: number): number {
  return soulWorth(run) * (stamina > 90 ? 0.002 : stamina > 40 ? 0.012 : 0.025);
}

export function chooseRoll(session: Session, style: Style): Command {
  const run = session.look(runView)!;
  const { roll, swift } = session.look(rollView)!;
  if (run.trace && !run.trace.refusal) return run.trace.command;

  const wanted = {
    pill_mend: run.health < MEND_BELOW * run.maxHealth,
    nether_tea: session.view().stamina < 2 * RESERVE,
  };
  const supply = session.look(suppliesView).find(({ item }) => wanted[item as keyof typeof wanted]);
  if (supply) return supply.use.command;
  if (roll.refusal) return { type: 'rest' };
  return style.plans && run.length - run.spot.place > 6 && !swift.roll.refusal
    ? swift.roll.command
    : roll.command;
}

export function chooseLanding(session: Session, style: Style): Command {
  if (!style.nudges) return { type: 'land', nudge: 0 };
  const run = session.look(runView)!;
  const { stamina } = session.view();
  const open = session
    .look(landView)!
    .landings.filter((each) => !each.land.refusal && (each.nudge === 0 || stamina - each.stamina >= RESERVE));
  if (!style.plans) return best(open, ({ tile, nudge }) => (tile?.coins ?? 0) - Math.abs(nudge)).land.command;
  return best(open, ({ tile, tiles, arrives, stamina: cost }) => {
    const progress = arrives
      ? (run.length - run.spot.place) * stepWorth(run) + turnWorth(run)
      : tiles * stepWorth(run);
    return tileWorth(run, tile) + progress - cost * staminaWorth(run, stamina);
  }).land.command;
}

function laneWorth(run: RunView, { way, tiles, landing }: WayView, nudges: boolean): number {
  const worths = tiles.map((tile) => tileWorth(run, tile));
  const at = tiles.findIndex((tile) => tile.place === landing?.place);
  const inReach = nudges ? worths.slice(Math.max(0, at - 1), at + 2) : [];
  const first = at < 0 ? 0 : (worths[at] + Math.max(worths[at], ...inReach)) / 2;
  const later = at < 0 ? 0 : worths.slice(at + 1).reduce((sum, worth) => sum + worth, 0);
  return first + later * LANDING_SHARE - LANES[way as LaneId].toll * turnWorth(run);
}

export function chooseWay(session: Session, style: Style): Command {
  const { kind, ways } = session.look(forkView)!;
  if (kind === 'turnOff') return session.look(stepView).primary;
  if (!style.plans) return best(ways, ({ way }) => LANES[way as LaneId].loot).take.command;
  const run = session.look(runView)!;
  return best(
    ways,
    (way) => laneWorth(run, way, style.nudges) + way.stamina * staminaWorth(run, session.view().stamina),
  ).take.command;
}
