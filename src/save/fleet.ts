import { fleetSchema } from '../ecs/fleet/state';
import { resource } from './section';

export const fleet = resource('fleet', fleetSchema);
