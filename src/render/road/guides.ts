import { Container } from 'pixi.js';
import type { RunPicture, Spot } from '../../game';
import { pointOf } from '../geometry/board';
import { box } from '../geometry/shapes';
import { fill, haze, stroke, type Motif } from '../paint/brush';
import type { Label } from '../stage/signs';
import type { Stage } from '../stage/stage';

const CORNERS = 'M-29 -15V-29H-15M15 -29H29V-15M29 15V29H15M-15 29H-29V15';

function marker(colour: string, pointer: boolean): Motif {
  const paint: Motif['paint'] = (brush) => {
    if (pointer) haze(brush, colour, 0.3, { x: 0, y: 0 }, 48);
    stroke(brush, '#14121c', pointer ? 6 : 4.4, CORNERS);
    stroke(brush, colour, pointer ? 3.4 : 2, CORNERS);
    if (pointer) fill(brush, colour, 'M0 -35L-10 -52Q0 -47 10 -52Z');
  };
  return { bounds: box(-48, -54, 48, 48), paint };
}

/** Counts out the tiles ahead before a roll, and frames those that can be landed on after it. */
export class Guides {
  private readonly view = new Container();
  private shown = '';

  constructor(private readonly stage: Stage) {
    stage.ground.addChild(this.view);
  }

  match(run: RunPicture | null): void {
    const { prints, tags } = this.stage;
    const landings = run?.landings ?? [];
    const under = (spot: Spot, kind: string, text: string): Label => ({
      kind,
      text,
      x: pointOf(spot).x,
      y: pointOf(spot).y + 32,
    });
    const counts = (run?.ahead ?? []).flatMap((spot, face, all) =>
      spot && spot.place !== all[face - 1]?.place ? [under(spot, 'count', String(face + 1))] : [],
    );
    const nudges = landings
      .filter(({ nudge }) => nudge !== 0)
      .map(({ spot, nudge }) => under(spot, 'nudge', nudge > 0 ? '+1' : '−1'));
    tags.set('guides', [...counts, ...nudges]);
    const shown = JSON.stringify(landings);
    if (shown === this.shown) return;
    this.shown = shown;
    for (const old of this.view.removeChildren()) old.destroy();
    for (const { spot, nudge } of landings) {
      const sprite =
        nudge === 0
          ? prints.sprite('landing', () => marker('#ffe2a0', true))
          : prints.sprite('nudging', () => marker('#5fd6bd', false));
      this.view.addChild(sprite).position.copyFrom(pointOf(spot));
    }
  }

  update(): void {
    for (const frame of this.view.children) frame.scale.set(0.97 + 0.05 * Math.sin(this.stage.clock * 5));
  }
}
