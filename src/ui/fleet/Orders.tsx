import type { ComponentChildren, JSX } from 'preact';
import {
  CROSSING_NAMES,
  CROSSING_ORDERS,
  GUARDS,
  LANE_ORDERS,
  MANNER_IDS,
  MANNERS,
  RESERVE,
} from '../../data/fleet/orders';
import { FERRY_CUT, METHODS, type MethodId } from '../../data/fleet/stations';
import { ROUTES } from '../../data/road/routes';
import { t } from '../../data/text';
import { ordersView, type OrdersView } from '../../game';
import { Card, percent, say, Segments, send, Slider, Toggle, useView } from '../kit';
import { Shares } from './Shares';

const WORDS = {
  locked: t('奈何桥或忘川河 {level} 级', 'Bridge or river {level}'),
  crossing: t('黄泉路的鬼差', 'From the Yellow Springs'),
  ferry: t(
    '船家抽走 {cut} 的酬金。迷魂林的鬼差总是摆渡，轮回道的总是走桥。',
    'The ferryman keeps {cut} of their fee. The forest’s couriers always take the ferry, and the Rebirth Road’s the bridge.',
  ),
  any: t('随意', 'Any'),
  guards: t('在险处设岗', 'Guards on dangerous tiles'),
  lanes: t(
    '血路的宝最多，也最容易丢魂。岗哨防住陷阱与诅咒，还帮着出手，分走那条路 {cut} 的酬金。',
    'The Blood Road has the most loot and loses the most souls. Guards stop traps and curses and join in fights, for {cut} of their road’s fees.',
  ),
  manner: t('遇事', 'At events'),
  priority: t('先行', 'Goes first'),
  nobody: t('不分', 'Nobody'),
  reserve: t('预备队', 'Reserves'),
  reserves: t(
    '预备队在家待命，不占队列；瘟疫或中元夜一到，每人带 {cargo} 个魂出发。',
    'Reserves wait at home, out of the queues. In a plague or on Ghost Night each sets out with {cargo} souls.',
  ),
};

const SHORT_LANES = { official: t('官道', 'Official'), wild: t('野径', 'Wild'), blood: t('血路', 'Blood') };
const SHORT_ROADS = {
  yellowSprings: t('黄泉路', 'Springs'),
  lostForest: t('迷魂林', 'Forest'),
  rebirthRoad: t('轮回道', 'Rebirth'),
};

function Stage({
  id,
  view,
  children,
}: {
  id: MethodId;
  view: OrdersView;
  children: ComponentChildren;
}): JSX.Element {
  const { name, brings, level } = METHODS.find((method) => method.id === id)!;
  const open = level <= view.method.level;
  return (
    <Card
      title={say(name)}
      class={open ? '' : 'fleet-locked'}
      aside={!open && <small class="muted">{say(WORDS.locked, { level })}</small>}
    >
      {open ? children : <small>{say(brings)}</small>}
    </Card>
  );
}

/** The standing orders, under the method that brings each. */
export function Orders(): JSX.Element {
  const view = useView(ordersView);
  const { orders } = view;
  const roads = view.roads.filter((road) => !road.lock).map((road) => road.id);
  return (
    <>
      <Stage id="planks" view={view}>
        <Segments
          label={say(WORDS.crossing)}
          value={orders.crossing}
          options={CROSSING_ORDERS.map((value) => ({ value, name: say(CROSSING_NAMES[value]) }))}
          onChange={(crossing) => send({ type: 'setCrossing', crossing })}
        />
        <small class="muted">{say(WORDS.ferry, { cut: percent(FERRY_CUT) })}</small>
      </Stage>
      <Stage id="stone" view={view}>
        <Shares view={view} />
      </Stage>
      <Stage id="convoys" view={view}>
        {roads.map((road) => (
          <div key={road} class="fleet-road">
            <Segments
              label={say(ROUTES[road].name)}
              value={orders.lanes[road]}
              options={LANE_ORDERS.map((value) => ({
                value,
                name: say(value === 'any' ? WORDS.any : SHORT_LANES[value]),
              }))}
              onChange={(lane) => send({ type: 'setLane', road, lane })}
            />
            <Toggle
              label={say(WORDS.guards)}
              value={orders.guards.includes(road)}
              onChange={(posted) => send({ type: 'setGuards', road, posted })}
            />
          </div>
        ))}
        <Segments
          label={say(WORDS.manner)}
          value={orders.manner}
          options={MANNER_IDS.map((value) => ({ value, name: say(MANNERS[value].name) }))}
          onChange={(manner) => send({ type: 'setManner', manner })}
        />
        <small class="muted">{say(WORDS.lanes, { cut: percent(GUARDS.cut) })}</small>
      </Stage>
      <Stage id="cranes" view={view}>
        <Segments
          label={say(WORDS.priority)}
          value={orders.priority ?? 'nobody'}
          options={[
            { value: 'nobody' as const, name: say(WORDS.nobody) },
            ...roads.map((value) => ({ value, name: say(SHORT_ROADS[value]) })),
          ]}
          onChange={(road) => send({ type: 'setPriority', road: road === 'nobody' ? null : road })}
        />
        <Slider
          label={say(WORDS.reserve)}
          value={orders.reserve}
          max={RESERVE.most}
          step={5}
          shown={percent(orders.reserve / 100)}
          onChange={(share) => send({ type: 'setReserve', percent: share })}
        />
        <small class="muted">{say(WORDS.reserves, { cargo: RESERVE.cargo })}</small>
      </Stage>
    </>
  );
}
