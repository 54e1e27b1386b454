import { lanesOf, type WorldPicture } from '../game';
import { BRINK } from './geometry/layout';
import { entrance } from './land/entrance';
import { flora } from './land/flora';
import { forest } from './land/forest';
import { ground } from './land/ground';
import { bedrock, cavern } from './land/hells/cavern';
import { river } from './land/river';
import { roads } from './land/roads';
import { suburbs, vigilLamps } from './land/suburbs';
import { Air } from './life/air';
import { Meadow } from './life/meadow';
import { Waters } from './life/waters';
import { moodAt, TITLE_PICTURE } from './places';
import { placeNames } from './road/names';
import type { Stage } from './stage/stage';

/** The land, the sky and the weather: all of the picture that takes no part in a beat. */
export class Scenery {
  private readonly meadow: Meadow;
  private readonly waters: Waters;
  private readonly air: Air;

  constructor(private readonly stage: Stage) {
    stage.land.set('scenery', 0, () => [
      ...bedrock(),
      ...ground(),
      ...river(),
      ...entrance(),
      ...flora(),
      ...forest(),
    ]);
    this.meadow = new Meadow(stage);
    this.waters = new Waters(stage);
    this.air = new Air(stage);
  }

  match({ karma, run, buildings, lamps }: WorldPicture): void {
    const { board, land, plaques, settings } = this.stage;
    const hall = buildings.yanwangHall.level;
    land.set('roads', lanesOf('rebirthRoad', karma).length, () => roads(karma));

    land.set('suburbs', hall, () => suburbs(hall));
    land.set('lamps', lamps, () => vigilLamps(lamps));
    plaques.set('places', placeNames(settings.say, karma, run?.depth ? null : board.course));
  }

  update(seconds: number, picture: WorldPicture, duelling: boolean): void {
    const { board, camera, land, backdrop, wash } = this.stage;
    // A frame after the command that led down, which has enough to do.
    land.set('cavern', board.courseName, () => cavern(board.course));
    const mood = moodAt(camera.goal, picture);
    const below = camera.goal.y > BRINK;
    const weather = below || picture.weather === 'clear' ? null : picture.weather;
    const tint = duelling ? 'duel' : (weather ?? '');
    backdrop.setMood(mood);
    if (wash.dataset.air !== tint) wash.dataset.air = tint;
    this.stage.element.toggleAttribute('data-duel', duelling);
    this.air.climate = below ? 'depths' : picture === TITLE_PICTURE ? 'festival' : (weather ?? mood);
    this.waters.crowd = mood === 'festival' ? 3 : 1;
    this.waters.current = weather === 'flood' ? 7 : 1;
    this.meadow.update();
    this.waters.update(seconds);
    this.air.update(seconds);
  }
}
