import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../data/text';
import type { Search } from '../../lab/limit';
import { Button, say, Segments } from '../kit';

const TARGETS = [30, 60, 120];

const WORDS = {
  fps: t('目标帧率', 'Frame rate'),
  start: t('测我的极限', 'Find my limit'),
  stop: t('停止测量', 'Stop searching'),
  trying: t('正在试 {trying}……', 'Trying {trying}…'),
  found: t(
    '这台设备在 {fps} 帧下撑得住 {passed} 个。',
    'This device holds {fps} fps with {passed} transports.',
  ),
  all: t(
    '{passed} 个也撑得住 {fps} 帧：实验室到头了。',
    'It holds {fps} fps with all {passed}: the Lab goes no higher.',
  ),
  none: t('只有一个也到不了 {fps} 帧。', 'It does not reach {fps} fps even with one transport.'),
};

function verdict({ fps, passed, failed, trying }: Search): string {
  if (trying !== null) return say(WORDS.trying, { trying });
  return say(passed === 0 ? WORDS.none : failed === null ? WORDS.all : WORDS.found, { fps, passed });
}

interface LimitProps {
  search: Search | null;
  onStart: (fps: number) => void;
  onStop: () => void;
}

export function Limit({ search, onStart, onStop }: LimitProps): JSX.Element {
  const [fps, setFps] = useState(TARGETS[0]);
  return (
    <div class="stack lab-limit">
      <Segments
        label={say(WORDS.fps)}
        value={fps}
        options={TARGETS.map((value) => ({ value, name: String(value) }))}
        onChange={setFps}
      />
      <Button small onPress={search?.trying ? onStop : (): void => onStart(fps)}>
        {say(search?.trying ? WORDS.stop : WORDS.start)}
      </Button>
      <p role="status" data-testid="lab-limit" class={search?.trying ? 'muted' : 'good'}>
        {search && verdict(search)}
      </p>
    </div>
  );
}
