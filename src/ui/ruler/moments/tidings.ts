import { FREE_SKILL_EVERY, SEAL_EVERY, SEALS } from '../../../data/ruler/growth';
import { SKILLS } from '../../../data/ruler/skills';
import { TITLES } from '../../../data/ruler/titles';
import { t } from '../../../data/text';
import { levelGains, type GameEvent, type Session } from '../../../game';
import type { IconId } from '../../art';
import { modifierText, say } from '../../kit';

export interface Moment {
  /** Without one, the ruler's own portrait. */
  icon?: IconId;
  stamp: string;
  title: string;
  lines: string[];
  bringsSeal?: boolean;
}

function rise(from: number, to: number, game: Pick<Session, 'look'>): Moment {
  const passes = (every: number): boolean => Math.floor(to / every) > Math.floor(from / every);
  return {
    stamp: say(t('晋级', 'Risen')),
    title: say(t('升至 {to} 级', 'Level {to}'), { to }),
    lines: [
      ...game.look(levelGains, from, to).map(modifierText),
      ...(passes(SEAL_EVERY) ? [say(t('可领一枚印', 'A seal to take'))] : []),
      ...(passes(FREE_SKILL_EVERY) ? [say(t('可免费学一门技能', 'A free skill'))] : []),
    ],
    bringsSeal: passes(SEAL_EVERY),
  };
}

function honour(event: GameEvent): Moment[] {
  switch (event.type) {
    case 'titleEarned': {
      const { name, modifiers } = TITLES[event.title];
      return [
        {
          icon: 'prestige',
          stamp: say(t('受封', 'Title')),
          title: say(name),
          lines: modifiers.map(modifierText),
        },
      ];
    }
    case 'skillLearnt': {
      const { name, about } = SKILLS[event.skill];
      return [{ icon: event.skill, stamp: say(t('习得', 'Learnt')), title: say(name), lines: [say(about)] }];
    }
    case 'sealTaken': {
      const { name, each } = SEALS[event.colour];
      return [
        {
          icon: `seal_${event.colour}`,
          stamp: say(t('授印', 'Sealed')),
          title: say(name),
          lines: each.map(modifierText),
        },
      ];
    }
    default:
      return [];
  }
}

/** Several levels gained at once make one moment. */
export function momentsIn(events: readonly GameEvent[], game: Pick<Session, 'look'>): Moment[] {
  const levels = events.flatMap((event) => (event.type === 'levelled' ? [event.level] : []));
  const risen = levels.length > 0 ? [rise(levels[0] - 1, levels.at(-1)!, game)] : [];
  return [...risen, ...events.flatMap(honour)];
}
