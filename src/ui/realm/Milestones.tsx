import type { JSX } from 'preact';
import type { BuildingId } from '../../data/ids';
import { BUILDINGS } from '../../data/realm/buildings';
import { t } from '../../data/text';
import { say } from '../kit';
import { LEVEL } from './words';

const TITLE = t('逐级新增', 'What its levels bring');

export function Milestones({ id, level }: { id: BuildingId; level: number }): JSX.Element | null {
  const { milestones } = BUILDINGS[id];
  if (milestones.length === 0) return null;
  return (
    <section class="stack">
      <header class="realm-heading">
        <h3>{say(TITLE)}</h3>
      </header>
      <ol class="realm-milestones">
        {milestones.map(({ level: from, name, about }) => (
          <li key={from} class={level >= from ? 'realm-reached' : ''}>
            <small>{say(LEVEL, { level: from })}</small>
            <span>
              <b class="brush">{say(name)}</b> <small class="muted">{say(about)}</small>
            </span>
          </li>
        ))}
      </ol>
    </section>
  );
}
