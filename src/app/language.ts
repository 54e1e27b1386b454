import { computed } from '@preact/signals';
import { t } from '../data/text';
import { preferences, say, toast } from '../ui/kit';
import { translator, type Translator } from '../ui/kit/language';
import { PACK_PREFIX } from '../ui/kit/preferences';

const NOT_LOADED = t('所选的语言没能载入。', 'The language that you chose could not be loaded.');

const chosen = computed(() => preferences.value.language);

function load(language: string): Promise<Translator> {
  return language === 'zh-Hant'
    ? import('./traditional').then((module) => module.traditional)
    : import('../ui/language/kept').then((module) =>
        module.keptTranslator(language.slice(PACK_PREFIX.length)),
      );
}

/** Fetches each language that is not in the data as it is chosen. `begin` is called once the first can be shown. */
export function followLanguage(begin: () => void): void {
  let pending: typeof begin | undefined = begin;
  function use(language: string, loaded: Translator | null): void {
    if (language !== chosen.peek()) return;
    translator.value = loaded;
    const run = pending;
    pending = undefined;
    run?.();
  }
  function follow(language: string): void {
    if (language === 'zh' || language === 'en') return use(language, null);
    load(language).then(
      (loaded) => use(language, loaded),
      () => {
        use(language, null);
        toast(say(NOT_LOADED), { tone: 'warning' });
      },
    );
  }
  chosen.subscribe(follow);
}
