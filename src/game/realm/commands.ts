import { AUCTION_COMMANDS } from './bidding';
import { BUILDING_COMMANDS } from './building';
import { MARKET_COMMANDS } from './dealing';
import { PRODUCTION_COMMANDS } from './producing';
import { SHOP_COMMANDS } from './shopping';

export const REALM_COMMANDS = [
  ...BUILDING_COMMANDS,
  ...PRODUCTION_COMMANDS,
  ...SHOP_COMMANDS,
  ...MARKET_COMMANDS,
  ...AUCTION_COMMANDS,
];
