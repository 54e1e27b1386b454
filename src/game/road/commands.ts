import type { CommandOf } from '../command';
import { TRIAL_COMMANDS } from '../trial/commands';
import { cast } from './casting';
import { FIGHT_COMMANDS } from './fighting';
import { JOURNEY_COMMANDS } from './journey';
import { MOVE_COMMANDS } from './moves';

export const ROAD_COMMANDS = [
  ...JOURNEY_COMMANDS,
  ...TRIAL_COMMANDS,
  ...MOVE_COMMANDS,
  ...FIGHT_COMMANDS,
  cast,
];
export type RoadCommand = CommandOf<(typeof ROAD_COMMANDS)[number]>;
