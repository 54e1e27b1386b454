import { BUILDING_NAMES } from '../../data/realm/names';
import { BUILDINGS } from '../../data/realm/buildings';
import { RANK_LEVELS } from '../../data/realm/numbers';
import { SPECIALISATIONS } from '../../data/realm/specialisations';
import { AUCTION } from '../../data/realm/trade';
import { ZONES } from '../../data/realm/zones';
import { ITEMS } from '../../data/ruler/items';
import { CAST } from '../../data/story/cast';
import { t } from '../../data/text';
import type { GameEvent } from '../../game';
import { announce, percent, say, toast, useEvents } from '../kit';

const RAISED = t('{name}修到 {level} 级。', '{name} is now level {level}.');
const FUNCTION = t('{name}：{about}', '{name}: {about}');
const SPECIALISE = t('{name}可以选专精了。', '{name} can now specialise.');
const OPENED = t('雾散了：{zone}已开放。', 'The mist lifts from the {zone}.');
const READY = t('{name}冷却完毕。', '{name} has cooled down.');
const JOB_DONE = t('{name}有一件活做好了。', 'A job is done at the {name}.');
const OUTBID = t(
  '{by}出价 {amount}，压过了你对{item}的出价。',
  '{by} has outbid you for the {item}, at {amount}.',
);
const CLOSED = {
  won: t('你以 {amount} 拍得{item}。', 'You won the {item} for {amount}.'),
  sold: t(
    '你的{item}以 {amount} 成交，抽成另扣 {fee}。',
    'Your {item} sold for {amount}, less the house’s {fee}.',
  ),
  unsold: t('你的{item}流拍，已退回行囊。', 'Your {item} went unsold, and is back in your bag.'),
};

function tell(event: GameEvent): void {
  switch (event.type) {
    case 'buildingRaised': {
      const name = BUILDING_NAMES[event.building];
      announce(say(RAISED, { name, level: event.level }));
      const gained = BUILDINGS[event.building].milestones.find(({ level }) => level === event.level);
      if (gained) toast(say(FUNCTION, { name: gained.name, about: gained.about }), { tone: 'good' });
      if (event.level === RANK_LEVELS[0]) toast(say(SPECIALISE, { name }), { icon: 'reputation' });
      return;
    }
    case 'specialised':
      return announce(say(SPECIALISATIONS[event.specialisation].name));
    case 'zoneOpened':
      return toast(say(OPENED, { zone: ZONES[event.zone].name }), { tone: 'good' });
    case 'buildingReady':
      return announce(say(READY, { name: BUILDING_NAMES[event.building] }));
    case 'jobDone':
      return toast(say(JOB_DONE, { name: BUILDING_NAMES[event.building] }));
    case 'outbid':
      return toast(say(OUTBID, { by: CAST[event.by], item: ITEMS[event.item].name, amount: event.amount }), {
        icon: event.item,
      });
    case 'lotClosed':
      return toast(
        say(CLOSED[event.outcome], {
          item: ITEMS[event.item].name,
          amount: event.amount,
          fee: percent(AUCTION.fee),
        }),
        {
          icon: event.item,
          tone: event.outcome === 'unsold' ? 'plain' : 'good',
        },
      );
  }
}

/** Tells of what happens in the realm, whether or not a panel is open. */
export function RealmNews(): null {
  useEvents((events) => events.forEach(tell));
  return null;
}
