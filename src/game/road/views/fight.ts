import type { EntityId } from 'bitecs';
import type { FigureDef } from '../../../data/content/figure';
import { SUPPLY_IDS, type EnemyId, type ItemId, type SkillId } from '../../../data/ids';
import type { Intent } from '../../../data/road/enemies';
import { SKILLS } from '../../../data/ruler/skills';
import type { Text } from '../../../data/text';
import { STANCE } from '../../../ecs/travel/components';
import { enemiesOf, sheetOf } from '../../../ecs/travel/enemies';
import { rulerOf } from '../../../ecs/travel/party';
import type { World } from '../../../ecs/world';
import {
  blockChance,
  criticalChance,
  dodgeChance,
  hitChance,
  NUMBERED_ACTS,
  roundBurnsIncense,
} from '../../../rules/combat';
import { spiltFrom } from '../../../rules/pieces/count';
import { fullDamage } from '../../../systems/combat/blows';
import { damageTo, forceOf } from '../../../systems/combat/strikes';
import { escortOf, rulerConditions, runOf } from '../../../systems/road/situation';
import { itemCount } from '../../../systems/ruler/inventory';
import { hasUse } from '../../../systems/ruler/items';
import { castCost } from '../../../systems/ruler/skills';
import { rulerStats, statOf } from '../../../systems/stats';
import { countOn } from '../../../systems/travel/count';
import { shownIntent } from '../../../systems/ventures/wardens';
import { foeHere } from '../../../systems/trial/waiting';
import { choice, type Choice } from '../../choice';
import { lifeView } from '../../trial/views';

export interface EnemyView {
  id: number;
  kind: EnemyId;
  /** Its kind's, or its own if it is a villain who was set free. */
  name: Text;
  boss: boolean;
  figure?: FigureDef;
  level: number;
  health: number;
  maxHealth: number;
  defense: number;
  speed: number;
  shielded: boolean;
  intent: Intent;
  /** What its next act does if it is not dodged, blocked or guarded. */
  threat: number;
  /** The ruler's chances against it, and the damage of a clean hit. */
  hit: number;
  dodge: number;
  damage: number;
  attack: Choice;
  release: Choice;
  /** The carried skills that can be cast in a fight, aimed at this enemy. */
  skills: { skill: SkillId; soulPower: number; damage: number; cast: Choice }[];
}

const OUTSIDE_FIGHTS: readonly SkillId[] = ['blink', 'soul_trace'];

function enemyView(world: World, enemy: EntityId): EnemyView {
  const { number, health, stance } = world.components.Fighter;
  const party = world.parties.ruler;
  const [target, act] = [number[enemy], NUMBERED_ACTS[shownIntent(world, party, party.entity, enemy)]];
  const [sheet, stats] = [sheetOf(world, enemy), rulerStats(world)];
  const { kind, level, maxHealth, defense, speed } = sheet;
  const villain = target === 1 && foeHere(world)?.life;
  const damageAt = (power?: number): number =>
    power
      ? damageTo(
          world,
          party,
          party.entity,
          enemy,
          forceOf(world, rulerOf(world), stats, power) + world.components.Fighter.excess[rulerOf(world)],
        )
      : 0;
  return {
    id: target,
    kind: kind.id,
    name: villain ? lifeView(world, villain).name : kind.name,
    boss: kind.boss,
    figure: kind.figure,
    level,
    health: health[enemy],
    maxHealth,
    defense,
    speed,
    shielded: (stance[enemy] & STANCE.shielded) !== 0,
    intent: act.id,
    threat: fullDamage(sheet, act, stats),
    hit: hitChance(stats.attack, defense),
    dodge: dodgeChance(stats.speed, speed),
    damage: damageAt(1),
    attack: choice(world, { type: 'attack', target }),
    release: choice(world, { type: 'release', target }),
    skills: world.ruler.carried
      .filter((skill) => !OUTSIDE_FIGHTS.includes(skill))
      .map((skill) => ({
        skill,
        soulPower: castCost(world, skill),
        damage: damageAt(SKILLS[skill].casting!.power),
        cast: choice(world, { type: 'cast', skill, target }),
      })),
  };
}

export interface FightView {
  round: number;
  boss: boolean;
  /** The last action was a guard, so the next hit is heavier. */
  poised: boolean;
  warded: boolean;
  /** Each stops one unguarded blow. */
  wards: number;
  /** What the multiplier would lose to a blow that got through. */
  spill: number;
  /** Any unguarded hit here costs a soul. */
  cursed: boolean;
  /** Unless the fight ends, this round burns a turn of incense. */
  burns: boolean;
  /** The ruler's stats behind the chances. */
  stats: Record<'attack' | 'defense' | 'speed' | 'luck', number>;
  critical: number;
  block: number;
  guardShare: number;
  releaseCost: number;
  enemies: EnemyView[];
  guard: Choice;
  /** 鬼影迷踪, the only way out of a fight. */
  flee: Choice;
}

export function fightView(world: World): FightView | null {
  if (!world.road.run?.fight) return null;
  const [{ boss, warded }, { round, poised }] = [runOf(world).fight!, escortOf(world)];
  const [attack, defense, speed, luck] = (['attack', 'defense', 'speed', 'luck'] as const).map((stat) =>
    statOf(world, stat),
  );
  return {
    round,
    boss,
    poised,
    warded,
    wards: world.components.Fighter.wards[rulerOf(world)],
    spill: spiltFrom(countOn(world, rulerOf(world)).mult, statOf(world, 'spill')) / 100,
    cursed: rulerConditions(world).cursed,
    burns: roundBurnsIncense(round),
    stats: { attack, defense, speed, luck },
    critical: criticalChance(luck),
    block: blockChance(defense),
    guardShare: statOf(world, 'guardShare'),
    releaseCost: statOf(world, 'releaseCost'),
    enemies: enemiesOf(world).map((enemy) => enemyView(world, enemy)),
    guard: choice(world, { type: 'guard' }),
    flee: choice(world, { type: 'cast', skill: 'ghost_step' }),
  };
}

/** The supplies that would do some good just now. In a fight, using one takes the round. */
export function suppliesView(world: World): { item: ItemId; count: number; use: Choice }[] {
  return SUPPLY_IDS.filter((item) => itemCount(world, item) > 0 && hasUse(world, item)).map((item) => ({
    item,
    count: itemCount(world, item),
    use: choice(world, { type: 'use', item }),
  }));
}
