import { signal } from '@preact/signals';
import type { RoadId } from '../../data/ids';
import type { SellerId } from '../../data/pieces/numbers';
import { openPanel } from '../kit';

/** `piece` is a work to take in hand: one that is offered, one that `seller` has, or one that stands. */
export interface Opening {
  piece?: string;
  seller?: SellerId;
  route?: RoadId;
}

/** What the workbench was last opened for. */
export const opening = signal<Opening>({});

export function openWorkbench(wanted: Opening = {}): void {
  opening.value = wanted;
  openPanel('workbench');
}
