import {
  buildOf,
  contractsView,
  openSession,
  stepView,
  talliesView,
  type ContractView,
  type Session,
} from '../../game';
import { drawsFrom } from '../../rules/random';
import { best } from '../best';
import { NO_AIMS } from '../estate/aims';
import { appraiser, GLANCE, STUDY } from '../pieces/appraisal';
import { answerOffers, tidy } from '../pieces/drafting';
import { contractWorth } from '../road/contracts';
import { freshMemory, TASTES } from '../road/memory';
import { bestRoad } from '../road/outings';
import { playUntil, seat } from '../sitting';
import { PLANNER, type Style } from '../style';

const TIDYINGS = 10;

export interface Sample {
  coinsARun: number;
  healthAFight: number;
}

function measure(session: Session, play: () => number): Sample {
  const before = session.look(talliesView).healthLost ?? 0;
  let fights = 0;
  session.subscribe((events) => (fights += events.filter(({ type }) => type === 'fightBegan').length));
  const coinsARun = play();
  return {
    coinsARun,
    healthAFight: ((session.look(talliesView).healthLost ?? 0) - before) / Math.max(1, fights),
  };
}

/** Walks runs from one save and buys nothing, so that two habits are compared on equal terms. */
function sample(save: string, habits: Partial<Style>, runs: number): Sample {
  const from = openSession(save);
  return measure(from, () => {
    const sitting = seat({ bot: 'planner', seed: 0, habits, from, onlyWalks: true });
    playUntil(sitting, { runs });
    return sitting.runs.coins / runs;
  });
}

/** Presses nothing but the highlighted button, once the planner's road and tier are set. */
function sampleOfThePrimary(save: string, runs: number): Sample {
  const session = openSession(save);
  const { road, tier } = bestRoad(session, NO_AIMS, freshMemory().caution);
  return measure(session, () => {
    let [ended, coins] = [0, 0];
    while (ended < runs) {
      const { primary } = session.look(stepView);
      const outcome = session.dispatch(
        primary.type === 'accept' ? { ...primary, route: road, tier, ordinary: true } : primary,
      );
      for (const event of outcome.ok ? outcome.events : [])
        if (event.type === 'runEnded') [ended, coins] = [ended + 1, coins + event.coins];
    }
    return coins / runs;
  });
}

export const HABITS = {
  planner: {},
  neverNudging: { nudges: false },
  onlyAttacking: { readsIntents: false },
  official: { lane: 'official' },
  wild: { lane: 'wild' },
  blood: { lane: 'blood' },
} satisfies Record<string, Partial<Style>>;

export type Edge = Record<keyof typeof HABITS | 'primary', Sample>;

/** The planner, and the planner with one habit changed, from the same save. */
export function edgeOfThinking(save: string, runs: number): Edge {
  const samples = Object.entries(HABITS).map(([name, habits]) => [name, sample(save, habits, runs)]);
  return { ...Object.fromEntries(samples), primary: sampleOfThePrimary(save, runs) };
}

/** Coins a run once a save's waiting offers have been answered in each way. The layout is tidied for the one that searches. */
export function edgeOfDrafting(save: string, runs: number): Record<'searching' | 'atRandom', number> {
  function drafted(drafts: Style['drafts']): number {
    const [session, memory] = [openSession(save), freshMemory()];
    const outing = bestRoad(session, NO_AIMS, memory.caution);
    for (const command of answerOffers(session, { ...PLANNER, drafts }, () =>
      appraiser(session, outing, memory),
    )) {
      session.dispatch(command);
      memory.taste = best(TASTES, (taste) =>
        appraiser(session, outing, { ...memory, taste })(session.look(buildOf), GLANCE),
      );
    }
    for (let pass = 0; drafts === 'searching' && pass < TIDYINGS; pass++)
      for (const command of tidy(session, outing, memory, drawsFrom(pass))) session.dispatch(command);
    return sample(session.save(), {}, runs).coinsARun;
  }
  return { searching: drafted('searching'), atRandom: drafted('atRandom') };
}

/** Of so many boards, those on which the highest listed fee also rehearses best. */
export function highestFeeWins(save: string, boards: number): number {
  const sitting = seat({ bot: 'planner', seed: 0, from: openSession(save), onlyWalks: true });
  const { session, played } = sitting;
  const outing = bestRoad(session, NO_AIMS, freshMemory().caution);
  let wins = 0;
  for (let board = 1; board <= boards; board++) {
    playUntil(sitting, { runs: board });
    while (session.view().phase !== 'contract') played.step();
    const contracts = session.look(contractsView, outing.road, outing.tier);
    const worth = (contract: ContractView): number =>
      Math.max(...TASTES.map((taste) => contractWorth(session, contract, outing, taste, STUDY)));
    wins += Number(best(contracts, worth) === best(contracts, ({ fee }) => fee));
  }
  return wins;
}
