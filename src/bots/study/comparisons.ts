import { openSession, talliesView, type Command } from '../../game';
import { BOLD, chooseOuting } from '../road/outings';
import { walkRun } from '../road/run';
import { PLANNER, type Style } from '../style';

export interface Sample {
  coinsARun: number;
  healthAFight: number;
}

/** Walks runs from one save and buys nothing, so that two habits are compared on equal terms. */
function sample(save: string, habits: Partial<Style>, runs: number): Sample {
  const session = openSession(save);
  const style = { ...PLANNER, ...habits };
  const before = session.look(talliesView);
  let [coins, fights] = [0, 0];
  session.subscribe((events) => {
    for (const event of events) {
      if (event.type === 'runEnded') coins += event.coins;
      if (event.type === 'fightBegan') fights++;
    }
  });

  function* script(): Generator<Command> {
    for (let run = 0; run < runs; run++) {
      if (session.view().phase === 'contract')
        yield chooseOuting(session, style, { levels: {}, tallies: {} }, BOLD);
      yield* walkRun(session, style);
      yield { type: 'goOn' };
    }
  }

  for (const command of script()) session.dispatch(command);
  const healthLost = (session.look(talliesView).healthLost ?? 0) - (before.healthLost ?? 0);
  return { coinsARun: coins / runs, healthAFight: healthLost / fights };
}

export interface Edge {
  /** The planner's coins a run, over those of the same bot when it never nudges. */
  nudging: number;
  /** The health that it loses a fight, over that of the same bot when it only attacks. */
  reading: number;
}

export function edgeOfThinking(save: string, runs: number): Edge {
  const thinking = sample(save, {}, runs);
  return {
    nudging: thinking.coinsARun / sample(save, { nudges: false }, runs).coinsARun,
    reading: thinking.healthAFight / sample(save, { readsIntents: false }, runs).healthAFight,
  };
}
