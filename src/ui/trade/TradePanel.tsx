import type { JSX } from 'preact';
import { t } from '../../data/text';
import { lotsOutbid } from '../../game';
import { lazy, openPanel, say, Tabs, useView, type PanelProps } from '../kit';
import { Auction } from './Auction';
import { Market } from './Market';
import { Merchants } from './Merchants';
import { Resale } from './Resale';
import './trade.css';

const LABEL = t('冥市', 'Trade');

const TABS = [
  { id: 'shops', name: t('商铺', 'Buy'), Body: Merchants },
  { id: 'resale', name: t('出售', 'Sell'), Body: Resale },
  { id: 'market', name: t('魂市', 'Souls'), Body: Market },
  { id: 'auction', name: t('拍卖', 'Auction'), Body: Auction },
  {
    id: 'ledger',
    name: t('账簿', 'Ledger'),
    Body: lazy(() => import('./Ledger').then((module) => module.Ledger)),
  },
];

/** The subject is one of its tabs. */
export function TradePanel({ subject }: PanelProps): JSX.Element {
  const outbid = useView(lotsOutbid);
  const { id: current, Body } = TABS.find(({ id }) => id === subject) ?? TABS[0];
  const tabs = TABS.map(({ id, name }) => ({ id, name: say(name), badge: id === 'auction' ? outbid : 0 }));
  return (
    <Tabs label={say(LABEL)} tabs={tabs} current={current} onPick={(id) => openPanel('trade', id)}>
      <Body />
    </Tabs>
  );
}
