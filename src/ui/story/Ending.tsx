import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { SPEAKER_IDS } from '../../data/ids';
import { CAST } from '../../data/story/cast';
import { t } from '../../data/text';
import { endingView } from '../../game';
import { Portrait } from '../art';
import { amount, Button, Dialog, say, scene as picture, Stamp, useView } from '../kit';
import { Sentences } from '../trial/Sentences';
import { Play, type PlayProps } from './Play';
import { Rebirth } from './Rebirth';
import './ending.css';

const REGISTER = t('生死簿', 'The Register');
const CLOSE_BOOK = t('合上簿子', 'Close the book');
const GAME = t('地府游戏', 'Underworld');
const THE_END = t('剧终', 'The End');
const COMPANY = t('登场', 'The company');
const ALSO = t('以及青芦县的一万个人，和你。', 'With the ten thousand people of Qinglu, and you.');
const MADE = t(
  '每个皮影、每段曲子都由程序画出、奏出。字体：马善政毛笔楷书、霞鹜文楷。',
  'Every puppet is drawn, and every tune played, by the program. Set in Ma Shan Zheng and LXGW WenKai.',
);
const PLAY_ON = t('继续治理', 'Rule on');

function Register({ onOver }: { onOver: () => void }): JSX.Element {
  const { title, entry, record } = useView(endingView);
  return (
    <Dialog bare title={say(REGISTER)} class="ending" onClose={onOver}>
      <div class="paper ornate stack ending-page" data-testid="register" tabIndex={0}>
        <h2>{say(REGISTER)}</h2>
        <p class="brush ending-entry">{say(entry)}</p>
        <Stamp>{say(title)}</Stamp>
        <dl class="ending-record">
          {record.map(({ what, count }, index) => (
            <div key={index}>
              <dt>{say(what)}</dt>
              <dd>{amount(count)}</dd>
            </div>
          ))}
        </dl>
        <Sentences />
        <Button primary onPress={onOver}>
          {say(CLOSE_BOOK)}
        </Button>
      </div>
    </Dialog>
  );
}

function Credits({ onOver }: { onOver: () => void }): JSX.Element {
  return (
    <Dialog bare title={say(THE_END)} class="ending" onClose={onOver}>
      <div class="stack ending-credits" data-testid="credits" tabIndex={0}>
        <h2>
          {say(GAME)} <Stamp>{say(THE_END)}</Stamp>
        </h2>
        <ul class="ending-company" aria-label={say(COMPANY)}>
          {SPEAKER_IDS.filter((id) => id !== 'ruler').map((id, index) => (
            <li key={id} style={{ '--cue': index }}>
              <Portrait id={id} whole size={112} />
              {say(CAST[id])}
            </li>
          ))}
        </ul>
        <p class="brush">{say(ALSO)}</p>
        <small class="muted">{say(MADE)}</small>
        <div class="row">
          <Rebirth />
          <Button primary onPress={onOver}>
            {say(PLAY_ON)}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}

/** The last scene, the ruler's page of the register, and the curtain call. */
export function Ending({ scene, onOver }: PlayProps): JSX.Element {
  const [part, setPart] = useState<'scene' | 'register' | 'credits'>('scene');
  useEffect(() => picture.value?.focus('rebirthWheel'), [picture.value]);
  if (part === 'scene') return <Play scene={scene} onOver={() => setPart('register')} />;
  return part === 'register' ? <Register onOver={() => setPart('credits')} /> : <Credits onOver={onOver} />;
}
