import type { Grade, TraitId } from '../../../data/ids';
import type { Text } from '../../../data/text';
import { lifeOf } from '../../../ecs/road/souls';
import type { Passenger } from '../../../ecs/road/state';

export interface SoulView {
  life: string;
  name: Text;
  line: Text;
  grade: Grade;
  trait: TraitId;
}

export function soulView(soul: Passenger): SoulView {
  const { name, line, trait } = lifeOf(soul);
  return { life: soul.life, name, line, grade: soul.grade, trait };
}
