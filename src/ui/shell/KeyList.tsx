import type { JSX } from 'preact';
import { t, type Text } from '../../data/text';
import { Button, closeSheet, Dialog, say } from '../kit';
import { PANELS } from './features';

type Row = readonly [key: string, meaning: Text];

const ON_THE_ROAD: readonly Row[] = [
  [
    'Space',
    t(
      '下一步：接差、掷骰、落脚、出手；按住便一路走',
      'The next step: accept, roll, land, attack. Hold it to walk',
    ),
  ],
  ['1–9', t('从左到右的各个选项', 'The choices, from left to right')],
  ['A', t('攻击', 'Attack')],
  ['G', t('防守', 'Guard')],
  ['R', t('歇脚；战斗中是超度', 'Rest; in a fight, release')],
  ['E', t('袖骰：收起或换出', 'The sleeve: keep a roll, or swap it in')],
  ['X', t('按住骰子，下一掷自己来', 'Hold the die, to make the next roll yourself')],
  ['U', t('锦囊：骰子与丹药', 'Supplies and special dice')],
  ['W', t('代行', 'Auto-walk')],
];

const ANYWHERE: readonly Row[] = [
  ['Tab', t('在按钮之间移动，回车按下', 'Move between controls; Enter presses one')],
  ['Esc', t('关闭', 'Close')],
  ['S', t('设置', 'Settings')],
  ['M', t('静音', 'Mute')],
  ['P', t('性能分析器', 'Profiler')],
  ['?', t('这张表', 'This list')],
];

function Keys({ title, rows }: { title: Text; rows: readonly Row[] }): JSX.Element {
  return (
    <section>
      <h3>{say(title)}</h3>
      <table>
        <tbody>
          {rows.map(([key, meaning]) => (
            <tr key={key}>
              <th scope="row">
                <kbd>{key}</kbd>
              </th>
              <td>{say(meaning)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function KeyList(): JSX.Element {
  const done = (
    <Button primary onPress={closeSheet}>
      {say(t('完成', 'Done'))}
    </Button>
  );
  return (
    <Dialog title={say(t('按键', 'Keys'))} onClose={closeSheet} actions={done} wide>
      <div class="grid" style={{ '--column': '13rem', gap: '1.2rem' }}>
        <Keys title={t('路上', 'On the road')} rows={ON_THE_ROAD} />
        <Keys title={t('案卷', 'Panels')} rows={PANELS.map(({ key, name }) => [key.toUpperCase(), name])} />
        <Keys title={t('随时', 'Anywhere')} rows={ANYWHERE} />
      </div>
    </Dialog>
  );
}
