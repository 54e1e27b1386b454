import { BELONGING_COMMANDS } from './belongings';
import { HONOUR_COMMANDS } from './honours';
import { LEARNING_COMMANDS } from './learning';

export const RULER_COMMANDS = [...LEARNING_COMMANDS, ...BELONGING_COMMANDS, ...HONOUR_COMMANDS];
