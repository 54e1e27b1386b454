import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../data/text';
import { STATS, type StatId } from '../../../data/vocabulary';
import { statView } from '../../../game';
import { Icon, type IconId } from '../../art';
import { exact, percent, say, signed, statValue, useView } from '../../kit';

interface EntryProps {
  name: string;
  value: string;
  icon?: IconId;
  /** Under the line, such as a meter. */
  gauge?: ComponentChildren;
  /** The working, which is made only while the line is open. */
  children: ComponentChildren;
}

/** A line of the register, which opens to show where its figure comes from. */
export function Entry({ name, value, icon, gauge, children }: EntryProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="ruler-entry" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {icon && <Icon id={icon} size={26} />}
        <span class="ruler-entry-name">{name}</span> <b>{value}</b>
        {gauge}
      </summary>
      <div class="ruler-working">{isOpen && children}</div>
    </details>
  );
}

/** The base, then what is added, then what multiplies: the order in which the figure is worked out. */
export function Working({ stat }: { stat: StatId }): JSX.Element {
  const { base, parts, value } = useView(statView, stat);
  const added = (add: number): string =>
    STATS[stat].unit === 'share' ? `${add > 0 ? '+' : ''}${percent(add)}` : signed(add);
  const rows = [
    [say(t('基础', 'Base')), statValue(stat, base)],
    ...parts.flatMap(({ name, add }) => (add ? [[say(name), added(add)]] : [])),
    ...parts.flatMap(({ name, times = 1 }) => (times === 1 ? [] : [[say(name), `×${exact(times)}`]])),
    [say(t('合计', 'In all')), statValue(stat, value)],
  ];
  return (
    <table>
      <tbody>
        {rows.map(([source, change], index) => (
          <tr key={index}>
            <th scope="row">{source}</th>
            <td>{change}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
