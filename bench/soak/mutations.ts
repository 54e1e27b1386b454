/** A seeded whole number from 0 up to, and not including, `below`. */
export type Pick = (below: number) => number;

type Holder = Record<string, unknown>;

const ODD_VALUES = [
  null,
  true,
  false,
  '',
  '7',
  'x',
  '__proto__',
  0,
  1,
  2,
  -1,
  0.5,
  99,
  255,
  2 ** 31,
  1e15,
  1e308,
  [],
  {},
];
const ODD_TEXT = [
  '"',
  '{',
  '}',
  '[',
  ']',
  ',',
  ':',
  '\\',
  '\n',
  '“',
  '\u200b',
  '\0',
  '\ud83d',
  '9',
  '-',
  'UW1.',
  '魂',
];

function oneOf<Item>(items: readonly Item[], pick: Pick): Item {
  return items[pick(items.length)];
}

/** Damage in transit: bytes lost, doubled, changed or cut off. */
export function mutateBytes(text: string, pick: Pick): Uint8Array {
  const bytes = Buffer.from(text);
  const at = pick(bytes.length);
  const [head, tail] = [bytes.subarray(0, at), bytes.subarray(at)];
  const ways = [
    [head],
    [tail],
    [head, tail.subarray(1 + pick(40))],
    [head, tail.subarray(0, pick(40)), tail],
    [head, Buffer.from(oneOf(ODD_TEXT, pick)), tail],
    [head, Buffer.from([tail[0] ^ (1 << pick(8))]), tail.subarray(1)],
  ];
  return Buffer.concat(oneOf(ways, pick));
}

/** Walks down from the top, so that a short section is tried as often as a long one. */
function somePlace(root: Holder, pick: Pick): { holder: Holder; key: string; path: string } {
  let [holder, path] = [root, ''];
  for (;;) {
    const key = oneOf(Object.keys(holder), pick);
    const value = holder[key];
    path += `.${key}`;
    const isLeaf = typeof value !== 'object' || value === null || Object.keys(value).length === 0;
    if (isLeaf || pick(12) === 0) return { holder, key, path: path.slice(1) };
    holder = value as Holder;
  }
}

/** Editing by hand: still JSON, with one field removed, changed, or taken from another game. */
export function mutateField(text: string, donor: string, pick: Pick): { text: string; change: string } {
  const save = JSON.parse(text) as Holder;
  const { holder, key, path } = somePlace(save, pick);
  const old = holder[key];
  const donated = path
    .split('.')
    .reduce((from: unknown, step) => (from as Holder)?.[step], JSON.parse(donor));
  const near = typeof old === 'number' ? oneOf([old + 1, old - 1, old * 2, old * 1000, 0], pick) : donated;
  holder[key] = oneOf(
    [undefined, oneOf(ODD_VALUES, pick), oneOf(ODD_VALUES, pick), donated, near, near],
    pick,
  );
  return { text: JSON.stringify(save), change: `${path} = ${JSON.stringify(holder[key])?.slice(0, 60)}` };
}
