/** The door to the simulation. Each feature's views are in its own folder. */
export type { GameEvent } from '../ecs/events';
export type { Phase } from '../ecs/road/state';
export type { World } from '../ecs/world';
export type { Spot } from '../rules/board';
export type { Progress } from '../systems/needs';
export type { Probe } from '../systems/schedule';
export type { Choice } from './choice';
export type { Command } from './commands';
export type { Game, Outcome } from './game';
export { checkName, type NewGame } from './newWorld';
export type { Refusal } from './refusal';
export { newSession, openSession, type Session } from './session';
export type { Summary } from './summary';
