import { gsap } from 'gsap';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { amount, locale } from './language';
import { motionSeconds } from './motion';

const COUNT_MS = 600;
/** Each new text has the page laid out, and the eye follows no more figures than these. */
const STEPS = 6;

interface CounterProps {
  value: number;
  from?: number;
  format?: (value: number) => string;
}

/** A number that counts up to its value. It writes its own text, and only when the text changes. */
export function Counter({ value, from = value, format = amount }: CounterProps): JSX.Element {
  const element = useRef<HTMLElement>(null);
  const shown = useRef({ value: from });
  useLayoutEffect(() => {
    const write = (): void => {
      const text = format(Math.round(shown.current.value));
      const node = element.current?.firstChild ?? element.current?.appendChild(document.createTextNode(''));
      if (node && node.nodeValue !== text) node.nodeValue = text;
    };
    const duration = value > shown.current.value ? motionSeconds(COUNT_MS) : 0;
    if (duration === 0) shown.current.value = value;
    write();
    if (duration === 0) return undefined;
    const tween = gsap.to(shown.current, { value, duration, ease: `steps(${STEPS})`, onUpdate: write });
    return (): void => void tween.kill();
  }, [value, locale.value]);
  return <b ref={element} />;
}
