import { best } from '../../src/bots/best';
import type { DescentResult, HellHabit } from '../../src/bots/study/hells';
import { HELL_IDS, SEAL_COLOURS } from '../../src/data/ids';
import { CHAPTERS } from '../../src/data/story/chapters';
import type { Figure } from '../report';
import type { Played } from './jobs';
import { percentage } from './percentage';
import { margin, mean, median } from './statistics';
import type { Study } from './study';

const FLOORS_THAT_MATTER = 14;

function hells({ careers }: Study): Figure[] {
  const tries = careers.planner.flatMap(({ comparisons }) => (comparisons ? [comparisons.floors] : []));
  const of = (floor: number, habit: HellHabit): number[] => tries.flatMap((game) => game[floor][habit]);
  const winsOf = (habit: HellHabit): number[] =>
    HELL_IDS.flatMap((_, floor) => of(floor, habit).map((left) => Number(left > 0)));
  const indifferent = HELL_IDS.filter((_, floor) => {
    const ignoring = of(floor, 'ignoring');
    const gains = of(floor, 'heeding').map((left, nth) => left - ignoring[nth]);
    return mean(gains) <= margin(gains);
  });
  const firstTries = careers.planner.map(({ story }) =>
    mean(HELL_IDS.map((id) => Number(story.firstTries[id]))),
  );
  return [
    percentage('Floors that the planner wins at the first try', firstTries, { atLeast: 65, atMost: 90 }),
    percentage('  from full health: heeding the floor’s rule', winsOf('heeding'), {}),
    percentage('  ignoring it', winsOf('ignoring'), {}),
    percentage('  only attacking, and landing as rolled', winsOf('blunt'), { atMost: 25 }),
    {
      what: 'Floors where ignoring the rule is clearly worse',
      value: HELL_IDS.length - indifferent.length,
      unit: '',
      atLeast: FLOORS_THAT_MATTER,
      note: indifferent.length > 0 ? `not ${indifferent.join(', ')}` : '',
    },
    percentage(
      'Games of the highlighted button that reach the ending',
      careers.highlighted.map(({ ended }) => Number(ended)),
      { atLeast: 100 },
    ),
  ];
}

function descents({ descents: { planner, lastEdict, highlighted, ...colours } }: Study): Figure[] {
  const wins = (
    what: string,
    runs: readonly DescentResult[],
    target: Pick<Figure, 'atMost' | 'atLeast'>,
  ): Figure =>
    percentage(
      `${what}, of ${runs.length}`,
      runs.map(({ won }) => Number(won)),
      target,
    );
  return [
    {
      what: 'A Long Descent that is won',
      value: median(planner.filter(({ won }) => won).map(({ minutes }) => minutes)),
      unit: 'min',
      atLeast: 25,
      atMost: 40,
    },
    wins('Descents won: by the planner', planner, { atLeast: 60, atMost: 90 }),
    wins('  under all ten edicts', lastEdict, { atLeast: 10, atMost: 35 }),
    wins('  by the highlighted button', highlighted, { atMost: 5 }),
    ...SEAL_COLOURS.map((colour) => wins(`  with ${colour} pieces alone`, colours[colour], { atLeast: 1 })),
  ];
}

function story({ careers: { planner } }: Study): Figure[] {
  const runsOf = ({ runs }: Played): number => runs.delivered + runs.failed;
  const chapters = CHAPTERS.map((_, index) => planner.map((game) => game.story.chapterMinutes[index]));
  const longest = best(chapters, median);
  const again = planner.flatMap(({ comparisons, minute }) =>
    comparisons ? comparisons.secondLife / minute : [],
  );
  return [
    {
      what: 'Hand runs to the ending',
      value: median(planner.map(runsOf)),
      unit: '',
      atMost: 130,
      note: `the most is ${Math.max(...planner.map(runsOf))}`,
    },
    {
      what: 'The longest chapter',
      value: median(longest),
      unit: 'min',
      atMost: 25,
      note: `chapter ${chapters.indexOf(longest) + 1}; the longest in any game is ${Math.max(...chapters.flat()).toFixed(0)}`,
    },
    percentage(
      'Runs on a game’s most walked road',
      planner.map((game) => Math.max(...Object.values(game.story.routes)) / runsOf(game)),
      { atMost: 45 },
    ),
    percentage(
      'Time with nothing to do but wait for coins',
      planner.map((game) => game.story.waiting / game.minute),
      { atMost: 25 },
    ),
    percentage('A second life, of the first', again, { atMost: 33 }),
  ];
}

export function ventureFigures(study: Study): Figure[] {
  return [...story(study), ...hells(study), ...descents(study)];
}
