import { signal } from '@preact/signals';
import { areBindings, type Bindings } from './bindings';

/** The allowed values of each preference that is picked from a list. */
export const OPTIONS = {
  language: ['zh', 'zh-Hant', 'en'],
  textSize: [1, 1.15, 1.3],
  speed: [1, 2, 4, 'instant'],
  detail: ['auto', 'low', 'medium', 'full'],
} as const;

export const PACK_PREFIX = 'pack:';

type Picked = { -readonly [Key in keyof typeof OPTIONS]: (typeof OPTIONS)[Key][number] };

/** These belong to the device, so they are kept apart from any save. Volumes run from 0 to 1. */
export interface Preferences extends Omit<Picked, 'language'> {
  /** One that is built in, or a kept translation by its pack's id. */
  language: Picked['language'] | `${typeof PACK_PREFIX}${string}`;
  music: number;
  effects: number;
  muted: boolean;
  reducedMotion: boolean;
  shake: boolean;
  autoRoll: boolean;
  notifications: boolean;
  profiler: boolean;
  keys: Bindings;
  /** The ids of the kept packs that go into a new game. */
  packs: readonly string[];
}

const STORAGE_KEY = 'underworld_preferences';

/** The characters that this browser's reader would want Chinese in. */
export function ownChinese(): 'zh' | 'zh-Hant' {
  return /^zh-(Hant|TW|HK|MO)/i.test(navigator.language) ? 'zh-Hant' : 'zh';
}

function defaults(): Preferences {
  return {
    language: /^zh/i.test(navigator.language) ? ownChinese() : 'en',
    textSize: 1,
    speed: 1,
    detail: 'auto',
    music: 0.5,
    effects: 0.8,
    muted: false,
    reducedMotion: matchMedia('(prefers-reduced-motion: reduce)').matches,
    shake: true,
    autoRoll: true,
    notifications: true,
    profiler: false,
    keys: {},
    packs: [],
  };
}

function isAllowed([key, value]: [string, unknown]): boolean {
  if (!Object.hasOwn(initial, key)) return false;
  if (key === 'language' && typeof value === 'string' && value.startsWith(PACK_PREFIX)) return true;
  if (key === 'keys') return areBindings(value);
  if (key === 'packs') return Array.isArray(value) && value.every((id) => typeof id === 'string');
  if (key in OPTIONS) return OPTIONS[key as keyof Picked].some((option) => option === value);
  if (typeof initial[key as keyof Preferences] === 'boolean') return typeof value === 'boolean';
  return typeof value === 'number' && value >= 0 && value <= 1;
}

function allowedIn(candidates: object): Partial<Preferences> {
  return Object.fromEntries(Object.entries(candidates).filter(isAllowed));
}

function stored(): Partial<Preferences> {
  try {
    return allowedIn(JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '{}'));
  } catch {
    return {};
  }
}

/** The preferences that the address can set, and its name for each. */
const IN_ADDRESS = Object.entries({ language: 'lang', detail: 'detail' });

function fromAddress(): Partial<Preferences> {
  const query = new URLSearchParams(location.search);
  return allowedIn(Object.fromEntries(IN_ADDRESS.map(([key, name]) => [key, query.get(name)])));
}

/** What the player has chosen since the page opened. */
const chosen: Partial<Preferences> = {};

/** A choice leaves the address, which would undo it at the next reload. */
function tidyAddress(): void {
  const query = new URLSearchParams(location.search);
  const outdated = IN_ADDRESS.filter(([key, name]) => key in chosen && query.has(name));
  if (outdated.length === 0) return;
  for (const [, name] of outdated) query.delete(name);
  history.replaceState(history.state, '', Object.assign(new URL(location.href), { search: String(query) }));
  // The entries before this one still have it, and closing a dialog goes back to one of them.
  addEventListener('popstate', tidyAddress);
}

const initial = defaults();

export const preferences = signal<Preferences>({ ...initial, ...stored(), ...fromAddress() });

/** Only what the player has changed is stored, so the rest keeps following the browser and the system. */
export function prefer(change: Partial<Preferences>): void {
  preferences.value = { ...preferences.peek(), ...change };
  Object.assign(chosen, change);
  tidyAddress();
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify({ ...stored(), ...change }));
  } catch {
    // With storage full or denied, the change lasts until the page closes.
  }
}

// A change made in another tab holds here too.
window.addEventListener('storage', ({ key }) => {
  if (key === STORAGE_KEY) preferences.value = { ...preferences.peek(), ...stored() };
});
