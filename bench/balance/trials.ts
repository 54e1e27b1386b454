import { rulesOfThumb } from '../../scripts/trials/thumbs';
import type { Figure } from '../report';

const FAMILIES = {
  'Trials: the highlighted button is right': /highlighted/,
  'Trials: the best rule by position, count or kind': /always|count|position|kind/,
  'Trials: the best rule by length': /length/,
  'Trials: the best rule by negations': /negations/,
};

export function trialFigures(): Figure[] {
  const rules = rulesOfThumb().toSorted((a, b) => b.share - a.share);
  return Object.entries(FAMILIES).map(([what, family]) => {
    const [best, ...others] = rules.filter(({ rule }) => family.test(rule));
    return {
      what,
      value: 100 * best.share,
      unit: '%',
      atMost: 60,
      note: others.length > 0 ? best.rule : undefined,
    };
  });
}
