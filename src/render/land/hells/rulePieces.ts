/** What the road is laid on under the rules that bring their own shape. */
import { BONE, darker, faded, GOLD, INK, LIGHT, OCHRE, STEEL, STONE, WOOD } from '../../art/palette';
import type { RuleShape } from '../../geometry/courses';
import { CAVERN } from '../../geometry/layout';
import { around, box, centre } from '../../geometry/shapes';
import { cover, downwards } from '../../paint/brush';
import { scatter } from '../../paint/chance';
import { flat, glow } from '../mark';
import { about, blaze, off, RING, round, widened, within, type Centrepiece } from './placing';
import { band, cutOut, drum, ROCK, strokes } from './props';

const WINCH =
  'M-8 -70H8V-8H70V8H8V70H-8V8H-70V-8H-8ZM-40 0a40 40 0 1 1 80 0a40 40 0 1 1 -80 0ZM-30 0a30 30 0 1 0 60 0a30 30 0 1 0 -60 0Z';

export const OF_RULES: Record<RuleShape, Centrepiece> = {
  pot: ({ loop, look }) => {
    const pot = widened(around(loop, 0), 62, 46);
    const fire = round(pot, 26)
      .slice(0, 14)
      .map((at) => off(at, 0, 84));
    return [
      drum(pot, 66, look.light, '#4a3c3c', '#8a7468'),
      glow(LIGHT, 0.6, centre(pot), 130, 70),
      ...round(pot, 9, 0.4).map((at, index) => cutOut(RING, at, 0.08 + 0.1 * scatter(index), BONE, LIGHT)),
      ...blaze(fire, 70),
    ];
  },
  wheel: ({ loop, look }) => {
    const stone = widened(around(loop, 0), 56, 42);
    const [hub, rim] = [round(stone, 28, 0.22), round(stone, 28, 0.96)];
    return [
      drum(widened(stone, 40, 22), 40, look.pool, STONE, darker(STEEL)),
      drum(stone, 24, '#6a7088', STONE, STEEL),
      strokes(
        hub.map((from, index) => [from, rim[(index + 2) % rim.length]]),
        faded(INK, 0.5),
        2.4,
      ),
      drum(about(centre(stone), 62, 36), 0, ROCK, STONE, STEEL),
    ];
  },
  lanes: ({ road, area }) => [
    ...road.map((at) => band([off(at, 36, -66), off(at, 36, 56)], 9, darker(WOOD), ROCK)),
    ...[-52, 44].map((y) => band([off(road[0], -90, y), off(road[road.length - 1], 50, y)], 30, WOOD, OCHRE)),
    ...[0, 1].map((end) =>
      cutOut(WINCH, off(within(area, end, 0), end ? -20 : -70, -110), 0.9, OCHRE, GOLD, 0.5),
    ),
  ],
  terraces: ({ area }) => {
    const pool = box(CAVERN.left, area.top + 30, CAVERN.right, CAVERN.bottom);
    return [
      flat(pool, (brush) =>
        cover(brush, downwards(brush, pool.top, pool.bottom, '#6a0812', '#2c060c', ROCK), pool),
      ),
    ];
  },
};
