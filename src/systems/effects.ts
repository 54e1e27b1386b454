import type { EntityId } from 'bitecs';
import type { Effect, EffectOf, Purse } from '../data/effects';
import { SKILL_IDS, type DepthId } from '../data/ids';
import type { Source } from '../data/ledger';
import { MOST_WARDS } from '../data/pieces/numbers';
import { DROPS, type DropTable, type DropTableId } from '../data/road/drops';
import { PHASE, type TravellerRules } from '../data/road/travellers';
import { NOWHERE, type EffectStep } from '../ecs/travel/kit';
import { rulerOf, squareOf, type Party } from '../ecs/travel/party';
import type { World } from '../ecs/world';
import { groupOf } from '../rules/content';
import { rareChance } from '../rules/drops';
import { luckyChance } from '../rules/odds';
import { drawAt, pick, skipDraws } from '../rules/random';
import { healthIn } from '../rules/stats';
import { ambushers, beginFight } from './combat/fights';
import { blast } from './combat/strikes';
import { raiseBuilding } from './realm/raise';
import { breakTile } from './road/mending';
import { giveItem, giveStray } from './ruler/inventory';
import { earnTitle } from './ruler/levels';
import { gain } from './ruler/purses';
import { deepen } from './ruler/skills';
import { addTally, setFlag } from './ruler/tallies';
import { forgetStats, statOf } from './stats';
import { gainSoul, loseSoul } from './travel/cargo';
import { conditionsOf } from './travel/conditions';
import { addToCount, spill } from './travel/count';
import { addLoot, boostRoll, burnTurns, changeHealth, changeStamina, findLoot } from './travel/vitals';
import { carryOnward, shove } from './travel/walking';
import { setOff } from './triggers';
import { addGrudge } from './ventures/terrain';

interface Handler<Type extends Effect['type']> {
  /** The rule that a traveller must have, or the effect passes it by. */
  needs?: 'belongings' | 'breaksTiles';
  /** It does nothing for a ruler who is not on the way. */
  onTheWay?: true;
  /** A gamble returns whether it was won. */
  run(
    world: World,
    effect: EffectOf<Type>,
    party: Party,
    traveller: EntityId,
    source: Source,
    spot: number,
  ): boolean | void;
}

/** What a traveller has even without belongings. Its coins are then carried as loot. */
const CARRIED_PURSES: readonly Purse[] = ['coins', 'stamina', 'health'];

function gainAs(
  world: World,
  { purse, amount }: EffectOf<'gain'>,
  party: Party,
  traveller: EntityId,
  source: Source,
): void {
  if (party.rules.belongings) return void gain(world, purse, amount, source);
  if (purse === 'coins') return addLoot(world, traveller, amount);

  const { maxStamina, maxHealth } = conditionsOf(world, party, traveller).stats;
  if (purse === 'stamina') changeStamina(world, party, traveller, amount, maxStamina, source);
  else changeHealth(world, party, traveller, amount, maxHealth, source);
}

/** One handler for each effect, whoever it befalls. */
const HANDLERS: { [Type in Effect['type']]: Handler<Type> } = {
  gain: { run: gainAs },
  item: { needs: 'belongings', run: (world, { item, count }) => giveItem(world, item, count) },
  stray: { needs: 'belongings', run: (world, { grade }) => giveStray(world, grade) },
  title: { needs: 'belongings', run: (world, { title }) => earnTitle(world, title) },
  raise: { needs: 'belongings', run: (world, { building }) => raiseBuilding(world, building) },
  proficiency: {
    needs: 'belongings',
    run: (world, { amount }) => SKILL_IDS.forEach((skill) => deepen(world, skill, amount)),
  },
  redeem: {
    needs: 'belongings',
    run: (world, { amount }, _party, _traveller, source) =>
      void gain(world, 'yinde', amount + gain(world, 'yezhang', -amount, source), source),
  },
  tally: {
    needs: 'belongings',
    run(world, { tally, amount }): void {
      addTally(world, tally, amount);
      forgetStats(world);
    },
  },
  flag: {
    needs: 'belongings',
    run(world, { flag }): void {
      setFlag(world, flag);
      forgetStats(world);
    },
  },
  drop: { run: (world, { table }, party, traveller) => dropFrom(world, party, traveller, table) },
  chance: {
    run(world, gamble, party, traveller, source): boolean {
      const { luck } = conditionsOf(world, party, traveller).stats;
      const won = drawAt(world.components.Dice.chances, traveller) < luckyChance(gamble, luck);
      party.tell?.({ type: 'gambled', won });
      affect(world, party, traveller, (won ? gamble.win : gamble.lose).effects, source);
      return won;
    },
  },

  loot: {
    onTheWay: true,
    run: (world, { coins }, party, traveller) => findLoot(world, party, traveller, coins),
  },
  step: {
    onTheWay: true,
    run: (world, { tiles }, party, traveller) => shove(world, party, traveller, tiles),
  },
  boost: {
    onTheWay: true,
    run: (world, { pips }, party, traveller) => boostRoll(world, party, traveller, pips),
  },
  burn: {
    onTheWay: true,
    run: (world, { turns }, party, traveller) => burnTurns(world, party, traveller, turns),
  },
  blast: {
    onTheWay: true,
    run: (world, { power }, party, traveller) => blast(world, party, traveller, power),
  },
  cargo: {
    onTheWay: true,
    run: (world, { change }, party, traveller) =>
      change > 0 ? gainSoul(world, party, traveller) : loseSoul(world, party, traveller, 'fled'),
  },
  heal: {
    onTheWay: true,
    run(world, { share }, party, traveller): void {
      const { stats } = conditionsOf(world, party, traveller);
      changeHealth(world, party, traveller, healthIn(stats, share), stats.maxHealth);
    },
  },
  fight: {
    onTheWay: true,
    run: (world, { enemies, prize }, party, traveller) =>
      beginFight(
        world,
        party,
        traveller,
        enemies ? groupOf(world.content, enemies) : ambushers(world, traveller),
        prize,
      ),
  },
  base: {
    onTheWay: true,
    run: (world, { percent }, _party, traveller) =>
      addToCount(world.components.Traveller.base, traveller, percent),
  },
  mult: {
    onTheWay: true,
    run: (world, { amount }, _party, traveller) =>
      addToCount(world.components.Traveller.mult, traveller, 100 * amount),
  },
  times: {
    onTheWay: true,
    run(
      {
        components: {
          Traveller: { mult },
        },
      },
      { factor },
      _party,
      traveller,
    ): void {
      addToCount(mult, traveller, (100 + mult[traveller]) * (factor - 1));
    },
  },
  spill: { onTheWay: true, run: (world, _effect, party, traveller) => spill(world, party, traveller) },
  carry: {
    onTheWay: true,
    run: (world, { tiles, to }, party, traveller) => carryOnward(world, party, traveller, tiles, to),
  },
  ward: {
    onTheWay: true,
    run(
      {
        components: {
          Fighter: { wards },
        },
      },
      _effect,
      _party,
      traveller,
    ): void {
      wards[traveller] = Math.min(MOST_WARDS, wards[traveller] + 1);
    },
  },
  setOff: {
    run(world, { works }, party, traveller, _source, spot): void {
      const neighbours = spot === NOWHERE ? null : party.kit.neighbours[spot];
      if (!neighbours) return;
      if (works === 'here') return setOff(world, party, traveller, spot);
      for (let at = 0; at < neighbours.length; at++) setOff(world, party, traveller, neighbours[at]);
    },
  },
  break: {
    needs: 'breaksTiles',
    onTheWay: true,
    run: (world, _effect, _party, traveller) => breakTile(world, { ...squareOf(world, traveller).spot }),
  },
  grudge: {
    onTheWay: true,
    run: (world, { amount }, party, traveller) => addGrudge(world, party, traveller, amount),
  },
  event: {
    onTheWay: true,
    run: (world, { event }, _party, traveller) =>
      void (world.components.Traveller.event[traveller] = world.content.eventById.get(event)!.index + 1),
  },
};

function handlerOf({ type }: Effect): Handler<Effect['type']> {
  return HANDLERS[type] as Handler<Effect['type']>;
}

function canBefall(rules: TravellerRules, effect: Effect): boolean {
  const { needs } = handlerOf(effect);
  const isKept = effect.type !== 'gain' || rules.belongings || CARRIED_PURSES.includes(effect.purse);
  return isKept && (needs === undefined || rules[needs]);
}

export function stepsOf(rules: TravellerRules, effects: readonly Effect[]): EffectStep[] {
  return effects
    .filter((effect) => canBefall(rules, effect))
    .map((effect) => ({ effect, onTheWay: handlerOf(effect).onTheWay ?? false, run: handlerOf(effect).run }));
}

/** Couriers meet the same lists of effects again and again, so their handlers are looked up once. */
const courierSteps = new WeakMap<readonly Effect[], EffectStep[]>();

function stepsFor({ rules }: Party, effects: readonly Effect[]): EffectStep[] {
  if (rules.belongings || rules.breaksTiles) return stepsOf(rules, effects);
  return courierSteps.get(effects) ?? courierSteps.set(effects, stepsOf(rules, effects)).get(effects)!;
}

/** The one interpreter of effects. `source` is for the ledger. Returns how the first gamble among them went, if any. */
export function affect(
  world: World,
  party: Party,
  traveller: EntityId,
  effects: readonly Effect[],
  source: Source,
): boolean | null {
  const steps = stepsFor(party, effects);
  let gamble: boolean | null = null;
  for (let at = 0; at < steps.length; at++) {
    const { effect, onTheWay, run } = steps[at];
    const phase = world.components.Traveller.phase[traveller];
    if (onTheWay && (phase === PHASE.reserve || phase === PHASE.receipt)) continue;
    const won = run(world, effect, party, traveller, source, NOWHERE);
    if (typeof won === 'boolean') gamble ??= won;
  }
  return gamble;
}

/** What an item, a recipe or a reward does for the ruler. */
export function applyEffects(world: World, effects: readonly Effect[], source: Source): void {
  affect(world, world.parties.ruler, rulerOf(world), effects, source);
}

export function chanceOfRare(world: World, counter: string, table: DropTable): number {
  return rareChance(table, world.ruler.pity[counter] ?? 0, statOf(world, 'rareDrops'));
}

/** One find from a loot table, which `counter` names, with its pity. Whoever cannot keep it spends its two draws all the same. */
export function dropFrom(
  world: World,
  party: Party,
  traveller: EntityId,
  counter: DropTableId | DepthId,
  own?: DropTable,
): void {
  const { chances } = world.components.Dice;
  if (!party.rules.belongings) return skipDraws(chances, traveller, 2);
  const [rarity, which] = [drawAt(chances, traveller), drawAt(chances, traveller)];
  const { pity } = world.ruler;
  const table = own ?? DROPS[counter as DropTableId];
  const rare = rarity < chanceOfRare(world, counter, table);
  pity[counter] = rare ? 0 : (pity[counter] ?? 0) + 1;
  if (rare) world.emit({ type: 'rareDrop' });
  affect(world, party, traveller, [pick(rare ? table.rare : table.usual, which)], 'loot');
}
