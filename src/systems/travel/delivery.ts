import { LIST, take } from '../../ecs/travel/worklists';
import { endFight } from '../combat/fights';
import type { TurnSystem } from '../system';
import { meetWarden } from '../ventures/ploys';

/** Ends the trips that have failed or reached the end of their road: the ruler's with a verdict and a receipt, a courier's at the river. */
export const delivery: TurnSystem = {
  name: 'delivery',
  lists: [LIST.arrived, LIST.failed],
  run(world, party): void {
    const { work } = party;
    const { Dice, Fighter, Traveller } = world.components;

    for (let at = LIST.failed * work.room, end = take(work, LIST.failed); at < end; at++) {
      const traveller = work.items[at];
      const defeated = Fighter.health[traveller] === 0;
      if (Fighter.step[traveller] > 0) endFight(world, party, traveller, 'lost');
      Dice.face[traveller] = Traveller.event[traveller] = 0;
      party.endTrip(world, traveller, defeated ? 'defeated' : 'emptied');
    }
    for (let at = LIST.arrived * work.room, end = take(work, LIST.arrived); at < end; at++) {
      if (party.ground && meetWarden(world, party, work.items[at])) continue;
      party.endTrip(world, work.items[at], 'arrived');
    }
  },
};
