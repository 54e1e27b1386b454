import type { JSX } from 'preact';
import { STATIONS } from '../../data/fleet/stations';
import { t } from '../../data/text';
import type { Pace } from '../../data/time';
import { flowView, type Remedy, type StationView } from '../../game';
import { BuildingPicture, Portrait } from '../art';
import { amount, Button, closePanel, flowText, Meter, openPanel, say, Stamp, useView } from '../kit';

const WORDS = {
  stamp: t('堵', 'Jam'),
  passes: t('可过 {flow}', 'Up to {flow}'),
  waiting: t('{n} 在等', '{n} waiting'),
  free: t('不用等', 'No queue'),
  closed: t('未开', 'Not open'),
  fight: t('去会它', 'Fight it'),
  both: t('两头走', 'Use both'),
  orders: t('号令', 'Orders'),
  build: t('去营造', 'Go and build'),
};

function Station({
  station,
  pace,
  tightest,
}: {
  station: StationView;
  pace: Pace;
  tightest: boolean;
}): JSX.Element {
  const { name, building } = STATIONS[station.id];
  const queue = station.waiting > 0 ? say(WORDS.waiting, { n: amount(station.waiting) }) : say(WORDS.free);
  return (
    <Button
      look="bare"
      class={`fleet-station ${station.jammed ? 'fleet-jammed' : ''}`}
      onPress={() => openPanel('realm', building)}
    >
      <span class="fleet-station-picture">
        <BuildingPicture id={building} level={station.level} size={76} />
        {station.wraith && <Portrait id="wraith" size={36} class="fleet-wraith" />}
        {tightest && <Stamp>{say(WORDS.stamp)}</Stamp>}
      </span>
      <span class="brush">{say(name)}</span>
      <Meter
        label={say(name)}
        value={station.passing}
        max={station.flow}
        colour={station.jammed ? 'red' : 'jade'}
      />
      <small>
        {station.flow > 0 ? say(WORDS.passes, { flow: flowText(station.flow, pace) }) : say(WORDS.closed)}
      </small>
      {station.flow > 0 && <small class={station.jammed ? 'bad' : 'muted'}>{queue}</small>}
    </Button>
  );
}

function Cure({ remedy, onOrders }: { remedy: Remedy; onOrders: () => void }): JSX.Element | null {
  const { kind, choice, building } = remedy;
  if (kind === 'wraith')
    return (
      <Button look="red" choice={choice} onPress={closePanel}>
        {say(WORDS.fight)}
      </Button>
    );
  if (choice)
    return (
      <Button small choice={choice}>
        {say(WORDS.both)}
      </Button>
    );
  if (kind === 'reroute')
    return (
      <Button small onPress={onOrders}>
        {say(WORDS.orders)}
      </Button>
    );
  return building ? (
    <Button small onPress={() => openPanel('realm', building)}>
      {say(WORDS.build)}
    </Button>
  ) : null;
}

/** The three places that hold couriers up, the one that matters, and what to do about it. */
export function Crossings({ onOrders }: { onOrders: () => void }): JSX.Element {
  const { stations, pace, bottleneck, remedy, hunts } = useView(flowView);
  return (
    <>
      <div class="fleet-stations">
        {stations.map((station) => (
          <Station key={station.id} station={station} pace={pace} tightest={station.id === bottleneck} />
        ))}
      </div>
      {[remedy, ...hunts].map((each) => (
        <div
          key={each.text.en}
          class={`fleet-remedy ${bottleneck || each.kind === 'wraith' ? 'fleet-jammed' : ''}`}
        >
          <p>{say(each.text)}</p>
          <Cure remedy={each} onOrders={onOrders} />
        </div>
      ))}
    </>
  );
}
