import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t, type Text } from '../../data/text';
import { summary, type Scripted } from '../../game';
import {
  Button,
  Dialog,
  onFrame,
  rate,
  say,
  Segments,
  session,
  Stamp,
  useBack,
  useStage,
  useView,
} from '../kit';
import { PlayScreen } from '../shell/PlayScreen';
import './watch.css';

/** Something to watch: a bot, a replay or someone's daily road. */
export interface Show {
  title: Text;
  played: Scripted;
  roadOnly?: boolean;
  /** Asked once the script has run out. */
  verdict?(): { holds: boolean; text: Text };
}

interface ViewingProps {
  show: Show;
  onLeave: () => void;
}

const SPEEDS = [1, 4, 16, 64];
const WORDS = {
  standing: t('第 {chapter} 章 · {level} 级', 'Chapter {chapter}, level {level}'),
  floor: t('第 {floor} 层', 'Floor {floor}'),
  won: t('十八层全过', 'All eighteen beaten'),
  lost: t('倒在第 {floor} 层', 'Fell on floor {floor}'),
  speed: t('速度', 'Speed'),
  pause: t('暂停', 'Pause'),
  resume: t('继续', 'Resume'),
  leave: t('不看了', 'Stop watching'),
  back: t('返回', 'Back'),
  holds: t('属实', 'Verified'),
  fails: t('不符', 'Differs'),
};

function Controls({ show, onLeave }: ViewingProps): JSX.Element {
  const { chapter, level, floor, ended, won } = useView(summary);
  const [speed, setSpeed] = useState(1);
  const isPaused = rate.value === 0;
  const pick = (next: number): void => setSpeed((rate.value = next));
  return (
    <section class="paper stack viewing" aria-label={say(show.title)}>
      <h2 class="brush">{say(show.title)}</h2>
      {!show.roadOnly && <p class="muted">{say(WORDS.standing, { chapter, level })}</p>}
      {floor && <p class="muted">{say(ended ? WORDS[won ? 'won' : 'lost'] : WORDS.floor, { floor })}</p>}
      <Segments
        label={say(WORDS.speed)}
        value={speed}
        onChange={pick}
        options={SPEEDS.map((value) => ({ value, name: `${value}×` }))}
      />
      <div class="row">
        <Button small primary="urgent" onPress={() => (rate.value = isPaused ? speed : 0)}>
          {say(isPaused ? WORDS.resume : WORDS.pause)}
        </Button>
        <Button small onPress={onLeave}>
          {say(WORDS.leave)}
        </Button>
      </div>
    </section>
  );
}

function Curtain({ show, onLeave }: ViewingProps): JSX.Element | null {
  const [verdict, setVerdict] = useState<{ holds: boolean; text: Text }>();
  useEffect(
    () => (verdict ? undefined : onFrame(() => show.played.done() && setVerdict(show.verdict?.()))),
    [verdict],
  );
  if (!verdict) return null;
  return (
    <Dialog
      title={say(show.title)}
      onClose={onLeave}
      actions={
        <Button primary onPress={onLeave}>
          {say(WORDS.back)}
        </Button>
      }
    >
      <Stamp class="watch-stamp">{say(verdict.holds ? WORDS.holds : WORDS.fails)}</Stamp>
      <p>{say(verdict.text)}</p>
    </Dialog>
  );
}

/** The ordinary play screen, on a game whose commands come from a script. */
export function Viewing(props: ViewingProps): JSX.Element | null {
  const { played, roadOnly } = props.show;
  useStage(played);
  useBack(props.onLeave);
  if (session.value !== played) return null;
  return (
    <>
      <PlayScreen roadOnly={roadOnly} goal={<Controls {...props} />} />
      <Curtain {...props} />
    </>
  );
}
