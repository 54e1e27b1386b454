import type { JSX } from 'preact';
import { ROAD_IDS, type RoadId } from '../../data/ids';
import { ROUTES } from '../../data/road/routes';
import { t } from '../../data/text';
import type { OrdersView } from '../../game';
import { incomeText, percent, say, send, Slider } from '../kit';

type Shares = Record<RoadId, number>;

const WORDS = {
  worth: t('酬金 ×{worth}', 'Fees ×{worth}'),
  results: t('{income}，失散 {lost}', '{income}, losing {lost}'),
  capacity: t('照这样分，路上容得下 {capacity} 名。', 'Shared like this, the road has room for {capacity}.'),
};

/** Sets one road's share. The other open roads make up the difference, the earlier first. */
function withShare(shares: Shares, open: readonly RoadId[], road: RoadId, share: number): Shares {
  const next = { ...shares, [road]: share };
  let spare = shares[road] - share;
  for (const other of open.filter((id) => id !== road)) {
    const moved = Math.max(-next[other], spare);
    next[other] += moved;
    spare -= moved;
  }
  return next;
}

export function Shares({ view }: { view: OrdersView }): JSX.Element {
  const { shares } = view.orders;
  const open = ROAD_IDS.filter((_, index) => !view.roads[index].lock);
  return (
    <>
      {view.roads.map(({ id, lock, coins, losses, deliveries }) => (
        <div key={id} class="fleet-road">
          {lock || open.length === 1 ? (
            <p class="row spread">
              <span>{say(ROUTES[id].name)}</span>
              {percent(shares[id] / 100)}
            </p>
          ) : (
            <Slider
              label={say(ROUTES[id].name)}
              value={shares[id]}
              max={100}
              step={5}
              shown={percent(shares[id] / 100)}
              onChange={(share) => send({ type: 'setShares', shares: withShare(shares, open, id, share) })}
            />
          )}
          <small class="row spread muted">
            <span>{say(WORDS.worth, { worth: ROUTES[id].worth })}</span>
            {lock && <span>{say(lock.text)}</span>}
            {shares[id] > 0 && (
              <span>
                {say(WORDS.results, {
                  income: incomeText(coins, view.pace),
                  lost: percent(losses / (losses + deliveries || 1)),
                })}
              </span>
            )}
          </small>
        </div>
      ))}
      <small class={view.couriers > view.capacity ? 'bad' : 'good'}>
        {say(WORDS.capacity, { capacity: view.capacity })}
      </small>
    </>
  );
}
