import { z } from 'zod';
import { SKILL_IDS, type SkillId } from '../../data/ids';
import { FACES } from '../../data/road/numbers';
import { SKILLS } from '../../data/ruler/skills';
import { soulsLost } from '../../ecs/road/souls';
import { rulerOf } from '../../ecs/travel/party';
import type { World } from '../../ecs/world';
import { endFight } from '../../systems/combat/fights';
import { winBackSoul } from '../../systems/road/passengers';
import { escortOf, runOf } from '../../systems/road/situation';
import { castCost, knows, spendCast } from '../../systems/ruler/skills';
import { ATTACK, carryOn, decide } from '../../systems/travel/decisions';
import { command } from '../command';
import { cannotPay, refusal, type Refusal } from '../refusal';
import { cannotTarget, everyTarget, targetOf, targetSchema } from './fighting';
import { cannotMove, faceSchema } from './moves';
import { unlessPhase } from './phases';

interface Cast {
  skill: SkillId;
  target?: number;
  face?: number;
}

interface Spell {
  refuse(world: World, cast: Cast): Refusal | undefined;
  run(world: World, cast: Cast): void;
}

const BLOW: Spell = {
  refuse: (world, { target }) => cannotTarget(world, target),
  run: (world, { skill, target }) => decide(world, { ...ATTACK, target: targetOf(world, target), skill }),
};

/** The active skills that are not simply a heavier blow. */
const SPELLS: Partial<Record<SkillId, Spell>> = {
  magic_shield: {
    refuse: (world) =>
      unlessPhase(world, 'fight') ?? (runOf(world).fight!.warded ? refusal('unchanged') : undefined),
    run: (world) => void (runOf(world).fight!.warded = true),
  },
  soul_trace: {
    refuse: (world) =>
      unlessPhase(world, 'roll', 'fork', 'land', 'event', 'fight') ??
      (soulsLost(world).length === 0 ? refusal('noneLost') : undefined),
    run: winBackSoul,
  },
  ghost_step: {
    refuse: (world) =>
      unlessPhase(world, 'fight') ?? (runOf(world).fight!.boss ? refusal('mustFace') : undefined),
    run(world): void {
      endFight(world, world.parties.ruler, rulerOf(world), 'slipped');
      carryOn(world);
    },
  },
  blink: {
    refuse: (world, { face }) =>
      cannotMove(world) ?? (face === undefined ? refusal('faceNeeded') : undefined),
    run: (world, { face }) => decide(world, { step: 'roll', rest: false, die: null, face: face! }),
  },
};

function notAtHand(world: World, skill: SkillId): Refusal | undefined {
  if (!knows(world, skill)) return refusal('notKnown');
  if (!SKILLS[skill].casting) return refusal('notActive');
  return world.ruler.carried.includes(skill) ? undefined : refusal('notCarried');
}

function notReady(world: World, skill: SkillId): Refusal | undefined {
  const { spent, fight } = runOf(world);
  if (spent.includes(skill))
    return refusal(world.parties.ruler.ground?.venture.terrain?.rule === 'hush' ? 'spoken' : 'spent');
  const rounds = fight ? (fight.readyAt[skill] ?? 0) - escortOf(world).round : 0;
  return rounds > 0
    ? refusal('cooling', { rounds })
    : cannotPay(world, { soulPower: castCost(world, skill) });
}

function waysToCast(world: World, skill: SkillId): Cast[] {
  if (skill === 'blink') return FACES.map((face) => ({ skill, face }));
  return skill in SPELLS ? [{ skill }] : everyTarget(world).map(({ target }) => ({ skill, target }));
}

export const cast = command(
  'cast',
  { skill: z.enum(SKILL_IDS), target: targetSchema, face: faceSchema.optional() },
  {
    refuse: (world, asked) =>
      notAtHand(world, asked.skill) ??
      (SPELLS[asked.skill] ?? BLOW).refuse(world, asked) ??
      notReady(world, asked.skill),
    run(world, asked): void {
      spendCast(world, asked.skill);
      (SPELLS[asked.skill] ?? BLOW).run(world, asked);
    },
    offers: (world) => world.ruler.carried.flatMap((skill) => waysToCast(world, skill)),
  },
);
