import type { Sprite } from 'pixi.js';
import { LAMPLIGHT } from '../art/palette';
import { BRINK } from '../geometry/layout';
import { box, contains, grown } from '../geometry/shapes';
import { afloat } from '../land/river';
import { ramp } from '../maths';
import { downwards, fill, haze, oval, stroke, type Motif } from '../paint/brush';
import { scatter } from '../paint/chance';
import type { Stage } from '../stage/stage';

/** 河灯: a candle in a paper lotus. */
const RIVER_LAMP: Motif = {
  bounds: box(-22, -24, 22, 16),
  paint: (brush) => {
    haze(brush, LAMPLIGHT, 0.5, { x: 0, y: -4 }, 22, 19);
    fill(
      brush,
      downwards(brush, -12, 3, '#ffd9c0', '#d8506a'),
      'M0 3Q-11 3 -13 -7Q-8 -6 -6 -3Q-7 -9 -4 -11L0 -5L4 -11Q7 -9 6 -3Q8 -6 13 -7Q11 3 0 3Z',
    );
    oval(brush, '#fff6d0', 0, -9, 2.2, 4.4);
  },
};

const GLINT: Motif = {
  bounds: box(-30, -6, 30, 6),
  paint: (brush) => stroke(brush, '#d8fff2', 1.3, 'M-28 1q7 -6 14 0t14 0t14 0t14 0'),
};

/** The stretch of river that the bridge hides. */
const UNDER_BRIDGE = [40, 215] as const;

/** What drifts down 忘川. */
export class Waters {
  /** Multiplies the lamps, and the speed of the current. */
  crowd = 1;
  current = 1;
  private readonly floats: Sprite[] = [];
  private flowed = 0;

  constructor(private readonly stage: Stage) {}

  update(seconds: number): void {
    const { detail, ground, prints, settings, clock } = this.stage;
    const seen = grown(this.stage.seen, 30);
    const wanted = detail.life * 3 * this.crowd;
    if (!settings.reducedMotion) this.flowed += seconds * this.current;
    while (this.floats.length < wanted) {
      const isLamp = this.floats.length % 2 === 0;
      this.floats.push(
        ground.addChildAt(
          isLamp ? prints.sprite('riverLamp', () => RIVER_LAMP) : prints.sprite('glint', () => GLINT),
          0,
        ),
      );
    }
    this.floats.forEach((float, index) => {
      const share = (scatter(index) + this.flowed * (0.007 + 0.005 * scatter(index + 99))) % 1;
      const y = 10 + (BRINK - 20) * share ** 1.3;
      const hidden =
        ramp(UNDER_BRIDGE[0] - 16, UNDER_BRIDGE[0], y) - ramp(UNDER_BRIDGE[1] - 30, UNDER_BRIDGE[1], y);
      float.position.copyFrom(
        afloat(0.12 + 0.76 * scatter(index + 7) + 0.02 * Math.sin(clock * 0.6 + index), y),
      );
      float.visible = index < wanted && hidden < 1 && contains(seen, float);
      float.scale.set(0.45 + 0.8 * ramp(0, 700, y));
      float.alpha =
        (1 - hidden) * ramp(1, 0.94, share) * (index % 2 ? 0.35 + 0.35 * Math.sin(clock * 1.6 + index) : 1);
    });
  }
}
