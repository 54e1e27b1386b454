import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../data/text';
import type { HaulView } from '../../game';
import { amount, Button, exact, say } from '../kit';
import { Bowl } from './Bowl';
import { roughly } from './words';

const WORDS = {
  lost: t('还没入账的 {haul} 也丢在了下面。', 'The unbanked haul of {haul} is lost with them.'),
  full: t('一口气最多下 {most} 层，该上去了。', 'That is {most} floors on one breath. Time to come up.'),
  deeper: t('再下一层：{name}', 'Go on down: {name}'),
  terms: t('生命 {health} · 威力 ×{might}', 'Health {health} · might ×{might}'),
  win: t('赢了共得 {haul}', 'Win: {haul} in all'),
  lose: t('输了这 {haul} 也没了', 'Lose: this {haul} is gone'),
};

function Deeper({ haul, deeper }: { haul: number; deeper: NonNullable<HaulView['deeper']> }): JSX.Element {
  const { venture, depth, health, might, descend } = deeper;
  const [bowl, setBowl] = useState(true);
  return (
    <div class="stack haul" data-guide="haul">
      <Button
        look="bare"
        class="option"
        hotkey="2"
        choice={bowl ? descend : { ...descend, command: { type: 'descend', depth, bowl } }}
      >
        <span class="brush">{say(WORDS.deeper, { name: venture.name })} </span>
        <small class="muted haul-rule">{say(venture.line)} </small>
        <small class="chips">
          <span>{say(WORDS.terms, { health: roughly(health), might: exact(might) })} </span>
          <span class="good">{say(WORDS.win, { haul: amount(deeper.haul) })} </span>
          <span class="bad">{say(WORDS.lose, { haul: amount(haul) })}</span>
        </small>
      </Button>
      <Bowl venture={venture} drinks={bowl} onChange={setBowl} />
    </div>
  );
}

/** On a floor's receipt: the way on down, or what a defeat has cost. */
export function Haul({ view, isWon }: { view: HaulView; isWon: boolean }): JSX.Element | null {
  const { haul, floors, most, deeper } = view;
  if (!isWon) return haul > 0 ? <p class="bad">{say(WORDS.lost, { haul: amount(haul) })}</p> : null;
  if (deeper) return <Deeper haul={haul} deeper={deeper} />;
  return floors === most ? <small class="muted">{say(WORDS.full, { most })}</small> : null;
}
