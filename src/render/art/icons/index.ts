import type { Purse } from '../../../data/effects';
import { GRADES, SKILL_IDS, type BeadId, type BookId, type ItemId, type SkillId } from '../../../data/ids';
import { box } from '../geometry';
import { hide, line, place, type Drawing, type Picture } from '../marks';
import { INDIGO, LIGHT, PAPER } from '../palette';
import { square } from '../signs';
import { GEAR_ICONS } from './gear';
import { bead, GOODS_ICONS } from './goods';
import { PURSE_ICONS } from './purses';
import { SEAL_ICONS, type SealId } from './seals';
import { SKILL_ICONS } from './skills';

export type ThingId = ItemId | SkillId | Purse | SealId;

/** A thread-bound book with its skill on the cover. */
function book(skill: SkillId): Drawing {
  return [
    hide(box(-12, -16, 28, 35), PAPER),
    hide(box(-15, -18, 29, 35), INDIGO),
    line('M-11 -18L-11 17M-15 -12L-11 -12M-15 -4L-11 -4M-15 4L-11 4M-15 12L-11 12', PAPER, 0.8),
    hide(box(-9, -12, 21, 23), PAPER),
    place({ x: 1.5, y: -0.5, scale: 0.5 }, SKILL_ICONS[skill]()),
  ];
}

const BEADS_AND_BOOKS = Object.fromEntries([
  ...GRADES.map((grade) => [`bead_${grade}`, (): Drawing => bead(grade)]),
  ...SKILL_IDS.map((skill) => [`book_${skill}`, (): Drawing => book(skill)]),
]) as Record<BeadId | BookId, () => Drawing>;

const ICONS: Record<ThingId, () => Drawing> = {
  ...PURSE_ICONS,
  ...GOODS_ICONS,
  ...GEAR_ICONS,
  ...SKILL_ICONS,
  ...SEAL_ICONS,
  ...BEADS_AND_BOOKS,
};

/** An item, a skill, a seal or one of the ruler's purses, in a square of 40 units about the origin. */
export function thingIcon(id: ThingId): Picture {
  return { ...square(ICONS[id]()), rim: LIGHT };
}
