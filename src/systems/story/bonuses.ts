import { ACHIEVEMENT_IDS, ACHIEVEMENT_MODIFIERS, ACHIEVEMENTS } from '../../data/story/achievements';
import { BOONS, HARDER_ROAD } from '../../data/story/rebirth';
import { t } from '../../data/text';
import type { World } from '../../ecs/world';
import type { Bonus } from '../system';

const ANOTHER_LIFE: Bonus = { name: t('转世', 'Rebirth'), modifiers: HARDER_ROAD };

export function storyBonuses({ story }: World): Bonus[] {
  const earned = ACHIEVEMENT_IDS.filter((id) => story.finished.includes(id));
  return [
    ...earned.map((id) => ({ name: ACHIEVEMENTS[id].name, modifiers: ACHIEVEMENT_MODIFIERS[id] ?? [] })),
    ...story.boons.flatMap((boon) => [BOONS[boon], ANOTHER_LIFE]),
  ];
}
