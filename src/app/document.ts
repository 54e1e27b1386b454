import { effect } from '@preact/signals';
import { t } from '../data/text';
import { locale, preferences, say } from '../ui/kit';

/** Hands the preferences to the style sheets and the browser. */
export function followPreferences(): void {
  const root = document.documentElement;
  effect(() => {
    const { textSize, reducedMotion, speed } = preferences.value;
    root.lang = locale.value;
    root.style.setProperty('--text-size', String(textSize));
    root.toggleAttribute('data-reduced-motion', reducedMotion || speed === 'instant');
    document.title = say(t('地府游戏', 'Underworld · 地府游戏'));
  });
}
