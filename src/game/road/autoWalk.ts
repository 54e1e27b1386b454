import { PROXY } from '../../data/road/numbers';
import { NATURES } from '../../data/road/souls';
import { enemiesOf, sheetOf } from '../../ecs/travel/enemies';
import type { World } from '../../ecs/world';
import { hearingOf } from '../../systems/road/judgement';
import { hasMet } from '../../systems/road/met';
import { healthShare, phaseOf, rulerSquare, runOf } from '../../systems/road/situation';
import { tally } from '../../systems/ruler/tallies';
import { openEvent } from '../../systems/travel/events';
import { hearingsOf } from '../../systems/trial/record';
import { command, type CommandDef } from '../command';
import { refusal, type Refusal } from '../refusal';
import { ROAD_COMMANDS } from './commands';
import { unlessPhase } from './phases';
import { usualStep } from './usual';

function meetsSomethingNew(world: World): boolean {
  const [phase, { fight }] = [phaseOf(world), runOf(world)];
  if (phase === 'event') return !hasMet(world, 'event', openEvent(world).id);
  if (phase === 'judge') return hearingsOf(world, hearingOf(world).life) < NATURES.length;
  if (!fight) return false;
  const stranger = enemiesOf(world).some((enemy) => !hasMet(world, 'enemy', sheetOf(world, enemy).kind.id));
  return stranger || healthShare(world) < PROXY.leastHealth;
}

function cannotAutoWalk(world: World): Refusal | undefined {
  const [{ route, pastTurnOff }, { plan }] = [rulerSquare(world), runOf(world)];
  if (tally(world, `${pastTurnOff ? route : plan}Runs`) < PROXY.runs)
    return refusal('notMastered', { runs: PROXY.runs });
  return runOf(world).venture || meetsSomethingNew(world) ? refusal('needsYou') : undefined;
}

/** 代行: the usual step, on a route that the player has mastered. It is refused at anything new. */
export const autoWalk = command(
  'autoWalk',
  {},
  {
    refuse: (world) =>
      unlessPhase(world, 'roll', 'fork', 'land', 'event', 'fight', 'judge') ?? cannotAutoWalk(world),
    run(world): void {
      const step = usualStep(world);
      (ROAD_COMMANDS.find(({ type }) => type === step.type) as CommandDef).run(world, step);
    },
    offers: () => [{}],
  },
);
