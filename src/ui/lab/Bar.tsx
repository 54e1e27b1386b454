import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { TURN_TICKS } from '../../data/fleet/couriers';
import { t } from '../../data/text';
import type { Trial } from '../../lab/trial';
import { isInspecting, toggleInspector } from '../inspector/opening';
import { Button, exact, lagging, language, prefer, preferences, say, Segments } from '../kit';
import { ownChinese } from '../kit/preferences';
import type { Clock } from './useClock';
import type { Readings } from './useReadings';

const SPEEDS = [1, 4, 16, 64];

const WORDS = {
  title: t('实验室', 'The Lab'),
  back: t('回到游戏', 'Back to the game'),
  simulated: t('模拟', 'Simulated'),
  drawn: t('逐个绘制', 'Drawn'),
  fps: t('帧率', 'fps'),
  ticks: t('刻', 'Tick'),
  lagging: t('这台设备跟不上，模拟已放慢。', 'This device cannot keep up, so the simulation has slowed.'),
  pause: t('暂停', 'Pause'),
  resume: t('继续', 'Resume'),
  tick: t('走一刻', 'One tick'),
  turn: t('走一回合', 'One turn'),
  speed: t('速度', 'Speed'),
  profiler: t('帧分析', 'Profiler'),
  inspector: t('检视', 'Inspector'),
};

interface BarProps {
  trial: Trial;
  readings: ReadonlySignal<Readings>;
  clock: Clock;
  /** A search holds the clock. */
  isHeld: boolean;
}

function Counts({ trial, readings, clock }: Omit<BarProps, 'isHeld'>): JSX.Element {
  const { drawn, fps } = readings.value;
  return (
    <p class="lab-counts">
      <span>
        {say(WORDS.simulated)} <b data-testid="lab-simulated">{exact(trial.spawned)}</b>
      </span>
      <span>
        {say(WORDS.drawn)} <b data-testid="lab-drawn">{exact(drawn)}</b>
      </span>
      <span>
        {say(WORDS.fps)} <b>{Math.round(fps)}</b>
      </span>
      <span>
        {say(WORDS.ticks)} <b data-testid="lab-tick">{exact(clock.pausedAt ?? trial.tick)}</b>
      </span>
      <span class="bad lab-lag" role="status">
        {lagging.value && say(WORDS.lagging)}
      </span>
    </p>
  );
}

export function Bar({ trial, readings, clock, isHeld }: BarProps): JSX.Element {
  const { profiler } = preferences.value;
  const other =
    language.value === 'zh'
      ? { language: 'en' as const, name: 'EN' }
      : { language: ownChinese(), name: '中文' };
  return (
    <header class="lab-bar" data-covers>
      <a class="stamp" href="#/" data-verbatim aria-label={say(WORDS.back)} title={say(WORDS.back)}>
        冥
      </a>
      <h1>{say(WORDS.title)}</h1>
      <Counts trial={trial} readings={readings} clock={clock} />
      <div class="lab-clock">
        <Button small look="quiet" data-verbatim onPress={() => prefer({ language: other.language })}>
          {other.name}
        </Button>
        {clock.pausedAt !== null && (
          <>
            <Button small hotkey="." onPress={() => clock.step(1)}>
              {say(WORDS.tick)}
            </Button>
            <Button small onPress={() => clock.step(TURN_TICKS)}>
              {say(WORDS.turn)}
            </Button>
          </>
        )}
        <Button
          small
          primary
          disabled={isHeld}
          onPress={() => (clock.isPaused ? clock.run() : clock.pause())}
        >
          {say(clock.isPaused ? WORDS.resume : WORDS.pause)}
        </Button>
        {!isHeld && !clock.isPaused && (
          <Segments
            label={say(WORDS.speed)}
            value={clock.speed}
            options={SPEEDS.map((value) => ({ value, name: `${value}×` }))}
            onChange={clock.run}
          />
        )}
        <Button small aria-pressed={profiler} onPress={() => prefer({ profiler: !profiler })}>
          {say(WORDS.profiler)}
        </Button>
      </div>
      <Button small aria-pressed={isInspecting.value} onPress={toggleInspector}>
        {say(WORDS.inspector)}
      </Button>
    </header>
  );
}
