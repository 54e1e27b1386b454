import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../data/text';
import { keeper } from '../../storage';
import { listSlots, type Slot } from '../../storage/slots';
import { Button, closePanel, dateTime, say, Stamp } from '../kit';
import { progressOf } from './Comparison';
import { useTask } from './useTask';

const NUMERALS = [t('壹', 'I'), t('贰', 'II'), t('叁', 'III')];

const WORDS = {
  slot: t('存档位 {slot}', 'Slot {slot}'),
  current: t('存档位 {slot} · 正在玩', 'Slot {slot} · playing'),
  blank: t('一册白纸', 'A blank register'),
  play: t('换这一局', 'Play'),
  begin: t('另开一局', 'New game'),
  clear: t('清空', 'Empty'),
  ask: t('清空存档位 {slot}？', 'Empty slot {slot}?'),
  backedUp: t('里面的游戏会收进备份。', 'Its game goes into the backups.'),
};

export function Slots(): JSX.Element {
  const [slots, setSlots] = useState<Slot[]>([]);
  const task = useTask();
  const refresh = async (): Promise<void> => setSlots(await listSlots(keeper));
  useEffect(() => task.run(refresh), [keeper.session.value]);

  const play = (slot: number): void => task.run(() => keeper.switchTo(slot).then(closePanel).then(refresh));
  const clear = (slot: number): void => task.run(() => keeper.vault.clearSlot(slot).then(refresh));
  return (
    <>
      <ul class="saves-list">
        {slots.map(({ slot, isCurrent, isEmpty, glance }) => (
          <li key={slot}>
            <Stamp class={`saves-numeral ${isCurrent ? '' : 'saves-faded'}`}>{say(NUMERALS[slot - 1])}</Stamp>
            <div>
              <b>{say(isCurrent && !isEmpty ? WORDS.current : WORDS.slot, { slot })}</b>
              <small>{isEmpty ? say(WORDS.blank) : progressOf(glance)}</small>
              {!isCurrent && glance?.savedAt && <small class="muted">{dateTime(glance.savedAt)}</small>}
            </div>
            {!isCurrent && !isEmpty && (
              <Button
                small
                look="quiet"
                onPress={() => clear(slot)}
                ask={{
                  title: say(WORDS.ask, { slot }),
                  body: say(WORDS.backedUp),
                  yes: say(WORDS.clear),
                  danger: true,
                }}
              >
                {say(WORDS.clear)}
              </Button>
            )}
            {!isCurrent && (
              <Button small onPress={() => play(slot)}>
                {say(isEmpty ? WORDS.begin : WORDS.play)}
              </Button>
            )}
          </li>
        ))}
      </ul>
      {task.outcome}
    </>
  );
}
