import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BOT_IDS, BOTS, seat, type BotId } from '../../bots';
import type { SpeakerId } from '../../data/ids';
import { fill, t } from '../../data/text';
import { MODES, readTerms, type Mode } from '../../game';
import { Portrait } from '../art';
import { Button, say, Segments } from '../kit';
import { Lobby } from './Lobby';
import { Replays } from './Replays';
import { SeedField } from './SeedField';
import { Viewing, type Show } from './Viewing';

const FACES: Record<BotId, SpeakerId> = {
  planner: 'judge',
  greedy: 'peddler',
  'never-nudge': 'oxHead',
  highlighted: 'courier',
  idler: 'oldYama',
  saint: 'dizang',
  sinner: 'blackWuchang',
  red: 'zhongkui',
  teal: 'whiteWuchang',
  gold: 'auctioneer',
  random: 'horseFace',
};

const WORDS = {
  heading: t('旁观', 'Watch a bot'),
  about: t(
    '挑一位替身，看它从头治理地府。它只用你能用的命令，你的存档不受影响。',
    'Pick a stand-in, and see it rule from the first day. It has only the commands that you have, and your own game is left alone.',
  ),
  title: t('{name}当值', '{name} on duty'),
  mode: t('玩什么', 'It plays'),
  story: t('故事', 'The story'),
  descent: t('闯十八层', 'The Long Descent'),
  begin: t('开看', 'Watch'),
};

function Bots({ onShow }: { onShow: (show: Show) => void }): JSX.Element {
  const [bot, setBot] = useState<BotId>('planner');
  const [typed, setTyped] = useState('1');
  const [mode, setMode] = useState<Mode>('story');
  const terms = readTerms({ seed: typed, edict: '0', die: 'bare' });
  function begin(): void {
    if ('problem' in terms) return;
    const { played } = seat({ bot, seed: terms.seed, mode });
    onShow({ title: fill(WORDS.title, { name: BOTS[bot].name }), played, roadOnly: mode === 'descent' });
  }
  return (
    <>
      <p>{say(WORDS.about)}</p>
      <div class="watch-bots" role="radiogroup" aria-label={say(WORDS.heading)}>
        {BOT_IDS.map((id) => (
          <label key={id} class="watch-bot">
            <input class="sr-only" type="radio" name="bot" checked={id === bot} onChange={() => setBot(id)} />
            <Portrait id={FACES[id]} size={44} />
            <span>
              <b>{say(BOTS[id].name)}</b>
              <small>{say(BOTS[id].about)}</small>
            </span>
          </label>
        ))}
      </div>
      <Segments
        label={say(WORDS.mode)}
        value={mode}
        onChange={setMode}
        options={MODES.map((value) => ({ value, name: say(WORDS[value]) }))}
      />
      <div class="row spread">
        <SeedField value={typed} onChange={setTyped} />
        <Button primary disabled={'problem' in terms && say(terms.problem)} onPress={begin}>
          {say(WORDS.begin)}
        </Button>
      </div>
    </>
  );
}

export function Watch(): JSX.Element {
  const [show, setShow] = useState<Show>();
  if (show) return <Viewing show={show} onLeave={() => setShow(undefined)} />;
  return (
    <Lobby title={say(WORDS.heading)}>
      <Bots onShow={setShow} />
      <Replays onShow={setShow} />
    </Lobby>
  );
}
