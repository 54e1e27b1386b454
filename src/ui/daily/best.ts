import { readDailyCode } from '../../game';

const KEY = 'underworld_daily_best';

export interface Result {
  score: number;
  code: string;
}

/** Only the code is stored: it says its own date and score. With storage denied there is simply no best. */
export function bestOn(date: string): Result | undefined {
  try {
    const code = localStorage.getItem(KEY) ?? '';
    const claim = readDailyCode(code);
    return 'date' in claim && claim.date === date ? { score: claim.score, code } : undefined;
  } catch {
    return undefined;
  }
}

export function keepIfBest(date: string, { score, code }: Result): void {
  try {
    if (score > (bestOn(date)?.score ?? -1)) localStorage.setItem(KEY, code);
  } catch {
    // The code is still on the screen, to be copied.
  }
}
