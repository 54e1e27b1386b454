import type { JSX } from 'preact';
import { t } from '../../data/text';
import { Button, hanzi, language, prefer, preferences, say, sheet, Stamp } from '../kit';
import { ownChinese } from '../kit/preferences';
import { Appointment, type AppointmentProps } from './Appointment';
import './title.css';

interface TitleProps extends AppointmentProps {
  /** Given when the player has left a game to come here. */
  onBack?: () => void;
}

export function Title({ onBegin, onBack }: TitleProps): JSX.Element {
  const other = language.value === 'zh' ? 'en' : ownChinese();
  const packsOn = preferences.value.packs.length;
  return (
    <main class="title">
      <div class="title-name">
        <h1>
          <span class="title-brush" lang="zh" data-verbatim>
            {hanzi('地府游戏')}
          </span>
          <span class="title-latin" lang="en" data-verbatim>
            Underworld
          </span>
        </h1>
        <Stamp class="title-seal">
          <span aria-hidden="true">冥</span>
        </Stamp>
        <p class="title-promise">
          {say(
            t(
              '起初你提一盏灯\u3000送三个亡魂\u3000\u3000后来万盏灯火\u3000汇成一条河',
              'Begin with one lantern and three souls. End with a river of ten thousand.',
            ),
          )}
        </p>
      </div>
      <Appointment onBegin={onBegin} />
      <nav class="title-links" aria-label={say(t('别处', 'Elsewhere'))}>
        {onBack && <Button onPress={onBack}>{say(t('回到游戏', 'Back to the game'))}</Button>}
        <a class="button title-descent" href="#/descent">
          {say(t('闯十八层', 'The Long Descent'))}
        </a>
        <a class="button" href="#/daily">
          {say(t('每日一路', 'Daily road'))}
        </a>
        <a class="button" href="#/lab">
          {say(t('实验室', 'The Lab'))}
        </a>
        <a class="button" href="#/watch">
          {say(t('观战', 'Watch a bot'))}
        </a>
        <Button onPress={() => (sheet.value = 'saves')}>{say(t('读取存档', 'Load a save'))}</Button>
        <Button class="title-packs" onPress={() => (sheet.value = 'packs')}>
          {say(t('扩展包', 'Packs'))}
          {packsOn > 0 && ` · ${packsOn}`}
        </Button>
        <Button onPress={() => (sheet.value = 'settings')}>{say(t('设置', 'Settings'))}</Button>
        <Button onPress={() => prefer({ language: other })}>
          <span lang={other} data-verbatim>
            {other === 'en' ? 'English' : '中文'}
          </span>
        </Button>
      </nav>
    </main>
  );
}
