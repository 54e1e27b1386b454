import { box, oval, spread, stroke } from '../geometry';
import { flat, glow, hide, line, place, rod, type Drawing } from '../marks';
import { coin, flame, lantern, tassel } from '../motifs';
import { BONE, CINNABAR, darker, GOLD, LIGHT, OCHRE, PINE, WOOD, type Colour } from '../palette';

/** The pennants that a stage general wears on his back. */
export function pennants(colour: Colour): Drawing {
  const pennant = [
    hide('M0 -54Q-10 -46 -22 -43L-17 -41L-19 -37L-13 -37L-13 -33L-7 -34L0 -29Z', colour, 'cloud'),
    rod('M0 0L0 -56', GOLD, 1),
    hide('M0 -62L1.8 -56L-1.8 -56Z', BONE),
  ];
  return [-1.2, -0.75, -0.3].map((turn) => place({ turn }, pennant));
}

export function halo(colour: Colour): Drawing {
  return place(
    { x: 6, y: -28 },
    glow(0, 0, 44, colour, 0.55),
    flat(oval(0, 0, 25), colour, 0.22),
    line(oval(0, 0, 25), colour, 1.3),
    line(oval(0, 0, 22), LIGHT, 0.5),
  );
}

/** The ring of fire behind a wrathful god. */
export function fireHalo(colour: Colour): Drawing {
  return place(
    { x: 4, y: -20 },
    spread(-2.1, 1.1, 9).map((turn) => place({ turn }, flame(0, -29, 19, colour))),
    flat(oval(0, 0, 30), colour, 0.16),
    line(oval(0, 0, 30), colour, 1.6),
  );
}

/** Shards or blades, fanned out behind the shoulders. */
export function shardFan(colour: Colour): Drawing {
  const shard = [hide('M0 -14L4.6 -44L0 -58L-4.6 -44Z', colour), line('M0 -18L0 -54', BONE, 0.5)];
  return spread(-1.9, -0.1, 6).map((turn, i) => place({ turn, scale: i % 2 ? 0.82 : 1 }, shard));
}

/** The scarf that floats above an immortal's shoulders. */
export function floatingScarf(colour: Colour): Drawing {
  return hide(
    stroke('22 4 30 -24 12 -52 -18 -48 -28 -20 -20 8 -34 30 -46 26', 2, 4, 5, 3, 6, 3, 5, 0),
    colour,
  );
}

export function batWings(colour: Colour): Drawing {
  const wing = [
    hide('M0 0Q-6 -26 -20 -38Q-42 -34 -54 -14Q-44 -18 -40 -4Q-31 -10 -25 5Q-15 -3 -4 12Z', colour, 'dot'),
    rod('M0 0Q-6 -26 -20 -38L-17 -43M-20 -38Q-34 -24 -40 -4M-20 -38Q-25 -16 -25 5', darker(GOLD, 0.2), 0.9),
  ];
  return [place({ turn: 0.55, scale: 0.85 }, wing), wing];
}

export function featherWings(colour: Colour): Drawing {
  const feather = (shade: Colour): Drawing => [
    hide(stroke('0 0 -3 -28 -10 -56', 3, 11, 0), shade),
    line('M0 -6Q-2 -28 -8 -48', LIGHT, 0.4),
  ];
  const fan = spread(-1.9, -0.2, 7);
  return [
    fan.map((turn) => place({ turn, scale: 1.1 + turn * 0.16 }, feather(colour))),
    fan.map((turn) => place({ turn, scale: 0.55 }, feather(GOLD))),
  ];
}

export function peddlersPack(): Drawing {
  return [
    rod('M-16 -12L-16 -46Q-16 -52 -28 -50', WOOD, 1.4),
    hide(box(-24, -16, 22, 38), OCHRE, 'weave'),
    rod('M-24 -3L-2 -3M-24 9L-2 9', WOOD, 1.3),
    hide(oval(-19, -20, 5, 4.4), PINE),
    hide(oval(-9, -21, 4, 5.4), CINNABAR),
    [2, 8, 14].map((y) => coin(-27, y, 3)),
    lantern(-28, -50, 4.6),
  ];
}

export function gourd(x: number, y: number): Drawing {
  return place(
    { x, y, turn: -0.3 },
    hide('M-1.4 -10L1.4 -10Q6 -5 2.4 -1.6C11 3 6 12 0 12C-6 12 -11 3 -2.4 -1.6Q-6 -5 -1.4 -10Z', GOLD),
    tassel(2, -2, 11),
  );
}

export function foxTails(colour: Colour): Drawing {
  const tail = [
    hide(stroke('0 0 -16 -4 -30 -18 -30 -40', 3, 11, 15, 0), colour, 'fur'),
    hide(stroke('-32.4 -27 -32 -34 -29.6 -42', 9, 5.6, 0), BONE),
  ];
  return [0.35, -0.2, -0.75, -1.25].map((turn) => place({ turn, scale: 1.1 + turn * 0.14 }, tail));
}

export function whipTail(colour: Colour, tuft: Colour): Drawing {
  return [
    hide(stroke('0 0 -14 10 -27 4 -27 -12', 5, 4.6, 4, 3), colour, 'tiger'),
    hide(stroke('-27 -10 -27 -17 -33 -25', 3, 7, 0), tuft),
  ];
}
