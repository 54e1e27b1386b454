// What a Long Descent and a new life are both begun with: a die, and so many edicts.
import type { JSX } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import { t, type Text } from '../../data/text';
import { STARTING_DICE, type StartingDieId } from '../../data/ventures/descent';
import type { Edict } from '../../data/ventures/types';
import { startingDice, type DieView } from '../../game';
import { CarvedFace } from '../art';
import { say } from '../kit';
import './terms.css';

const WORDS = {
  edict: t('敕令', 'Edicts'),
  none: t('无', 'None'),
  upTo: t('{count} 道：至{name}', '{count}: up to {name}'),
  next: t('这一档赢一次，就开下一道：{name}。', 'A win at the highest opens the next: {name}.'),
  die: t('起手的骰子', 'Starting die'),
  own: t('自己这一颗', 'Your own die'),
  wins: t('赢 {wins} 次可用', 'Wins needed: {wins}'),
};

interface EdictProps {
  edicts: readonly Edict[];
  edict: number;
  /** The highest that is open. */
  most?: number;
  onPick: (edict: number) => void;
}

export function EdictPicker({ edicts, edict, most = edicts.length, onPick }: EdictProps): JSX.Element {
  return (
    <div class="terms-edicts">
      <label class="field">
        {say(WORDS.edict)}
        <select value={edict} onChange={(event) => onPick(Number(event.currentTarget.value))}>
          <option value={0}>{say(WORDS.none)}</option>
          {edicts.slice(0, most).map(({ id, name }, index) => (
            <option key={id} value={index + 1}>
              {say(WORDS.upTo, { count: index + 1, name })}
            </option>
          ))}
        </select>
      </label>
      <small class="bad">{edicts.slice(0, edict).map(({ line }) => `${say(line)} `)}</small>
      {most < edicts.length && <small class="muted">{say(WORDS.next, { name: edicts[most].name })}</small>}
    </div>
  );
}

interface DieProps<Id> {
  die: Id;
  /** Without it, all are. */
  open?: readonly StartingDieId[];
  /** The ruler's own, which is then offered first. */
  own?: DieView;
  onPick: (die: Id) => void;
}

export function DiePicker<Id extends StartingDieId | 'own'>({
  die,
  open,
  own,
  onPick,
}: DieProps<Id>): JSX.Element {
  const group = useId();
  const starting = useMemo(startingDice, []).map((each) => ({
    ...each,
    name: STARTING_DICE[each.id].name,
    wins: open && !open.includes(each.id) ? STARTING_DICE[each.id].wins : 0,
  }));
  const dice: (DieView & { id: string; name: Text; wins: number })[] = [
    ...(own ? [{ ...own, id: 'own', name: WORDS.own, wins: 0 }] : []),
    ...starting,
  ];
  const { chisel, faces } = dice.find(({ id }) => id === die)!;
  const pieces = [chisel, ...faces.map(({ carving }) => carving)].filter((piece) => piece !== null);
  return (
    <fieldset class="terms-dice">
      <legend>{say(WORDS.die)}</legend>
      <div>
        {dice.map(({ id, name, wins, faces }) => (
          <label key={id}>
            <input
              type="radio"
              name={group}
              checked={id === die}
              disabled={wins > 0}
              onChange={() => onPick(id as Id)}
            />
            <b>{say(name)}</b>
            {wins > 0 ? (
              <small class="muted">{say(WORDS.wins, { wins })}</small>
            ) : (
              <span class="terms-faces">
                <span class="sr-only">{faces.map(({ number }) => number).join(' ')}</span>
                {faces.map(({ face, number, carving }) => (
                  <CarvedFace key={face} number={number} carving={carving} size={24} />
                ))}
              </span>
            )}
          </label>
        ))}
      </div>
      {pieces.map(({ name, line }, index) => (
        <small key={index}>
          <b>{say(name)}</b> · {say(line)}
        </small>
      ))}
    </fieldset>
  );
}
