import { SEAL_COLOURS } from '../../src/data/ids';
import { CARVINGS } from '../../src/data/pieces/carvings';
import { CLAUSES } from '../../src/data/pieces/clauses';
import { COMBINATIONS } from '../../src/data/pieces/combinations';
import {
  BENCH,
  CHAIN,
  CLAUSE_RULES,
  COUNT,
  CURSE,
  LIT_LANE,
  MARKS,
  MOST_WARDS,
  NEIGHBOURS,
  OFFERS,
  RESTOCK_DELIVERIES,
  ROOM,
  SEAL_STRENGTH,
  SELLERS,
  SLEEVE_NEEDS,
  type Seller,
} from '../../src/data/pieces/numbers';
import { RELICS } from '../../src/data/pieces/relics';
import type { Charm, Piece } from '../../src/data/pieces/types';
import { WORKS } from '../../src/data/pieces/works';
import { BONDS, COMPANY_FEES } from '../../src/data/road/company';
import { STATS } from '../../src/data/vocabulary';
import { factorOf, lineOf } from '../../src/rules/pieces/count';
import { both, cost, needs, percent, table } from './words';

const line = (charm: Charm): string => lineOf(charm, 1).en;
const COLOURS = { red: 'cinnabar 朱', teal: 'jade 青', gold: 'gold 金' };
const nameOf = (id: string): string => WORKS.find((work) => work.id === id)!.name.en;
const room = (place: 'belt' | 'road'): string =>
  `${ROOM[place].first}, and one more after each of chapters ${ROOM[place].grows.join(', ')}`;

const list = (pieces: readonly Piece[]): string =>
  table(
    ['Piece', 'Colour', 'Does'],
    pieces.map((piece) => [
      both(piece.name),
      COLOURS[piece.colour] + (piece.cursed ? ', cursed' : ''),
      line(piece),
    ]),
  );

export const PIECES = `
## The count

- A trip pays base × multiplier. The base is the souls' fees, raised by the per cents that pieces add; the multiplier starts at 1. Each stops at ×${factorOf(COUNT.most)}. Loot is paid beside it.
- A blow that gets through, or a trap, spills ${percent(STATS.spill.base)} of what the multiplier has gained. A ward stops one unguarded blow, and ${MOST_WARDS} can be held.
- At a fork the three ordinary lanes are lit, each in one colour, anew for every run and every hour of the fleet's. In its own colour's lane, a piece adds ${LIT_LANE} times as much.
- For each of ×${MARKS.counts.join(', ×')} that base and multiplier together reach, your delivery brings a find and ${percent(MARKS.exp)} more experience.
- No piece moves anyone back. One roll can be carried on, or set off a work from afar, ${CHAIN.links} times in all.
- The sleeve (袖骰) opens with ${needs(SLEEVE_NEEDS)}. An empty one keeps the face just rolled, and you roll again for nothing; a full one changes places with it. It is emptied after each run.

## Pieces

- An offer is one piece of each colour. The first comes with your delivery number ${OFFERS.firstDelivery}; then one comes with each chapter but the first, each of the eighteen hells, and each hard contract. It waits, and passing it up brings ${OFFERS.reputation} Reputation.
- The belt has room for ${room('belt')}. A road has room for ${room('road')}. A piece that is replaced is gone. Pieces are changed between runs, and moving one is free.
- Each seal makes what its colour's pieces add ${percent(SEAL_STRENGTH)} larger. A cursed piece costs ${CURSE} Sin.
- Sellers change their stock every ${RESTOCK_DELIVERIES} deliveries.

${table(
  ['Seller', 'Sells', 'Cinnabar', 'Jade', 'Gold', 'Needs'],
  Object.values<Seller>(SELLERS).map((seller) => [
    both(seller.name),
    `${seller.stock} for the ${seller.place}`,
    ...SEAL_COLOURS.map((colour) => cost(seller.price[colour])),
    needs(seller.needs),
  ]),
)}

### On the die

A carving acts while its own face is being played, for you and every courier. The die holds one chisel besides.

${list(CARVINGS)}

### On the belt

${list(RELICS)}

### On the road

A work takes the place of an open tile, anywhere but at a road's ends and in its lanes, and acts for you and every courier. Works within ${NEIGHBOURS} tiles are neighbours. A flood or a plague shuts some.

${list(WORKS)}

${table(
  ['Combination', 'Of', 'Does'],
  COMBINATIONS.map((each) => [
    both(each.name),
    `${nameOf(each.work)} ${each.between ? 'between two of' : 'near'} ${nameOf(each.beside)}`,
    line(each),
  ]),
)}

## Passengers and clauses

With ${needs(BENCH.needs)}, a contract lists ${BENCH.souls} souls more than you can carry, and you pick. Two who knew each other pay ×${COMPANY_FEES.acquainted}, and tell their story on arriving.

${table(
  ['Bond', 'Does'],
  Object.values(BONDS).map(({ name, about }) => [both(name), about.en]),
)}

With ${needs(CLAUSE_RULES.needs)}, every contract but the first has a clause. A hard one is posted ${CLAUSE_RULES.hardEvery} deliveries after the last.

${table(
  ['Clause', 'Fee', 'Does'],
  CLAUSES.map((clause) => [both(clause.name), `×${clause.fee}`, line(clause)]),
)}
`;
