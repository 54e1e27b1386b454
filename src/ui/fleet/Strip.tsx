import type { JSX } from 'preact';
import { STATIONS } from '../../data/fleet/stations';
import { WEATHERS } from '../../data/fleet/weather';
import { t } from '../../data/text';
import { flowView, type FlowView } from '../../game';
import { amount, Button, flowText, openPanel, say, useView } from '../kit';
import './fleet.css';

const WORDS = {
  couriers: t('鬼差 {n}', 'Fleet {n}'),
  waiting: t('{n} 在等', '{n} waiting'),
  free: t('畅通', 'Flowing'),
  resting: t('歇班了', 'Resting'),
  cleared: t('开道', 'Cleared way'),
};

function Limit({ flow }: { flow: FlowView }): JSX.Element {
  const tight = flow.stations.find((station) => station.id === flow.bottleneck);
  if (flow.resting) return <span>{say(WORDS.resting)}</span>;
  if (!tight)
    return (
      <span class="good">
        {say(WORDS.free)} {flowText(flow.deliveries, flow.pace)}
      </span>
    );
  return (
    <span class="bad">
      {say(STATIONS[tight.id].name)} {flowText(tight.flow, flow.pace)} ·{' '}
      {say(WORDS.waiting, { n: amount(tight.waiting) })}
    </span>
  );
}

/** The fleet in one line, with its bottleneck, and under it the remedy. */
export function Strip(): JSX.Element | null {
  const flow = useView(flowView);
  if (flow.couriers === 0) return null;
  return (
    <Button look="bare" class="fleet-strip" data-testid="fleet-strip" onPress={() => openPanel('fleet')}>
      <span class="fleet-strip-line">
        {flow.weather !== 'clear' && <span class="fleet-tag">{say(WEATHERS[flow.weather].name)}</span>}
        {flow.cleared && <span class="fleet-tag fleet-tag-good">{say(WORDS.cleared)}</span>}
        <span class="fleet-strip-size">{say(WORDS.couriers, { n: amount(flow.couriers) })} →</span>
        <Limit flow={flow} />
      </span>
      {flow.bottleneck && !flow.resting && <span class="fleet-strip-remedy">{say(flow.remedy.text)}</span>}
    </Button>
  );
}
