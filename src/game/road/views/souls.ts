import type { Grade, TraitId } from '../../../data/ids';
import type { Text } from '../../../data/text';
import { lifeOf } from '../../../ecs/road/souls';
import type { Passenger } from '../../../ecs/road/state';
import type { World } from '../../../ecs/world';

export interface SoulView {
  life: string;
  name: Text;
  line: Text;
  grade: Grade;
  trait: TraitId;
}

export function soulView(world: World, soul: Passenger): SoulView {
  const { name, line, trait } = lifeOf(world, soul);
  return { life: soul.life, name, line, grade: soul.grade, trait };
}
