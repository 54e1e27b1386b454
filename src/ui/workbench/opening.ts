import { signal } from '@preact/signals';
import type { RoadId } from '../../data/ids';
import type { SellerId } from '../../data/pieces/numbers';
import { t } from '../../data/text';
import type { WorkView } from '../../game';
import { openPanel, say, toast } from '../kit';

/** `piece` is a work to take in hand: one that is offered, one that `seller` has, or the one that stands at `place`. */
interface Opening {
  piece?: string;
  seller?: SellerId;
  route?: RoadId;
  place?: number;
}

const ABOUT = t('{name}：{line}', '{name}. {line}');

/** What the workbench was last opened for. */
export const opening = signal<Opening>({});

export function openWorkbench(wanted: Opening = {}): void {
  opening.value = wanted;
  openPanel('workbench');
}

/** On a run nothing can be moved, so a work that is pressed on the map only says what it does. */
export function pressWork({ piece, route, place }: WorkView, isOnRun: boolean): void {
  if (isOnRun) toast(say(ABOUT, { name: piece.name, line: piece.line }));
  else openWorkbench({ piece: piece.id, route, place });
}
