import { expect, test } from 'vitest';
import { BUILDING_IDS, GEAR_IDS, GRADES, SKILL_IDS, SUPPLY_IDS } from '../../../src/data/ids';
import { BUILDINGS } from '../../../src/data/realm/buildings';
import { CAPS } from '../../../src/data/ruler/growth';
import { ITEMS } from '../../../src/data/ruler/items';
import { TICKS_PER_HOUR } from '../../../src/data/time';
import type { Command } from '../../../src/game';
import { ledgerView } from '../../../src/game/realm/views/ledger';
import { drawsFrom, pick } from '../../../src/rules/random';
import { scenario } from '../../support/scenario';
import { press, type Cards } from './card';
import { PIECE_CARDS } from './pieces';
import { REALM_CARDS } from './realm';
import { ROAD_CARDS } from './road';
import { RULER_CARDS } from './ruler';

/** No screen puts a price or a figure on these. */
type Unpriced =
  | 'rest'
  | 'descend'
  | 'goOn'
  | 'autoWalk'
  | 'appointClerk'
  | 'carry'
  | 'ask'
  | 'wearTitle'
  | 'fightWraith'
  | 'newDay'
  | 'rebirth'
  | 'claimRewards'
  | 'declineQuest'
  | 'closeScene'
  | 'skipLesson'
  | 'skipTutorial'
  | 'movePiece'
  | 'dropPiece'
  | `set${string}`;

/** A new command does not compile until it has its cards, or is listed above. */
const CARDS: Record<Exclude<Command['type'], Unpriced>, Cards> = {
  ...ROAD_CARDS,
  ...RULER_CARDS,
  ...REALM_CARDS,
  ...PIECE_CARDS,
};
type Priced = keyof typeof CARDS;

const SEEDS = 8;
const STEPS = 450;
const ON_THE_ROAD = [...Object.keys(ROAD_CARDS), 'sleeve', 'takePiece'] as Priced[];
const ANYWHERE = Object.keys({ ...RULER_CARDS, ...REALM_CARDS, ...PIECE_CARDS }) as Priced[];

/** A ruler with something of everything, whose purses are near their limits as often as not. */
function someRealm(seed: number, draw: () => number) {
  const upTo = (most: number) => Math.floor(draw() * (most + 1));
  const edgy = (cap: number) => pick([upTo(8), upTo(cap), cap - upTo(15), cap], draw());
  const arranged = scenario({ seed })
    .level(15 + upTo(25))
    .ruler({ coins: 3e7, crystals: 200, reputation: 4000, soulPower: edgy(CAPS.soulPower!) })
    .ruler({ yinde: edgy(CAPS.yinde!), yezhang: edgy(CAPS.yezhang!), prestige: 950 + upTo(50) })
    .ruler({ strays: { common: 30, rare: 30, epic: 9, legendary: 9 } })
    .tally('deliveries', 60)
    .tally('chapters', 9)
    .tally('yellowSpringsRuns', 10)
    .built('yanwangHall', 7 + upTo(2));
  for (const id of BUILDING_IDS) {
    const level = Math.min(BUILDINGS[id].maxLevel - 1, 2 + upTo(5));
    if (id !== 'yanwangHall' && !BUILDINGS[id].blueprint) arranged.built(id, level);
  }
  for (const skill of SKILL_IDS) if (draw() < 0.5) arranged.knowing(skill, 100);
  for (const gear of GEAR_IDS) arranged.holding(gear);
  for (const item of SUPPLY_IDS) arranged.holding(item, 5);
  for (const grade of GRADES) arranged.holding(`bead_${grade}`, 7);
  for (const [item, { kind }] of Object.entries(ITEMS))
    if (kind === 'material') arranged.holding(item as never, 150);
  return arranged
    .wearing('yama_seal')
    .edit(({ ruler }) => (ruler.carried = ruler.carried.slice(-4)))
    .holding('dice_fixed', 9)
    .start();
}

test('whatever a screen prices or promises is what then happens', { timeout: 180_000 }, () => {
  const pressed = Object.fromEntries(Object.keys(CARDS).map((type) => [type, 0]));
  for (let seed = 1; seed <= SEEDS; seed++) {
    const draw = drawsFrom(seed);
    const game = someRealm(seed, draw);
    const { opening } = game.look(ledgerView, Infinity);
    const open = (type: Priced) => CARDS[type](game).filter(({ choice }) => !choice.refusal);

    for (let step = 0; step < STEPS; step++) {
      if (draw() < 0.05) game.advance(Math.floor(draw() * 4 * TICKS_PER_HOUR));
      const isWalking = draw() < 0.65;
      const cards = isWalking ? ON_THE_ROAD.flatMap(open) : open(pick(ANYWHERE, draw()));
      if (cards.length === 0) {
        if (isWalking) game.play(game.actions()[0]);
        continue;
      }
      const card = pick(cards, draw());
      const { command } = card.choice;
      try {
        press(game, card);
      } catch (error) {
        (error as Error).message += ` (seed ${seed}, step ${step}: ${JSON.stringify(command)})`;
        throw error;
      }
      pressed[command.type]++;
    }
    expect(game.look(ledgerView, Infinity), `the ledger of seed ${seed}`).toMatchObject({ opening });
  }
  expect(Object.entries(pressed).filter(([, times]) => times === 0)).toEqual([]);
});
