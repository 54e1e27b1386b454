import { Keeper } from './keeper';
import { browserPlatform } from './platform';

export const keeper = new Keeper(browserPlatform());
