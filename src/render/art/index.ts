/** Every figure, building and sign in the game, as plain data, and the painter that puts them on a canvas. */
export { bridgeDeck, buildingPicture, buildingStage, type BuildingArt } from './buildings';
export type { Bounds, Point } from './geometry';
export { solidBounds, type Picture } from './marks';
export { bake, paint } from './paint';
export { carvingMark, pieceName, piecePicture, workPicture } from './pieces';
export { puppetName, puppetOf, type PuppetId } from './puppets';
export {
  bustOf,
  placeParts,
  stillOf,
  type Gait,
  type Part,
  type Pose,
  type Puppet,
  type Role,
} from './puppets/rig';
export { soulPuppet } from './puppets/souls';
export { actIcon, dieFace, tileSeal } from './signs';
export { thingIcon, type ThingId } from './icons';
export { signPicture } from './ventures';
