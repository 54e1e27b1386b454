import type { SellerId } from '../../data/pieces/numbers';
import { t } from '../../data/text';
import type { PieceView } from '../../game';
import { confirm, say } from '../kit';
import { openWorkbench } from '../workbench';
import { PieceRow } from './PieceRow';

const SURE = t('{name}带着咒', '{name} is cursed');
const COSTS = t('建起来就添 {curse} 业障。', 'Building it costs {curse} Sin.');
const YES = t('还是要', 'Take it anyway');

/** Takes a work to the workbench, asking first if it is cursed. Says whether it went. */
export async function carryToWorkbench(piece: PieceView, seller?: SellerId): Promise<boolean> {
  const { id, name, curse } = piece;
  const body = (
    <>
      <PieceRow piece={piece} />
      <p class="bad">{say(COSTS, { curse })}</p>
    </>
  );
  const question = { title: say(SURE, { name }), body, yes: say(YES), danger: true };
  if (curse > 0 && !(await confirm(question))) return false;
  openWorkbench({ piece: id, seller });
  return true;
}
