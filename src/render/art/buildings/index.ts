import type { BuildingId } from '../../../data/ids';
import { box, type Point } from '../geometry';
import { hide, picture, type Picture } from '../marks';
import { STONE } from '../palette';

export interface BuildingArt extends Picture {
  rotor?: Picture & { pivot: Point };
}

export function buildingStage(_id: BuildingId, level: number): number {
  return [1, 3, 6, 9].filter((from) => level >= from).length;
}

export function buildingPicture(id: BuildingId, level: number): BuildingArt {
  const height = 20 + 20 * buildingStage(id, level);
  return picture(hide(box(-60, -height, 120, height), STONE, 'fret'));
}

export function bridgeDeck(level: number, along: number): Point {
  return { x: -160 + 320 * along, y: -Math.min(level, 6) * 12 * Math.sin(Math.PI * along) };
}
