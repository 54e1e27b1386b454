import { LIST, take } from '../../ecs/travel/worklists';
import { endFight } from '../combat/fights';
import { reachTheEnd } from '../fleet/crossings';
import { turnBack } from '../fleet/trips';
import { arrive, fail } from '../road/ending';
import type { TurnSystem } from '../system';

/** Ends the trips that have failed or reached the end of their road: the ruler's with a verdict and a receipt, a courier's at the river. */
export const delivery: TurnSystem = {
  name: 'delivery',
  lists: [LIST.arrived, LIST.failed],
  run(world, party): void {
    const { work } = party;
    const { Dice, Fighter, Traveller } = world.components;
    const inPerson = party === world.parties.ruler;
    for (let at = LIST.failed * work.room, end = take(work, LIST.failed); at < end; at++) {
      const traveller = work.items[at];
      const defeated = Fighter.health[traveller] === 0;
      if (Fighter.step[traveller] > 0) endFight(world, party, traveller, 'lost');
      Dice.face[traveller] = Traveller.event[traveller] = 0;
      if (inPerson) fail(world, defeated ? 'defeated' : 'emptied');
      else turnBack(world, traveller, defeated);
    }
    for (let at = LIST.arrived * work.room, end = take(work, LIST.arrived); at < end; at++) {
      if (inPerson) arrive(world);
      else reachTheEnd(world, work.items[at]);
    }
  },
};
