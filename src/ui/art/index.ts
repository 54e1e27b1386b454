export { BuildingPicture } from './BuildingPicture';
export { DieFace, Icon, type IconId } from './Icon';
export { CarvedFace, PieceIcon } from './PieceIcon';
export { Portrait } from './Portrait';
export { CUBE_SIDES } from './cube';
export { SignIcon } from './SignIcon';
