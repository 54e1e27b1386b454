import { fill, t, type Text } from '../../../data/text';
import { WEAR } from '../../../data/ventures/numbers';
import type { Ploy } from '../../../data/ventures/types';
import type { Stats } from '../../../rules/stats';
import { harmIn } from '../../../rules/ventures/ground';

const percent = (share: number): number => Math.round(100 * Math.abs(share));

/** A warden's meter in words, made from its own figures. */
export function ployLines(ploy: Ploy, stats: Stats): Text[] {
  const { full, grows, struck, eased, recoil, burn, weaken = 0, mend, shell, peak = {} } = ploy;
  const line = (figure: number | boolean | undefined, text: Text, n = Number(figure)): Text[] =>
    figure ? [fill(text, { n })] : [];
  const health = (share = 0): number => harmIn(stats, share);
  return [
    line(grows, t('每轮涨 {n} 格。', 'It rises by {n} each round.')),
    line(struck, t('你每出手一次，涨 {n} 格。', 'It rises by {n} whenever you attack.')),
    line(
      eased,
      eased! >= full
        ? t('防守可以清空。', 'A guard empties it.')
        : t('防守退 {n} 格。', 'A guard takes off {n}.'),
    ),
    line(recoil, t('出手时，每格伤你 {n}。', 'Attacking costs you {n} health a point.'), health(recoil)),
    line(burn, t('每轮每格伤你 {n}。', 'Each round costs you {n} health a point.'), health(burn)),
    line(weaken > 0, t('每格让你的伤害少 {n}%。', 'Each point takes {n}% off your blows.'), percent(weaken)),
    line(weaken < 0, t('每格让你的伤害多 {n}%。', 'Each point adds {n}% to your blows.'), percent(weaken)),
    line(
      mend,
      t('每轮每格，它回复 {n}%。', 'It mends {n}% a point each round.'),
      Math.round(1000 * (mend ?? 0)) / 10,
    ),
    line(shell, t('没满时，你的伤害 ×{n}。', 'Until it is full, your blows do ×{n}.')),
    line(peak.exposes, t('满了：你的伤害 ×{n}。', 'Full: your blows do ×{n}.')),
    line(peak.veils, t('满了：看不见它的招数。', 'Full: its act is hidden.')),
    line(
      peak.harm,
      peak.sure
        ? t('满了：伤你 {n}，防不住。', 'Full: you lose {n} health, guard or no.')
        : t('满了：不守就伤你 {n}。', 'Full: guard, or lose {n} health.'),
      health(peak.harm),
    ),
    line(
      peak.backfire,
      t('满了再守：它自己挨 {n}%。', 'Guard when it is full, and it takes {n}% itself.'),
      percent(peak.backfire ?? 0),
    ),
    line(peak.summons, t('满了：叫来一个帮手。', 'Full: it calls a helper.')),
    line(WEAR, t('不论攻守，每轮耗你 {n} 生命。', 'Every round wears {n} health off you.'), health(WEAR)),
  ].flat();
}
