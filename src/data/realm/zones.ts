import type { ZoneId } from '../ids';
import type { Need } from '../needs';
import { ACHIEVEMENTS } from '../story/achievements';
import { t, type Text } from '../text';

const hall = (at: number): Need => ({ type: 'building', building: 'yanwangHall', at });

/** A zone also needs the one before it to be open. */
export const ZONES: Record<ZoneId, { name: Text; about: Text; needs: readonly Need[] }> = {
  outer: {
    name: t('外围区', 'Outskirts'),
    about: t('差事从这里接起。', 'Where the contracts are taken.'),
    needs: [],
  },
  core: {
    name: t('核心区', 'Riverside'),
    about: t('所有的魂都要过这条河。', 'Every soul has this river to cross.'),
    needs: [hall(3)],
  },
  production: {
    name: t('生产区', 'Production Quarter'),
    about: t('炉火昼夜不息。', 'The furnaces never go out.'),
    needs: [hall(5), { type: 'transports', at: 50 }, ...ACHIEVEMENTS.build_basic.goals],
  },
  battle: {
    name: t('战斗区', 'Battle Quarter'),
    about: t('往下的门都在这里。', 'All the doors that lead down.'),
    needs: [hall(7), { type: 'prestige', at: 300 }],
  },
  rebirth: {
    name: t('轮回区', 'Rebirth Quarter'),
    about: t('路的尽头，也是开头。', 'The end of the road, and its start.'),
    needs: [hall(10), { type: 'prestige', at: 1000 }],
  },
};
