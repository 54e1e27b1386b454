import type { ComponentChildren, JSX } from 'preact';
import { t, type Text } from '../../data/text';
import type { Marks } from '../gamepad/buttons';
import { padMarks } from '../gamepad/inUse';
import { Button, closeSheet, Dialog, prefer, preferences, say } from '../kit';
import { PANELS } from './features';
import { KeyButton } from './KeyButton';
import './keyList.css';

type Row = readonly [keys: string, meaning: Text];

const ON_THE_ROAD: readonly Row[] = [
  [
    ' ',
    t(
      '下一步：接差、掷骰、落脚、出手；按住便一路走',
      'The next step: accept, roll, land, attack. Hold it to walk',
    ),
  ],
  ['123456789', t('从左到右的各个选项', 'The choices, from left to right')],
  ['a', t('攻击', 'Attack')],
  ['g', t('防守', 'Guard')],
  ['r', t('歇脚；战斗中是超度', 'Rest; in a fight, release')],
  ['e', t('袖骰：收起或换出', 'The sleeve: keep a roll, or swap it in')],
  ['x', t('按住骰子，下一掷自己来', 'Hold the die, to make the next roll yourself')],
  ['u', t('锦囊：骰子与丹药', 'Supplies and special dice')],
  ['w', t('代行', 'Auto-walk')],
];

const FIXED: readonly Row[] = [
  ['Tab', t('在按钮之间移动，回车按下', 'Move between controls; Enter presses one')],
  ['Esc', t('关闭', 'Close')],
];

const ANYWHERE: readonly Row[] = [
  ['s', t('设置', 'Settings')],
  ['m', t('静音', 'Mute')],
  ['p', t('性能分析器', 'Profiler')],
  ['o', t('检视世界里的实体', 'Inspector')],
  ['.', t('实验室：前进一步', 'In the Lab, one tick')],
  ['?', t('这张表', 'This list')],
];

const ON_A_PAD: readonly [buttons: (keyof Marks)[], meaning: Text][] = [
  [
    ['press'],
    t(
      '按下选中的按钮；用十字键或左摇杆选',
      'Press what is lit; the direction pad or left stick moves the light',
    ),
  ],
  [['step'], t('下一步', 'The next step')],
  [['back'], t('关闭，或放回', 'Close, or put back')],
  [['other'], t('防守、袖骰或歇脚', 'Guard, the sleeve, or rest')],
  [['lastPanel', 'nextPanel'], t('翻案卷；右摇杆滚动', 'Turn the panels; the right stick scrolls')],
  [
    ['less', 'more'],
    t('换页签、调数目、沿路选格', 'Turn tabs or a value, or move along the road at the workbench'),
  ],
  [['menu'], t('菜单', 'Menu')],
  [['keys'], t('这张表', 'This list')],
];

function Line({ meaning, children }: { meaning: Text; children: ComponentChildren }): JSX.Element {
  return (
    <div class="key-row">
      <span class="key-caps">{children}</span>
      <span class="key-meaning">{say(meaning)}</span>
    </div>
  );
}

function Keys({
  title,
  rows,
  fixed = [],
}: {
  title: Text;
  rows: readonly Row[];
  fixed?: readonly Row[];
}): JSX.Element {
  return (
    <section>
      <h3>{say(title)}</h3>
      {rows.map(([keys, meaning]) => (
        <Line key={keys} meaning={meaning}>
          {[...keys].map((hotkey) => (
            <KeyButton key={hotkey} hotkey={hotkey} meaning={say(meaning)} />
          ))}
        </Line>
      ))}
      {fixed.map(([key, meaning]) => (
        <Line key={key} meaning={meaning}>
          <kbd>{key}</kbd>
        </Line>
      ))}
    </section>
  );
}

function PadButtons({ marks }: { marks: Marks }): JSX.Element {
  return (
    <section>
      <h3>{say(t('手柄', 'Gamepad'))}</h3>
      {ON_A_PAD.map(([buttons, meaning]) => (
        <Line key={buttons[0]} meaning={meaning}>
          {buttons.map((button) => (
            <kbd key={button}>{marks[button]}</kbd>
          ))}
        </Line>
      ))}
    </section>
  );
}

export function KeyList(): JSX.Element {
  const actions = (
    <>
      {Object.keys(preferences.value.keys).length > 0 && (
        <Button onPress={() => prefer({ keys: {} })}>{say(t('恢复原样', 'Reset keys'))}</Button>
      )}
      <Button primary onPress={closeSheet}>
        {say(t('完成', 'Done'))}
      </Button>
    </>
  );
  const panels = PANELS.flatMap(({ key, name }): Row[] => (key ? [[key, name]] : []));
  return (
    <Dialog title={say(t('按键', 'Keys'))} onClose={closeSheet} actions={actions} wide>
      <p class="muted">
        {say(
          t(
            '点一个键，再按下新的键，即可更改；若已被占用，两者对调。也可以用手柄。',
            'To change a key, pick it and press the new one. If that is taken, the two swap. A gamepad works too.',
          ),
        )}
      </p>
      <div class="key-lists">
        {padMarks.value && <PadButtons marks={padMarks.value} />}
        <Keys title={t('路上', 'On the road')} rows={ON_THE_ROAD} />
        <Keys title={t('案卷', 'Panels')} rows={panels} />
        <Keys title={t('随时', 'Anywhere')} rows={ANYWHERE} fixed={FIXED} />
      </div>
    </Dialog>
  );
}
