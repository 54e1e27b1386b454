import { t, type Text } from '../../data/text';
import type { Phase } from '../../ecs/road/state';
import type { World } from '../../ecs/world';
import { phaseOf } from '../../systems/road/situation';
import { refusal, type Refusal } from '../refusal';

const TASKS: Record<Phase, Text> = {
  contract: t('接差事', 'take a contract'),
  roll: t('掷骰', 'roll'),
  fork: t('选路', 'choose a way'),
  land: t('落脚', 'land'),
  event: t('做抉择', 'choose an option'),
  fight: t('应战', 'fight'),
  judge: t('审判', 'judge'),
  receipt: t('收起回执', 'put the receipt away'),
};

export function unlessPhase(world: World, ...phases: Phase[]): Refusal | undefined {
  const phase = phaseOf(world);
  return phases.includes(phase) ? undefined : refusal('wrongPhase', { phase: TASKS[phase] });
}

/** Offers that only make sense, and can only be worked out, in one phase. */
export function during<Offer>(
  phase: Phase,
  offers: (world: World) => readonly Offer[],
): (world: World) => readonly Offer[] {
  return (world) => (phaseOf(world) === phase ? offers(world) : []);
}
