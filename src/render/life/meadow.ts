import type { Sprite } from 'pixi.js';
import { contains, grown, type Point } from '../geometry/shapes';
import { isClear, LILY_RED, nearness } from '../land/flora';
import { lilies } from '../land/motifs/plants';
import { times } from '../maths';
import { seeded, wobble } from '../paint/chance';
import type { Stage } from '../stage/stage';

/** None grows here, where it would be drawn over a bank or a house. Beyond are the white lilies of 轮回道. */
const TOWN = { from: 2760, to: 5250 };
/** Clumps in the whole scroll for each one that the detail allows in view. */
const SCREENS = 3;

/** The lilies that sway, among the many that are baked into the land. */
export class Meadow {
  private readonly beds: Point[];
  private readonly clumps: Sprite[] = [];

  constructor(private readonly stage: Stage) {
    const chance = seeded(90);
    this.beds = times(1200, () => ({ x: chance(100, 6800), y: chance(215, 340) })).filter(
      (at) => (at.x < TOWN.from || at.x > TOWN.to) && isClear(at, 60 * nearness(at.y)),
    );
  }

  update(): void {
    const { clock, detail, distant } = this.stage;
    const seen = grown(this.stage.seen, 60);
    const wanted = Math.min(this.beds.length, detail.life * SCREENS);
    while (this.clumps.length < wanted) this.clumps.push(this.plant(this.clumps.length));
    this.clumps.forEach((clump, index) => {
      clump.visible = index < wanted && !distant && contains(seen, clump);
      // A gust travels along the road.
      if (clump.visible)
        clump.skew.x = 0.1 * Math.sin(clock * 1.7 + index) + 0.16 * wobble(clock * 0.5 - clump.x / 400);
    });
  }

  private plant(index: number): Sprite {
    const at = this.beds[index];
    const [seed, colour] = [index % 3, at.x > TOWN.to ? '#d9ccff' : LILY_RED];
    const clump = this.stage.prints.sprite(`lilies:${seed}:${colour}`, () =>
      lilies(seed + 20, 2 + seed, colour),
    );
    clump.position.copyFrom(at);
    clump.scale.set(nearness(at.y) * 0.85);
    return this.stage.ground.addChildAt(clump, 0);
  }
}
