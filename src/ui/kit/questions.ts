import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';

export interface Question {
  title: string;
  body?: ComponentChildren;
  /** The label of the button that agrees. */
  yes?: string;
  /** Something would be lost, so cancelling is the primary button. */
  danger?: boolean;
}

export const question = signal<(Question & { answer: (isAgreed: boolean) => void }) | null>(null);

/** Asks in a dialog. A question that is still open counts as declined. */
export function confirm(asked: Question): Promise<boolean> {
  question.peek()?.answer(false);
  return new Promise((resolve) => {
    const answer = (isAgreed: boolean): void => {
      question.value = null;
      resolve(isAgreed);
    };
    question.value = { ...asked, answer };
  });
}
