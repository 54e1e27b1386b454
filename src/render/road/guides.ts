import { Container } from 'pixi.js';
import type { Command, RunPicture, Spot } from '../../game';
import { keyOf } from '../geometry/board';
import { box, contains, placed, type Point } from '../geometry/shapes';
import { fill, haze, stroke, type Motif } from '../paint/brush';
import type { Label } from '../stage/signs';
import type { Stage } from '../stage/stage';
import { PLOT_AREA } from './works';

const TILE_AREA = box(-37, -40, 37, 40);
const CORNERS = 'M-29 -15V-29H-15M15 -29H29V-15M29 15V29H15M-15 29H-29V15';

function marker(colour: string, pointer: boolean): Motif {
  const paint: Motif['paint'] = (brush) => {
    if (pointer) haze(brush, colour, 0.3, { x: 0, y: 0 }, 48);
    stroke(brush, '#14121c', pointer ? 7.5 : 6, CORNERS);
    stroke(brush, colour, pointer ? 4 : 2.8, CORNERS);
    if (pointer) fill(brush, colour, 'M0 -35L-10 -52Q0 -47 10 -52Z');
  };
  return { bounds: box(-48, -54, 48, 48), paint };
}

function onePerTile<Each extends { spot: Spot }>(all: Each[]): Each[] {
  return all.filter((each) => each === all.find(({ spot }) => keyOf(spot) === keyOf(each.spot)));
}

/** Counts out the tiles ahead before a roll, and frames those that can be landed on after it. */
export class Guides {
  private readonly view = new Container();
  private shown = '';
  private landings: RunPicture['landings'] = [];

  constructor(private readonly stage: Stage) {
    stage.ground.addChild(this.view);
  }

  match(run: RunPicture | null): void {
    const { prints, tags } = this.stage;
    // Where several reach one tile, as at the road's end, the least nudge and the lowest number stand for all.
    const landings = onePerTile(
      (run?.landings ?? []).toSorted((a, b) => Math.abs(a.nudge) - Math.abs(b.nudge)),
    );
    const ahead = onePerTile((run?.ahead ?? []).toSorted((a, b) => a.number - b.number));
    this.landings = landings;
    const under = (spot: Spot, kind: string, text: string): Label => ({
      kind: run?.ground ? `${kind} scene-backed` : kind,
      text,
      x: this.stage.board.pointOf(spot).x,
      y: this.stage.board.pointOf(spot).y + 32,
    });
    const counts = ahead.map(({ spot, number }) => under(spot, 'count', String(number)));
    const nudges = landings
      .filter(({ nudge }) => nudge !== 0)
      .map(({ spot, nudge }) => under(spot, 'nudge', nudge > 0 ? `+${nudge}` : `−${-nudge}`));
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
      this.view.addChild(sprite).position.copyFrom(this.stage.board.pointOf(spot));
    }
  }

  /** The command that lands on the framed tile at a point. Off the lanes, what stands behind a tile counts as that tile. */
  commandAt(point: Point): Command | undefined {
    const gap = (spot: Spot): number =>
      Math.hypot(this.stage.board.pointOf(spot).x - point.x, this.stage.board.pointOf(spot).y - point.y);
    return this.landings
      .filter(({ spot }) =>
        contains(
          placed(
            spot.lane || spot.route === 'descent' ? TILE_AREA : PLOT_AREA,
            this.stage.board.pointOf(spot),
          ),
          point,
        ),
      )
      .sort((a, b) => gap(a.spot) - gap(b.spot))[0]?.command;
  }

  update(): void {
    for (const frame of this.view.children) frame.scale.set(0.97 + 0.05 * Math.sin(this.stage.clock * 5));
  }
}
