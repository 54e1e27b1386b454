import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../data/text';
import { say, Tabs, type PanelProps } from '../kit';
import { Crossings } from './Crossings';
import { Hiring } from './Hiring';
import { Orders } from './Orders';
import { Outlook } from './Outlook';
import { Roads } from './Roads';
import './panel.css';

const TABS = { fleet: t('灯队', 'Couriers'), orders: t('号令', 'Orders') };

export function FleetPanel({ subject }: PanelProps): JSX.Element {
  const [tab, setTab] = useState<keyof typeof TABS>(subject === 'orders' ? 'orders' : 'fleet');
  const tabs = (['fleet', 'orders'] as const).map((id) => ({ id, name: say(TABS[id]) }));
  return (
    <Tabs label={say(t('鬼差', 'Fleet'))} tabs={tabs} current={tab} onPick={setTab}>
      {tab === 'orders' ? (
        <Orders />
      ) : (
        <>
          <Hiring />
          <Crossings onOrders={() => setTab('orders')} />
          <Roads onOrders={() => setTab('orders')} />
          <Outlook />
        </>
      )}
    </Tabs>
  );
}
