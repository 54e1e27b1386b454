import type { Sprite } from 'pixi.js';
import { CROSSING_IDS, STATION_IDS, type CrossingId } from '../../data/fleet/stations';
import type { RoadId } from '../../data/ids';
import { ROUTES } from '../../data/road/routes';
import { fill as fillText, t } from '../../data/text';
import type { Lanterns } from '../../game';
import { Actor } from '../actors/actor';
import { puppetOf, stillOf } from '../art';
import { GOLD, JADE, LAMPLIGHT } from '../art/palette';
import { SMOKE } from '../beats/bursts';
import { pointOf } from '../geometry/board';
import { box, contains, grown } from '../geometry/shapes';
import { stand, type Mark } from '../land/mark';
import { paintLantern } from '../land/motifs/wayside';
import { downwards, fill, stroke, type Motif } from '../paint/brush';
import { motifOf } from '../stage/prints';
import type { Stage } from '../stage/stage';
import { QUEUES, queueWidth } from './queues';
import { overFerry } from './ways';

const WAITING = t('{count} 排队', '{count} waiting');
const HULL = 'M-78 -20Q-50 -4 0 -4Q56 -4 82 -26Q66 12 0 12Q-58 12 -78 -20Z';
const AWNING = 'M-38 -5Q-40 -36 -10 -38H8Q30 -36 28 -5Z';

const BOAT: Motif = {
  bounds: box(-96, -84, 104, 24),
  paint: (brush) => {
    stroke(brush, `${JADE}70`, 1.2, 'M-92 14q20 7 50 4M-30 20h64M48 16q26 2 48 -6');
    stroke(brush, '#1c1418', 2.6, 'M58 -12L66 -66q2 -8 14 -4M-56 -50L-88 18');
    fill(brush, downwards(brush, -38, -5, '#8a6a38', '#3d2c1c'), AWNING);
    stroke(brush, '#1c1418', 1, `${AWNING}M-24 -5Q-26 -30 -12 -38M-6 -5V-38M12 -5Q14 -30 6 -38`);
    fill(brush, '#14121c', 'M-66 -12Q-66 -34 -58 -42L-70 -44L-56 -56L-42 -44L-52 -42Q-44 -30 -46 -7Z');
    fill(brush, downwards(brush, -26, 12, '#6b4129', '#1c1418'), HULL);
    stroke(brush, GOLD, 1, HULL);
    paintLantern(brush, { x: 80, y: -58 }, LAMPLIGHT);
  },
};

/** 牛头 and 马面 stand over the fork of a road that has guards. */
function guards(road: RoadId): Mark[] {
  const { x, y } = pointOf({ route: road, lane: null, place: ROUTES[road].forkAt ?? 0 });
  return (['oxHead', 'horseFace'] as const).map((id, side) =>
    stand(motifOf(stillOf(puppetOf(id))), { x: x - 70 + side * 66, y: y - 38 }, side ? -0.66 : 0.66),
  );
}

/** What stands at the gate and the river besides the queues: their counts, the ferry boat, the wraiths, the guards. */
export class Crossings {
  private readonly wraiths = new Map<CrossingId, Actor>();
  private readonly boat: Sprite;

  constructor(private readonly stage: Stage) {
    this.boat = stage.ground.addChild(stage.prints.sprite('boat', () => BOAT));
  }

  /** For a few times a second. */
  match(fleet: Lanterns | undefined): void {
    const { tags, land, settings } = this.stage;
    const labels = STATION_IDS.flatMap((station) => {
      const queue = fleet?.queues[station];
      if (!queue?.jammed) return [];
      const { x, y } = QUEUES[station].head;
      const text = settings.say(fillText(WAITING, { count: queue.waiting.toLocaleString('en') }));
      return [{ kind: 'queue', text, x: x - 130, y: y + queueWidth(queue.waiting) * 0.8 + 40 }];
    });
    tags.set('queues', labels);
    for (const crossing of CROSSING_IDS) this.haunt(crossing, Boolean(fleet?.queues[crossing].wraith));
    const guarded = fleet?.guarded ?? [];
    land.set('guards', guarded.join(), () => guarded.flatMap(guards));
  }

  /** `duelling` hides the wraiths, one of which may be the enemy. */
  update(duelling: boolean): void {
    const { clock } = this.stage;
    const seen = grown(this.stage.seen, 160);
    this.boat.position.copyFrom(overFerry(0.5 - 0.5 * Math.cos(clock * 0.4)));
    this.boat.rotation = 0.03 * Math.sin(clock * 1.4);
    this.boat.visible = contains(seen, this.boat);
    for (const wraith of this.wraiths.values()) {
      wraith.view.visible = !duelling && contains(seen, wraith);
      wraith.body.swing = -0.4 + 0.5 * Math.sin(clock * 1.6);
      wraith.pose(clock);
    }
  }

  private haunt(crossing: CrossingId, haunted: boolean): void {
    const old = this.wraiths.get(crossing);
    if (haunted === (old !== undefined)) return;
    const { x, y } = QUEUES[crossing].head;
    this.stage.particles.throw({ ...SMOKE, count: 14, life: 1.2 }, { x: x + 70, y: y - 80 });
    old?.destroy();
    this.wraiths.delete(crossing);
    if (!haunted) return;
    const wraith = new Actor(this.stage, 'wraith', puppetOf('wraith'), 1.4, -1);
    wraith.standAt({ x: x + 70, y });
    this.wraiths.set(crossing, wraith);
  }
}
