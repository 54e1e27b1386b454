import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import example from '../../../packs/qingming.json';
import { t } from '../../data/text';
import { fieldOf, packsOf, type PackError } from '../../game';
import { Button, closeSheet, Dialog, FileButton, isStartingOver, played, preferences, say } from '../kit';
import { openLabWith, packNames, packsOn } from './chosen';
import { PackCard } from './PackCard';
import { useShelf } from './useShelf';
import './packs.css';

const WORDS = {
  title: t('扩展包', 'Packs'),
  about: t(
    '一个文件，添上新的见闻、亡魂、恶鬼和法宝。存档会带着它走；每日一路不用扩展包。',
    'One file adds encounters, lives, ghosts and pieces. A save carries its packs, and the daily road uses none.',
  ),
  pick: t('选一个文件', 'Pick a file'),
  paste: t('或拖进来，或粘贴在这里', 'Or drop it, or paste it here'),
  example: t('试试《清明》', 'Try Qingming'),
  schema: t('写一个：JSON Schema', 'For authors: the JSON Schema'),
  current: t('正在玩的这一局不会变。{packs}', 'The game under way stays as it is. {packs}'),
  more: t('还有 {count} 处', 'And {count} more'),
  newGame: t('新游戏', 'New game'),
  descent: t('闯十八层', 'The Long Descent'),
  lab: t('实验室', 'The Lab'),
};

const MOST_FAULTS = 20;

function Refusal({ text, faults }: Pick<PackError, 'text' | 'faults'>): JSX.Element {
  const [, ...others] = faults.slice(0, MOST_FAULTS);
  return (
    <div class="bad pack-refusal" role="alert">
      <p>{say(text)}</p>
      <ul>
        {others.map(({ path, problem }, index) => (
          <li key={index}>
            <code>{fieldOf(path)}</code> {say(problem)}
          </li>
        ))}
        {faults.length > MOST_FAULTS && <li>{say(WORDS.more, { count: faults.length - MOST_FAULTS })}</li>}
      </ul>
    </div>
  );
}

/** While the dialog is open, whatever is dropped or pasted is a pack, and not a save. */
function useDropsAndPastes(add: (file: Blob) => void): void {
  const latest = useRef(add);
  latest.current = add;
  useEffect(() => {
    function take(event: Event, data: DataTransfer | null): void {
      const file = data?.files[0] ?? new Blob([data?.getData('text/plain') ?? '']);
      event.preventDefault();
      event.stopImmediatePropagation();
      latest.current(file);
    }
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    window.addEventListener('dragover', (event) => event.preventDefault(), options);
    window.addEventListener('drop', (event) => take(event, event.dataTransfer), options);
    window.addEventListener('paste', (event) => take(event, event.clipboardData), options);
    return (): void => listening.abort();
  }, []);
}

export function Packs(): JSX.Element {
  const { packs, refusal, add, turn, remove, attempt } = useShelf();
  useDropsAndPastes(add);
  const carried = played.value?.look(packsOf) ?? [];

  function newGame(): void {
    closeSheet();
    isStartingOver.value = played.peek() !== null;
  }
  async function lab(): Promise<void> {
    openLabWith(await packsOn());
    closeSheet();
  }
  const actions = packs?.some(({ id }) => preferences.value.packs.includes(id)) && (
    <>
      <Button onPress={() => attempt(lab)}>{say(WORDS.lab)}</Button>
      <a class="button" href="#/descent" onClick={closeSheet}>
        {say(WORDS.descent)}
      </a>
      <Button primary onPress={newGame}>
        {say(WORDS.newGame)}
      </Button>
    </>
  );

  return (
    <Dialog title={say(WORDS.title)} class="packs" wide onClose={closeSheet} actions={actions}>
      <p>{say(WORDS.about)}</p>
      <div class="row pack-sources">
        <FileButton accept=".json,.jsonc,application/json" onFile={add}>
          {say(WORDS.pick)}
        </FileButton>
        <input
          type="text"
          aria-label={say(WORDS.paste)}
          placeholder={say(WORDS.paste)}
          // A phone's keyboard inserts its clipboard with no paste event.
          onChange={({ currentTarget: field }) => {
            add(new Blob([field.value]));
            field.value = '';
          }}
        />
        {packs && !packs.some(({ id }) => id === example.id) && (
          <Button onPress={() => add(new Blob([JSON.stringify(example)]))}>{say(WORDS.example)}</Button>
        )}
      </div>
      {refusal && <Refusal text={refusal.text} faults={refusal.faults} />}
      {packs?.map((pack) => (
        <PackCard
          key={pack.id}
          pack={pack}
          onTurn={(isOn) => turn(pack, isOn)}
          onRemove={() => remove(pack)}
        />
      ))}
      {played.value && (
        <small class="muted">
          {say(WORDS.current, { packs: carried.length > 0 ? packNames(carried) : '' })}
        </small>
      )}
      <a class="button button-quiet button-small pack-schema" href="pack.schema.json" download>
        {say(WORDS.schema)}
      </a>
    </Dialog>
  );
}
