import type { JSX } from 'preact';
import { t } from '../../data/text';
import { closeSheet, Dialog, say } from '../kit';
import { PANELS } from './features';

/** The panel of saves, for the title screen, which has no side panels. */
export function LoadSave(): JSX.Element {
  const Saves = PANELS.find(({ id }) => id === 'saves')?.Body;
  return (
    <Dialog title={say(t('读取存档', 'Load a save'))} onClose={closeSheet}>
      {Saves && <Saves />}
    </Dialog>
  );
}
