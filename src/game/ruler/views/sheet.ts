import { PURSES, type Purse } from '../../../data/effects';
import { SEAL_COLOURS, type Grade, type SealColour } from '../../../data/ids';
import { MAX_AMOUNT, MAX_LEVEL } from '../../../data/ruler/growth';
import { TITLE_IDS, type TitleId } from '../../../data/ruler/titles';
import type { Text } from '../../../data/text';
import type { Pace } from '../../../data/time';
import { STATS, type StatId, type TallyId } from '../../../data/vocabulary';
import type { World } from '../../../ecs/world';
import { expToNext } from '../../../rules/growth';
import { standing } from '../../../systems/needs';
import { freeSkillsDue, sealsDue } from '../../../systems/ruler/levels';
import { amountOf, capOf } from '../../../systems/ruler/purses';
import { bonuses, statOf } from '../../../systems/stats';
import { choice, type Choice } from '../../choice';

export interface RulerView {
  name: string;
  level: number;
  title: TitleId | null;
  pace: Pace;
  /** Null at the last level. */
  expToNext: number | null;
  /** `cap` is null where there is none to speak of. */
  purses: Record<Purse, { amount: number; cap: number | null }>;
  transports: number;
  transportLevel: number;
  strays: Record<Grade, number>;
  sealsDue: number;
  freeSkillsDue: number;
}

export function rulerView(world: World): RulerView {
  const { name, level, title, strays } = world.ruler;
  const purses = (Object.keys(PURSES) as Purse[]).map((purse) => {
    const cap = capOf(world, purse);
    return [purse, { amount: amountOf(world, purse), cap: cap === MAX_AMOUNT ? null : cap }];
  });
  return {
    name,
    level,
    title,
    pace: world.pace,
    expToNext: level < MAX_LEVEL ? expToNext(level) : null,
    purses: Object.fromEntries(purses) as RulerView['purses'],
    transports: standing(world, 'transports'),
    transportLevel: standing(world, 'transportLevel'),
    strays: { ...strays },
    sealsDue: sealsDue(world),
    freeSkillsDue: freeSkillsDue(world),
  };
}

export function talliesView(world: World): Partial<Record<TallyId, number>> {
  return { ...world.ruler.tallies };
}

/** A derived stat and where it comes from: (base + every `add`) × every `times`. */
export interface StatView {
  stat: StatId;
  value: number;
  base: number;
  parts: { name: Text; add?: number; times?: number }[];
}

export function statView(world: World, stat: StatId): StatView {
  const parts = bonuses(world).flatMap(({ name, modifiers }) =>
    modifiers
      .filter((each) => each.stat === stat && (each.add || (each.times ?? 1) !== 1))
      .map(({ add, times }) => ({ name, add, times })),
  );
  return { stat, value: statOf(world, stat), base: STATS[stat].base, parts };
}

export interface HonoursView {
  seals: { colour: SealColour; count: number; take: Choice }[];
  titles: { title: TitleId; earned: boolean; worn: boolean; wear: Choice }[];
}

export function honoursView(world: World): HonoursView {
  const { seals, titles, title: worn } = world.ruler;
  return {
    seals: SEAL_COLOURS.map((colour) => ({
      colour,
      count: seals[colour],
      take: choice(world, { type: 'takeSeal', colour }),
    })),
    titles: TITLE_IDS.map((title) => ({
      title,
      earned: titles.includes(title),
      worn: title === worn,
      wear: choice(world, { type: 'wearTitle', title }),
    })),
  };
}

/** Every derived stat's value. */
export function statsView(world: World): Record<StatId, number> {
  const stats = Object.keys(STATS) as StatId[];
  return Object.fromEntries(stats.map((stat) => [stat, statOf(world, stat)])) as Record<StatId, number>;
}
