import { MAX_AMOUNT } from '../../data/ruler/growth';
import { fill, t, type Text } from '../../data/text';

const NOT_WHOLE = t('请写一个整数。', 'Write a whole number.');
const FRACTION = t(
  '阴间币没有零头：“{tail}”像是小数。请写一个整数。',
  'Coins have no fractions, and “{tail}” reads as one. Write a whole number.',
);
const UNEVEN = t(
  '逗号或空格的位置不对：只能每三位分一节。',
  'A comma or a space is out of place: digits go in groups of three.',
);
const TOO_LARGE = t('最多 {most}。', 'The most is {most}.');

/** Plain digits, or digits grouped in threes, or in fours as 万 and 亿 are. */
const WHOLE = /^(\d+|[1-9]\d{0,2}([, ]\d{3})+|[1-9]\d{0,3}([, ]\d{4})+)$/;

/** A sum of coins as a player types it, full-width digits included. Whatever could mean two sums is refused. */
export function readSum(typed: string): { coins: number } | { problem: Text } {
  const text = typed.normalize('NFKC').trim();
  if (WHOLE.test(text)) {
    const coins = Number(text.replace(/[, ]/g, ''));
    return coins <= MAX_AMOUNT ? { coins } : { problem: fill(TOO_LARGE, { most: MAX_AMOUNT }) };
  }
  if (!/^\d[\d,.。 ]*$/.test(text)) return { problem: NOT_WHOLE };
  const [tail] = /[.。]\d+$|,\d\d?$/.exec(text) ?? [];
  return { problem: tail ? fill(FRACTION, { tail }) : /[.。]/.test(text) ? NOT_WHOLE : UNEVEN };
}
