import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { gain } from '../../../src/data/effects';
import { STORE_HOURS } from '../../../src/data/realm/numbers';
import { FAVOUR, MERCHANT_IDS } from '../../../src/data/realm/trade';
import { CAPS, INVENTORY_SLOTS, START } from '../../../src/data/ruler/growth';
import { SECTIONS, type SectionId } from '../../../src/data/story/handbook';
import { TICKS_PER_HOUR } from '../../../src/data/time';
import { openSession } from '../../../src/game';
import { flowView, hiringView } from '../../../src/game/fleet/views';
import { foresee, received } from '../../../src/game/foresight';
import { auctionView } from '../../../src/game/realm/views/auction';
import { buildingView } from '../../../src/game/realm/views/building';
import { ledgerView } from '../../../src/game/realm/views/ledger';
import { merchantView } from '../../../src/game/realm/views/shops';
import { workshopView } from '../../../src/game/realm/views/work';
import { fightView, landView, receiptView, rollView } from '../../../src/game/road/views';
import {
  statsView,
  inventoryView,
  skillsPutDown,
  skillsView,
  skillView,
} from '../../../src/game/ruler/views';
import { handbookView, lessonView, rebirthView } from '../../../src/game/story/views';
import { inChapter } from '../../story/support';
import { gained, refused, ROLL } from '../../support/outcomes';
import { scenario } from '../../support/scenario';

const rich = (hall = 6) =>
  scenario().ruler({ coins: 1e7, crystals: 100, reputation: 5000 }).built('yanwangHall', hall);

describe('prices', () => {
  test.each(MERCHANT_IDS)('every step of favour with %s lowers a price', (merchant) => {
    const game = rich().start();
    for (let favour = 1; favour <= FAVOUR.length; favour++) {
      expect(game.look(merchantView, merchant, 1).court!.cuts).not.toEqual([]);
      game.play({ type: 'winFavour', merchant, favour });
    }
  });

  test('5% off twenty embers at three crystals is three crystals', () => {
    const game = rich().start();
    game.play({ type: 'winFavour', merchant: 'whiteWuchang', favour: 1 });
    expect(gained(game.play({ type: 'buy', item: 'hell_ember', count: 20 }), 'crystals')).toBe(-57);
  });

  test.each([1, 5, STORE_HOURS])(
    'a day of private minting costs the sin that it says, collected every %i hours',
    (every) => {
      const game = rich().built('mint', 6).start();
      game.play({ type: 'specialise', specialisation: 'privateMint' });
      const days = 5;
      let sin = 0;
      for (let hour = 0; hour < days * STORE_HOURS; hour += every) {
        game.advance(every * TICKS_PER_HOUR);
        sin += gained(game.play({ type: 'collect', building: 'mint' }), 'yezhang');
      }
      expect(sin).toBe(days * game.look(statsView).mintSin);
    },
  );

  test('a skill’s card gives what a cast costs now', () => {
    const game = rich().built('pillShop', 3).knowing('wraith_bite').start();
    game.play({ type: 'specialise', specialisation: 'elixirs' });
    expect(game.look(skillView, 'wraith_bite').soulPower).toBe(21);
  });

  test('a refusal groups its digits', () => {
    const game = scenario().tally('chapters', 1).coins(2_943_771).built('yanwangHall', 9).start();
    expect(game.check({ type: 'build', building: 'yanwangHall', level: 10 })!.text.zh).toContain('2,943,771');
  });

  test.each([
    ['standard', '23m', '23分'],
    ['realtime', '23h', '23小时'],
  ] as const)('at the %s pace a cooldown is refused in the time that its card shows', (pace, en, zh) => {
    const game = scenario({ pace }).coins(1e5).built('yanwangHall').start();
    game.play({ type: 'build', building: 'yanwangHall', level: 2 });
    game.advance(TICKS_PER_HOUR);
    const { text } = game.check({ type: 'build', building: 'yanwangHall', level: 3 })!;
    expect(text).toEqual({ en: expect.stringContaining(`${en}.`), zh: expect.stringContaining(`${zh}。`) });
  });
});

describe('gains', () => {
  test('merit is not offered where there is no room for it', () => {
    const offered = (yinde: number) =>
      scenario()
        .ruler({ yinde })
        .start()
        .look(foresee, [gain('yinde', 12)]);
    expect([0, CAPS.yinde! - 5, CAPS.yinde!].map(offered)).toEqual([12, 5, 0].map((n) => [gain('yinde', n)]));
  });

  test('a chapter’s prestige is told with the hall’s bonus, or as full', () => {
    const told = (prestige: number) =>
      rich()
        .ruler({ prestige })
        .start()
        .look(received, [gain('prestige', 30)]);
    expect([500, CAPS.prestige!].map(told)).toEqual([[gain('prestige', 45)], [gain('prestige', 0)]]);
  });

  test('the receipt gives the factor at which each soul was paid', () => {
    const game = scenario().carrying(['fresh', 'child']).tiles().start();
    game.playUntil('receipt');
    const { souls, incense, spare } = game.look(receiptView)!;
    expect(spare).toBeGreaterThan(0);
    expect(souls[1].incense).toBe(incense);
    expect(souls[0].incense).toBeCloseTo(1 + 2 * (incense - 1));
    expect(souls[0].fee / souls[1].fee).toBeCloseTo(souls[0].incense / incense, 1);
  });

  test('with the Guardian Die a rolled one is shown on the second tile, and a named one on the first', () => {
    const game = scenario().knowing('ghost_step').tiles().rolling(1).start();
    const { ahead, named } = game.look(rollView)!;
    game.play(ROLL);
    expect([ahead[0]!.place, game.look(landView)!.landings[1].tile!.place, named[0]!.place]).toEqual([
      2, 2, 1,
    ]);
  });
});

test('the couriers before a jam are those that the specialised bridge has room for', () => {
  const game = rich().built('naiheBridge', 4).built('ghostGate', 5).start();
  game.play(
    { type: 'specialise', specialisation: 'wideBridge' },
    { type: 'setCrossing', crossing: 'bridge' },
  );
  const { now } = game.look(buildingView, 'naiheBridge').benefits.find(({ form }) => form === 'count')!;
  expect([now, game.look(hiringView).capacity]).toEqual([108, 108]);
});

describe('the ledger', () => {
  const accounts = (game: ReturnType<ReturnType<typeof rich>['start']>) => game.look(ledgerView, Infinity);

  test('opens with what the purse held before it', () => {
    const game = scenario().start();
    game.play({ type: 'build', building: 'yanwangHall', level: 1 });
    expect(accounts(game)).toMatchObject({ opening: START.coins, closing: game.view().coins });
  });

  test('counts a beaten bid as neither income nor spending', () => {
    const game = rich().start();
    const was = accounts(game);
    const [{ id, leastBid }] = game.look(auctionView).forSale;
    game.play({ type: 'bid', lot: id, coins: leastBid });
    expect(gained(game.advance(2 * TICKS_PER_HOUR), 'coins', 'auction')).toBe(leastBid);
    expect(accounts(game)).toEqual(was);
  });

  test('counts a cancelled job as neither', () => {
    const game = rich().built('pillShop').holding('spider_lily', 50).start();
    const was = accounts(game);
    game.play(game.look(workshopView, 'pillShop')!.recipes[0].choice.command);
    expect(accounts(game).spending).toMatchObject([{ source: 'crafting' }]);
    game.play(game.look(workshopView, 'pillShop')!.queue[0].cancel.command);
    expect(accounts(game)).toEqual(was);
  });
});

describe('rebirth', () => {
  test('keeps the handbook and the skill that it names, and the fleet’s income', () => {
    const game = inChapter(21)
      .level(40)
      .built('yanwangHall', 10)
      .built('rebirthWheel')
      .knowing('soul_sense', 90)
      .couriers(5)
      .start();
    game.advance(3 * TICKS_PER_HOUR);
    expect(game.look(flowView).coins).toBeGreaterThan(0);
    const titles = () =>
      (Object.keys(SECTIONS) as SectionId[])
        .filter((section) => section !== 'depths')
        .flatMap((section) => game.look(handbookView, section).entries.map(({ title }) => title.en));
    const [pages, { skill }] = [titles(), game.look(rebirthView)];
    game.play({ type: 'rebirth', boon: 'pole' });
    expect(titles()).toEqual(expect.arrayContaining(pages));
    expect(game.look(skillsView).skills.filter(({ proficiency }) => proficiency !== null)).toMatchObject([
      { skill },
    ]);
    expect(game.look(flowView).coins).toBeGreaterThan(0);
  });
});

describe('advice', () => {
  test('with 972 coins the lesson says what is missing, and leads to the road', () => {
    const game = openSession(readFileSync('tests/fixtures/saves/poor-first-run.json', 'utf8'));
    while (game.view().phase !== 'contract') game.dispatch(game.actions()[0]);
    expect(game.look(lessonView)).toMatchObject({
      id: 'build',
      place: { panel: 'road' },
      text: { en: expect.stringContaining('costs 1,000, and we are 28 short') },
    });
  });

  test('a fight knows why there is no fleeing it', () => {
    const whyNot = (arranged: ReturnType<typeof scenario>) =>
      arranged.start().look(fightView)!.flee.refusal?.code;
    const stepper = () => scenario().knowing('ghost_step');
    expect([
      whyNot(scenario().facing('wisp')),
      whyNot(stepper().ruler({ carried: [] }).facing('wisp')),
      whyNot(stepper().facing('riftWarden')),
      whyNot(stepper().facing('wisp')),
    ]).toEqual(['notKnown', 'notCarried', 'mustFace', undefined]);
  });

  test('taking off the Seal of Yama names the skill that it puts down', () => {
    const game = scenario()
      .wearing('yama_seal')
      .knowing('wraith_bite')
      .knowing('magic_shield')
      .knowing('blink')
      .start();
    expect(game.look(skillsPutDown, 'charm', null)).toEqual(['blink']);
    expect(game.look(skillsPutDown, 'charm', 'soul_bell')).toEqual(['blink']);
    expect(game.look(skillsPutDown, 'robe', 'hemp_robe')).toEqual([]);
  });

  test('a full bag can be emptied a slot at a time with no merchant, and what was held moves in', () => {
    const game = scenario()
      .ruler({ items: { peach_sword: INVENTORY_SLOTS - 2, nether_tea: 23 }, held: { hemp_robe: 1 } })
      .start();
    const discard = { type: 'discard', item: 'nether_tea', count: 3 } as const;
    expect(game.actions()).toContainEqual(discard);
    expect(refused(game, { ...discard, count: 24 })).toBe('short');
    game.play(discard);
    expect(game.look(inventoryView)).toMatchObject({ held: [], slotsUsed: INVENTORY_SLOTS });
  });
});
