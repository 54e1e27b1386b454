import { INTENTS } from '../../data/road/enemies';
import type { Phase } from '../../ecs/road/state';
import { enemiesOf, sheetOf, weakestEnemy } from '../../ecs/travel/enemies';
import { rulerOf } from '../../ecs/travel/party';
import type { World } from '../../ecs/world';
import { NUMBERED_ACTS } from '../../rules/combat';
import { fullDamage } from '../../systems/combat/blows';
import {
  escortOf,
  healthShare,
  phaseOf,
  rulerConditions,
  rulerSquare,
  runOf,
} from '../../systems/road/situation';
import { openEvent } from '../../systems/travel/events';
import { missionRoad, nextDepth, stairsOpen } from '../../systems/ventures/plans';
import { shownIntent } from '../../systems/ventures/wardens';
import type { RoadCommand } from './commands';
import { cannotMove, cannotTake } from './moves';

/** Below this share of health, the usual lane is the safe one. */
const BOLD_HEALTH = 0.6;

function usualWay(world: World): RoadCommand {
  if (!rulerSquare(world).pastTurnOff) return { type: 'takeWay', way: runOf(world).plan };
  return { type: 'takeWay', way: healthShare(world) >= BOLD_HEALTH ? 'wild' : 'official' };
}

function usualOption(world: World): RoadCommand {
  const { options = [], usual = 0 } = openEvent(world);
  const open = options.map((option) => !cannotTake(world, option));
  return { type: 'choose', option: open[usual] ? usual : open.indexOf(true) };
}

/** Guards against what would cost a soul or is a smash, but never twice running, so that a fight always ends. */
function usualAnswer(world: World): RoadCommand {
  const { cursed, stats } = rulerConditions(world);
  const threatened = enemiesOf(world).some((enemy) => {
    const act = NUMBERED_ACTS[shownIntent(world, world.parties.ruler, rulerOf(world), enemy)];
    return INTENTS[act.id].threatens || (cursed && fullDamage(sheetOf(world, enemy), act, stats) > 0);
  });
  if (threatened && !escortOf(world).poised) return { type: 'guard' };
  return { type: 'attack', target: world.components.Fighter.number[weakestEnemy(world, rulerOf(world))] };
}

function usualOuting(world: World): RoadCommand {
  const [stairs] = stairsOpen(world);
  if (world.descent) return { type: 'descend', depth: nextDepth(world) ?? 'saw', ...(stairs && { stairs }) };
  return { type: 'accept', contract: world.road.contracts[0].id, route: missionRoad(world), tier: 0 };
}

const USUAL: Record<Phase, (world: World) => RoadCommand> = {
  contract: usualOuting,
  roll: (world) => (cannotMove(world) ? { type: 'rest' } : { type: 'roll' }),
  fork: usualWay,
  land: () => ({ type: 'land', nudge: 0 }),
  event: usualOption,
  fight: usualAnswer,
  judge: () => ({ type: 'judge', verdict: 'clerk' }),
  receipt: () => ({ type: 'goOn' }),
};

/** The sensible next step, which is always legal: what the primary button does, and what 代行 chooses. */
export function usualStep(world: World): RoadCommand {
  return USUAL[phaseOf(world)](world);
}
