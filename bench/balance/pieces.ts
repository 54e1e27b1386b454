import type { Edge } from '../../src/bots/study/comparisons';
import type { LayoutEdge } from '../../src/bots/study/layouts';
import { BUILT_IN } from '../../src/data/content/builtIn';
import { COURIER_LANES } from '../../src/data/fleet/orders';
import { SEAL_COLOURS } from '../../src/data/ids';
import { TILE_KINDS } from '../../src/data/road/routes';
import type { Figure } from '../report';
import { SAMPLES, type Comparisons, type Played } from './jobs';
import { percentage } from './percentage';
import { margin, mean, median, sum } from './statistics';
import type { Study } from './study';

function ratio(what: string, ratios: readonly number[], atLeast: number): Figure {
  return {
    what,
    value: mean(ratios),
    unit: '×',
    atLeast,
    note: `± ${margin(ratios).toFixed(1)}; the median is ${median(ratios).toFixed(1)}`,
  };
}

function thinking(comparisons: readonly Comparisons[]): Figure[] {
  const edges = comparisons.flatMap((each) => each.edges);
  const share = (habit: keyof Edge): number[] =>
    edges.map((edge) => edge[habit].coinsARun / edge.planner.coinsARun);
  const health = (habit: keyof Edge): number => mean(edges.map((edge) => edge[habit].healthAFight));
  return [
    percentage('Of the planner’s coins a run: the highlighted button alone', share('primary'), {
      atMost: 50,
    }),
    percentage('  never nudging or sleeving', share('neverNudging'), { atMost: 88 }),
    percentage('  only attacking', share('onlyAttacking'), { atMost: 80 }),
    ...COURIER_LANES.map((lane) => percentage(`  always the ${lane} lane`, share(lane), { atMost: 80 })),
    {
      what: 'Less health lost than by only attacking',
      value: 100 * (1 - health('planner') / health('onlyAttacking')),
      unit: '%',
      atLeast: 30,
    },
    percentage(
      'Boards on which the highest listed fee is best',
      comparisons.flatMap((each) => each.highestFeeWins.map((wins) => wins / SAMPLES.boards)),
      { atMost: 50 },
    ),
  ];
}

function layouts(comparisons: readonly Comparisons[]): Figure[] {
  const of = (edge: keyof LayoutEdge): number[] => comparisons.map(({ layout }) => layout[edge]);
  return [
    ratio('A searched layout over a random one', of('searched'), 1.6),
    percentage(
      'Lost by a layout under the other die',
      of('otherDie').map((kept) => 1 - kept),
      { atLeast: 20 },
    ),
    percentage(
      'Gained by laying out for a flood or plague',
      of('forecast').map((gain) => gain - 1),
      { atLeast: 10 },
    ),
  ];
}

function mixOf(games: readonly Played[]): number[] {
  const counts = TILE_KINDS.map((kind) => sum(games.map(({ landings }) => landings[kind] ?? 0)));
  return counts.map((count) => count / sum(counts));
}

function variety({ careers }: Study): Figure[] {
  const mixes = SEAL_COLOURS.map((colour) => mixOf(careers[colour]));
  const distances = mixes.map(
    (mix, index) =>
      sum(mix.map((share, kind) => Math.abs(share - mixes[(index + 1) % mixes.length][kind]))) / 2,
  );
  const builds = (['planner', ...SEAL_COLOURS] as const).flatMap((bot) =>
    careers[bot].map((game) => game.builds.at(-1)!),
  );
  const uses = BUILT_IN.pieces
    .map(({ id }) => ({ id, share: builds.filter((build) => build.includes(id)).length / builds.length }))
    .sort((a, b) => b.share - a.share);
  const unused = uses.filter(({ share }) => share === 0).map(({ id }) => id);
  const idle = careers.planner.map(
    (game) => (game.landings.idle ?? 0) / sum(TILE_KINDS.map((kind) => game.landings[kind] ?? 0)),
  );
  return [
    {
      what: 'Least difference between two colours’ landings',
      value: 100 * Math.min(...distances),
      unit: 'points',
      atLeast: 30,
    },
    {
      what: `Pieces of ${uses.length} in none of ${builds.length} final builds`,
      value: unused.length,
      unit: '',
      atMost: 0,
      note: unused.join(', '),
    },
    {
      what: 'Final builds that hold the commonest piece',
      value: 100 * uses[0].share,
      unit: '%',
      atMost: 60,
      note: uses[0].id,
    },
    percentage('The planner’s landings that do nothing', idle, { atMost: 25 }),
  ];
}

export function pieceFigures(study: Study): Figure[] {
  const comparisons = study.careers.planner.flatMap((game) => game.comparisons ?? []);
  return [
    ...thinking(comparisons),
    ratio(
      'Drafting by rehearsal over drafting at random',
      study.drafts.map(({ searching, atRandom }) => searching / atRandom),
      2,
    ),
    ...layouts(comparisons),
    ...variety(study),
  ];
}
