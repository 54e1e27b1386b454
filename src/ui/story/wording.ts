import { t } from '../../data/text';
import { say } from '../kit';

const DIGITS = '一二三四五六七八九';
const CHAPTER = t('第{numeral}章', 'Chapter {number}');

function numeral(number: number): string {
  const [tens, units] = [Math.floor(number / 10), number % 10];
  return `${tens > 1 ? DIGITS[tens - 1] : ''}${tens > 0 ? '十' : ''}${DIGITS[units - 1] ?? ''}`;
}

/** 第十二章, or Chapter 12. */
export function chapterName(number: number): string {
  return say(CHAPTER, { number, numeral: numeral(number) });
}

export const CLAIM = t('领赏', 'Claim');
export const CHAPTER_DONE = t('结案', 'Closed');
