import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t, type Text } from '../../data/text';
import { SIGNS } from '../../data/ventures/signs';
import { ROLES, type Role } from '../../data/ventures/types';
import { dieView, groundView, stepView, type GroundView, type VentureCard } from '../../game';
import { SignIcon } from '../art';
import { Button, Dialog, exact, Phrases, say, useView } from '../kit';
import { groundState } from './groundWords';
import './ground.css';

const MEANINGS: Record<Role, Text> = {
  harm: t('停在这里会受伤', 'hurts whoever stops on it'),
  warning: t('要留神', 'is one to watch'),
  help: t('值得停一停', 'is worth landing on'),
  pawn: t('会走动', 'moves along the road'),
};
const WORDS = {
  sign: t('{name}：{meaning}', '{name} {meaning}'),
  might: t(
    '威力 ×{might}：一路攒下的底钱与倍数，都打在狱主身上。',
    'Might ×{might}: the count that you build on the way multiplies your blows against the warden.',
  ),
  grudge: t(
    '“狱主 +”与“狱主 −”是这一层给它加减的生命。',
    '“Warden +” and “Warden −” are what this floor adds to its health, or takes off.',
  ),
  done: t('知道了', 'Got it'),
};

/** The sign that a venture is known by. */
export function Emblem({ signs, size }: Pick<VentureCard, 'signs'> & { size: number }): JSX.Element | null {
  const sign = signs.pawn ?? signs.harm ?? signs.warning ?? signs.help;
  return sign ? <SignIcon sign={sign} size={size} /> : null;
}

function Legend({ ground, onClose }: { ground: GroundView; onClose: () => void }): JSX.Element {
  const { name, about, line, signs, warden } = ground;
  const done = (
    <Button primary onPress={onClose}>
      {say(WORDS.done)}
    </Button>
  );
  return (
    <Dialog title={say(name)} onClose={onClose} actions={done}>
      <p class="muted">{say(about)}</p>
      <p>{say(line)}</p>
      <ul class="stack ground-signs">
        {ROLES.map((role) => {
          const sign = signs[role];
          return (
            sign && (
              <li key={role}>
                <span class={`tile-marked tile-${role}`}>
                  <SignIcon sign={sign} size={32} />
                </span>
                {say(WORDS.sign, { name: SIGNS[sign], meaning: MEANINGS[role] })}
              </li>
            )
          );
        })}
      </ul>
      {warden && <small>{say(WORDS.might, { might: exact(warden.might) })}</small>}
      {warden && <small>{say(WORDS.grudge)}</small>}
    </Dialog>
  );
}

/** The rule of the board, and how it stands. A press explains its signs. */
export function Ground(): JSX.Element | null {
  const [ground, die, { phase }] = [useView(groundView), useView(dieView), useView(stepView)];
  const [isOpen, setOpen] = useState(false);
  if (!ground || !['roll', 'land', 'fork'].includes(phase)) return null;
  const state = groundState(ground, die);
  return (
    <>
      <Button
        look="bare"
        class={`ground inked ${ground.turn > 1 ? 'ground-known' : ''}`}
        aria-haspopup="dialog"
        data-guide="ground"
        onPress={() => setOpen(true)}
      >
        <Emblem signs={ground.signs} size={28} />
        <span class="ground-words">
          <span class="brush ground-name">{say(ground.name)} </span>
          <small class="ground-line">{say(ground.line)} </small>
          {state.length > 0 && <Phrases phrases={state} />}
        </span>
      </Button>
      {isOpen && <Legend ground={ground} onClose={() => setOpen(false)} />}
    </>
  );
}
