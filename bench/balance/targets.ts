import type { Milestone } from '../../src/bots/study/career';
import { UNLOCKS } from '../../src/bots/study/unlocks';
import type { Figure } from '../report';
import type { Played } from './jobs';
import { pieceFigures } from './pieces';
import { margin, median, percentile, sum } from './statistics';
import type { Study } from './study';
import { trialFigures } from './trials';
import { ventureFigures } from './ventures';

const LANES = ['official', 'wild', 'blood'] as const;

const minutesOf = (careers: readonly Played[]): number => median(careers.map(({ minute }) => minute));

/** How much longer the slowest takes than the fastest, in per cent. */
function spread(...groups: Played[][]): number {
  const times = groups.map(minutesOf);
  return 100 * (Math.max(...times) / Math.min(...times) - 1);
}

function reach(study: Study): Figure[] {
  const games = [...Object.values(study.careers), ...Object.values(study.sides), study.realTime].flat();
  const reached = new Set([...games, ...study.lifetime].flatMap(({ unlocks }) => unlocks));
  const missed = UNLOCKS.filter((unlock) => !reached.has(unlock));
  return [
    {
      what: `Games of ${games.length} that did not reach the ending`,
      value: games.filter(({ ended }) => !ended).length,
      unit: '',
      atMost: 0,
    },
    {
      what: `Unlocks and achievements of ${UNLOCKS.length} that no bot reached`,
      value: missed.length,
      unit: '',
      atMost: 0,
      note: missed.join(', '),
    },
    { what: 'Ending at the real-time pace', value: minutesOf(study.realTime) / 60 / 24, unit: 'days' },
  ];
}

function pacing(planner: readonly Played[]): Figure[] {
  const of = (figure: (career: Played) => number): number => median(planner.map(figure));
  const by = (...milestones: Milestone[]): number =>
    of(({ firsts }) => Math.max(...milestones.map((each) => firsts[each] ?? Infinity)));
  const afterAnHour = (career: Played): Played['samples'][number] =>
    career.samples.find(({ minute }) => minute >= 60)!;
  return [
    { what: 'First roll', value: 60 * by('rolled'), unit: 's', atMost: 20 },
    { what: 'First delivery', value: by('delivered'), unit: 'min', atMost: 2 },
    {
      what: 'Fought, forked, judged; hall 2 and a courier',
      value: by('fought', 'forked', 'judged', 'hall2', 'courier'),
      unit: 'min',
      atMost: 10,
    },
    { what: 'First piece', value: by('piece'), unit: 'min', atMost: 10 },
    {
      what: 'The forest, the rift’s boss, a jam solved',
      value: by('forest', 'rift', 'jam'),
      unit: 'min',
      atMost: 60,
    },
    { what: 'Hall after an hour', value: of((career) => afterAnHour(career).hall), unit: '' },
    { what: 'Couriers after an hour', value: of((career) => afterAnHour(career).couriers), unit: '' },
    {
      what: 'The ending',
      value: minutesOf(planner) / 60,
      unit: 'h',
      atLeast: 3,
      atMost: 5,
      note: `± ${(margin(planner.map(({ minute }) => minute)) / 60).toFixed(1)}`,
    },
    { what: 'Level at the ending', value: of(({ level }) => level), unit: '' },
    {
      what: 'Longest wait for something new, first hour',
      value: of(({ lulls }) => lulls.firstHour),
      unit: 'min',
      atMost: 3,
    },
    {
      what: 'Longest wait for something new, later',
      value: of(({ lulls }) => lulls.later),
      unit: 'min',
      atMost: 10,
    },
    {
      what: 'Slowest tenth, over the median',
      value:
        percentile(
          planner.map(({ minute }) => minute),
          0.95,
        ) / minutesOf(planner),
      unit: '×',
      atMost: 1.4,
    },
  ];
}

function diligence(study: Study): Figure[] {
  return [
    {
      what: 'Less time to the ending than the idler',
      value: 100 * (1 - minutesOf(study.careers.planner) / minutesOf(study.careers.idler)),
      unit: '%',
      atLeast: 20,
    },
  ];
}

function evenness({ careers, sides, seeds }: Study): Figure[] {
  const taken = LANES.map((lane) => sum(careers.planner.map(({ lanes }) => lanes[lane] ?? 0)));
  const bySide = Object.entries(sides).map(([side, games]) => ({
    side,
    gap: spread(games, careers.planner.slice(0, seeds.sides)),
  }));
  const [widest] = bySide.sort((a, b) => b.gap - a.gap);
  return [
    ...LANES.map((lane, index) => ({
      what: `Planner’s choice of the ${lane} lane`,
      value: (100 * taken[index]) / sum(taken),
      unit: '%',
      atLeast: 15,
      atMost: 60,
    })),
    {
      what: 'Gap between the three colours',
      value: spread(careers.red, careers.teal, careers.gold),
      unit: '%',
      atMost: 20,
    },
    {
      what: 'Gap between saint and sinner',
      value: spread(careers.saint, careers.sinner),
      unit: '%',
      atMost: 20,
    },
    {
      what: 'Widest gap between two sides of a specialisation',
      value: widest.gap,
      unit: '%',
      atMost: 20,
      note: widest.side,
    },
  ];
}

export function figuresOf(study: Study): Figure[] {
  return [
    ...reach(study),
    ...pacing(study.careers.planner),
    ...diligence(study),
    ...evenness(study),
    ...pieceFigures(study),
    ...ventureFigures(study),
    ...trialFigures(),
  ];
}
