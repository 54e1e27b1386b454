export { BOT_IDS, BOTS, type BotId } from './roster';
export { playUntil, seat, type Seat, type Sitting, type Until } from './sitting';
