import type { JSX } from 'preact';
import { t, type Text } from '../../data/text';
import {
  Button,
  closeSheet,
  Dialog,
  percent,
  prefer,
  preferences,
  say,
  Segments,
  sheet,
  Slider,
  Toggle,
} from '../kit';
import { OPTIONS, type Preferences } from '../kit/preferences';
import { Languages } from './Languages';

type KeysOf<Value> = {
  [Key in keyof Preferences]: Preferences[Key] extends Value ? Key : never;
}[keyof Preferences];

type Listed = Exclude<keyof typeof OPTIONS, 'language'>;

/** Each list follows the order of `OPTIONS`. */
const OPTION_NAMES: Record<Listed, readonly Text[]> = {
  textSize: [t('标准', 'Normal'), t('大', 'Large'), t('特大', 'Largest')],
  speed: [t('1×', '1×'), t('2×', '2×'), t('4×', '4×'), t('瞬间', 'Instant')],
  detail: [t('自动', 'Auto'), t('低', 'Low'), t('中', 'Medium'), t('完整', 'Full')],
};

function Pick({ id, label }: { id: Listed; label: Text }): JSX.Element {
  const options = OPTIONS[id].map((value, index) => ({ value, name: say(OPTION_NAMES[id][index]) }));
  return (
    <Segments
      label={say(label)}
      options={options}
      value={preferences.value[id]}
      onChange={(value) => prefer({ [id]: value })}
    />
  );
}

function Switch({ id, label }: { id: KeysOf<boolean>; label: Text }): JSX.Element {
  return (
    <Toggle label={say(label)} value={preferences.value[id]} onChange={(value) => prefer({ [id]: value })} />
  );
}

function Volume({ id, label }: { id: 'music' | 'effects'; label: Text }): JSX.Element {
  const volume = preferences.value[id];
  return (
    <Slider
      label={say(label)}
      value={volume}
      shown={percent(volume)}
      onChange={(value) => prefer({ [id]: value })}
    />
  );
}

export function Settings(): JSX.Element {
  const actions = (
    <>
      <Button onPress={() => (sheet.value = 'keys')}>{say(t('按键', 'Keys'))}</Button>
      <Button primary onPress={closeSheet}>
        {say(t('完成', 'Done'))}
      </Button>
    </>
  );
  return (
    <Dialog title={say(t('设置', 'Settings'))} onClose={closeSheet} actions={actions} wide>
      <div class="grid" style={{ '--column': '19rem', columnGap: '2rem' }}>
        <section class="stack">
          <h3>{say(t('文字', 'Words'))}</h3>
          <Languages />
          <Pick id="textSize" label={t('字号', 'Text size')} />
          <Switch id="notifications" label={t('消息提示', 'Notifications')} />
          <h3>{say(t('声音', 'Sound'))}</h3>
          <Volume id="music" label={t('音乐', 'Music')} />
          <Volume id="effects" label={t('音效', 'Effects')} />
          <Switch id="muted" label={t('静音', 'Mute')} />
        </section>
        <section class="stack">
          <h3>{say(t('动作', 'Motion'))}</h3>
          <Pick id="speed" label={t('动画速度', 'Speed')} />
          <Switch id="autoRoll" label={t('落脚后自动掷骰', 'Roll by itself')} />
          <Switch id="reducedMotion" label={t('减少动态效果', 'Reduced motion')} />
          <Switch id="shake" label={t('画面震动', 'Screen shake')} />
          <h3>{say(t('画面', 'Picture'))}</h3>
          <Pick id="detail" label={t('细节', 'Detail')} />
          <Switch id="profiler" label={t('性能分析器', 'Profiler')} />
        </section>
      </div>
    </Dialog>
  );
}
