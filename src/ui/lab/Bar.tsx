import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { TURN_TICKS } from '../../data/fleet/couriers';
import { t } from '../../data/text';
import type { Trial } from '../../lab/trial';
import { Button, exact, lagging, language, prefer, preferences, refreshViews, say, Segments } from '../kit';
import { ownChinese } from '../kit/preferences';
import type { Readings } from './useReadings';

const SPEEDS = [1, 4, 16, 64];

const WORDS = {
  title: t('实验室', 'The Lab'),
  back: t('回到游戏', 'Back to the game'),
  simulated: t('模拟', 'Simulated'),
  drawn: t('逐个绘制', 'Drawn'),
  fps: t('帧率', 'fps'),
  lagging: t('这台设备跟不上，模拟已放慢。', 'This device cannot keep up, so the simulation has slowed.'),
  pause: t('暂停', 'Pause'),
  resume: t('继续', 'Resume'),
  tick: t('走一刻', 'One tick'),
  turn: t('走一回合', 'One turn'),
  speed: t('速度', 'Speed'),
  profiler: t('帧分析', 'Profiler'),
};

export interface Clock {
  speed: number;
  paused: boolean;
}

interface BarProps {
  trial: Trial;
  readings: ReadonlySignal<Readings>;
  clock: Clock;
  /** Null while a search holds the clock. */
  onClock: ((clock: Clock) => void) | null;
}

function Counts({ trial, readings }: Pick<BarProps, 'trial' | 'readings'>): JSX.Element {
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
      <span class="bad lab-lag" role="status">
        {lagging.value && say(WORDS.lagging)}
      </span>
    </p>
  );
}

export function Bar({ trial, readings, clock, onClock }: BarProps): JSX.Element {
  const { profiler } = preferences.value;
  const other =
    language.value === 'zh'
      ? { language: 'en' as const, name: 'EN' }
      : { language: ownChinese(), name: '中文' };
  const stepper = (ticks: number) => (): void => {
    trial.session.advance(ticks);
    refreshViews();
  };
  return (
    <header class="lab-bar" data-covers>
      <a class="stamp" href="#/" aria-label={say(WORDS.back)} title={say(WORDS.back)}>
        冥
      </a>
      <h1>{say(WORDS.title)}</h1>
      <Counts trial={trial} readings={readings} />
      <div class="lab-clock">
        {clock.paused && trial.isReady && (
          <>
            <Button small hotkey="." onPress={stepper(1)}>
              {say(WORDS.tick)}
            </Button>
            <Button small onPress={stepper(TURN_TICKS)}>
              {say(WORDS.turn)}
            </Button>
          </>
        )}
        <Button
          small
          primary
          disabled={!onClock}
          onPress={() => onClock?.({ ...clock, paused: !clock.paused })}
        >
          {say(clock.paused ? WORDS.resume : WORDS.pause)}
        </Button>
        {onClock && !clock.paused && (
          <Segments
            label={say(WORDS.speed)}
            value={clock.speed}
            options={SPEEDS.map((value) => ({ value, name: `${value}×` }))}
            onChange={(speed) => onClock({ speed, paused: false })}
          />
        )}
        <Button small aria-pressed={profiler} onPress={() => prefer({ profiler: !profiler })}>
          {say(WORDS.profiler)}
        </Button>
        <Button small look="quiet" onPress={() => prefer({ language: other.language })}>
          {other.name}
        </Button>
      </div>
    </header>
  );
}
