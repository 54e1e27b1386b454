import type { JSX } from 'preact';
import { STATIONS } from '../../data/fleet/stations';
import { WEATHERS } from '../../data/fleet/weather';
import { t } from '../../data/text';
import type { GameEvent } from '../../game';
import { say, toast, useEvents } from '../kit';
import { Followed } from './Followed';

const NEWS = {
  jamBegan: t('{station}排起了长队。', 'A queue is building at the {station}.'),
  jamCleared: t('{station}通了。', 'The {station} is moving again.'),
  wraithRose: t(
    '等得太久，{station}生出了厉鬼：通行减半。',
    'The long wait has bred a wraith at the {station}, which now passes half as many.',
  ),
  beaten: t('{station}的厉鬼散了。', 'The wraith at the {station} is laid to rest.'),
  wandered: t('{station}的厉鬼自己走了。', 'The wraith has wandered off from the {station}.'),
  weather: t('{name}：{about}', '{name}. {about}'),
};

function tell(event: GameEvent): void {
  if (event.type === 'weatherChanged' && event.weather !== 'clear') {
    const { name, about } = WEATHERS[event.weather];
    toast(say(NEWS.weather, { name, about }));
  }
  if (!('station' in event)) return;
  const blanks = { station: STATIONS[event.station].name };
  if (event.type === 'wraithLeft')
    toast(say(event.beaten ? NEWS.beaten : NEWS.wandered, blanks), { tone: 'good' });
  else toast(say(NEWS[event.type], blanks), { tone: event.type === 'jamCleared' ? 'good' : 'plain' });
}

export function FleetOverlay(): JSX.Element {
  useEvents((events) => events.forEach(tell));
  return <Followed />;
}
