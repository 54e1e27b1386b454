/** The buttons of the standard layout, in its order. */
const BUTTONS = [
  ...(['press', 'back', 'step', 'other', 'lastPanel', 'nextPanel', 'less', 'more', 'keys', 'menu'] as const),
  // The sticks' own buttons do nothing.
  ...[undefined, undefined],
  ...(['up', 'down', 'left', 'right'] as const),
];

export type PadButton = NonNullable<(typeof BUTTONS)[number]>;
export type Direction = 'up' | 'down' | 'left' | 'right';
export type Marks = Record<Exclude<PadButton, Direction>, string>;

export interface Pad {
  axes: readonly number[];
  buttons: readonly { pressed: boolean }[];
}

const REPEATING: readonly PadButton[] = ['up', 'down', 'left', 'right', 'less', 'more'];
const REPEAT_MS = { first: 400, next: 130 };
/** How far a stick must lean to count as the direction pad. */
const LEAN = 0.6;

const XBOX: Marks = {
  ...{ press: 'A', back: 'B', step: 'X', other: 'Y', keys: '…', menu: '≡' },
  ...{ lastPanel: 'LB', nextPanel: 'RB', less: 'LT', more: 'RT' },
};
const PLAYSTATION: Marks = {
  ...XBOX,
  ...{ press: '×', back: '○', step: '□', other: '△' },
  ...{ lastPanel: 'L1', nextPanel: 'R1', less: 'L2', more: 'R2' },
};
const NINTENDO: Marks = {
  ...{ press: 'B', back: 'A', step: 'Y', other: 'X', keys: '−', menu: '+' },
  ...{ lastPanel: 'L', nextPanel: 'R', less: 'ZL', more: 'ZR' },
};

/** What is printed on a pad's buttons. Its id has its maker's USB number, or in Safari its name. */
export function marksOf(id: string): Marks {
  if (/\b054c\b|dualsense|dualshock/i.test(id)) return PLAYSTATION;
  return /\b057e\b|pro controller|joy-con/i.test(id) ? NINTENDO : XBOX;
}

function heldOn({ buttons, axes: [x = 0, y = 0] }: Pad): PadButton[] {
  const held = BUTTONS.filter((name, index): name is PadButton => Boolean(name && buttons[index]?.pressed));
  if (Math.max(Math.abs(x), Math.abs(y)) < LEAN) return held;
  if (Math.abs(x) > Math.abs(y)) return [...held, x < 0 ? 'left' : 'right'];
  return [...held, y < 0 ? 'up' : 'down'];
}

/** Turns what is held in each frame into presses. A held button acts once; only moving about repeats. */
export function pressReader(): (pads: readonly Pad[], dtMs: number) => PadButton[] {
  let untilRepeat = new Map<PadButton, number>();
  return (pads, dtMs) => {
    const before = untilRepeat;
    untilRepeat = new Map();
    return [...new Set(pads.flatMap(heldOn))].filter((button) => {
      const left = (before.get(button) ?? REPEAT_MS.first + dtMs) - dtMs;
      const repeats = left <= 0 && REPEATING.includes(button);
      untilRepeat.set(button, repeats ? REPEAT_MS.next : left);
      return repeats || !before.has(button);
    });
  };
}
