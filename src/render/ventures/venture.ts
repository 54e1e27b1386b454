import type { WorldPicture } from '../../game';
import { Actor } from '../actors/actor';
import type { Stage } from '../stage/stage';
import { Burdens } from './burdens';
import { Marks } from './marks';
import { Pawn } from './pawn';
import { Throng } from './throng';
import { Tide } from './tide';
import { Warden } from './warden';
import './ventures.css';

/** All that a rule of the board puts on the stage, on a floor of hell or a chapter's run. */
export class Venture {
  readonly marks: Marks;
  readonly pawn: Pawn;
  readonly warden: Warden;
  private readonly tide: Tide;
  private readonly burdens: Burdens;
  private readonly throng: Throng;

  constructor(
    private readonly stage: Stage,
    ruler: Actor,
  ) {
    this.marks = new Marks(stage);
    this.tide = new Tide(stage);
    this.pawn = new Pawn(stage, ruler);
    this.warden = new Warden(stage);
    this.burdens = new Burdens(stage, ruler);
    this.throng = new Throng(stage, ruler);
  }

  /** Shows the tiles as they are now. The figures are left for a beat to walk. */
  matchTiles({ tiles, run }: WorldPicture, animated: boolean): void {
    this.marks.match(tiles, run, animated);
    this.tide.match(tiles, run, animated);
    this.burdens.match(tiles, run?.ground ?? null);
  }

  matchFigures(picture: WorldPicture): void {
    this.pawn.match(picture.run?.ground?.pawn ?? null);
    this.warden.match(picture.run);
    this.throng.match(picture);
  }

  update(seconds: number, duelling: boolean): void {
    this.marks.update(seconds, duelling);
    this.tide.update(seconds);
    this.pawn.update(this.stage.clock, duelling);
    this.warden.update(seconds, duelling);
    this.burdens.update(duelling);
    this.throng.update(seconds);
  }
}
