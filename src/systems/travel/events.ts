import type { EntityId } from 'bitecs';
import { PHASE } from '../../data/road/travellers';
import { MET } from '../../ecs/travel/components';
import { rulerOf, type Party } from '../../ecs/travel/party';
import { LIST, push, take } from '../../ecs/travel/worklists';
import type { World } from '../../ecs/world';
import type { NumberedEvent } from '../../rules/content';
import { affect } from '../effects';
import { pay } from '../ruler/purses';
import { practise } from '../ruler/skills';
import type { TurnSystem } from '../system';
import { askOption } from './decisions';
import { changeStamina } from './vitals';

/** What an event does at once. If it has options, they stay open until the events system has had an answer. */
export function meetEvent(world: World, party: Party, traveller: EntityId, event: NumberedEvent): void {
  const { Traveller } = world.components;
  party.met.events++;
  Traveller.met[traveller] = MET.event;
  Traveller.metWhat[traveller] = event.index;
  party.tell?.({ type: 'eventMet', event: event.id });
  const spared = party.rules.skills && event.sparedBy !== undefined && practise(world, event.sparedBy.skill);
  const won = spared || !event.effects ? null : affect(world, party, traveller, event.effects, 'events');
  if (event.options && !spared) Traveller.event[traveller] = event.index + 1;
  else party.tell?.({ type: 'eventEnded', event: event.id, option: null, won, spared });
}

export function openEvent(world: World, traveller: EntityId = rulerOf(world)): NumberedEvent {
  return world.content.events[world.components.Traveller.event[traveller] - 1];
}

function takeOption(
  world: World,
  party: Party,
  traveller: EntityId,
  event: NumberedEvent,
  option: number,
): void {
  const { cost, effects } = event.options![option];
  world.components.Traveller.event[traveller] = 0;
  if (cost && party.rules.belongings) pay(world, cost, 'events');
  else if (cost?.stamina) changeStamina(world, party, traveller, -cost.stamina, 0);
  const won = affect(world, party, traveller, effects, 'events');
  party.tell?.({ type: 'eventEnded', event: event.id, option, won, spared: false });
}

/** Each traveller before an open event takes one of its options. */
export const events: TurnSystem = {
  name: 'events',
  lists: [LIST.event],
  run(world, party): void {
    const { work } = party;
    for (let at = LIST.event * work.room, end = take(work, LIST.event); at < end; at++) {
      const traveller = work.items[at];
      const event = openEvent(world, traveller);
      const option = askOption(world, party, traveller, event);
      if (option === null) {
        world.components.Traveller.phase[traveller] = PHASE.event;
        continue;
      }
      takeOption(world, party, traveller, event, option);
      push(work, LIST.settling, traveller);
    }
  },
};
