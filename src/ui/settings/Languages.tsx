import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t, type Text } from '../../data/text';
import type { TranslationPack } from '../../storage/translations';
import { Button, FileButton, prefer, preferences, say, Segments } from '../kit';
import { translator } from '../kit/language';
import { PACK_PREFIX, type Preferences } from '../kit/preferences';
import { translations } from '../language/kept';
import { translatorOf } from '../language/translated';
import './settings.css';

/** Each in its own language, so that anyone can find theirs. */
const BUILT_IN = [
  { value: 'zh', name: '中文' },
  { value: 'zh-Hant', name: '繁體' },
  { value: 'en', name: 'English' },
] as const;

const NOT_KEPT = t('浏览器没能保存这份译文。', 'The browser could not keep this translation.');

const choiceOf = ({ id }: TranslationPack): Preferences['language'] => `${PACK_PREFIX}${id}`;

/** The built-in languages, and the translations that the player has loaded. */
export function Languages(): JSX.Element {
  const [packs, setPacks] = useState<TranslationPack[]>([]);
  const [problem, setProblem] = useState<Text>();
  const { language } = preferences.value;
  // A browser that denies storage keeps none.
  const list = (): Promise<void> => translations.all().then(setPacks, () => setPacks([]));
  useEffect(() => void list(), []);

  async function change(action: () => Promise<void>): Promise<void> {
    setProblem(undefined);
    await action().then(list, (error: { text?: Text }) => setProblem(error.text ?? NOT_KEPT));
  }
  async function load(file: File): Promise<void> {
    const pack = await translations.add(file);
    // A new draft of the translation that is in use changes no preference.
    if (choiceOf(pack) === language) translator.value = translatorOf(pack.translation);
    prefer({ language: choiceOf(pack) });
  }
  async function remove(pack: TranslationPack): Promise<void> {
    await translations.remove(pack.id);
    if (choiceOf(pack) === language) prefer({ language: 'en' });
  }

  return (
    <>
      <Segments<Preferences['language']>
        label={say(t('语言 Language', 'Language 语言'))}
        options={BUILT_IN}
        value={language}
        onChange={(value) => prefer({ language: value })}
        isVerbatim
      />
      {packs.map((pack) => (
        <div key={pack.id} class="kept-translation">
          <Button
            small
            aria-pressed={choiceOf(pack) === language}
            onPress={() => prefer({ language: choiceOf(pack) })}
          >
            <span data-verbatim lang={pack.translation.language}>
              {pack.name.en}
            </span>
          </Button>
          <Button small look="quiet" onPress={() => void change(() => remove(pack))}>
            {say(t('移除', 'Remove'))}
          </Button>
        </div>
      ))}
      <div class="translation-files">
        <FileButton small accept=".json,application/json" onFile={(file) => void change(() => load(file))}>
          {say(t('载入译文', 'Load a translation'))}
        </FileButton>
        <a class="button button-quiet button-small" href="underworld.pot" download>
          {say(t('下载待译文本', 'Text to translate'))}
        </a>
      </div>
      {problem && (
        <p class="bad translation-problem" role="alert">
          {say(problem)}
        </p>
      )}
    </>
  );
}
