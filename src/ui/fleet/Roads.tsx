import type { JSX } from 'preact';
import { ROUTES } from '../../data/road/routes';
import { t } from '../../data/text';
import { ordersView, workbenchView } from '../../game';
import { Button, say, useView } from '../kit';
import { openWorkbench } from '../workbench';

const WORDS = {
  works: t('鬼差落在路亭上，一样发动。', 'Couriers set off the works that they land on, as you do.'),
  layOut: t('布置路亭', 'Lay out the road'),
  deserted: t(
    '{road}上还没有鬼差：酬金 ×{worth}，鬼也更凶。分一些过去试试。',
    'No courier walks the {road}, where fees are ×{worth} and ghosts fiercer. Try a share there.',
  ),
  orders: t('号令', 'Orders'),
};

/** The way to the workbench, and the richest open road if nobody is posted to it. */
export function Roads({ onOrders }: { onOrders: () => void }): JSX.Element {
  const { roads, orders, couriers } = useView(ordersView);
  const { open } = useView(workbenchView);
  const richest = roads.findLast(({ lock }) => !lock)?.id;
  return (
    <>
      {richest && couriers > 0 && orders.shares[richest] === 0 && (
        <div class="fleet-remedy">
          <p>{say(WORDS.deserted, { road: ROUTES[richest].name, worth: ROUTES[richest].worth })}</p>
          <Button small onPress={onOrders}>
            {say(WORDS.orders)}
          </Button>
        </div>
      )}
      {open.road && (
        <div class="fleet-remedy">
          <p>{say(WORDS.works)}</p>
          <Button small data-testid="open-workbench" onPress={() => openWorkbench()}>
            {say(WORDS.layOut)}
          </Button>
        </div>
      )}
    </>
  );
}
