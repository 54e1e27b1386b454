import { RESTOCK_DELIVERIES, type SellerId } from '../../data/pieces/numbers';
import {
  berthsView,
  buildOf,
  offerView,
  pieceView,
  rulerView,
  sellersView,
  workbenchView,
  type Command,
  type OfferedPiece,
  type PieceView,
  type Rebuilding,
  type Session,
} from '../../game';
import { piecesIn, withPiece, type Berth, type Build } from '../../rules/pieces/build';
import { pick, drawsFrom, shuffled, type Draw } from '../../rules/random';
import { best } from '../best';
import { TASTES, type Memory } from '../road/memory';
import type { Outing } from '../road/outings';
import type { Style } from '../style';
import { appraiser, GLANCE, STUDY, type Appraisal } from './appraisal';
import { shifted, somePlots, someShifts } from './layout';

type Taking = Extract<Rebuilding, { type: 'takePiece' }>;

/** A change must promise this much, or it may be only the rehearsal's luck: for a free place, and in place of another piece. */
const MARGINS = { offer: { adding: 0.98, replacing: 1.01 }, purchase: { adding: 1.01, replacing: 1.04 } };
const MOVE_MARGIN = 1.015;
const PLOTS_TRIED = 4;
const SHIFTS_TRIED = 16;
const TIDY_EVERY = 4;
/** Reputation that it keeps for blueprints. */
const SAVINGS = 400;

function suits(style: Style, { colour, curse }: PieceView): boolean {
  return (style.colour === null || colour === style.colour) && (curse === 0 || style.morals !== 'saint');
}

/** Free places if there are any, and otherwise those that are taken. */
function takingsOf(session: Session, piece: OfferedPiece, draw: Draw, seller?: SellerId): Taking[] {
  const build = session.look(buildOf);
  const taking = (berth: Berth): Taking => ({
    type: 'takePiece',
    piece: piece.id,
    ...(seller && { seller }),
    ...berth,
  });
  if (piece.place === 'road')
    return session
      .look(workbenchView)
      .roads.filter(({ open }) => open)
      .flatMap(({ route, room }) => {
        const placed = build.works.filter((work) => work.route === route).map(({ place }) => place);
        const plots =
          placed.length < room
            ? somePlots(build, route, PLOTS_TRIED, draw)
            : shuffled(placed, draw).slice(0, PLOTS_TRIED);
        return plots.map((at) => taking({ route, at }));
      });
  const berths = session.look(berthsView, piece.id, seller).filter(({ take }) => !take.refusal);
  const free = berths.filter(({ replaces }) => !replaces);
  return (free.length > 0 ? free : berths).map(({ at }) => taking(at === undefined ? {} : { at }));
}

/** Glances at every option, and studies the best place for each of the best pieces. Undefined if none is worth it. */
function bestTaking(
  session: Session,
  appraise: Appraisal,
  options: readonly Taking[],
  margins: { adding: number; replacing: number },
): Taking | undefined {
  const now = session.look(buildOf);
  const after = (taking: Taking): Build =>
    withPiece(now, session.look(pieceView, taking.piece), taking, taking.piece);
  const ranked = options
    .map((taking) => ({ taking, worth: appraise(after(taking), GLANCE) }))
    .sort((a, b) => b.worth - a.worth);
  const finalists = ranked
    .filter(
      ({ taking }, index) =>
        index === 1 || ranked.findIndex((each) => each.taking.piece === taking.piece) === index,
    )
    .slice(0, 3);
  const studied = ({ taking }: { taking: Taking }): number =>
    appraise(
      after(taking),
      STUDY,
      session.look(pieceView, taking.piece).place === 'belt' ? TASTES : undefined,
    );
  if (finalists.length === 0) return undefined;
  const winner = best(finalists, studied);
  const { place } = session.look(pieceView, winner.taking.piece);
  const adds =
    piecesIn(after(winner.taking)).length > piecesIn(now).length &&
    !session.look(pieceView, winner.taking.piece).cuts;
  const bar =
    appraise(now, STUDY, place === 'belt' ? TASTES : undefined) * (adds ? margins.adding : margins.replacing);
  return studied(winner) > bar ? winner.taking : undefined;
}

/** Answers every offer that is waiting. */
export function* answerOffers(
  session: Session,
  style: Style,
  appraisal: () => Appraisal,
): Generator<Command> {
  for (let offer; style.drafts !== 'never' && (offer = session.look(offerView));) {
    const draw = drawsFrom(offer.number + session.view().tick);
    const options = offer.pieces
      .filter((piece) => suits(style, piece))
      .flatMap((piece) => takingsOf(session, piece, draw));
    const taking =
      style.drafts === 'atRandom'
        ? pick(options, draw())
        : bestTaking(session, appraisal(), options, MARGINS.offer);
    yield taking ?? offer.pass.command;
  }
}

/** Looks through each new stock once, and buys at most one piece from each seller. */
function* shop(session: Session, style: Style, outing: Outing, memory: Memory): Generator<Command> {
  const { deliveries, tick } = session.view();
  const round = Math.floor(deliveries / RESTOCK_DELIVERIES);
  if (round === memory.shopped) return;
  memory.shopped = round;
  for (const { seller, pieces } of session.look(sellersView).sellers) {
    const spare = session.look(rulerView).purses.reputation.amount - SAVINGS;
    const affordable = pieces.filter(
      (piece) => suits(style, piece) && !piece.take.refusal && (piece.price.reputation ?? -Infinity) <= spare,
    );
    const options = affordable.flatMap((piece) => takingsOf(session, piece, drawsFrom(tick), seller));
    const taking = bestTaking(session, appraiser(session, outing, memory), options, MARGINS.purchase);
    if (taking && !session.check(taking)) yield taking;
  }
}

/** Tries a few moves of its works, and makes the best if that bears study. */
export function* tidy(session: Session, outing: Outing, memory: Memory, draw: Draw): Generator<Command> {
  const [build, appraise] = [session.look(buildOf), appraiser(session, outing, memory)];
  const shifts = someShifts(build, SHIFTS_TRIED, draw);
  if (shifts.length === 0) return;
  const shift = best(shifts, (each) => appraise(shifted(build, each), GLANCE));
  if (appraise(shifted(build, shift), STUDY) > appraise(build, STUDY) * MOVE_MARGIN) yield shift;
}

/** Offers, sellers and the layout, between two runs. */
export function* tendPieces(
  session: Session,
  style: Style,
  outing: Outing,
  memory: Memory,
): Generator<Command> {
  yield* answerOffers(session, style, () => appraiser(session, outing, memory));
  if (style.drafts !== 'searching') return;
  yield* shop(session, style, outing, memory);
  const { deliveries, tick } = session.view();
  if (deliveries < memory.tidied + TIDY_EVERY) return;
  memory.tidied = deliveries;
  yield* tidy(session, outing, memory, drawsFrom(tick));
}
