import { FIRST_SKILLS, type FirstSkill } from '../../data/ruler/skills';
import { DAILY_IDS } from '../../data/story/dailies';
import { LESSON_IDS } from '../../data/story/lessons';
import { BOONS, MOST_BOONS, type BoonId } from '../../data/story/rebirth';
import { newRoad } from '../../ecs/road/state';
import { newRuler, type Ruler } from '../../ecs/ruler/state';
import { newStory, type Story } from '../../ecs/story/state';
import { allStreams } from '../../ecs/streams';
import type { World } from '../../ecs/world';
import { beginLife } from '../creation';
import { applyEffects } from '../effects';
import { tally } from '../ruler/tallies';
import { dailyProgress, isDaily } from './quests';

/** Whichever first skill was practised most. */
export function keptSkill({ ruler: { skills } }: World): FirstSkill {
  return FIRST_SKILLS.toSorted((a, b) => (skills[b] ?? -1) - (skills[a] ?? -1))[0];
}

/** The same name and titles, and one skill to begin with. */
function nextRuler(world: World): Ruler {
  const { id, name, titles, title } = world.ruler;
  const tallies = { rebirths: tally(world, 'rebirths') + 1, sinsEver: tally(world, 'sinsEver') };
  return { ...newRuler(id, name, keptSkill(world)), titles, title, tallies };
}

/** Today's dailies go on, so that a rebirth does not pay them twice. */
function nextStory(world: World, boon: BoonId): Story {
  const { day, finished, claimed, felled, played, endingsSeen, boons } = world.story;
  return {
    ...newStory(),
    day: { ...day, from: Object.fromEntries(DAILY_IDS.map((id) => [id, 0 - dailyProgress(world, id)])) },
    finished: finished.filter(isDaily),
    claimed: claimed.filter(isDaily),
    skippedLessons: [...LESSON_IDS],
    felled,
    played,
    endingsSeen,
    boons: [...boons, boon].slice(-MOST_BOONS),
  };
}

/** Begins a new life in the same world object, so whoever holds the game keeps it. Time and the streams run on. */
export function beReborn(world: World, boon: BoonId): void {
  const [ruler, story, road] = [
    nextRuler(world),
    nextStory(world, boon),
    { ...newRoad(), met: world.road.met },
  ];
  beginLife(world, ruler, allStreams(world));
  Object.assign(world, { story, road });
  world.emit({ type: 'reborn', boon });
  applyEffects(world, BOONS[boon].gifts, 'quests');
}
