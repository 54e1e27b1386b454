import type { Sprite } from 'pixi.js';
import { BUILDING_IDS, type BuildingId } from '../../data/ids';
import { BUILDING_NAMES } from '../../data/realm/names';
import type { WorldPicture } from '../../game';
import { buildingPicture, buildingStage, solidBounds, type Picture } from '../art';
import { LAMPLIGHT } from '../art/palette';
import { SITES } from '../geometry/layout';
import { box, centre, contains, grown, overlaps, placed, type Box, type Point } from '../geometry/shapes';
import { glow, stand, type Mark } from '../land/mark';
import type { Timeline } from '../stage/motion';
import { motifOf } from '../stage/prints';
import type { Stage } from '../stage/stage';
import { shroud } from './shroud';

/** Units below its foot at which a building's name hangs, where that is not the usual. */
const PLAQUE_DROPS: Partial<Record<BuildingId, number>> = { naiheBridge: 96, ghostGate: 78 };
const TURN_SECONDS = 40;

function markOf(id: BuildingId, picture: Picture): Mark {
  return stand(motifOf(picture), SITES[id]);
}

function coveredBy(id: BuildingId, picture: Picture): Box {
  const { x, y, width, height } = solidBounds(picture);
  return placed(
    box(x, Math.min(y, -60), x + width, Math.max(y + height, (PLAQUE_DROPS[id] ?? 16) + 14)),
    SITES[id],
  );
}

/** The twelve buildings: baked into the land, but for the parts that turn. */
export class Town {
  private readonly shown = new Map<BuildingId, { look: string; level: number; stage: number; area: Box }>();
  private readonly rotors = new Map<BuildingId, Sprite>();

  constructor(private readonly stage: Stage) {}

  match(buildings: WorldPicture['buildings']): void {
    const { plaques, settings } = this.stage;
    for (const id of BUILDING_IDS)
      this.build(id, buildings[id].level, !buildings[id].open && buildings[id].level === 0);
    plaques.set(
      'buildings',
      BUILDING_IDS.map((id) => {
        const { level, ready } = buildings[id];
        const kind = `plaque ${level === 0 ? 'scene-site' : ''} ${ready ? 'scene-ready' : ''}`;
        const text = settings.say(BUILDING_NAMES[id]) + (level > 0 ? ` · ${level}` : '');
        return { kind, text, x: SITES[id].x, y: SITES[id].y + (PLAQUE_DROPS[id] ?? 16) };
      }),
    );
  }

  /** What a building covers, as it stands or at some other level. */
  areaOf(id: BuildingId, level = this.shown.get(id)?.level ?? 0): Box {
    const standing = this.shown.get(id);
    // Measuring a building means drawing it.
    if (standing?.stage === buildingStage(id, level)) return standing.area;
    return coveredBy(id, buildingPicture(id, level));
  }

  buildingAt(point: Point): BuildingId | undefined {
    const under = [...this.shown].filter(([, { area }]) => contains(area, point));
    const distance = (area: Box): number => Math.abs(centre(area).x - point.x);
    return under.sort(([, a], [, b]) => distance(a.area) - distance(b.area))[0]?.[0];
  }

  /** The new shape unfolds from the ground, unlit, and then its windows light. */
  raise(id: BuildingId, level: number, line: Timeline): void {
    const { plaques, view, motion } = this.stage;
    const print = plaques.picture(
      markOf(id, buildingPicture(id, level)),
      Math.min(2, this.stage.camera.usualZoom * view.density),
    );
    const [dark, bright, plain] = [0.4, 1.7, 1].map((light) => `brightness(${light})`);
    line.fromTo(
      print,
      { clipPath: 'inset(100% 0% 0%)', filter: dark },
      { clipPath: 'inset(0% 0% 0%)', duration: 0.55, ease: 'power2.inOut' },
    );
    line
      .to(print, { filter: this.stage.settings.reducedMotion ? plain : bright, duration: 0.15 })
      .to(print, { filter: plain, duration: 0.3 });
    line.call(() => {
      this.build(id, level, false);
      // It stays until the land under it has been painted again.
      motion.timeline(() => print.remove()).to(print, { opacity: 0, duration: 0.3 }, 0.6);
    });
  }

  update(): void {
    const { clock, seen } = this.stage;
    for (const [id, rotor] of this.rotors) {
      rotor.rotation = (clock / TURN_SECONDS) * Math.PI * 2;
      rotor.visible = overlaps(seen, this.shown.get(id)?.area ?? seen);
    }
  }

  private build(id: BuildingId, level: number, misted: boolean): void {
    const { land, prints, ground } = this.stage;
    const shape = `${id}:${buildingStage(id, level)}`;
    const look = `${shape}:${misted}`;
    const old = this.shown.get(id);
    if (old) old.level = level;
    if (old?.look === look) return;
    const picture = buildingPicture(id, level);
    const { rotor } = picture;
    const area = coveredBy(id, picture);
    const light = level > 0 ? [glow(LAMPLIGHT, 0.26, SITES[id], (area.right - area.left) * 0.8, 60)] : [];
    this.shown.set(id, { look, level, stage: buildingStage(id, level), area });
    land.set(id, look, () => [...light, markOf(id, picture), ...(misted ? shroud(grown(area, 30)) : [])]);
    this.rotors.get(id)?.destroy();
    this.rotors.delete(id);
    if (!rotor) return;
    const sprite = ground.addChild(prints.sprite(`rotor:${shape}`, () => motifOf(rotor), 0.7));
    sprite.pivot.copyFrom(rotor.pivot);
    sprite.position.set(SITES[id].x + rotor.pivot.x, SITES[id].y + rotor.pivot.y);
    this.rotors.set(id, sprite);
  }
}
