export { componentsView, type ComponentView } from './census';
export { entityView, membersView, trackEntity, type Change, type EntityView, type Link } from './entity';
export type { Value } from './meanings';
export { matchesOf, scheduleView, type Stage } from './schedule';
export { entityOf, identify, type Identity, type Thing } from './things';
