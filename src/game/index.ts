/** The door to the simulation. */
export type { GameEvent } from '../ecs/events';
export type { Phase } from '../ecs/road/state';
export { entityCount, type World } from '../ecs/world';
export type { Spot } from '../rules/board';
export { TRIP_MINUTES } from '../rules/fleet/capacity';
export { SQUARES } from '../rules/squares';
export type { Progress } from '../systems/needs';
export type { Probe } from '../systems/schedule';
export type { Choice } from './choice';
export type { Command } from './commands';
export type { Game, Outcome } from './game';
export { checkName, type NewGame } from './newWorld';
export type { Refusal } from './refusal';
export { newSession, openSession, type Session } from './session';
export type { Summary } from './summary';
