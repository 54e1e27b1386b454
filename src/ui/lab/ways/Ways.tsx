import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../data/text';
import { Button, lazy, say } from '../../kit';

const RaceDialog = lazy(() => import('./RaceDialog').then((module) => module.RaceDialog));
const OPEN = t('比较画法', 'Compare ways to draw');

/** Sets sprites, a ParticleContainer, GL points and counted pixels side by side on this device. */
export function Ways(): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button small onPress={() => setOpen(true)}>
        {say(OPEN)}
      </Button>
      {isOpen && <RaceDialog onClose={() => setOpen(false)} />}
    </>
  );
}
