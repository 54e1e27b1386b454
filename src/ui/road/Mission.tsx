import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ROUTES } from '../../data/road/routes';
import { CAST } from '../../data/story/cast';
import { t } from '../../data/text';
import { contractsView, type MissionView } from '../../game';
import { Portrait } from '../art';
import { Button, say, useView } from '../kit';
import { Bowl } from './Bowl';
import { Emblem } from './Ground';

const WORDS = {
  closes: t('本章最后一趟 · {road}', 'Closes the chapter · {road}'),
  wave: t('第 {wave} 波，共 {waves} 波 · {road}', 'Wave {wave} of {waves} · {road}'),
  says: t('{giver}：“{words}”', '{giver}: “{words}”'),
  ordinary: t('先接寻常差事', 'An ordinary contract'),
  setOut: t('上路', 'Set out'),
};

/** The chapter's own run, with the souls of the first contract. */
export function Mission({
  mission,
  onOrdinary,
}: {
  mission: MissionView;
  onOrdinary: () => void;
}): JSX.Element {
  const { name, about, line, giver, road, wave, waves, signs } = mission;
  const [{ id, clause }] = useView(contractsView, road);
  const [bowl, setBowl] = useState(true);
  const command = { type: 'accept', contract: id, route: road, tier: 0, ...(!bowl && { bowl }) } as const;
  return (
    <div class="dock-sheet venture paper ornate" data-testid="mission">
      <div class="stack venture-body" tabIndex={0}>
        <div class="card-head">
          <Portrait id={giver} size={56} />
          <div>
            <h2>{say(name)}</h2>
            <small class="muted">
              {say(waves > 1 ? WORDS.wave : WORDS.closes, { wave, waves, road: ROUTES[road].name })}
            </small>
          </div>
        </div>
        <p>{say(WORDS.says, { giver: CAST[giver], words: about })}</p>
        <p class="venture-rule">
          <Emblem signs={signs} size={32} /> {say(line)}
        </p>
        {clause && (
          <small class="contract-clause">
            <b class={clause.hard ? 'bad' : 'count-mult'}>{say(clause.name)}</b> · {say(clause.line)}
          </small>
        )}
        <Bowl venture={mission} drinks={bowl} onChange={setBowl} />
      </div>
      <div class="venture-foot">
        <Button onPress={onOrdinary}>{say(WORDS.ordinary)}</Button>
        <Button primary hotkey="1" choice={{ command }}>
          {say(WORDS.setOut)}
        </Button>
      </div>
    </div>
  );
}
