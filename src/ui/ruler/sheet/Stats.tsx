import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FLEET_STATS } from '../../../data/fleet/vocabulary';
import { REALM_STATS } from '../../../data/realm/vocabulary';
import { ROAD_STATS } from '../../../data/road/vocabulary';
import { RULER_STATS } from '../../../data/ruler/vocabulary';
import { t } from '../../../data/text';
import { STATS, type StatId } from '../../../data/vocabulary';
import { statsView } from '../../../game';
import { say, statValue, Toggle, useView } from '../../kit';
import { Entry, Working } from './Entry';

const GROUPS = [
  { name: t('自身', 'Yourself'), stats: RULER_STATS },
  { name: t('路上', 'The road'), stats: ROAD_STATS },
  { name: t('地府', 'The realm'), stats: REALM_STATS },
  { name: t('鬼差', 'The fleet'), stats: FLEET_STATS },
];

/** Every derived figure in the game, each with its working. */
export function Stats(): JSX.Element {
  const figures = useView(statsView);
  const [showsAll, setShowsAll] = useState(false);
  const isShown = (stat: StatId): boolean =>
    showsAll || stat in RULER_STATS || figures[stat] !== STATS[stat].base;
  return (
    <>
      <Toggle
        label={say(t('连同还没变过的数目', 'Show unchanged figures'))}
        value={showsAll}
        onChange={setShowsAll}
      />
      {GROUPS.map(({ name, stats }) => {
        const shown = (Object.keys(stats) as StatId[]).filter(isShown);
        return (
          shown.length > 0 && (
            <section key={name.en}>
              <h4>{say(name)}</h4>
              <div class="ruler-columns">
                {shown.map((stat) => (
                  <Entry key={stat} name={say(STATS[stat].name)} value={statValue(stat, figures[stat])}>
                    <Working stat={stat} />
                  </Entry>
                ))}
              </div>
            </section>
          )
        );
      })}
    </>
  );
}
