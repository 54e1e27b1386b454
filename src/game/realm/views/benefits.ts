import { STATIONS, type StationId } from '../../../data/fleet/stations';
import type { BuildingId } from '../../../data/ids';
import { RECIPES, type WorkshopId } from '../../../data/realm/recipes';
import type { SpecialisationId } from '../../../data/realm/specialisations';
import { t, type Text } from '../../../data/text';
import { TICKS_PER_HOUR } from '../../../data/time';
import { STATS } from '../../../data/vocabulary';
import { buildingModifiers, specialisationModifiers } from '../../../rules/buildings';
import { couriersCarried, shiftHours } from '../../../rules/fleet/capacity';

/** One thing that a building does, at its level and at the next. */
export interface Benefit {
  name: Text;
  /** A `wait` is in ticks. */
  form: 'times' | 'plus' | 'count' | 'wait';
  now: number;
  next: number;
}

interface Formula extends Pick<Benefit, 'name' | 'form'> {
  at(level: number, specialisation: SpecialisationId | null): number;
}

/** The couriers that a station serves without a jam, with what its specialisation adds at that level. */
export function couriersServed(
  station: StationId,
  level: number,
  specialisation: SpecialisationId | null,
): number {
  const widening = (specialisation ? specialisationModifiers(specialisation, level) : [])
    .filter(({ stat }) => stat === STATIONS[station].stat)
    .reduce((product, { times = 1 }) => product * times, 1);
  return Math.round(couriersCarried(station, level) * widening);
}

function carries(station: StationId): Formula {
  return {
    name: t('不堵的鬼差数', 'Couriers before a jam'),
    form: 'count',
    at: (level, specialisation) => couriersServed(station, level, specialisation),
  };
}

function recipes(workshop: WorkshopId): Formula {
  const at = (level: number): number =>
    Object.values(RECIPES).filter((recipe) => recipe.workshop === workshop && recipe.level <= level).length;
  return { name: t('方子', 'Recipes'), form: 'count', at };
}

/** What other systems work out from a building's level, with no modifier. */
const FORMULAS: Partial<Record<BuildingId, Formula[]>> = {
  naiheBridge: [carries('bridge')],
  wangchuanRiver: [carries('ferry')],
  refinery: [recipes('refinery')],
  pillShop: [recipes('pillShop')],
  forge: [recipes('forge')],
  ghostGate: [carries('gate')],
  mint: [
    {
      name: t('鬼差的班次', 'The fleet’s shift'),
      form: 'wait',
      at: (level) => shiftHours(level) * TICKS_PER_HOUR,
    },
  ],
  yanwangHall: [
    { name: t('每趟经验', 'Experience a run'), form: 'times', at: (level) => Math.max(1, level) },
  ],
  hells: [{ name: t('开放的层数', 'Floors open'), form: 'count', at: (level) => level }],
};

export function benefitsOf(
  building: BuildingId,
  specialisation: SpecialisationId | null,
  level: number,
  nextLevel: number,
): Benefit[] {
  const benefits = new Map<string, Benefit>();
  for (const [when, at] of [
    ['next', nextLevel],
    ['now', level],
  ] as const) {
    const modifiers = [
      ...buildingModifiers(building, at),
      ...(specialisation ? specialisationModifiers(specialisation, at) : []),
    ];
    for (const stat of new Set(modifiers.map((modifier) => modifier.stat))) {
      const own = modifiers.filter((modifier) => modifier.stat === stat);
      const sum = own.reduce((total, { add = 0 }) => total + add, 0);
      const product = own.reduce((total, { times = 1 }) => total * times, 1);
      const form = own.some(({ add }) => add !== undefined) ? 'plus' : 'times';
      const none = form === 'plus' ? 0 : 1;
      const benefit = benefits.get(stat) ?? { name: STATS[stat].name, form, now: none, next: none };
      benefits.set(stat, { ...benefit, [when]: form === 'plus' ? sum * product : product });
    }
  }
  const formulas = (FORMULAS[building] ?? []).map(({ name, form, at }) => ({
    name,
    form,
    now: at(level, specialisation),
    next: at(nextLevel, specialisation),
  }));
  return [...benefits.values(), ...formulas].filter(({ form, next }) => form !== 'times' || next !== 1);
}
