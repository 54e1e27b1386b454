import { BOT_IDS, type BotId, type Seat, type Until } from '../../src/bots';
import { BOTS } from '../../src/bots/roster';
import type { DescentResult } from '../../src/bots/study/hells';
import { BUILDING_IDS, type SealColour } from '../../src/data/ids';
import type { SpecialisationId } from '../../src/data/realm/specialisations';
import { EDICTS } from '../../src/data/ventures/edicts';
import { specialisationsOf } from '../../src/rules/buildings';
import type { Drafted, Job, Played } from './jobs';
import { onEveryCore } from './pool';

export interface Seeds {
  /** For the planner and each colour; for the planner's games that comparisons are made from; for the other bots; for specialisations. */
  planner: number;
  compared: number;
  others: number;
  sides: number;
  /** For the planner's Long Descents. Each colour plays a fifth as many. */
  descents: number;
}

export interface Study {
  seeds: Seeds;
  /** By seed, from seed 1. */
  careers: Record<Exclude<BotId, 'random'>, Played[]>;
  /** The planner with one building's second side in place of its first. */
  sides: Partial<Record<SpecialisationId, Played[]>>;
  realTime: Played[];
  /** The saint, playing on after the ending until the last achievement can be had. */
  lifetime: Played[];
  drafts: Drafted[];
  descents: Record<'planner' | 'lastEdict' | 'highlighted' | SealColour, DescentResult[]>;
}

const LIFETIME: Until = { minutes: 101 * 60 };

export async function runStudy(seeds: Seeds): Promise<Study> {
  const orders: { job: Job; into: unknown[] }[] = [];

  /** Returns a list that is filled once the jobs are done. */
  function order<Result>(count: number, job: (seed: number) => Job): Result[] {
    const into: Result[] = [];
    for (let seed = 1; seed <= count; seed++) orders.push({ job: job(seed), into });
    return into;
  }

  const careers = (count: number, who: Omit<Seat, 'seed'>, until: Until = 'ending'): Played[] =>
    order(count, (seed) => ({
      kind: 'career',
      who: { ...who, seed },
      until,
      compares: who.bot === 'planner' && !who.habits && !who.pace && seed <= seeds.compared,
    }));
  const descents = (count: number, bot: BotId, edict = 0): DescentResult[] =>
    order(count, (seed) => ({ kind: 'descent', bot, seed, edict }));
  const bots = BOT_IDS.filter((bot) => bot !== 'random');
  const secondSides = BUILDING_IDS.flatMap((building) => specialisationsOf(building).slice(1));

  const study: Study = {
    seeds,
    lifetime: careers(1, { bot: 'saint', habits: { plans: false, drafts: 'atRandom' } }, LIFETIME),
    realTime: careers(seeds.sides, { bot: 'planner', pace: 'realtime' }),
    careers: Object.fromEntries(
      bots.map((bot) => [
        bot,
        careers(bot === 'planner' || BOTS[bot].style!.colour ? seeds.planner : seeds.others, { bot }),
      ]),
    ) as Study['careers'],
    sides: Object.fromEntries(
      secondSides.map((side) => [side, careers(seeds.sides, { bot: 'planner', habits: { sides: [side] } })]),
    ),
    drafts: order(seeds.compared, (seed) => ({ kind: 'drafting', seed })),
    descents: {
      planner: descents(seeds.descents, 'planner'),
      lastEdict: descents(seeds.descents, 'planner', EDICTS.length),
      highlighted: descents(seeds.descents, 'highlighted'),
      red: descents(seeds.descents / 5, 'red'),
      teal: descents(seeds.descents / 5, 'teal'),
      gold: descents(seeds.descents / 5, 'gold'),
    },
  };
  (await onEveryCore(orders.map(({ job }) => job))).forEach((result, index) =>
    orders[index].into.push(result),
  );
  return study;
}
