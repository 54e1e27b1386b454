import { ROUTES } from '../../data/road/routes';
import { terraceOf, type GroundView, spotOf, type Spot } from '../../game';
import { times } from '../maths';
import { pointOf } from './board';
import { courseOf, FIRST_COURSE, TERRACE, type Course } from './courses';
import type { Point } from './shapes';

/** A road has lanes close above it, so its terraces are lower than a floor's. */
const ROAD_TERRACE = 13;

/** The board as the run under way has shaped it: a floor lays its own course, and a tide raises terraces. */
export class RunBoard {
  /** The cavern keeps the last floor that was walked. */
  course: Course = FIRST_COURSE;
  private ground: GroundView | null = null;

  /** Units from one terrace to the next, or 0. */
  get terrace(): number {
    if (this.ground?.rule !== 'tide') return 0;
    return this.ground.depth ? TERRACE : ROAD_TERRACE;
  }

  get courseName(): string {
    const { depth, shape, start, slack } = this.course;
    return [depth, shape, start, slack].join();
  }

  match(ground: GroundView | null): void {
    const known = this.ground?.id === ground?.id;
    this.ground = ground;
    if (known || !ground?.depth) return;
    const { depth, rule, start, slack } = ground;
    this.course = courseOf({ depth, rule, start, slack });
  }

  /** Where a tile would lie without its terrace. */
  footOf(spot: Spot): Point {
    return spot.route === 'descent' ? this.course.points[spot.place] : pointOf(spot);
  }

  pointOf(spot: Spot): Point {
    const { x, y } = this.footOf(spot);
    return { x, y: y - this.terrace * terraceOf(spot.place) };
  }

  isInLoop({ route, place }: Spot): boolean {
    return route === 'descent' && this.course.loop.includes(this.course.points[place]);
  }

  /** A tile's point and those of the next so many, which go round where the course does. */
  onwards({ route, lane, place }: Spot, tiles: number): Point[] {
    const { loop, points } = this.course;
    const inLoop = route === 'descent' ? loop.indexOf(points[place]) : -1;
    return times(tiles + 1, (step) =>
      inLoop >= 0
        ? loop[(inLoop + step) % loop.length]
        : this.pointOf(spotOf(route, lane ?? 'wild', Math.min(ROUTES[route].length, place + step))),
    );
  }

  /** Which way one faces who stands on a tile. */
  headingAt(spot: Spot): 1 | -1 {
    const [here, next] = this.onwards(spot, 1);
    return next.x < here.x ? -1 : 1;
  }
}
