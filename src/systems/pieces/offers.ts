import { SEAL_COLOURS } from '../../data/ids';
import {
  OFFERS,
  RESTOCK_DELIVERIES,
  ROOM,
  SELLER_IDS,
  SELLERS,
  type SellerId,
} from '../../data/pieces/numbers';
import type { Piece, PiecePlace } from '../../data/pieces/types';
import type { Trigger } from '../../data/road/triggers';
import { DESCENT, STAIRS } from '../../data/ventures/descent';
import { CURSED_EVERY } from '../../data/ventures/edicts';
import type { TallyId } from '../../data/vocabulary';
import { STREAM_IDS } from '../../ecs/streams';
import type { Descent } from '../../ecs/ventures/state';
import type { World } from '../../ecs/world';
import { sumOf } from '../../rules/fees';
import { drawsFrom, seedStream, shuffled } from '../../rules/random';
import { meets } from '../needs';
import { tally } from '../ruler/tallies';
import { statOf } from '../stats';

/* Offers and stock are functions of the seed and of how far the ruler has come, so neither is stored. */

export function roomOn(world: World, place: 'belt' | 'road'): number {
  const grown = world.descent
    ? DESCENT.beltGrows.filter((floors) => tally(world, 'depthsCleared') > floors)
    : ROOM[place].grows.filter((chapters) => tally(world, 'chapters') >= chapters);
  return ROOM[place].first + grown.length + (place === 'belt' ? statOf(world, 'beltRoom') : 0);
}

/** One for each floor beaten, and those that its stairs promised. */
function offersBelow(world: World, { stairs, outcome }: Descent): number {
  const beaten = tally(world, 'depthsCleared') - 1;
  return outcome
    ? 0
    : beaten + sumOf(stairs.slice(0, Math.max(0, beaten - 1)).map((id) => STAIRS[id].offers ?? 0));
}

export function offersWaiting(world: World): number {
  const beyondTheFirst = (id: TallyId): number => Math.max(0, tally(world, id) - 1);
  const earned = world.descent
    ? offersBelow(world, world.descent)
    : Number(tally(world, 'deliveries') >= OFFERS.firstDelivery) +
      beyondTheFirst('chapters') +
      beyondTheFirst('depthsCleared') +
      tally(world, 'hardContracts') +
      tally(world, 'thanks');
  return Math.max(0, earned - world.pieces.answered);
}

/** A place is open from its first offer on. */
export function isOpen(world: World, place: PiecePlace): boolean {
  return world.pieces.answered + Math.min(1, offersWaiting(world)) > OFFERS.opening.indexOf(place);
}

/** A second of these would do nothing. */
export function isOwned({ pieces: { build } }: World, { id }: Piece): boolean {
  return build.belt.includes(id) || build.chisel === id;
}

function inOrderOfDraw(world: World, place: PiecePlace, use: number, nth: number): Piece[] {
  const life = seedStream(world.seed, STREAM_IDS.length + tally(world, 'rebirths'));
  return shuffled(
    world.content.pieces.filter((piece) => piece.place === place),
    drawsFrom(seedStream(seedStream(life, use), nth)),
  );
}

/** Whatever is taken from the offer in hand costs 业障, as a cursed piece does. */
export function isOfferCursed(world: World): boolean {
  return statOf(world, 'curses') > 0 && (world.pieces.answered + 1) % CURSED_EVERY === 0;
}

function needsWorks({ triggers = [] }: Piece): boolean {
  const isAboutWorks = (trigger: Trigger): boolean =>
    trigger.per === 'stops' || ('tile' in trigger && trigger.tile === 'work');
  return triggers.length > 0 && triggers.every(isAboutWorks);
}

/** One piece of each colour, all for the same place. Empty while none is waiting. */
export function offerOf(world: World): Piece[] {
  if (offersWaiting(world) === 0) return [];
  const { answered } = world.pieces;
  const { opening, cycle } = world.descent ? DESCENT.offers : OFFERS;
  const place = opening[answered] ?? cycle[(answered - opening.length) % cycle.length];
  const isForBeginners = ({ later, cursed, cuts }: Piece): boolean => !later && !cursed && !cuts;
  const drawn = inOrderOfDraw(world, place, 0, answered).filter(
    (piece) =>
      !isOwned(world, piece) &&
      !(world.descent && needsWorks(piece)) &&
      (answered >= opening.length || isForBeginners(piece)),
  );
  return SEAL_COLOURS.flatMap((colour) => drawn.find((piece) => piece.colour === colour) ?? []);
}

function stockRound(world: World): number {
  return Math.floor(tally(world, 'deliveries') / RESTOCK_DELIVERIES);
}

/** What a seller has left. */
export function stockOf(world: World, seller: SellerId): Piece[] {
  const { place, stock, needs } = SELLERS[seller];
  if (!meets(world, needs) || !isOpen(world, place)) return [];
  const { round, pieces } = world.pieces.bought;
  return inOrderOfDraw(world, place, 1 + SELLER_IDS.indexOf(seller), stockRound(world))
    .slice(0, stock)
    .filter(({ id }) => round !== stockRound(world) || !pieces.includes(id));
}

export function markSold(world: World, { id }: Piece): void {
  const { round, pieces } = world.pieces.bought;
  world.pieces.bought = {
    round: stockRound(world),
    pieces: round === stockRound(world) ? [...pieces, id] : [id],
  };
}
