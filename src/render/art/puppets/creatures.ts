import { oval, spiral, spread, stroke } from '../geometry';
import { flat, glow, hide, line, place, rod, type Drawing } from '../marks';
import { flame, rivet, skull, tassel } from '../motifs';
import { AZURE, BONE, CINNABAR, darker, GOLD, JADE, PAPER, PINE, type Colour } from '../palette';
import { catHead } from './beastHeads';
import { assemble, type Puppet } from './rig';

function paw(x: number, colour: Colour): Drawing {
  return place(
    { x, y: -34 },
    hide(stroke('-3 16 -10 14 -15 7', 4, 4, 0), JADE),
    hide('M-8 -2Q0 -11 8 -2Q8 10 3 18L3 28Q11 28 11 34L-5 34L-5 18Q-10 8 -8 -2Z', colour),
    line(`${spiral(0, 5, 4)}M4 31L4 34M7.4 31L7.4 34`, darker(colour, 0.6), 0.6),
    rivet(0, -2),
  );
}

/** 谛听, who hears everything: one horn, a tiger's head, a dog's ears, a dragon's scales and a lion's tail. */
export function diting(): Puppet {
  const mane = spread(-3.4, -0.2, 7).map((turn) =>
    place({ y: -12, turn }, hide(oval(0, -15, 5.4), PINE), line(spiral(0, -15, 3.8), JADE, 0.6)),
  );
  const head = [
    mane,
    hide(stroke('4 -25 5 -35 -1 -46', 5, 3.6, 0), GOLD),
    catHead(BONE),
    hide('M-2 -25Q-13 -28 -14 -8Q-4 -10 -2 -25Z', GOLD),
  ];
  const body = [
    hide(
      'M-34 -40Q-32 -56 -12 -52Q4 -50 14 -62L30 -52Q34 -28 16 -23Q-4 -28 -22 -24Q-36 -26 -34 -40Z',
      PAPER,
      'scale',
    ),
    hide('M-17 -54Q-5 -51 6 -56L8 -32Q-4 -26 -16 -32Z', CINNABAR, 'cloud'),
    rod('M12 -56Q20 -42 31 -44', CINNABAR, 2.6),
    tassel(29, -42, 13),
    hide(oval(29, -41, 3.2), GOLD),
  ];
  const tail = [-0.7, 0.3, -0.2].map((turn) =>
    place({ x: -31, y: -45, turn }, hide(stroke('0 0 -9 -8 -7 -21 -14 -33', 3, 9, 10, 0), PINE, 'fur')),
  );
  return assemble('prowl', [
    ['tail', { x: -31, y: -45 }, tail],
    ['legBack', { x: -16, y: -36 }, paw(-16, darker(PAPER, 0.25))],
    ['armBack', { x: 24, y: -36 }, paw(24, darker(PAPER, 0.25))],
    ['body', { x: 0, y: -40 }, body],
    ['legFront', { x: -26, y: -36 }, paw(-26, PAPER)],
    ['armFront', { x: 14, y: -36 }, paw(14, PAPER)],
    ['head', { x: 24, y: -52 }, place({ x: 25, y: -51, scale: 1.25 }, head)],
  ]);
}

/** 鬼火: a skull adrift in cold fire, with its sparks about it. */
export function wisp(): Puppet {
  return assemble('float', [
    [
      'tail',
      { x: -6, y: -36 },
      ['-2 -38 -14 -24 -28 -26 -38 -16', '4 -36 -2 -20 -14 -14 -18 -4'].map((trail) =>
        flat(stroke(trail, 14, 7, 4, 0), AZURE, 0.6),
      ),
    ],
    ['armBack', { x: 0, y: -50 }, flame(-30, -54, 20, AZURE)],
    ['body', { x: 0, y: -46 }, [flame(0, -28, 74, AZURE), flame(1, -30, 54, JADE)]],
    [
      'head',
      { x: 2, y: -40 },
      [skull(2, -47, 11), glow(-2.6, -47.6, 4, JADE, 1), glow(6.6, -47.6, 4, JADE, 1)],
    ],
    ['armFront', { x: 0, y: -50 }, flame(32, -38, 22, JADE)],
  ]);
}
