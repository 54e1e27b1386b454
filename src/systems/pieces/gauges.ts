import { TILE_KINDS } from '../../data/road/routes';
import type { Measure } from '../../data/road/triggers';
import { NOT_NUDGED } from '../../ecs/travel/components';
import type { Gauge } from '../../ecs/travel/kit';
import { parUnder } from '../../rules/fees';
import { conditionsOf } from '../travel/conditions';

function bitsIn(mask: number): number {
  let bits = 0;
  for (let left = mask; left > 0; left &= left - 1) bits++;
  return bits;
}

const PLAIN = TILE_KINDS.indexOf('plain') + 1;

const pips: Gauge = ({ components }, { kit }, traveller) => kit.numbers[components.Dice.face[traveller]];

/** One for each number that a trigger can ask about. */
export const GAUGES: Record<Measure, Gauge> = {
  pips,
  odd: (world, party, traveller) => pips(world, party, traveller) & 1,
  repeat: (world, party, traveller) =>
    Number(pips(world, party, traveller) === world.components.Dice.lastNumber[traveller]),
  sleeved: ({ components }, _, traveller) => components.Dice.sleeved[traveller],
  nudged: ({ components: { Dice } }, _, traveller) =>
    Number(Dice.nudge[traveller] !== 0 && Dice.nudge[traveller] !== NOT_NUDGED),
  rolls: ({ components }, _, traveller) => components.Dice.rolls[traveller],
  chain: ({ components }, _, traveller) => components.Dice.chain[traveller],
  streak: ({ components }, _, traveller) => components.Traveller.streak[traveller],
  change: ({ components: { Traveller } }, _, traveller) =>
    Number(Traveller.streak[traveller] === 1 && Traveller.lastKind[traveller] !== PLAIN),
  variety: ({ components }, _, traveller) => bitsIn(components.Traveller.kinds[traveller]),
  kills: ({ components }, _, traveller) => components.Traveller.kills[traveller],
  stops: ({ components }, _, traveller) => components.Traveller.stops[traveller],
  round: ({ components }, _, traveller) => components.Fighter.step[traveller],
  foes: ({ components }, _, traveller) => components.Fighter.number[traveller] - 1,
  spare(world, party, traveller): number {
    const { stretch, stats } = conditionsOf(world, party, traveller);
    return party.rules.incense
      ? parUnder(stats, stretch.route) - world.components.Traveller.turns[traveller]
      : 0;
  },
};
