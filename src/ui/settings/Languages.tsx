import type { JSX } from 'preact';
import { t } from '../../data/text';
import { Button, FileButton, prefer, preferences, say, Segments } from '../kit';
import type { Preferences } from '../kit/preferences';
import { languageOf, useShelf } from '../packs/useShelf';
import './settings.css';

/** Each in its own language, so that anyone can find theirs. */
const BUILT_IN = [
  { value: 'zh', name: '中文' },
  { value: 'zh-Hant', name: '繁體' },
  { value: 'en', name: 'English' },
] as const;

/** The built-in languages, and the translations that the player has loaded. */
export function Languages(): JSX.Element {
  const { packs = [], refusal, addTranslation, remove } = useShelf();
  const { language } = preferences.value;
  return (
    <>
      <Segments<Preferences['language']>
        label={say(t('语言 Language', 'Language 语言'))}
        options={BUILT_IN}
        value={language}
        onChange={(value) => prefer({ language: value })}
        isVerbatim
      />
      {packs
        .filter(({ translation }) => translation)
        .map((pack) => (
          <div key={pack.id} class="kept-translation">
            <Button
              small
              aria-pressed={languageOf(pack) === language}
              onPress={() => prefer({ language: languageOf(pack) })}
            >
              <span data-verbatim lang={pack.translation!.language}>
                {pack.name.en}
              </span>
            </Button>
            <Button small look="quiet" onPress={() => remove(pack)}>
              {say(t('移除', 'Remove'))}
            </Button>
          </div>
        ))}
      <div class="translation-files">
        <FileButton small accept=".json,application/json" onFile={addTranslation}>
          {say(t('载入译文', 'Load a translation'))}
        </FileButton>
        <a class="button button-quiet button-small" href="underworld.pot" download>
          {say(t('下载待译文本', 'Text to translate'))}
        </a>
      </div>
      {refusal && (
        <p class="bad translation-problem" role="alert">
          {say(refusal.text)}
        </p>
      )}
    </>
  );
}
