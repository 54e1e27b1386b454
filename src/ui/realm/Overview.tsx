import type { JSX } from 'preact';
import { ZONES } from '../../data/realm/zones';
import { t } from '../../data/text';
import type { Pace } from '../../data/time';
import { realmView, type ZoneView } from '../../game';
import { Button, Checklist, EffectList, say, useView } from '../kit';
import { Lamps } from './Lamps';
import { PlotCard } from './PlotCard';

const COLLECT_ALL = t('全部收取', 'Collect all');
const NOTHING = t('各处的库都还空着。', 'Every store is empty for now.');
const TO_OPEN = t('拨开迷雾，还需要：', 'To lift the mist:');

function Zone({ zone: { id, open, checklist, plots }, pace }: { zone: ZoneView; pace: Pace }): JSX.Element {
  return (
    <section class={`stack realm-zone ${open ? '' : 'realm-misted'}`} data-zone={id}>
      <header class="realm-heading">
        <h3>{say(ZONES[id].name)}</h3>
        <small class="muted">{say(ZONES[id].about)}</small>
      </header>
      {!open && (
        <div class="realm-checklist">
          <small class="muted">{say(TO_OPEN)}</small>
          <Checklist items={checklist} />
        </div>
      )}
      <div class="realm-plots">
        {plots.map((plot) => (
          <PlotCard key={plot.id} plot={plot} pace={pace} />
        ))}
      </div>
    </section>
  );
}

export function Overview(): JSX.Element {
  const { zones, goods, collectAll, pace } = useView(realmView);
  const hasHall = zones[0].plots[0].level > 0;
  return (
    <>
      {hasHall && (
        <div class="realm-bar">
          {goods.length > 0 ? <EffectList effects={goods} /> : <small class="muted">{say(NOTHING)}</small>}
          <Button choice={collectAll} look="red" hideReason data-testid="collect-all" data-guide="collect">
            {say(COLLECT_ALL)}
          </Button>
        </div>
      )}
      {zones
        .filter(({ open }) => open)
        .map((zone) => (
          <Zone key={zone.id} zone={zone} pace={pace} />
        ))}
      <Lamps />
      {zones
        .filter(({ open }) => !open)
        .map((zone) => (
          <Zone key={zone.id} zone={zone} pace={pace} />
        ))}
    </>
  );
}
