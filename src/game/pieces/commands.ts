import { z } from 'zod';
import { amount, contentId } from '../../data/content/language';
import { ROAD_IDS, type RoadId } from '../../data/ids';
import { OFFERS, SELLER_IDS, SELLERS, type SellerId } from '../../data/pieces/numbers';
import { PIECE_PLACES, type Piece, type PiecePlace } from '../../data/pieces/types';
import { DICE } from '../../data/road/numbers';
import { ROUTES } from '../../data/road/routes';
import { DESCENT } from '../../data/ventures/descent';
import type { World } from '../../ecs/world';
import { occupant, plotsOn, withPiece, withSwap, type Berth, type Build } from '../../rules/pieces/build';
import { dropPiece, movePiece, takePiece } from '../../systems/pieces/building';
import {
  isOfferCursed,
  isOwned,
  markSold,
  offerOf,
  offersWaiting,
  roomOn,
  stockOf,
} from '../../systems/pieces/offers';
import { phaseOf } from '../../systems/road/situation';
import { gain, pay } from '../../systems/ruler/purses';
import { command, type CommandOf } from '../command';
import { cannotPay, lacks, refusal, type Refusal } from '../refusal';

const berth = { at: amount.optional(), route: z.enum(ROAD_IDS).optional() };
const berthSchema = z.object(berth);

/** A run is walked with the build that it set out with. */
export function cannotRebuild(world: World): Refusal | undefined {
  return phaseOf(world) === 'contract' || phaseOf(world) === 'receipt' ? undefined : refusal('betweenRuns');
}

/** Whether there is such a place at all, taken or not. */
function noSuchBerth(world: World, place: PiecePlace, { at = 0, route }: Berth): Refusal | undefined {
  if (place === 'die') return at >= 1 && at <= DICE.faces ? undefined : refusal('noSuchFace');
  if (place === 'belt')
    return at >= 1 && at <= roomOn(world, 'belt')
      ? undefined
      : refusal('noSuchHook', { room: roomOn(world, 'belt') });
  if (!route) return refusal('roadNeeded');
  return plotsOn(route).includes(at) ? lacks(world, ROUTES[route].needs) : refusal('notAPlot');
}

function overfull(world: World, { works }: Build, route: RoadId | undefined): Refusal | undefined {
  const room = roomOn(world, 'road');
  return route && works.filter((work) => work.route === route).length > room
    ? refusal('roadFull', { road: ROUTES[route].name, room })
    : undefined;
}

/** Every place that a piece could be put, whether or not it may. */
export function berthsFor(world: World, { place, cuts }: Pick<Piece, 'place' | 'cuts'>): Berth[] {
  if (cuts) return [{}];
  if (place === 'road') return ROAD_IDS.flatMap((route) => plotsOn(route).map((at) => ({ route, at })));
  const count =
    place === 'die' ? DICE.faces : Math.min(roomOn(world, 'belt'), world.pieces.build.belt.length + 1);
  return Array.from({ length: count }, (_, index) => ({ at: index + 1 }));
}

/** The first place that is free, or else the first of all. */
export function usualBerth(world: World, piece: Piece): Berth {
  const { build } = world.pieces;
  const open = berthsFor(world, piece).filter((each) => !cannotPlace(world, piece, each));
  return open.find((each) => occupant(build, piece, each) === null) ?? open[0] ?? {};
}

function cannotPlace(world: World, piece: Piece, to: Berth): Refusal | undefined {
  if (isOwned(world, piece))
    return piece.cuts ? refusal('unchanged') : refusal('alreadyWorn', { name: piece.name });
  if (piece.cuts) return undefined;
  return (
    noSuchBerth(world, piece.place, to) ??
    overfull(world, withPiece(world.pieces.build, piece, to, piece.id), to.route)
  );
}

const onShow = (world: World, seller?: SellerId): Piece[] =>
  seller ? stockOf(world, seller) : offerOf(world);

/** From the offer, or from a seller. Whatever is in its place is given up. */
const take = command(
  'takePiece',
  { piece: contentId(), seller: z.enum(SELLER_IDS).optional(), ...berth },
  {
    refuse(world, { piece: id, seller, ...to }): Refusal | undefined {
      const piece = onShow(world, seller).find((each) => each.id === id);
      if (!piece) return refusal(!seller && offersWaiting(world) === 0 ? 'noOffer' : 'notOffered');
      return (
        cannotRebuild(world) ??
        cannotPlace(world, piece, to) ??
        (seller && cannotPay(world, SELLERS[seller].price[piece.colour]))
      );
    },
    run(world, { piece: id, seller, ...to }): void {
      const piece = world.content.pieceById.get(id)!;
      const cursed = piece.cursed === true || (!seller && isOfferCursed(world));
      if (seller) {
        pay(world, SELLERS[seller].price[piece.colour], 'shop');
        markSold(world, piece);
      } else world.pieces.answered++;
      takePiece(world, piece, to, cursed);
    },
    offers: (world) =>
      cannotRebuild(world)
        ? []
        : [undefined, ...SELLER_IDS].flatMap((seller) =>
            onShow(world, seller).map((piece) => ({
              piece: piece.id,
              ...(seller && { seller }),
              ...usualBerth(world, piece),
            })),
          ),
  },
);

const passOffer = command(
  'passOffer',
  {},
  {
    refuse: (world) => (offersWaiting(world) === 0 ? refusal('noOffer') : undefined),
    run(world): void {
      world.pieces.answered++;
      if (world.descent) world.descent.health = Math.min(1, world.descent.health + DESCENT.passing);
      else gain(world, 'reputation', OFFERS.reputation, 'quests');
    },
    offers: () => [{}],
  },
);

function berthsInUse(world: World, place: PiecePlace): Berth[] {
  return cannotRebuild(world)
    ? []
    : berthsFor(world, { place }).filter((each) => occupant(world.pieces.build, { place }, each) !== null);
}

/** It is free. Two pieces change places. */
const move = command(
  'movePiece',
  { place: z.enum(['die', 'road']), from: berthSchema, to: berthSchema },
  {
    refuse(world, { place, from, to }): Refusal | undefined {
      const { build } = world.pieces;
      if (occupant(build, { place }, from) === null) return refusal('nothingThere');
      if (from.at === to.at && (place === 'die' || from.route === to.route)) return refusal('unchanged');
      return (
        cannotRebuild(world) ??
        noSuchBerth(world, place, to) ??
        overfull(world, withSwap(build, place, from, to), to.route)
      );
    },
    run: (world, { place, from, to }) => movePiece(world, place, from, to),
    offers: (world) =>
      (['die', 'road'] as const).flatMap((place) =>
        berthsInUse(world, place).map((from) => ({ place, from, to: { ...from, at: from.at! + 1 } })),
      ),
  },
);

/** On the die, no `at` means the chisel. */
function droppedAt({ content, pieces }: World, place: PiecePlace, from: Berth): Piece | undefined {
  const id =
    place === 'die' && from.at === undefined ? pieces.build.chisel : occupant(pieces.build, { place }, from);
  return id === null ? undefined : content.pieceById.get(id);
}

const drop = command(
  'dropPiece',
  { place: z.enum(PIECE_PLACES), ...berth },
  {
    refuse: (world, { place, ...from }) =>
      droppedAt(world, place, from) ? cannotRebuild(world) : refusal('nothingThere'),
    run: (world, { place, ...from }) => dropPiece(world, droppedAt(world, place, from)!, from),
    offers: (world) => [
      { place: 'die' as const },
      ...PIECE_PLACES.flatMap((place) => berthsInUse(world, place).map((from) => ({ place, ...from }))),
    ],
  },
);

export const PIECE_COMMANDS = [take, passOffer, move, drop];
export type Rebuilding = Extract<
  CommandOf<(typeof PIECE_COMMANDS)[number]>,
  { type: 'takePiece' | 'movePiece' }
>;

/** The build that a legal command would leave, or the one there is. */
export function buildAfter({ content, pieces: { build } }: World, change?: Rebuilding): Build {
  if (!change) return build;
  return change.type === 'movePiece'
    ? withSwap(build, change.place, change.from, change.to)
    : withPiece(build, content.pieceById.get(change.piece)!, change, change.piece);
}
