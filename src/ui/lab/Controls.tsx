import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../data/text';
import {
  DRAW_MODES,
  MOST_TRANSPORTS,
  PRESET_IDS,
  PRESETS,
  READERS,
  type LabSettings,
} from '../../lab/settings';
import { exact, say, Segments } from '../kit';
import { NumberField } from './NumberField';

const WORDS = {
  transports: t('运输数量', 'Transports'),
  slider: t('运输数量滑杆', 'Count slider'),
  seed: t('种子', 'Seed'),
  preset: t('场景', 'Preset'),
  draw: t('绘制', 'Draw'),
  auto: t('按预算', 'To a budget'),
  all: t('全部', 'Every one'),
};

const DRAW_NOTES = {
  auto: t('画质低时，过五十万则隔一个画一个。', 'At low detail, past 500,000 every second one is drawn.'),
  all: t('再慢也逐个画。', 'Each is drawn, however slow that is.'),
};

/** The slider's stops: 1, 2, 5, 10, 20… */
const STOPS = Array.from(
  { length: 3 * Math.log10(MOST_TRANSPORTS) + 1 },
  (_, stop) => [1, 2, 5][stop % 3] * 10 ** Math.floor(stop / 3),
);

export function Controls({
  settings,
  onChange,
}: {
  settings: LabSettings;
  onChange: (change: Partial<LabSettings>) => void;
}): JSX.Element {
  // A world is only built when the slider is let go.
  const [dragged, setDragged] = useState<number | null>(null);
  const count = dragged ?? settings.transports;
  return (
    <>
      <NumberField
        label={say(WORDS.transports)}
        value={count}
        read={READERS.transports}
        onChange={(transports) => onChange({ transports })}
      />
      <input
        type="range"
        min={0}
        max={STOPS.length - 1}
        value={STOPS.findLastIndex((stop) => stop <= count)}
        aria-label={say(WORDS.slider)}
        aria-valuetext={exact(count)}
        onInput={(event) => setDragged(STOPS[event.currentTarget.valueAsNumber])}
        onChange={(event) => {
          setDragged(null);
          onChange({ transports: STOPS[event.currentTarget.valueAsNumber] });
        }}
      />
      <Segments
        label={say(WORDS.preset)}
        value={settings.preset}
        options={PRESET_IDS.map((value) => ({ value, name: say(PRESETS[value].name) }))}
        onChange={(preset) => onChange({ preset })}
      />
      <small class="muted">{say(PRESETS[settings.preset].about)}</small>
      <Segments
        label={say(WORDS.draw)}
        value={settings.draw}
        options={DRAW_MODES.map((value) => ({ value, name: say(WORDS[value]) }))}
        onChange={(draw) => onChange({ draw })}
      />
      <small class="muted">{say(DRAW_NOTES[settings.draw])}</small>
      <NumberField
        label={say(WORDS.seed)}
        value={settings.seed}
        read={READERS.seed}
        onChange={(seed) => onChange({ seed })}
      />
    </>
  );
}
