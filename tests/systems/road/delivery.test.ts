import { expect, test } from 'vitest';
import type { Grade, TraitId } from '../../../src/data/ids';
import { PAY } from '../../../src/data/road/numbers';
import { ROUTES } from '../../../src/data/road/routes';
import { JUDGEMENT, TRAIT_RULES, TRAITS, type Verdict } from '../../../src/data/road/souls';
import { RULING_PAY } from '../../../src/data/trial/numbers';
import { lifeOf, passengerOf } from '../../../src/ecs/road/souls';
import { rulerOf } from '../../../src/ecs/travel/party';
import { defendant } from '../../../src/systems/road/judgement';
import { addLoot, burnTurns } from '../../../src/systems/travel/vitals';
import { nextCase } from '../../../src/systems/trial/hearing';
import { ATTACK, chanceHits, chanceMisses, gained, LAND, only, refused, ROLL } from '../../support/outcomes';
import { scenario } from '../../support/scenario';

const { length, par } = ROUTES.yellowSprings;

/** One roll from the bridge, which it will reach with `spare` turns of incense left. */
const nearlyThere = (cargo: TraitId[], { spare = 0, loot = 0, grade = 'common' as Grade } = {}) =>
  scenario()
    .carrying(cargo, grade)
    .at(length - 1, 'wild')
    .rolling(1)
    .edit((world) => burnTurns(world, world.parties.ruler, rulerOf(world), par - spare - 1))
    .edit((world) => addLoot(world, rulerOf(world), loot));

function deliver(arranged: ReturnType<typeof scenario>, verdict: Verdict | 'truly' | 'wrongly' = 'wrongly') {
  const game = arranged.start();
  game.play(ROLL, LAND);
  const { truth } = nextCase(game.world, passengerOf(game.world, defendant(game.world)).life);
  const rulings = { truly: truth, wrongly: truth === 'good' ? 'wicked' : 'good' } as const;
  const events = game.play({
    type: 'judge',
    verdict: verdict === 'truly' || verdict === 'wrongly' ? rulings[verdict] : verdict,
  });
  return { game, events, fees: gained(events, 'coins', 'fees'), receipt: game.world.road.run!.receipt! };
}

test('a delivery pays by grade, gives experience, and adds to the soul score', () => {
  const { game, events, fees } = deliver(nearlyThere(['general', 'general'], { grade: 'epic' }));
  expect([fees, gained(events, 'exp', 'fees')]).toEqual([2 * 4 * PAY.soul, PAY.exp]);
  expect(game.world.ruler.tallies).toMatchObject({ deliveries: 1, soulsDelivered: 2, soulScore: fees });
});

test('a higher hall and a bridge each raise the fee', () => {
  const fee = (hall: number, bridge: number) =>
    deliver(nearlyThere(['general']).built('yanwangHall', hall).built('naiheBridge', bridge)).fees;
  expect(fee(2, 1)).toBeGreaterThan(fee(1, 1));
  expect(fee(2, 2)).toBeGreaterThan(fee(2, 1));
});

test.each([
  ['general', 2, 1.1],
  ['general', -2, 0.8],
  ['general', -9, 0.5],
  ['fresh', 2, 1.2],
  ['fresh', -2, 0.8 * TRAIT_RULES.freshLate],
  ['timid', 0, TRAITS.timid.fee],
  ['sinful', 0, 2],
] as const)('a %s soul with %i turns to spare pays × %f', (trait, spare, factor) => {
  expect(deliver(nearlyThere([trait], { spare })).fees).toBe(Math.round(PAY.soul * factor));
});

test('a greedy soul doubles chests and takes a cut', () => {
  const events = scenario().carrying(['greedy']).tiles({ 1: 'chest' }).rolling(1).start().play(ROLL, LAND);
  expect(only(events, 'looted')[0].coins).toBe(2 * PAY.chest);
  expect(deliver(nearlyThere(['greedy'], { loot: 1000 })).receipt.forfeit).toBe(1000 * TRAIT_RULES.greedyCut);
});

test('a child brings merit, and is the one lost on a trap', () => {
  expect(gained(deliver(nearlyThere(['child'])).events, 'yinde', 'fees')).toBe(TRAIT_RULES.childYinde);
  const game = scenario()
    .carrying(['general', 'child'])
    .tiles({ 1: 'trap' })
    .rolling(1)
    .edit(chanceMisses)
    .start();
  expect(only(game.play(ROLL, LAND), 'soulLost').map(({ soul }) => lifeOf(game.world, soul).trait)).toEqual([
    'child',
  ]);
});

test('a timid soul may flee a fight, unless it is the last', () => {
  // A warden always opens with the same act, so the first draw is the soul's.
  const left = (cargo: TraitId[], luck: typeof chanceHits) =>
    scenario().seasoned().carrying(cargo).edit(luck).facing('riftWarden').start().cargo();
  expect(left(['timid', 'fresh'], chanceHits)).toBe(1);
  expect(left(['timid', 'fresh'], chanceMisses)).toBe(2);
  expect(left(['timid'], chanceHits)).toBe(1);
});

test('a soldier fights beside you', () => {
  const game = scenario().carrying(['general']).facing('jiangshi', { health: 999 }).start();
  expect(only(game.play(ATTACK), 'struck').map((blow) => blow.by)).toEqual(['ruler', 'soul']);
});

test('a true verdict brings merit and prestige, and a wrong one neither', () => {
  const [right, wrong] = (['truly', 'wrongly'] as const).map(
    (how) => deliver(nearlyThere(['general']), how).events,
  );
  expect([gained(right, 'yinde', 'fees'), gained(wrong, 'yinde', 'fees')]).toEqual([
    RULING_PAY.ruled.yinde,
    0,
  ]);
  expect(gained(right, 'prestige', 'fees') - gained(wrong, 'prestige', 'fees')).toBe(
    RULING_PAY.ruled.prestige,
  );
});

test('a bribe brings coins and sin', () => {
  const { game, events } = deliver(nearlyThere(['general']), 'bribe');
  expect(gained(events, 'coins', 'bribes')).toBe(Math.round(PAY.soul * JUDGEMENT.bribe));
  expect(game.world.ruler.yezhang).toBe(JUDGEMENT.bribeSin);
});

test('a withheld soul pays no fee and becomes the ruler’s', () => {
  const { game, fees } = deliver(nearlyThere(['general', 'general'], { grade: 'rare' }), 'withhold');
  expect([fees, game.world.ruler.strays.rare]).toEqual([2 * PAY.soul, 1]);
});

test('all is paid before the receipt shows, and only once', () => {
  const { game } = deliver(nearlyThere(['general'], { loot: 300 }));
  const { coins } = game.view();
  expect(refused(game, { type: 'judge', verdict: 'bribe' })).toBe('wrongPhase');
  game.play({ type: 'goOn' });
  expect(game.view().coins).toBe(coins);
});

test.each(['honest', 'bribe'] as const)('from hall 5 a clerk can judge, under %s orders', (order) => {
  const appoint = { type: 'appointClerk', order } as const;
  expect(
    refused(
      scenario()
        .built('yanwangHall', JUDGEMENT.clerkHall - 1)
        .start(),
      appoint,
    ),
  ).toBe('locked');
  const game = nearlyThere(['general']).built('yanwangHall', JUDGEMENT.clerkHall).start();
  const [{ verdict }] = only(game.play(appoint, ROLL, LAND), 'judged');
  expect([verdict === 'bribe', game.view().phase]).toEqual([order === 'bribe', 'receipt']);
});

test('an emptied cargo fails the run, and the loot stays', () => {
  const game = scenario()
    .seasoned()
    .carrying(['child'])
    .tiles({ 1: 'chest', 2: 'trap' })
    .rolling(1, 1)
    .start();
  const events = game.play(ROLL, LAND, ROLL, LAND);
  expect(only(events, 'runEnded')).toMatchObject([{ outcome: 'emptied', coins: PAY.chest }]);
});

test('a ruler’s first cargo cannot be emptied', () => {
  expect(scenario().carrying(1).meeting('soulFlees').start().cargo()).toBe(1);
});
