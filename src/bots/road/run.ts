import { rulerView, stepView, type Command, type Phase, type Session } from '../../game';
import { aimsOf } from '../estate/aims';
import type { Style } from '../style';
import { chooseOption, chooseVerdict } from './deciding';
import { chooseAnswer } from './fighting';
import type { Memory } from './memory';
import { chooseLanding, chooseRoll, chooseWay } from './moving';

/** One to keep a die, and one to take it back if the new roll is worse. */
const MOST_SLEEVINGS = 2;

function needsStray(session: Session): boolean {
  return (
    Boolean(aimsOf(session).tallies.refined) &&
    Object.values(session.look(rulerView).strays).every((count) => count === 0)
  );
}

const TACTICS: Partial<Record<Phase, (session: Session, style: Style, memory: Memory) => Command>> = {
  roll: chooseRoll,
  fork: chooseWay,
  land: chooseLanding,
  event: chooseOption,
  fight: chooseAnswer,
  judge: (session, style) => chooseVerdict(session, style, needsStray(session)),
};

/** Plays the run under way up to its receipt. */
export function* walkRun(session: Session, style: Style, memory: Memory): Generator<Command> {
  let sleeved = 0;
  for (let tactic; (tactic = TACTICS[session.view().phase]);) {
    const command =
      style.coasts && !needsStray(session)
        ? session.look(stepView).primary
        : tactic(session, sleeved < MOST_SLEEVINGS ? style : { ...style, sleeves: false }, memory);
    sleeved = command.type === 'sleeve' ? sleeved + 1 : 0;
    yield command;
  }
}
