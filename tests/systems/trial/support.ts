import type { Nature } from '../../../src/data/road/types';
import { removeSouls, spawnSoul } from '../../../src/ecs/road/souls';
import type { World } from '../../../src/ecs/world';
import { tells } from '../../../src/rules/cases';
import { nextCase } from '../../../src/systems/trial/hearing';
import { scenario } from '../../support/scenario';

/** Makes a life's next case have that truth, by having heard the other. */
export const due = (life: string, truth: Nature) => (world: World) =>
  void world.road.docket.push({
    life,
    hearings: 1,
    truth: truth === 'good' ? 'wicked' : 'good',
    verdict: null,
    by: 'ruler',
    proven: false,
    returns: null,
  });

export const carryingOnly = (life: string) => (world: World) => {
  removeSouls(world);
  spawnSoul(world, { life, grade: 'common' });
};

/** A game in which that life stands trial. */
export function trialOf(life: string, truth: Nature, arranged = scenario()) {
  const game = arranged.edit(due(life, truth)).at(29, 'wild').tiles().edit(carryingOnly(life)).start();
  game.playUntil('judge');
  const { answers } = nextCase(game.world, life);
  return {
    ...game,
    askTelling: { type: 'ask', question: answers.findIndex(tells) } as const,
    askIdle: { type: 'ask', question: answers.findIndex((answer) => !tells(answer)) } as const,
  };
}
