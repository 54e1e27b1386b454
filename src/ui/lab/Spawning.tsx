import type { JSX } from 'preact';
import { t } from '../../data/text';
import { Button, Meter, say } from '../kit';

const WORDS = {
  title: t('正在点灯', 'Lighting lanterns'),
  count: t('{spawned} / {wanted}', '{spawned} of {wanted}'),
  cancel: t('就这些', 'Stop here'),
};

export function Spawning({
  spawned,
  wanted,
  onCancel,
}: {
  spawned: number;
  wanted: number;
  onCancel: () => void;
}): JSX.Element {
  return (
    <section class="paper stack lab-spawning">
      <h2>{say(WORDS.title)}</h2>
      <Meter label={say(WORDS.title)} value={spawned} max={wanted} colour="red" />
      <p>{say(WORDS.count, { spawned, wanted })}</p>
      <Button onPress={onCancel}>{say(WORDS.cancel)}</Button>
    </section>
  );
}
