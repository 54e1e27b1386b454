import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../../data/text';
import { announce, Button, prefer, preferences, say, toast } from '../kit';
import { canBind, keyFor, rebound } from '../kit/bindings';
import { keyName } from './keyNames';

const ASK = t('请按下新的按键', 'Press the new key');
const CHANGE = t('{meaning}：{key}。按下可更改', '{meaning}: {key}. Press to change');
const RESERVED = t('请选字母、数字、符号或空格。', 'Choose a letter, a digit, a sign or Space.');
const SPACE = t('空格', 'Space');

function capOf(key: string): string {
  return key === ' ' ? say(SPACE) : key.toUpperCase();
}

/** Shows a hotkey's key. Once pressed, it takes the next key for it. */
export function KeyButton({ hotkey, meaning }: { hotkey: string; meaning: string }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const cap = capOf(keyFor(preferences.value.keys, hotkey));

  useLayoutEffect(() => {
    if (!isAsking) return undefined;
    const asking = new AbortController();
    const first = { capture: true, signal: asking.signal };
    function take(event: KeyboardEvent): void {
      const key = keyName(event);
      if (key === 'shift' || event.ctrlKey || event.metaKey || event.altKey) return;
      if (key === 'tab') return setAsking(false);
      event.preventDefault();
      event.stopImmediatePropagation();
      if (event.repeat) return;
      if (canBind(key)) prefer({ keys: rebound(preferences.value.keys, hotkey, key) });
      else if (key !== 'escape') return toast(say(RESERVED), { tone: 'warning' });
      setAsking(false);
    }
    announce(say(ASK));
    window.addEventListener('keydown', take, first);
    for (const type of ['pointerdown', 'focusin'])
      window.addEventListener(type, () => setAsking(false), first);
    return (): void => asking.abort();
  }, [isAsking]);

  return (
    <Button
      look="bare"
      class="key-button"
      aria-label={isAsking ? say(ASK) : say(CHANGE, { meaning, key: cap })}
      aria-pressed={isAsking}
      data-binds={hotkey}
      onPress={() => setAsking(true)}
    >
      <kbd>{isAsking ? '…' : cap}</kbd>
    </Button>
  );
}
