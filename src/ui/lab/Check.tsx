import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { t } from '../../data/text';
import { TICK_MS } from '../../data/time';
import { READERS, type LabSettings, type Reading } from '../../lab/settings';
import type { Trial } from '../../lab/trial';
import { Button, say } from '../kit';
import { NumberField } from './NumberField';

const WORDS = {
  stop: t('停在第几刻', 'Stop at tick'),
  running: t('暂停后显示哈希。', 'Pause to see the hash.'),
  hash: t('第 {tick} 刻的哈希：', 'Hash at tick {tick}: '),
  ask: t('算出哈希', 'Work out the hash'),
  same: t('这条命令得出同一个：', 'This command gives the same: '),
};

/** Hashing reads every column, so a larger world is only hashed when asked. */
const HASHED_UNASKED = 100_000;

const readStop = (typed: string): Reading<number | undefined> =>
  typed.trim() === '' ? { value: undefined } : READERS.stop(typed);

/** In parts that are not to be broken between lines. */
function stressCommand({ transports, seed, preset, from, packs }: LabSettings, tick: number): string[] {
  const seconds = (tick * TICK_MS.standard) / 1000;
  const flags = Object.entries({
    transports,
    seed,
    preset,
    seconds,
    ...(from && { from: 'SAVE' }),
    ...(packs && { pack: 'FILE' }),
  });
  return ['underworld stress', ...flags.map(([flag, value]) => `--${flag} ${value}`)];
}

interface CheckProps {
  trial: Trial;
  settings: LabSettings;
  pausedAt: number | null;
  onStop: (tick: number | undefined) => void;
}

function Hash({
  trial,
  settings,
  tick,
}: Pick<CheckProps, 'trial' | 'settings'> & { tick: number }): JSX.Element {
  const [askedAt, setAskedAt] = useState<number>();
  const isWanted = trial.wanted <= HASHED_UNASKED || askedAt === tick;
  const hash = useMemo(() => isWanted && trial.session.hash(), [trial, tick, isWanted]);
  return (
    <>
      {hash ? (
        <p>
          {say(WORDS.hash, { tick })}
          <code data-testid="lab-hash">{hash}</code>
        </p>
      ) : (
        <Button small onPress={() => setAskedAt(tick)}>
          {say(WORDS.ask)}
        </Button>
      )}
      {tick > 0 && (
        <p class="muted">
          {say(WORDS.same)}
          <code>
            {stressCommand(settings, tick).flatMap((part) => [<span key={part}>{part}</span>, ' '])}
          </code>
        </p>
      )}
    </>
  );
}

/** For checking the page against `underworld stress`: the same world has the same hash at the same tick. */
export function Check({ trial, settings, pausedAt, onStop }: CheckProps): JSX.Element {
  const section = useRef<HTMLDivElement>(null);
  const hasStopped = pausedAt === settings.stop;
  useLayoutEffect(
    () => void (hasStopped && section.current!.scrollIntoView({ block: 'nearest' })),
    [hasStopped],
  );
  return (
    <div ref={section} class="stack lab-section lab-check">
      <NumberField label={say(WORDS.stop)} value={settings.stop} read={readStop} onChange={onStop} />
      {pausedAt === null ? (
        <p class="muted">{say(WORDS.running)}</p>
      ) : (
        <Hash trial={trial} settings={settings} tick={pausedAt} />
      )}
    </div>
  );
}
