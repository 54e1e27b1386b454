import { expect, test } from 'vitest';
import { ENCOUNTERS } from '../../../src/data/road/encounters';
import { EVENTS } from '../../../src/data/road/events';
import { LOG_LENGTH, QUAKE } from '../../../src/data/road/numbers';
import { ROUTES } from '../../../src/data/road/routes';
import { enemiesOf } from '../../../src/ecs/travel/enemies';
import { writeRun } from '../../../src/save/run';
import { applyEffects } from '../../../src/systems/effects';
import { escortOf, rulerSquare } from '../../../src/systems/road/situation';
import { ATTACK, chanceHits, chanceMisses, gained, LAND, only, refused, ROLL } from '../../support/outcomes';
import { scenario, setPlace } from '../../support/scenario';

const onTheRoad = () => scenario().seasoned().coins(2000).carrying(3).tiles().at(5);
const meeting = (event: string) => onTheRoad().meeting(event);
const option = (index: number) => ({ type: 'choose', option: index }) as const;

test.each([
  ['honestFind', 500],
  ['windfall', 5000],
])('%s brings %i coins', (event, coins) => {
  expect(meeting(event).start().world.ledger.at(-1)!.income.events).toBe(coins);
});

test('a willing soul joins the cargo, and one that bolts leaves it', () => {
  expect([meeting('soulJoins').start().cargo(), meeting('soulFlees').start().cargo()]).toEqual([4, 2]);
});

test('an immortal adds three pips to the next roll alone', () => {
  const events = meeting('immortalGuide').rolling(1, 1).start().play(ROLL, LAND, ROLL);
  expect(only(events, 'rolled').map((roll) => roll.pips)).toEqual([4, 1]);
});

test('a wonder leaves something rare', () => {
  const { ruler } = onTheRoad().ruler({ items: {} }).meeting('wonder').start().world;
  expect(Object.keys(ruler.items).length + ruler.crystals).toBeGreaterThan(0);
});

test('an ambush starts a fight', () => {
  expect(meeting('ambush').start().view().phase).toBe('fight');
});

test('mist sends the escort back two tiles, and sets off nothing there', () => {
  const game = onTheRoad().tiles({ 3: 'fight' }).meeting('lostWay').start();
  expect(writeRun(game.world)).toMatchObject({ place: 3, phase: 'roll' });
});

test('exhaustion takes 30 stamina, down to none', () => {
  const left = (stamina: number) =>
    onTheRoad().ruler({ stamina }).meeting('exhaustion').start().view().stamina;
  expect([left(100), left(10)]).toEqual([70, 0]);
});

test('a quake is paid for, or burns two turns and leaves a tile that mends in time', () => {
  const paid = meeting('quake').start();
  expect(gained(paid.play(option(0)), 'coins', 'events')).toBeLessThan(0);
  expect(paid.world.road.broken).toEqual([]);

  const game = meeting('quake').start();
  expect(only(game.play(option(1)), 'incenseBurnt')).toMatchObject([{ turns: 2 }]);
  expect(only(game.advance(QUAKE.mendTicks - 1), 'tileMended')).toEqual([]);
  expect(only(game.advance(1), 'tileMended')).toMatchObject([{ spot: { place: 5 } }]);
});

test('landing on a broken tile burns incense', () => {
  const game = meeting('quake').rolling(1).start();
  game.play(option(1));
  setPlace(game.world, 4);
  game.play(ROLL, LAND);
  expect(escortOf(game.world).turns).toBe(2 + 1 + QUAKE.toll);
});

test('guiding a lost soul is 10 merit for 5 stamina, and ignoring it is nothing', () => {
  const [helped, ignored] = [0, 1].map((index) => meeting('straySoul').start().play(option(index)));
  expect([gained(helped, 'yinde', 'events'), gained(helped, 'stamina')]).toEqual([10, -5]);
  expect(only(ignored, 'gained')).toEqual([]);
});

test('haggling takes a fifth off, or the merchant leaves', () => {
  const bought = meeting('greedyMerchant').start().play(option(0));
  const haggled = meeting('greedyMerchant').edit(chanceHits).start().play(option(1), option(0));
  expect(gained(haggled, 'coins', 'events')).toBe(0.8 * gained(bought, 'coins', 'events'));
  expect(only(haggled, 'itemGained')).toEqual(only(bought, 'itemGained'));

  const game = meeting('greedyMerchant').edit(chanceMisses).start();
  game.play(option(1));
  expect([game.view().phase, game.world.road.log.at(-1)!.won]).toEqual(['roll', false]);
});

test('a ruin holds treasure or a trap', () => {
  expect(only(meeting('ancientRuin').edit(chanceHits).start().play(option(0)), 'looted')).toHaveLength(1);
  expect(gained(meeting('ancientRuin').edit(chanceMisses).start().play(option(0)), 'health')).toBeLessThan(0);
});

test('the hermit teaches for coins, or gives a book to whoever beats him', () => {
  const lesson = meeting('hermit').start().play(option(0));
  expect([gained(lesson, 'coins', 'events'), gained(lesson, 'exp', 'events')].map(Math.sign)).toEqual([
    -1, 1,
  ]);

  const game = meeting('hermit').start();
  game.play(option(1));
  game.world.components.Fighter.health[enemiesOf(game.world)[0]] = 1;
  expect(only(game.play(ATTACK), 'itemGained')[0].item).toMatch(/^book_/);
});

test('atoning costs 1000 coins and takes 50 sin, and what is left over becomes merit', () => {
  const events = meeting('karmicTurn').ruler({ yezhang: 20 }).start().play(option(0));
  expect((['coins', 'yezhang', 'yinde'] as const).map((purse) => gained(events, purse, 'events'))).toEqual([
    -1000, -20, 30,
  ]);
});

test('sinking brings 1000 coins and 20 sin', () => {
  const events = meeting('karmicTurn').start().play(option(1));
  expect([gained(events, 'coins', 'events'), gained(events, 'yezhang')]).toEqual([1000, 20]);
});

test('an option that cannot be afforded is refused with the reason', () => {
  const game = meeting('karmicTurn').coins(999).start();
  expect(game.check(option(0))!.text.en).toMatch(/1,?000.*999/);
  expect(refused(game, option(9))).toBe('noSuchOption');
});

test('an event tile is never empty', () => {
  for (let seed = 0; seed < 30; seed++) {
    const events = scenario({ seed }).tiles({ 1: 'event' }).rolling(1).start().play(ROLL, LAND);
    expect(only(events, 'eventMet')).toHaveLength(1);
  }
});

test('a forced move stops at a fork, since only the player picks a lane', () => {
  const fork = ROUTES.yellowSprings.forkAt!;
  const game = onTheRoad()
    .at(fork - 1)
    .edit((world) => applyEffects(world, [{ type: 'step', tiles: 5 }], 'events'))
    .start();
  expect(rulerSquare(game.world).place).toBe(fork);
});

test('the log keeps only the latest events', () => {
  const long = onTheRoad();
  for (let index = 0; index < LOG_LENGTH; index++) long.meeting('exhaustion');
  const { log } = long.meeting('honestFind').start().world.road;
  expect([log.length, log.at(-1)!.event]).toEqual([LOG_LENGTH, 'honestFind']);
});

test('there are twenty roadside encounters or more', () => {
  expect(ENCOUNTERS.length).toBeGreaterThanOrEqual(20);
});

test.each([...EVENTS.values()].filter((event) => event.options).map((event) => event.id))(
  '%s lets a ruler with nothing go on',
  (event) => {
    const game = meeting(event).ruler({ coins: 0, stamina: 0, soulPower: 0, items: {} }).start();
    expect(only(game.play(game.actions()[0]), 'eventEnded')).toMatchObject([{ event }]);
  },
);
