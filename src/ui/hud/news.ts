import { ITEMS } from '../../data/ruler/items';
import { TITLES } from '../../data/ruler/titles';
import { t } from '../../data/text';
import { say, toast, useEvents } from '../kit';

/** Toasts for the ruler's own milestones. */
export function useNews(): void {
  useEvents((events) => {
    const levelled = events.findLast((event) => event.type === 'levelled');
    if (levelled)
      toast(say(t('升到 {level} 级', 'You reach level {level}'), { level: levelled.level }), {
        tone: 'good',
        icon: 'exp',
      });
    for (const event of events) {
      if (event.type === 'titleEarned')
        toast(say(t('获得称号“{title}”', 'New title: {title}'), { title: TITLES[event.title].name }), {
          tone: 'good',
          icon: 'prestige',
        });
      if (event.type === 'itemGained' && event.held)
        toast(
          say(t('行囊已满，{item}先替你收着。', 'The inventory is full, so {item} is kept for you.'), {
            item: ITEMS[event.item].name,
          }),
          { tone: 'warning', icon: event.item },
        );
    }
  });
}
