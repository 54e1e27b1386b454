/** What the player can see of the road. A view of one phase is null in every other. */
export * from './board';
export * from './contracts';
export * from './events';
export * from './fight';
export * from './judgement';
export * from './moves';
export * from './run';
export type { SoulView } from './souls';
