import { computed } from '@preact/signals';
import { fill, type Blanks, type Language, type Text } from '../../data/text';
import { durationText, TICK_MS, type Pace } from '../../data/time';
import { preferences } from './preferences';

export const language = computed((): Language => preferences.value.language);

/** English uses the American locale for its 38.6K and the British one for its dates. */
const LOCALES = { zh: { numbers: 'zh-CN', dates: 'zh-CN' }, en: { numbers: 'en-US', dates: 'en-GB' } };
const COMPACT_FROM = 10_000;

/** Building an `Intl` format is slow, so each is kept. */
function numberFormat(options: Intl.NumberFormatOptions): (value: number) => string {
  const format = computed(() => new Intl.NumberFormat(LOCALES[language.value].numbers, options));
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
  if (!blanks) return text[language.value];
  const formatted = Object.entries(blanks).map(([key, value]) => [
    key,
    typeof value === 'number' ? exact(value) : value,
  ]);
  return fill(text, Object.fromEntries(formatted))[language.value];
}

export function duration(ms: number): string {
  return say(durationText(ms));
}

/** How long the player really waits for so many ticks. */
export function wait(ticks: number, pace: Pace): string {
  return duration(ticks * TICK_MS[pace]);
}

export function dateTime(epochMs: number): string {
  return new Date(epochMs).toLocaleString(LOCALES[language.value].dates, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
}
