import { fill, joined, t, type Text } from './text';

/** A tick is three game seconds. */
export const TICKS_PER_MINUTE = 20;
export const TICKS_PER_HOUR = 60 * TICKS_PER_MINUTE;

export const PACES = ['standard', 'realtime'] as const;
export type Pace = (typeof PACES)[number];

/** Real milliseconds a tick: a game hour lasts a real minute, or a real hour. */
export const TICK_MS: Record<Pace, number> = { standard: 50, realtime: 3000 };

const CLOCK_UNITS = [
  { seconds: 86_400, text: t('{n}天', '{n}d') },
  { seconds: 3600, text: t('{n}小时', '{n}h') },
  { seconds: 60, text: t('{n}分', '{n}m') },
  { seconds: 1, text: t('{n}秒', '{n}s') },
];

/** Real time in its two largest units: 3分20秒, or 3m 20s. Every wait is told in this, and none in game hours. */
export function durationText(ms: number): Text {
  let left = Math.max(0, Math.ceil(ms / 1000));
  const largest = CLOCK_UNITS.findIndex((unit) => left >= unit.seconds || unit.seconds === 1);
  const parts = CLOCK_UNITS.slice(largest, largest + 2).flatMap(({ seconds, text }, index) => {
    const n = Math.floor(left / seconds);
    left -= n * seconds;
    return n > 0 || index === 0 ? [fill(text, { n })] : [];
  });
  return joined(parts, t('{first}{next}', '{first} {next}'));
}
