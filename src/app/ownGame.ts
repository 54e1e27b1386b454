// The player's own game. The rules and the keeper of saves are most of the code, so the title shows before they load.
import { batch, computed, effect, signal } from '@preact/signals';
import { t, type Text } from '../data/text';
import type { Keeper } from '../storage/keeper';
import {
  closeSheet,
  confirm,
  held,
  isSentByPage,
  isStartingOver,
  played,
  route,
  say,
  toast,
} from '../ui/kit';
import type { Character } from '../ui/title/Appointment';
import { watchForUpdates } from './updates';

/** Null until its code has loaded. */
export const loadedKeeper = signal<Keeper | null>(null);

let loading: Promise<Keeper> | undefined;

function follow(keeper: Keeper): Keeper {
  effect(() => {
    const [game, phase] = [keeper.session.value, keeper.phase.value];
    batch(() => {
      if (game !== played.peek()) {
        isStartingOver.value = false;
        closeSheet();
      }
      played.value = game;
      held.value = phase !== 'playing';
    });
  });
  keeper.autosave.isPressed = isSentByPage;
  loadedKeeper.value = keeper;
  return keeper;
}

export function loadKeeper(): Promise<Keeper> {
  return (loading ??= import('../storage').then((module) => follow(module.keeper)));
}

/** Resolves once it is known whether there is a game to open, or at once on a page that has no use for one. */
export function awaitOwnGame(): Promise<void> {
  const isKnown = computed(
    () => route.value.path !== '' || (loadedKeeper.value?.phase.value ?? 'opening') !== 'opening',
  );
  return new Promise((resolve) => isKnown.subscribe((known) => known && resolve()));
}

/** From the title to the game that was left for it: by starting over, or for an empty slot. */
export function wayBack(): (() => void) | undefined {
  if (isStartingOver.value) return (): void => void (isStartingOver.value = false);
  const keeper = loadedKeeper.value;
  const slot = keeper?.parked;
  if (!keeper || slot === undefined) return undefined;
  return (): void => void keeper.switchTo(slot).catch((error: unknown) => keeper.fail(error, 'loading'));
}

function mayReplace(name: string): Promise<boolean> {
  return confirm({
    title: say(t('重新开始？', 'Start again?')),
    body: say(
      t('{name}的游戏会先存为备份，再被替换。', '{name}’s game will be backed up, and then replaced.'),
      { name },
    ),
    yes: say(t('开始新游戏', 'Begin a new game')),
    danger: true,
  });
}

/** Resolves to what is wrong with the name, if anything is. */
export async function beginGame(character: Character): Promise<Text | undefined> {
  const [keeper, { checkName, newSession }, { packsOn }] = await Promise.all([
    loadKeeper(),
    import('../game'),
    import('../ui/packs/chosen'),
  ]);
  const refusal = checkName(character.name);
  if (refusal) return refusal.text;
  const packs = await packsOn();
  await keeper.open();
  const current = keeper.session.peek();
  // A game may have been found since the title was shown.
  const mayBegin = current
    ? isStartingOver.peek() && (await mayReplace(current.view().name))
    : keeper.phase.peek() === 'empty';
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  if (mayBegin) await keeper.begin(newSession({ ...character, seed, packs }));
  return undefined;
}

export function offerUpdates(): void {
  const notSaved = (): void =>
    toast(say(t('游戏没能保存，所以暂不更新。', 'The game could not be saved, so it was not updated.')), {
      tone: 'bad',
    });
  watchForUpdates({
    save: async () => loadedKeeper.peek()?.saveNow() ?? true,
    onOffer: (accept) =>
      toast(say(t('新版本已经备好。', 'A new version is ready.')), {
        action: {
          label: say(t('保存并更新', 'Save and update')),
          run: () => void accept().then((isDone) => isDone || notSaved()),
        },
      }),
  });
}
