import { computed, signal } from '@preact/signals';
import { fill, t, type Blanks, type Language, type Text } from '../../data/text';
import { durationText, TICK_MS, type Pace } from '../../data/time';
import { preferences } from './preferences';

/** A language that is not in the data: Traditional Chinese, or a pack's. */
export interface Translator {
  locale: string;
  say(text: Text): string;
}

export const translator = signal<Translator | null>(null);

/** Which of the data's two languages is shown, or stands behind the one that is. */
export const language = computed((): Language => (preferences.value.language.startsWith('zh') ? 'zh' : 'en'));

export const locale = computed(() => translator.value?.locale ?? (language.value === 'zh' ? 'zh-CN' : 'en'));

/** Puts a text into the player's language. It is a new function whenever that changes. */
export const reader = computed(() => {
  const own = language.value;
  return translator.value?.say ?? ((text: Text): string => text[own]);
});

/** The game's fonts and its plural rules go by the digits 0 to 9. */
export function numbersIn(tag: string): string {
  return String(new Intl.Locale(tag, { numberingSystem: 'latn' }));
}

const COMPACT_FROM = 10_000;

/** Building an `Intl` format is slow, so each is kept. */
function numberFormat(options: Intl.NumberFormatOptions): (value: number) => string {
  const format = computed(() => new Intl.NumberFormat(numbersIn(locale.value), options));
  return (value) => format.value.format(value).replace('-', '−');
}

/** 38,612, or 4.25. */
export const exact = numberFormat({ maximumFractionDigits: 2 });
const compact = numberFormat({ notation: 'compact', maximumSignificantDigits: 3, roundingMode: 'trunc' });

/** 0.125 reads 12.5%. */
export const percent = numberFormat({ style: 'percent', maximumFractionDigits: 1 });

/** 3,860, then 3.86万 or 38.6K. It rounds down, so that a purse never looks fuller than it is. A price is always `exact`. */
export function amount(value: number): string {
  return Math.abs(value) < COMPACT_FROM ? exact(value) : compact(value);
}

/** A gain or a loss, in full. */
export function signed(value: number): string {
  return value > 0 ? `+${exact(value)}` : exact(value);
}

/** A text in the player's language. Numbers among the blanks are formatted. A component that calls it follows the language. */
export function say(text: Text, blanks?: Blanks): string {
  if (!blanks) return reader.value(text);
  const formatted = Object.entries(blanks).map(([key, value]) => [
    key,
    typeof value === 'number' ? exact(value) : value,
  ]);
  return reader.value(fill(text, Object.fromEntries(formatted)));
}

/** Characters that are Chinese in every language, such as a seal's, in the script that the player reads. */
export function hanzi(characters: string): string {
  return say(t(characters, characters));
}

export function duration(ms: number): string {
  return say(durationText(ms));
}

/** How long the player really waits for so many ticks. */
export function wait(ticks: number, pace: Pace): string {
  return duration(ticks * TICK_MS[pace]);
}

export function dateTime(epochMs: number): string {
  return new Date(epochMs).toLocaleString(locale.value === 'en' ? 'en-GB' : locale.value, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
}
