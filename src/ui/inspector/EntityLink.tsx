import type { JSX } from 'preact';
import type { Identity } from '../../game';
import { Button, say } from '../kit';

export function EntityLink({ to, onPick }: { to: Identity; onPick: (entity: number) => void }): JSX.Element {
  return (
    <Button look="bare" class="inspector-link" onPress={() => onPick(to.entity)}>
      {say(to.name)} <span class="muted">#{to.entity}</span>
    </Button>
  );
}
