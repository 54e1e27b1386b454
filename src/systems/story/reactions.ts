import type { Reaction } from '../system';
import { turnDay } from './dailies';
import { followErrands } from './errands';
import { keepRecords } from './records';
import { remark } from './remarks';
import { review } from './review';
import { keepGhostNight } from './trials';

/** 中元夜 is kept on both sides of the review: the old king's arrival can end its chapter, and a review can begin it. */
const IN_ORDER: readonly Reaction[] = [
  keepRecords,
  turnDay,
  followErrands,
  remark,
  keepGhostNight,
  review,
  keepGhostNight,
];

/** A Long Descent has no story. */
export const tellStory: Reaction = (world, events) => {
  if (!world.descent) for (const reaction of IN_ORDER) reaction(world, events);
};
