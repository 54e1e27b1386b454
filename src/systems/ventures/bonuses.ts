import { DEPTH_IDS } from '../../data/ids';
import { CURSE } from '../../data/pieces/numbers';
import { DEPTHS } from '../../data/story/depths';
import { t } from '../../data/text';
import { DESCENT, STAIRS, type StairsId } from '../../data/ventures/descent';
import { BELOW, BOWL } from '../../data/ventures/numbers';
import type { Floor, Mission } from '../../data/ventures/types';
import type { Modifier } from '../../data/vocabulary';
import type { World } from '../../ecs/world';
import { compound } from '../../rules/growth';
import { isFloor } from '../../rules/ventures/ground';
import type { Bonus } from '../system';

/** A venture, under way or thought of, with the bowls drunk for it and the stairs that lead to it. */
export interface Undertaking {
  venture: Floor | Mission;
  bowls: number;
  stairs?: StairsId;
}

export function undertakingOf({ content, road, descent }: World): Undertaking | null {
  const run = road.run?.venture;
  return run
    ? { venture: content.ventureById.get(run.id)!, bowls: run.bowls, stairs: descent?.stairs.at(-1) }
    : null;
}

const BOWL_NAME = t('孟婆的汤', 'Meng Po’s bowl');
const DESCENT_NAME = t('闯十八层', 'The Long Descent');

function depthModifiers({ descent }: World, { depth }: Floor): readonly Modifier[] {
  if (!descent)
    return depth === 'rift' ? [] : [...BELOW, { stat: 'wardenHealth', times: DEPTHS[depth].might }];
  const below = DEPTH_IDS.indexOf(depth) - 1;
  return (['wardenHealth', 'enemyAttack', 'hazard'] as const).map((stat) => ({
    stat,
    times: DESCENT[stat].first + DESCENT[stat].each * below,
  }));
}

function descentBonuses({ descent, ruler }: World): Bonus[] {
  if (!descent) return [];
  const cursed: Modifier = {
    stat: 'maxHealth',
    times: compound(DESCENT.curse, Math.floor(ruler.yezhang / CURSE)),
  };
  return [
    { name: DESCENT_NAME, modifiers: [...DESCENT.modifiers, cursed] },
    ...descent.stairs.map((id) => ({ name: STAIRS[id].name, modifiers: STAIRS[id].modifiers ?? [] })),
  ];
}

export function ventureBonuses(world: World, undertaking: Undertaking | null): Bonus[] {
  const lasting = [...world.content.edicts.slice(0, world.story.edict), ...descentBonuses(world)];
  if (!undertaking) return lasting;
  const { venture, bowls, stairs } = undertaking;
  const modifiers = [
    ...(venture.modifiers ?? []),
    ...(isFloor(venture) ? depthModifiers(world, venture) : []),
    ...((stairs && STAIRS[stairs].floorModifiers) ?? []),
  ];
  return [
    ...lasting,
    { name: venture.name, modifiers },
    ...Array<Bonus>(bowls).fill({ name: BOWL_NAME, modifiers: BOWL.modifiers }),
  ];
}
