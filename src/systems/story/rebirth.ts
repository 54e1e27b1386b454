import { removeEntity } from 'bitecs';
import { START } from '../../data/ruler/growth';
import { FIRST_SKILLS, type FirstSkill } from '../../data/ruler/skills';
import { LESSON_IDS } from '../../data/story/lessons';
import { BOONS, LIVED_AGAIN, MOST_BOONS, type BoonId } from '../../data/story/rebirth';
import type { StartingDieId } from '../../data/ventures/descent';
import { missionFlag, MISSIONS } from '../../data/ventures/missions';
import { newPieces } from '../../ecs/pieces/state';
import { buildingOf } from '../../ecs/realm/buildings';
import { newRuler, type Ruler } from '../../ecs/ruler/state';
import { newStory, type Story } from '../../ecs/story/state';
import { rulerOf } from '../../ecs/travel/party';
import type { World } from '../../ecs/world';
import { bareBuild } from '../../rules/pieces/build';
import { endFight } from '../combat/fights';
import { applyEffects } from '../effects';
import { closeRun } from '../road/ending';
import { tally } from '../ruler/tallies';
import { forgetStats } from '../stats';
import { forgiven } from '../trial/record';
import { startingBuild } from '../ventures/longDescent';
/** Whichever first skill was practised most. */
export function keptSkill({ ruler: { skills } }: World): FirstSkill {
  return FIRST_SKILLS.toSorted((a, b) => (skills[b] ?? -1) - (skills[a] ?? -1))[0];
}

/** The same name, titles, standing and record, and one skill to begin with. */
function nextRuler(world: World): Ruler {
  const { id, name, titles, title, prestige, flags } = world.ruler;
  const tallies = { ...world.ruler.tallies, rebirths: tally(world, 'rebirths') + 1 };
  for (const each of LIVED_AGAIN) delete tallies[each];
  const kept = flags.filter((flag) => !MISSIONS.some((mission) => flag === missionFlag(mission.id)));
  return { ...newRuler(id, name, keptSkill(world)), titles, title, prestige, tallies, flags: kept };
}

/** What has been claimed stays claimed, so that a rebirth pays nothing twice. */
function nextStory({ story }: World, boon: BoonId, edict: number): Story {
  return {
    ...story,
    edict,
    bowls: {},
    scenes: newStory().scenes,
    trial: null,
    skippedLessons: [...LESSON_IDS],
    ending: null,
    boons: [...story.boons, boon].slice(-MOST_BOONS),
  };
}

/** The realm, its fleet, its clerks and their orders go on, all but the wheel. The ruler and the story begin again. */
export function beReborn(world: World, boon: BoonId, die: StartingDieId | 'own', edict: number): void {
  const { chisel, faces } = world.pieces.build;
  if (world.road.run) abandonRun(world);
  removeEntity(world, buildingOf(world, 'rebirthWheel')!);
  world.story = nextStory(world, boon, edict);
  world.ruler = nextRuler(world);
  world.road.contracts = [];
  world.road.docket = forgiven(world.road.docket);
  world.pieces = {
    ...newPieces(),
    build: die === 'own' ? { ...bareBuild(), chisel, faces } : startingBuild(die),
    lastHard: tally(world, 'deliveries'),
  };
  world.components.Traveller.stamina[rulerOf(world)] = START.stamina;
  forgetStats(world);
  world.emit({ type: 'reborn', boon });
  applyEffects(world, BOONS[boon].gifts, 'quests');
}

function abandonRun(world: World): void {
  const { Traveller, Dice, Fighter } = world.components;
  const ruler = rulerOf(world);
  if (Fighter.step[ruler] > 0) endFight(world, world.parties.ruler, ruler, 'slipped');
  Dice.face[ruler] = Traveller.event[ruler] = 0;
  closeRun(world);
}
