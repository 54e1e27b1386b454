import { RULES_VERSION } from '../../data/version';
import type { NewGame } from '../newWorld';
import type { Session } from '../session';
import { REPLAY_FORMAT, type Replay } from './format';

export function resultOf(session: Session): Replay['result'] {
  const { name, level, chapter, ended, tick } = session.view();
  return { hash: session.hash(), name, level, chapter, ended, tick };
}

/** Listens to a session that was just made from `start`. Returns the way to get the replay's text so far. */
export function record(session: Session, start: NewGame): () => string {
  const steps: Replay['steps'] = [];
  let tick = 0;

  function noteTime(): void {
    const now = session.look((world) => world.tick);
    if (now > tick) steps.push(now - tick);
    tick = now;
  }

  session.subscribe((_events, command) => {
    if (!command) return;
    noteTime();
    steps.push({ ...command });
  });

  return () => {
    noteTime();
    const result = resultOf(session);
    return JSON.stringify({
      format: REPLAY_FORMAT,
      rules: RULES_VERSION,
      result,
      start,
      steps,
      save: session.save(),
    } satisfies Replay);
  };
}
