import type { Place } from '../../data/story/places';
import { closePanel, openPanel, scene, wantedRoute } from '../kit';

/** Takes the player to where something can be done. */
export function leadTo(place: Place): void {
  if (place.panel === 'road') {
    closePanel();
    wantedRoute.value = place.route ?? 'usual';
    scene.peek()?.focus('escort');
  } else {
    openPanel(place.panel, place.panel === 'realm' ? place.building : place.tab);
  }
}
