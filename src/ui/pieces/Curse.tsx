import type { JSX } from 'preact';
import { t } from '../../data/text';
import { DESCENT } from '../../data/ventures/descent';
import { descentView, type PieceView } from '../../game';
import { percent, say, useView } from '../kit';

const SIN = t('带咒：业障 +{curse}', 'Cursed: +{curse} Sin');
const FRAILTY = t('带咒：生命上限 −{share}', 'Cursed: −{share} full health');

/** What taking a cursed piece costs. */
export function Curse({ piece: { curse } }: { piece: PieceView }): JSX.Element | null {
  const words = useView(descentView) ? FRAILTY : SIN;
  return curse > 0 ? (
    <small class="piece-curse">{say(words, { curse, share: percent(1 - DESCENT.curse) })}</small>
  ) : null;
}
