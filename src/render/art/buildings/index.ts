import type { BuildingId } from '../../../data/ids';
import { boundsOf, cornersOf, type Point } from '../geometry';
import { picture, place, type Drawing, type Picture } from '../marks';
import { deckAt, naiheBridge } from './bridge';
import { ghostGate } from './gate';
import { yanwangHall } from './hall';
import { hells } from './hellMouth';
import { homeTerrace } from './lookout';
import { karmaMirror, trigrams } from './mirror';
import { wangchuanRiver, waterWheel } from './riverside';
import type { Rotor } from './rotor';
import { rebirthWheel, sixPaths } from './wheel';
import { forge, mint, pillShop, refinery } from './workshops';

/** A building seen from the front, with the middle of its foot on the origin. */
export interface BuildingArt extends Picture {
  /** Drawn over the rest, in the same units, and turning about its pivot. */
  rotor?: Picture & { pivot: Point };
}

interface Design {
  draw: (stage: number) => Drawing;
  rotor?: (stage: number) => Rotor | undefined;
  /** The levels at which it changes shape. */
  steps?: readonly number[];
}

const USUAL_STEPS = [1, 3, 6, 9];
/** For the buildings that stop at level 5. */
const SHORT_STEPS = [1, 3, 4, 5];

const DESIGNS: Record<BuildingId, Design> = {
  yanwangHall: { draw: yanwangHall },
  naiheBridge: { draw: naiheBridge },
  wangchuanRiver: { draw: wangchuanRiver, rotor: waterWheel },
  ghostGate: { draw: ghostGate, steps: SHORT_STEPS },
  homeTerrace: { draw: homeTerrace, steps: SHORT_STEPS },
  mint: { draw: mint },
  refinery: { draw: refinery },
  pillShop: { draw: pillShop },
  forge: { draw: forge },
  hells: { draw: hells },
  rebirthWheel: { draw: rebirthWheel, rotor: sixPaths, steps: [1] },
  karmaMirror: { draw: karmaMirror, rotor: trigrams, steps: SHORT_STEPS },
};

/** From 0, the bare site, to at most 4. Levels of one stage look alike. */
export function buildingStage(id: BuildingId, level: number): number {
  return (DESIGNS[id].steps ?? USUAL_STEPS).filter((from) => level >= from).length;
}

export function buildingPicture(id: BuildingId, level: number): BuildingArt {
  const stage = buildingStage(id, level);
  const body = picture(DESIGNS[id].draw(stage));
  const turning = DESIGNS[id].rotor?.(stage);
  if (!turning) return body;
  const rotor = { ...picture(place(turning.pivot, turning.drawing)), pivot: turning.pivot };
  return { ...body, rotor, bounds: boundsOf([body.bounds, rotor.bounds].flatMap(cornersOf)) };
}

/** A point on the way over 奈何桥, from 0 at the near bank to 1 at the far one. */
export function bridgeDeck(level: number, along: number): Point {
  return deckAt(buildingStage('naiheBridge', level), along);
}
