import type { LaneId } from '../../data/ids';
import { LANES } from '../../data/road/routes';
import {
  forkView,
  landView,
  rehearseMoves,
  rollView,
  runView,
  sleeveView,
  stepView,
  suppliesView,
  type Command,
  type RollAnswer,
  type Session,
} from '../../game';
import { best } from '../best';
import type { Style } from '../style';
import type { Memory } from './memory';

/** Stamina kept back for the next rolls. */
const RESERVE = 10;

const MEND_BELOW = 0.45;
/** Coins for a point of health, to a bot that only glances. */
const GLANCED_HARM = 1000;

/** What a point of stamina left over is worth to later runs, as a share of a run: next to nothing when there is plenty. */
function staminaWorth(stamina: number): number {
  return stamina > 120 ? 0.0004 : stamina > 50 ? 0.0015 : 0.003;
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
  return style.plans && run.spare <= 0 && !swift.roll.refusal ? swift.roll.command : roll.command;
}

/** Plays each move out to the end of the road, many times, and makes the one that comes to most. */
function bestRehearsed(session: Session, style: Style, { taste }: Memory, moves: RollAnswer[]): Command {
  const sleeve = session.look(sleeveView);
  const options =
    style.nudges && style.sleeves && sleeve && !sleeve.use.refusal
      ? [...moves, { type: 'sleeve' } as const]
      : moves;
  if (options.length === 1) return options[0];
  const prospects = session.look(rehearseMoves, options, { taste, heeds: style.heeds });
  const price = staminaWorth(session.view().stamina);
  const richest = Math.max(1, ...prospects.map(({ coins }) => coins));
  const { errand, venture } = session.look(runView)!;
  return best(options, (move) => {
    const { coins, stamina, fate, wins } = prospects[options.indexOf(move)];
    return (
      (errand === 'descent' ? fate : coins / richest + (venture ? wins + fate / 2 : 0)) + price * stamina
    );
  });
}

export function chooseLanding(session: Session, style: Style, memory: Memory): Command {
  if (!style.nudges) return { type: 'land', nudge: 0 };
  const { stamina } = session.view();
  const open = session
    .look(landView)!
    .landings.filter((each) => !each.land.refusal && (each.nudge === 0 || stamina - each.stamina >= RESERVE));
  if (!style.plans)
    return best(
      open,
      ({ tile, nudge }) =>
        (tile?.coins ?? 0) - Math.abs(nudge) - (style.heeds ? GLANCED_HARM * (tile?.harm ?? 0) : 0),
    ).land.command;
  return bestRehearsed(
    session,
    style,
    memory,
    open.map(({ nudge }) => ({ type: 'land', nudge })),
  );
}

export function chooseWay(session: Session, style: Style, memory: Memory): Command {
  const { kind, ways } = session.look(forkView)!;
  if (kind === 'turnOff') return session.look(stepView).primary;
  if (style.lane) return { type: 'takeWay', way: style.lane };
  if (!style.plans) return best(ways, ({ way }) => LANES[way as LaneId].loot).take.command;
  return bestRehearsed(
    session,
    style,
    memory,
    ways.map(({ way }) => ({ type: 'takeWay', way })),
  );
}
