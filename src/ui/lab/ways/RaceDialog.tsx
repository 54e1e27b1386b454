import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { t, type Text } from '../../../data/text';
import { amount, Button, Dialog, exact, say } from '../../kit';
import { COUNTS, LEAST_FPS, WAY_IDS, winnerOf, type Lap, type WayId } from './race';
import { useRace, type Race } from './useRace';
import './ways.css';

const WAYS: Record<WayId, { name: Text; about: Text }> = {
  sprites: { name: t('精灵', 'Sprites'), about: t('一点一个对象', 'an object each') },
  particles: { name: t('粒子容器', 'Particles'), about: t('ParticleContainer', 'ParticleContainer') },
  points: { name: t('点元', 'GL points'), about: t('一点一个顶点', 'a vertex each') },
  pixels: { name: t('数像素', 'Counted pixels'), about: t('只用脚本', 'script alone') },
};

const WORDS = {
  title: t('画法比较', 'Ways to draw'),
  caption: t(
    '同样的光点：每秒帧数，及每帧脚本的毫秒数。不足 {fps} 帧就不再加量。',
    'The same dots: frames a second, and ms of script a frame. Under {fps} fps, a way stops.',
  ),
  dots: t('光点数', 'Dots'),
  untried: t('未试', 'not tried'),
  running: t('{way}：正在画 {count} 个……', '{way}: drawing {count}…'),
  winner: t(
    '这台设备上{way}最快：{count} 个，{fps} 帧。',
    'Fastest on this device: {way}, {count} at {fps} fps.',
  ),
  none: t('哪种画法都不到 {fps} 帧。', 'No way reached {fps} fps.'),
  failed: t(
    '浏览器中断了绘制，比较没能做完。',
    'The browser stopped drawing, so the comparison is unfinished.',
  ),
  again: t('再比一次', 'Run again'),
};

const FULL_BAR_FPS = 60;

function status({ laps, running, state }: Race): string {
  if (state === 'failed') return say(WORDS.failed);
  if (state === 'running')
    return running ? say(WORDS.running, { way: WAYS[running.way].name, count: running.count }) : '';
  const winner = winnerOf(laps);
  if (!winner) return say(WORDS.none, { fps: LEAST_FPS });
  return say(WORDS.winner, { way: WAYS[winner.way].name, count: winner.count, fps: Math.round(winner.fps) });
}

function Cell({ lap, isRunning, isBest }: { lap?: Lap; isRunning: boolean; isBest: boolean }): JSX.Element {
  if (!lap)
    return (
      <td class={isRunning ? 'ways-running' : 'muted'}>
        <span aria-hidden="true">{isRunning ? '…' : '–'}</span>
        <span class="sr-only">{say(WORDS.untried)}</span>
      </td>
    );
  return (
    <td class={isBest ? 'ways-best' : ''} style={{ '--share': Math.min(1, lap.fps / FULL_BAR_FPS) }}>
      <b>{lap.fps < 10 ? lap.fps.toFixed(1) : exact(Math.round(lap.fps))}</b>{' '}
      <small>{lap.scriptMs.toFixed(lap.scriptMs < 10 ? 1 : 0)} ms</small>
    </td>
  );
}

export function RaceDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const [round, setRound] = useState(0);
  const race = useRace(host, round);
  const winner = race.state === 'over' ? winnerOf(race.laps) : undefined;
  const again = (
    <Button small disabled={race.state === 'running'} onPress={() => setRound(round + 1)}>
      {say(WORDS.again)}
    </Button>
  );
  return (
    <Dialog title={say(WORDS.title)} onClose={onClose} actions={again} class="ways">
      <div ref={host} class="ways-stage" aria-hidden="true" />
      <p role="status" data-testid="ways-status">
        {status(race)}
      </p>
      <table class="ways-table">
        <caption class="muted">{say(WORDS.caption, { fps: LEAST_FPS })}</caption>
        <thead>
          <tr>
            <th scope="col">{say(WORDS.dots)}</th>
            {COUNTS.map((count) => (
              <th key={count} scope="col">
                {amount(count)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {WAY_IDS.map((way) => (
            <tr key={way}>
              <th scope="row">
                {say(WAYS[way].name)} <small>{say(WAYS[way].about)}</small>
              </th>
              {COUNTS.map((count) => {
                const lap = race.laps.find((each) => each.way === way && each.count === count);
                const isRunning = race.running?.way === way && race.running.count === count;
                return <Cell key={count} lap={lap} isRunning={isRunning} isBest={lap === winner} />;
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}
