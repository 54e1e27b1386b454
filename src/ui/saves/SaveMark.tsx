import type { JSX } from 'preact';
import { t, type Text } from '../../data/text';
import { keeper } from '../../storage';
import type { SaveState } from '../../storage/autosave';
import { Button, openPanel, say } from '../kit';
import './saves.css';

export const SAVE_STATES: Record<SaveState, Text> = {
  saved: t('已保存', 'Saved'),
  saving: t('正在保存', 'Saving'),
  unsaved: t('未保存', 'Not saved'),
  failed: t('保存失败', 'Saving failed'),
};

/** A little register with a seal on it. The seal lands when a write has been read back. */
export function SaveMark(): JSX.Element {
  const state = keeper.autosave.state.value;
  const words = say(SAVE_STATES[state]);
  return (
    <Button
      look="bare"
      class="save-mark"
      data-save={state}
      title={words}
      aria-label={words}
      onPress={() => openPanel('saves')}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M5 3h14v18H5zM8 3v18M5 7.5h3M5 12h3M5 16.5h3M15.5 6v6" />
      </svg>
      <i class="save-seal" />
      {(state === 'unsaved' || state === 'failed') && <small>{words}</small>}
    </Button>
  );
}
