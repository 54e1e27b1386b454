import type { JSX } from 'preact';
import { SEAL_EVERY } from '../../../data/ruler/growth';
import { TITLES, type TitleId } from '../../../data/ruler/titles';
import { ACHIEVEMENTS } from '../../../data/story/achievements';
import { t } from '../../../data/text';
import { honoursView, picksDue } from '../../../game';
import { Button, modifierText, say, Stamp, useView } from '../../kit';
import { Seals } from './Seals';

function howEarned(title: TitleId): string {
  const { level } = TITLES[title];
  if (level) return say(t('{level} 级', 'At level {level}'), { level });
  const source = Object.values(ACHIEVEMENTS).find(({ rewards }) =>
    rewards.some((reward) => reward.type === 'title' && reward.title === title),
  );
  return source ? say(t('成就：{name}', 'Achievement: {name}'), { name: source.name }) : '';
}

function Titles(): JSX.Element {
  const { titles } = useView(honoursView);
  return (
    <ul class="ruler-columns ruler-titles">
      {titles.map(({ title, earned, worn, wear }) => (
        <li key={title} class={earned ? 'earned' : ''}>
          <div>
            <span class="brush">{say(TITLES[title].name)}</span>
            <small class={earned ? 'good' : 'muted'}>
              {TITLES[title].modifiers.map(modifierText).join(say(t('，', ', ')))}
            </small>
            {!earned && <small class="bad">{howEarned(title)}</small>}
          </div>
          {worn && <Stamp>{say(t('佩戴', 'Worn'))}</Stamp>}
          {earned && !worn && (
            <Button choice={wear} small>
              {say(t('佩戴', 'Wear'))}
            </Button>
          )}
        </li>
      ))}
    </ul>
  );
}

export function Honours(): JSX.Element {
  const due = useView(picksDue).seals;
  return (
    <>
      <p>
        {say(
          t(
            '每 {every} 级得一枚印，同色相乘。',
            'A seal comes every {every} levels, and seals of one colour multiply. ',
          ),
          { every: SEAL_EVERY },
        )}
        {due > 0 && <b class="bad">{say(t('还有 {due} 枚待领。', 'You have {due} to take.'), { due })}</b>}
      </p>
      <Seals />
      <h3>{say(t('称号', 'Titles'))}</h3>
      <small class="muted">
        {say(
          t(
            '得到的称号全都生效，无论佩戴哪一个。',
            'Every title you have earned counts, whichever you wear.',
          ),
        )}
      </small>
      <Titles />
    </>
  );
}
