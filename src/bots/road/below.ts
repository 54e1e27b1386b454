import { DEPTH_IDS, type DepthId } from '../../data/ids';
import type { StairsId } from '../../data/ventures/descent';
import {
  descentView,
  haulView,
  rehearseFloor,
  stepView,
  type Command,
  type Session,
  type Taste,
} from '../../game';
import { pick } from '../../rules/random';
import { sumOf } from '../../rules/fees';
import { best } from '../best';
import { aimsOf } from '../estate/aims';
import type { Appraisal } from '../pieces/appraisal';
import { answerOffers } from '../pieces/drafting';
import type { Style } from '../style';
import { freshMemory, TASTES, type Memory } from './memory';
import { walkRun } from './run';

/* Choosing what to do between floors. */

const DEALS = 2;
/** It stakes a haul on a floor that it wins at least this often in rehearsal. */
const BOLD_ENOUGH = 0.75;
const WEARY = 0.75;
const STAIRS_LIKED: readonly StairsId[] = ['armoury', 'wardrobe', 'dispensary', 'teaRoom', 'spring', 'sheer'];

/** Finds the way of steering that suits its build on this floor. */
export function sizeUp(session: Session, style: Style, memory: Memory, depth: DepthId): void {
  if (style.plans && !style.coasts)
    memory.taste = best(TASTES, (taste) => session.look(rehearseFloor, { depth, taste, deals: DEALS }).fate);
}

/** From a floor's receipt: on down, if the story wants the next one and the odds are good. */
export function goDeeper(session: Session, style: Style, memory: Memory): Command | undefined {
  const deeper = session.look(haulView)?.deeper;
  if (!deeper || deeper.descend.refusal || !style.plans || style.coasts) return undefined;
  const { depth } = deeper;
  if ((aimsOf(session).tallies.depthsCleared ?? 0) <= DEPTH_IDS.indexOf(depth)) return undefined;
  sizeUp(session, style, memory, depth);
  const { wins } = session.look(rehearseFloor, { depth, taste: memory.taste, deals: 2 * DEALS });
  return wins >= BOLD_ENOUGH ? deeper.descend.command : undefined;
}

/** By how it would fare on some of the floors that are left. */
function appraiserBelow(session: Session, { taste }: Memory): Appraisal {
  const left = DEPTH_IDS.slice(session.view().floor);
  const sample = [...new Set([0, 0.35, 0.7, 0.99].map((share) => pick(left, share)))];
  const known = new Map<string, number>();
  return (build, deals, tastes = [taste]) => {
    const key = JSON.stringify([build, deals, tastes.length]);
    const fateBy = (each: Taste): number =>
      sumOf(
        sample.map(
          (depth) =>
            session.look(rehearseFloor, {
              depth,
              taste: each,
              build,
              fresh: true,
              deals: Math.ceil(deals / 10),
            }).fate,
        ),
      );
    return known.get(key) ?? known.set(key, Math.max(...tastes.map(fateBy))).get(key)!;
  };
}

function chooseStairs(session: Session, style: Style): Command {
  const { next, mended } = session.look(descentView)!;
  if (style.coasts || next!.stairs.length === 0) return session.look(stepView).primary;
  const wanted = mended < WEARY ? ['spring', 'dispensary', ...STAIRS_LIKED] : STAIRS_LIKED;
  return best(next!.stairs, ({ id }) => -wanted.indexOf(id)).descend.command;
}

/** Plays a Long Descent to its end. The highlighted button lets offers wait. */
export function* playDescent(session: Session, style: Style): Generator<Command> {
  const memory = freshMemory();
  for (;;) {
    yield* walkRun(session, style, memory);
    if (session.view().ended) return;
    if (session.view().phase === 'receipt') yield { type: 'goOn' };
    if (!style.coasts) yield* answerOffers(session, style, () => appraiserBelow(session, memory));
    sizeUp(session, style, memory, session.look(descentView)!.next!.depth);
    yield chooseStairs(session, style);
  }
}
