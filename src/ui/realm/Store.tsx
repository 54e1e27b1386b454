import type { JSX } from 'preact';
import type { BuildingId } from '../../data/ids';
import { t } from '../../data/text';
import { storeView } from '../../game';
import { Button, EffectList, exact, Meter, say, useView, wait } from '../kit';

const STOCK = t('库存 {stock}/{capacity}', 'In store {stock}/{capacity}');
const NEXT = t('{time}后再出一批', 'more in {time}');
const FULL = t('库满，已停工', 'full, so work has stopped');
const COLLECT = t('收取', 'Collect');

export function Store({ id }: { id: BuildingId }): JSX.Element | null {
  const store = useView(storeView, id);
  if (!store || (store.stock === 0 && store.ticksLeft === null)) return null;
  const { stock, capacity, ticksLeft, goods, collect, pace } = store;
  const label = say(STOCK, { stock: exact(stock), capacity: exact(capacity) });
  return (
    <div class="card realm-bar" data-testid="store">
      <div class="realm-progress">
        <small>
          {label}
          {ticksLeft !== null && <span class="muted"> · {say(NEXT, { time: wait(ticksLeft, pace) })}</span>}
          {stock >= capacity && <span class="bad"> · {say(FULL)}</span>}
        </small>
        <Meter label={label} value={stock} max={capacity} />
        <EffectList effects={goods} />
      </div>
      <Button choice={collect} hideReason primary data-testid="collect" data-guide="collect">
        {say(COLLECT)}
      </Button>
    </div>
  );
}
