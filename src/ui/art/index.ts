export { BuildingPicture } from './BuildingPicture';
export { DieFace, Icon, type IconId } from './Icon';
export { Portrait } from './Portrait';
