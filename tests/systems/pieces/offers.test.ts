import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { SEAL_COLOURS, type TraitId } from '../../../src/data/ids';
import { ACQUAINTANCES } from '../../../src/data/road/acquaintances';
import { OLD_YAMA } from '../../../src/data/story/oldYama';
import { spawnSoul } from '../../../src/ecs/road/souls';
import { rulerOf } from '../../../src/ecs/travel/party';
import {
  combinationsView,
  contractsView,
  contractView,
  offerView,
  openSession,
  receiptView,
  sellersView,
  type Command,
} from '../../../src/game';
import { runView } from '../../../src/game/road/views/run';
import { topUpContracts } from '../../../src/systems/road/contracts';
import { addLoot } from '../../../src/systems/travel/vitals';
import { nudgeCost } from '../../../src/systems/travel/walking';
import { only } from '../../support/outcomes';
import { scenario, setPlace } from '../../support/scenario';

const after = (chapters: number, answered = 0, seed = 7) =>
  scenario({ seed })
    .tally('deliveries', 12)
    .tally('yellowSpringsRuns', 10)
    .tally('chapters', chapters)
    .edit((world) => (world.pieces.answered = answered))
    .edit((world) => (world.road.contracts = []));

describe('an offer', () => {
  test('is one piece of each colour, and the places open one at a time', () => {
    const game = after(8).start();
    const places = [];
    for (let offer; (offer = game.look(offerView)); game.play(offer.pieces[0].take.command)) {
      expect(offer.pieces.map(({ colour }) => colour)).toEqual(SEAL_COLOURS);
      places.push(offer.place);
    }
    expect(places.slice(0, 6)).toEqual(['belt', 'belt', 'die', 'die', 'road', 'road']);
    expect(game.view().pieces).toBe(8);
  });

  test('waits through runs and reloads unchanged, and never takes the primary button', () => {
    const game = after(3).start();
    const offer = game.look(offerView)!.pieces.map(({ id }) => id);
    game.playUntil('receipt');
    game.playUntil('contract');
    game.advance(5000);
    expect(
      openSession(game.save())
        .look(offerView)!
        .pieces.map(({ id }) => id),
    ).toEqual(offer);
    expect(game.view().pieces).toBe(0);
  });

  test('is owed to a save of version 1 for all its progress', () => {
    const game = openSession(
      gunzipSync(readFileSync('tests/fixtures/saves/version-1-phases/contract.json.gz')).toString(),
    );
    expect(game.look(offerView)!.waiting).toBeGreaterThanOrEqual(game.view().chapter - 1);
  });
});

describe('a piece where it cannot go is refused with the reason, and nothing is lost', () => {
  const BELT = 0,
    DIE = 2,
    ROAD = 4;
  test.each([
    [BELT, { at: 4 }, 'noSuchHook'],
    [BELT, { piece: 'inn', at: 1 }, 'notOffered'],
    [DIE, { at: 7 }, 'noSuchFace'],
    [DIE, {}, 'noSuchFace'],
    [ROAD, { at: 3 }, 'roadNeeded'],
    [ROAD, { route: 'yellowSprings', at: 0 }, 'notAPlot'],
    [ROAD, { route: 'yellowSprings', at: 18 }, 'notAPlot'],
    [ROAD, { route: 'lostForest', at: 5 }, 'notAPlot'],
    [ROAD, { route: 'rebirthRoad', at: 5 }, 'locked'],
    [ROAD, { route: 'yellowSprings', at: 9 }, 'roadFull'],
  ])('offer %i, %o: %s', (answered, fields, code) => {
    const game = after(5, answered)
      .pieces({ works: { 2: 'inn', 4: 'inn' } })
      .start();
    const hash = game.hash();
    expect(
      game.dispatch({ type: 'takePiece', piece: game.look(offerView)!.pieces[0].id, ...fields } as Command),
    ).toMatchObject({ error: { code } });
    expect(game.hash()).toBe(hash);
  });

  test('nor is anything changed in mid-run', () => {
    const game = after(5)
      .pieces({ faces: { 1: 'bat' } })
      .edit(topUpContracts)
      .on('yellowSprings')
      .start();
    const commands: Command[] = [
      game.look(offerView)!.pieces[0].take.command,
      { type: 'movePiece', place: 'die', from: { at: 1 }, to: { at: 2 } },
      { type: 'dropPiece', place: 'die', at: 1 },
    ];
    expect(commands.map((command) => game.check(command)?.code)).toEqual(Array(3).fill('betweenRuns'));
  });
});

test('moving is free, two pieces change places, and a combination is found by building it', () => {
  const game = after(5, 5)
    .pieces({ works: { 2: 'pawnshop', 9: 'grave' }, faces: { 1: 'bat', 6: 'crane' } })
    .start();
  const at = (place: number) => ({ route: 'yellowSprings' as const, at: place });
  game.play({ type: 'movePiece', place: 'die', from: { at: 1 }, to: { at: 6 } });
  expect(game.world.pieces.build.faces).toEqual(['crane', null, null, null, null, 'bat']);
  const events = game.play({ type: 'movePiece', place: 'road', from: at(9), to: at(4) });
  expect(only(events, 'combinationFound')).toMatchObject([{ combination: 'graveGoods' }]);
  expect(
    game
      .look(combinationsView)
      .filter(({ found }) => found)
      .map(({ id }) => id),
  ).toEqual(['graveGoods']);
  game.play({ type: 'dropPiece', place: 'road', ...at(4) });
  expect(game.view().pieces).toBe(3);
});

test('a seller sells each piece once, until deliveries bring new stock', () => {
  const game = after(9, 9).ruler({ reputation: 1000 }).start();
  const stock = () => game.look(sellersView).sellers[0].pieces;
  const [first, ...rest] = stock();
  game.play(first.take.command);
  expect(game.world.ruler.reputation).toBe(1000 - first.price.reputation!);
  expect(stock().map(({ id }) => id)).toEqual(rest.map(({ id }) => id));
  game.world.ruler.tallies.deliveries! += game.look(sellersView).restock;
  expect(stock()).toHaveLength(3);
});

describe('passengers', () => {
  test('are picked three from six, and a contract taken the old way carries its first three', () => {
    const [picking, plain] = [after(6).start(), after(6).start()];
    const [{ id, candidates }] = picking.look(contractsView);
    const lives = (game: typeof plain) =>
      game.look(runView)!.cargo.map(({ life }) => candidates.findIndex((each) => each.life === life));
    expect(candidates).toHaveLength(6);
    for (const souls of [
      [0, 1],
      [0, 0, 1],
      [0, 1, 6],
    ])
      expect(picking.check({ type: 'accept', contract: id, souls })?.code).toBe('wrongCompany');
    picking.play({ type: 'accept', contract: id, souls: [5, 1, 3] });
    plain.play({ type: 'accept', contract: id });
    expect([lives(picking), lives(plain)]).toEqual([
      [1, 3, 5],
      [0, 1, 2],
    ]);
  });

  test('the old king cannot be left on the bench', () => {
    const game = after(6)
      .edit((world) => topUpContracts(world))
      .edit(({ road }) => (road.contracts[0].souls[0].life = OLD_YAMA.id))
      .start();
    expect(
      game.look(contractView, game.world.road.contracts[0].id, 'yellowSprings', 0, [1, 2, 3])!.accept.refusal
        ?.code,
    ).toBe('mustCross');
  });

  test('a Soldier steadies the Timid', () => {
    const fled = (cargo: TraitId[]) =>
      Array.from({ length: 30 }, (_, seed) =>
        scenario({ seed }).seasoned().carrying(cargo).facing('wisp').start().cargo(),
      ).filter((left) => left < 3).length;
    expect(fled(['timid', 'timid', 'fresh'])).toBeGreaterThan(0);
    expect(fled(['timid', 'timid', 'general'])).toBe(0);
  });

  test('a Child softens the Burdened', () => {
    const cost = (cargo: TraitId[]) => {
      const { world } = scenario().carrying(cargo).start();
      return nudgeCost(world, world.parties.ruler, rulerOf(world));
    };
    expect([cost(['sinful', 'fresh']), cost(['sinful', 'child'])]).toEqual([20, 10]);
  });

  test('two Greedy souls pay double, and take no cut', () => {
    const [one, two] = [['greedy'], ['greedy', 'greedy']].map((cargo) => {
      const game = scenario()
        .carrying(cargo as TraitId[])
        .tiles()
        .at(29)
        .edit((world) => addLoot(world, rulerOf(world), 100))
        .start();
      game.playUntil('receipt');
      return game.look(receiptView)!;
    });
    expect([one.forfeit, two.forfeit]).toEqual([20, 0]);
    expect(two.souls[0].fee / one.souls[0].fee).toBeCloseTo(2, 1);
  });

  test('two who knew each other tell their story', () => {
    const [pair] = ACQUAINTANCES;
    const game = scenario()
      .carrying(0)
      .edit((world) => pair.lives.forEach((life) => spawnSoul(world, { life, grade: 'common' })))
      .tiles()
      .at(29)
      .start();
    game.playUntil('receipt');
    expect(game.look(receiptView)!.stories).toEqual([pair]);
  });
});

test('a hard contract is posted when it is due, and delivering it earns an offer', () => {
  const game = after(8, 8).level(40).start();
  const [plain, hard] = game.look(contractsView);
  expect([plain.clause, hard.clause?.hard, game.look(offerView)]).toEqual([null, true, null]);
  game.play(hard.accept.command);
  setPlace(game.world, 29, null, true);
  game.playUntil('contract');
  expect(game.look(offerView)!.waiting).toBe(1);
  expect(game.look(contractsView).some(({ clause }) => clause?.hard)).toBe(false);
});
