import type { TileMix } from '../data/road/routes';
import { fill, t, type Text } from '../data/text';

export const MOST_TRANSPORTS = 1_000_000;
const MOST_SEED = 2 ** 32 - 1;
/** A day at the standard pace, as far as `underworld stress` goes. */
const LAST_STOP = 1_728_000;

export const PRESET_IDS = ['flow', 'jam', 'battle'] as const;
export type PresetId = (typeof PRESET_IDS)[number];

/** Enough to pass the whole fleet in one turn. */
const UNHINDERED = 20;

interface Preset {
  name: Text;
  about: Text;
  /** What each crossing passes, as a multiple of what the whole fleet would bring it. */
  crossings: number;
  tiles: TileMix | null;
}

export const PRESETS: Record<PresetId, Preset> = {
  flow: {
    crossings: UNHINDERED,
    tiles: null,
    name: t('畅行', 'Flow'),
    about: t(
      '桥与渡口随数量加宽，人人都在走。',
      'The crossings grow with the count, so everyone keeps moving.',
    ),
  },
  jam: {
    crossings: 0.2,
    tiles: null,
    name: t('拥塞', 'Jam'),
    about: t(
      '桥与渡口只够四成的人过，其余排队。',
      'The crossings pass two couriers in five. The rest queue.',
    ),
  },
  battle: {
    crossings: UNHINDERED,
    tiles: { fight: 100 },
    name: t('混战', 'Battle'),
    about: t('每一格都有恶鬼。', 'There is a ghost on every tile.'),
  },
};

export const DRAW_MODES = ['auto', 'all'] as const;

export interface LabSettings {
  transports: number;
  seed: number;
  preset: PresetId;
  draw: (typeof DRAW_MODES)[number];
  /** The player's game, or a save that was picked from a file, as the scenario. */
  from?: 'game' | 'file';
  /** The Lab's own realm takes the packs that this tab was given. */
  packs?: 'on';
  /** The tick at which to pause. */
  stop?: number;
}

const DEFAULTS: LabSettings = { transports: 10_000, seed: 1, preset: 'flow', draw: 'auto' };

export type Reading<Value> = { value: Value; problem?: undefined } | { value?: undefined; problem: Text };

const NOT_WHOLE = t(
  '{name}须是 {least} 到 {most} 之间的整数，不能是“{typed}”。',
  '{name} must be a whole number from {least} to {most}, not “{typed}”.',
);
const NOT_LISTED = t(
  '{name} 须是 {choices} 之一，不能是“{typed}”。',
  '{name} must be one of {choices}, not “{typed}”.',
);
const LONGEST_QUOTE = 24;

const quoted = (typed: string): string =>
  typed.length > LONGEST_QUOTE ? `${typed.slice(0, LONGEST_QUOTE)}…` : typed;

/** Also reads `10,000`, `100_000`, `1e6` and the full-width digits of an input method. */
function wholeNumber(name: Text, least: number, most: number): (typed: string) => Reading<number> {
  return (typed) => {
    const digits = quoted(typed.trim())
      .normalize('NFKC')
      .replace(/[,_ ](?=\d{3}(?!\d))/g, '');
    const value = /^\d+(\.\d+)?(e\d+)?$/i.test(digits) ? Number(digits) : NaN;
    if (Number.isInteger(value) && value >= least && value <= most) return { value };
    return {
      problem: fill(NOT_WHOLE, { name, least, most: most.toLocaleString('en'), typed: quoted(typed) }),
    };
  };
}

function oneOf<Choice extends string>(
  name: string,
  choices: readonly Choice[],
): (typed: string) => Reading<Choice> {
  return (typed) => {
    const value = choices.find((choice) => choice === typed);
    return value
      ? { value }
      : { problem: fill(NOT_LISTED, { name, choices: choices.join(', '), typed: quoted(typed) }) };
  };
}

/** How each setting is read from a field or an address. */
export const READERS: {
  [Name in keyof Required<LabSettings>]: (typed: string) => Reading<Required<LabSettings>[Name]>;
} = {
  transports: wholeNumber(t('运输数量', 'Transports'), 1, MOST_TRANSPORTS),
  seed: wholeNumber(t('种子', 'The seed'), 0, MOST_SEED),
  preset: oneOf('preset', PRESET_IDS),
  draw: oneOf('draw', DRAW_MODES),
  from: oneOf('from', ['game', 'file']),
  packs: oneOf('packs', ['on']),
  stop: wholeNumber(t('停下的刻数', 'The tick to stop at'), 0, LAST_STOP),
};

/** A setting that is missing or wrong takes its default. */
export function settingsFrom(query: URLSearchParams): { settings: LabSettings; problems: Text[] } {
  const settings = { ...DEFAULTS };
  const problems: Text[] = [];
  for (const [name, read] of Object.entries(READERS)) {
    const typed = query.get(name);
    if (typed === null) continue;
    const { value, problem } = read(typed);
    if (problem) problems.push(problem);
    else Object.assign(settings, { [name]: value });
  }
  return { settings, problems };
}

export function addressOf(settings: LabSettings): string {
  const given = (Object.keys(READERS) as (keyof LabSettings)[]).filter(
    (name) => settings[name] !== undefined,
  );
  return `#/lab?${given.map((name) => `${name}=${settings[name]}`).join('&')}`;
}
