import type { JSX } from 'preact';
import { t } from '../../data/text';
import { Button, copyText, exact, say, Stamp, toast } from '../kit';
import type { Result } from './best';
import './daily.css';

const WORDS = {
  code: t('路引', 'Code'),
  copy: t('复制路引', 'Copy the code'),
  copied: t('路引已复制。', 'The code is copied.'),
  byHand: t(
    '浏览器不让复制：请选中路引自己复制。',
    'The browser would not copy it: select the code and copy it yourself.',
  ),
};

export function Score({ result, stamp }: { result: Result; stamp: string }): JSX.Element {
  const copy = async (): Promise<void> =>
    toast(say((await copyText(result.code)) ? WORDS.copied : WORDS.byHand));
  return (
    <div class="stack daily-result">
      <p class="daily-score">
        <b data-testid="daily-score">{exact(result.score)}</b>
        <Stamp>{stamp}</Stamp>
      </p>
      <output class="daily-code" aria-label={say(WORDS.code)}>
        {result.code}
      </output>
      <Button small onPress={() => void copy()}>
        {say(WORDS.copy)}
      </Button>
    </div>
  );
}
