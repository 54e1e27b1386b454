/** The ways of getting from one tile to the next. Each adds its step to the end of a timeline. */
import { ROUTES } from '../../data/road/routes';
import type { Spot } from '../../game';
import { Actor } from '../actors/actor';
import { FROST } from '../art/palette';
import type { Point } from '../geometry/shapes';
import type { Timeline } from '../stage/motion';
import type { Company } from './beat';
import { sparks } from './bursts';
import { conjure } from './ventures';

type Gait = (line: Timeline, company: Company, to: Point, step: number) => void;

const HOP_SECONDS = 0.09;
const HOP_HEIGHT = 24;
const LIFT = { seconds: 0.7, height: 110 };

function cross(line: Timeline, ruler: Actor, to: Point, duration: number): number {
  const began = line.duration();
  line.call(() => (ruler.facing = to.x < ruler.x ? -1 : 1), [], began);
  line.to(ruler, { ...to, duration, ease: 'none' }, began);
  return began;
}

const hop: Gait = (line, { party: { ruler }, stage }, to, step) => {
  const [began, duration] = [cross(line, ruler, to, HOP_SECONDS), HOP_SECONDS / 2];
  const lift = stage.settings.reducedMotion ? 0 : HOP_HEIGHT;
  line.to(
    ruler.body,
    { lift, squash: -0.5, recoil: 0, stride: step % 2 ? -1 : 1, duration, ease: 'power1.out' },
    began,
  );
  line.to(ruler.body, { lift: 0, squash: 0.7, stride: 0, duration, ease: 'power1.in' }, began + duration);
};

const skid: Gait = (line, { party: { ruler }, stage, cue }, to) => {
  const began = cross(line, ruler, to, HOP_SECONDS * 1.5);
  line.to(ruler.body, { recoil: 0.8, squash: 0, duration: HOP_SECONDS }, began);
  line.call(
    () => {
      stage.particles.throw(sparks(FROST, 8), ruler);
      cue({ type: 'dodge' });
    },
    [],
    began,
  );
};

const ladled: Gait = (line, { party: { ruler }, stage, cue }, to) => {
  const ladle = conjure(stage, line, 'ladle', ruler, 2.4);
  const hold = (): void => void ladle.position.set(ruler.x + 12, ruler.up(0).y - 8);
  line.call(() => cue({ type: 'surge' })).call(hold);
  const began = cross(line, ruler, to, LIFT.seconds);
  const lift = stage.settings.reducedMotion ? 0 : LIFT.height;
  line.to(ruler.body, { lift, duration: LIFT.seconds / 2, yoyo: true, repeat: 1, onUpdate: hold }, began);
  line.call(() => ladle.destroy());
};

/** One hops, unless the rule of the board does the carrying. */
export function gaitOf({ venture, picture }: Company, from: Spot | undefined, to: Spot): Gait {
  const rule = picture().run?.ground?.rule;
  if (rule === 'ring' && to.place === ROUTES[to.route].length) return ladled;
  const slippery = rule === 'slide' || rule === 'current';
  return slippery && from && venture.marks.roleAt(from) === 'warning' ? skid : hop;
}
