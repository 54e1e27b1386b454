import { oval, spiral, stroke } from '../geometry';
import { flat, hide, line, place, type Drawing } from '../marks';
import { flame, rivet } from '../motifs';
import { BONE, darker, FROST, INDIGO, SOOT, type Colour } from '../palette';
import { oxHead } from '../puppets/beastHeads';
import { calmFace } from '../puppets/faces';
import { carve } from '../puppets/figure';
import { gauzeCap } from '../puppets/hats';
import { robe } from '../puppets/outfits';
import { assemble, type Puppet } from '../puppets/rig';

function shank(x: number, colour: Colour): Drawing {
  return place(
    { x, y: -34 },
    hide('M-9 -2Q0 -11 9 -2Q8 10 4 17L4 28L-4 28L-5 17Q-10 8 -9 -2Z', colour),
    hide('M-4 28L4 28L7 34L-5 34Z', SOOT),
    rivet(0, -2),
  );
}

/** One of the stampede, with its head down and its tail alight. */
export function oxPuppet(): Puppet {
  const [coat, far] = ['#8a4a26', darker('#8a4a26', 0.35)];
  const body =
    'M-38 -44Q-36 -60 -14 -58Q2 -60 12 -72Q28 -70 34 -52Q36 -28 18 -23Q-4 -22 -24 -25Q-40 -28 -38 -44Z';
  return assemble('prowl', [
    [
      'tail',
      { x: -36, y: -50 },
      [hide(stroke('-36 -50 -48 -54 -52 -66', 4, 3, 2), coat), flame(-52, -63, 20)],
    ],
    ['legBack', { x: -18, y: -36 }, shank(-18, far)],
    ['armBack', { x: 24, y: -36 }, shank(24, far)],
    ['body', { x: 0, y: -40 }, hide(body, coat, 'fur')],
    ['legFront', { x: -28, y: -36 }, shank(-28, coat)],
    ['armFront', { x: 14, y: -36 }, shank(14, coat)],
    ['head', { x: 28, y: -46 }, place({ x: 27, y: -38, scale: 1.3, turn: 0.55 }, oxHead(coat))],
  ]);
}

/** The head of the flood, about to break. */
export function wavePuppet(): Puppet {
  const crest =
    'M-150 14Q-90 4 -64 -44C-44 -100 10 -116 40 -88Q52 -74 46 -58Q34 -78 16 -66C-6 -48 6 -6 44 14Z';
  const foam = [-0.9, -0.3, 0.3, 0.9, 1.5].map((turn) =>
    place({ x: 8, y: -62, turn }, hide(oval(0, -38, 8), BONE), line(spiral(0, -38, 6), INDIGO, 0.9)),
  );
  return assemble('prowl', [
    ['body', { x: 0, y: 0 }, hide(crest, darker(INDIGO, 0.35), 'wave')],
    ['head', { x: 8, y: -62 }, [foam, flat(oval(56, -46, 3) + oval(50, -34, 2), FROST)]],
  ]);
}

/** The ruler in other colours, without the lantern: a reflection, or the half that is left behind. */
export function likenessPuppet(colour: Colour, trim: Colour): Puppet {
  return carve({
    outfit: robe({ colour, trim, pattern: 'cloud' }, BONE),
    head: [calmFace(BONE, darker(colour)), gauzeCap(darker(colour), trim)],
  });
}
