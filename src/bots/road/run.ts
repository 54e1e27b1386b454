import { rulerView, type Command, type Phase, type Session } from '../../game';
import { aimsOf } from '../estate/aims';
import type { Style } from '../style';
import { chooseOption, chooseVerdict } from './deciding';
import { chooseAnswer } from './fighting';
import { chooseLanding, chooseRoll, chooseWay } from './moving';

function needsStray(session: Session): boolean {
  return (
    Boolean(aimsOf(session).tallies.refined) &&
    Object.values(session.look(rulerView).strays).every((count) => count === 0)
  );
}

const TACTICS: Partial<Record<Phase, (session: Session, style: Style) => Command>> = {
  roll: chooseRoll,
  fork: chooseWay,
  land: chooseLanding,
  event: chooseOption,
  fight: chooseAnswer,
  judge: (session, style) => chooseVerdict(session, style, needsStray(session)),
};

/** Plays the run under way up to its receipt. */
export function* walkRun(session: Session, style: Style): Generator<Command> {
  for (let tactic; (tactic = TACTICS[session.view().phase]);) yield tactic(session, style);
}
