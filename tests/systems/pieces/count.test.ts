import { describe, expect, test } from 'vitest';
import { COURIER_LANES } from '../../../src/data/fleet/orders';
import type { WeatherId } from '../../../src/data/fleet/weather';
import { CHAIN, LIT_LANE, MARKS, SEAL_STRENGTH } from '../../../src/data/pieces/numbers';
import type { TileKind } from '../../../src/data/road/routes';
import { STATS } from '../../../src/data/vocabulary';
import type { GameEvent } from '../../../src/ecs/events';
import { rulerOf } from '../../../src/ecs/travel/party';
import { tilesOf } from '../../../src/ecs/travel/tiles';
import {
  countView,
  dieView,
  fightView,
  landingGainsView,
  landView,
  receiptView,
  sleeveView,
} from '../../../src/game';
import { worksView } from '../../../src/game/pieces/views/build';
import { forkView } from '../../../src/game/road/views/moves';
import { builtInContent } from '../../../src/rules/content';
import { only } from '../../support/outcomes';
import { scenario } from '../../support/scenario';

type Pieces = Parameters<ReturnType<typeof scenario>['pieces']>[0];

/** Figures come from the data, so that tuning breaks no rule's test. */
function adds(id: string, nth = 0): number {
  const effects = builtInContent()
    .charmById.get(id)!
    .triggers!.flatMap((trigger) => trigger.effects);
  return effects.flatMap((effect) =>
    effect.type === 'base' ? effect.percent : effect.type === 'mult' ? Math.round(100 * effect.amount) : [],
  )[nth];
}

function walking(pieces: Pieces, tiles: Record<number, TileKind> = {}) {
  const works = Object.fromEntries(Object.keys(pieces.works ?? {}).map((place) => [place, 'work' as const]));
  return scenario()
    .tally('deliveries', 3)
    .tally('chapters', 1)
    .pieces(pieces)
    .carrying(3)
    .tiles({ ...works, ...tiles });
}

const step = (game: ReturnType<ReturnType<typeof scenario>['start']>, nudge = 0) =>
  game.play({ type: 'roll' }, { type: 'land', nudge });
const places = (events: GameEvent[]) => only(events, 'landed').map(({ spot }) => spot.place);
const fired = (events: GameEvent[]) => only(events, 'pieceFired').map(({ piece }) => piece);

describe('the count', () => {
  test('pays base × multiplier, as it was shown on the way, and the receipt names each piece', () => {
    const game = walking({ belt: ['loneLamp', 'sandals'] })
      .at(24, 'wild')
      .rolling(2, 5)
      .start();
    step(game, 1);
    step(game);
    const shown = game.look(countView)!;
    expect(shown).toMatchObject({ raised: adds('sandals'), mult: 1 + (3 * adds('loneLamp')) / 100 });
    expect(shown.total).toBe(Math.round(shown.base * shown.mult));
    const [ended] = only(game.play({ type: 'judge', verdict: 'good' }), 'runEnded');
    expect(ended.coins).toBe(shown.total);
    expect(game.look(receiptView)!.count).toEqual(shown);
    expect(shown.fired.map(({ id, times }) => [id, times])).toEqual([
      ['sandals', 1],
      ['loneLamp', 2],
    ]);
  });

  test('a trap spills the multiplier and leaves the base', () => {
    const game = walking({ works: { 2: 'stage' }, belt: ['sandals'] }, { 5: 'trap' })
      .rolling(2, 2)
      .start();
    step(game);
    const [spilt] = only(step(game, 1), 'countSpilt');
    expect(spilt.mult).toBe(Math.ceil(adds('stage') * STATS.spill.base));
    expect(spilt.count).toEqual({ base: adds('sandals'), mult: adds('stage') - spilt.mult });
  });

  test.each([
    ['attack', true],
    ['guard', false],
  ] as const)('a blow met by %s spills: %s', (type, spills) => {
    const game = walking({ belt: ['strongbox'] })
      .facing('yaksha', { intent: 'smash', health: 9999 })
      .start();
    const { spill } = game.look(fightView)!;
    const events = game.play({ type });
    expect(only(events, 'enemyActed')[0].result).not.toBe('dodged');
    expect(only(events, 'countSpilt').map(({ mult }) => mult / 100)).toEqual(spills ? [spill] : []);
  });

  test('a ward stops one unguarded blow, and a guard saves it', () => {
    const game = walking({ belt: ['doorGod'] })
      .facing('yaksha', { intent: 'smash', health: 9999 })
      .start();
    game.play({ type: 'guard' });
    expect(game.look(fightView)!.wards).toBe(1);
    const results = [1, 2, 3, 4].flatMap(() =>
      only(game.play({ type: 'attack' }), 'enemyActed').map(({ result }) => result),
    );
    expect(results.filter((result) => result === 'warded')).toHaveLength(1);
  });

  test('seals strengthen their own colour’s pieces, and the piece’s line says so', () => {
    const game = walking({ belt: ['sandals', 'treasureBowl'] }, { 3: 'chest' })
      .ruler({ seals: { red: 0, teal: 4, gold: 0 } })
      .rolling(2)
      .start();
    const stronger = Math.round(adds('sandals') * (1 + 4 * SEAL_STRENGTH));
    expect(only(step(game, 1), 'pieceFired').map(({ base }) => base)).toEqual([
      stronger,
      adds('treasureBowl'),
    ]);
    expect(game.look(countView)!.fired[0].line.en).toContain(`+${stronger}%`);
  });

  test('in the lane that is lit in its colour, a piece adds more', () => {
    const gains = COURIER_LANES.map((way) => {
      const game = walking({ belt: ['fireWheels'] })
        .at(16)
        .rolling(2)
        .start();
      game.play({ type: 'roll' });
      const { lit } = game.look(forkView)!.ways.find((each) => each.way === way)!;
      return [
        lit,
        only(game.play({ type: 'takeWay', way }, { type: 'land' }), 'pieceFired')[0].base /
          adds('fireWheels'),
      ];
    });
    expect(Object.fromEntries(gains)).toEqual({ red: 1, teal: LIT_LANE, gold: 1 });
  });

  test('a high count brings finds and experience', () => {
    const [bare, rich] = [0, 1500].map((mult) => {
      const game = walking({})
        .at(29)
        .edit((world) => (world.components.Traveller.mult[rulerOf(world)] = mult))
        .start();
      game.playUntil('receipt');
      return game;
    });
    expect(rich.look(receiptView)!.exp / bare.look(receiptView)!.exp).toBeCloseTo(1 + 4 * MARKS.exp);
    expect(Object.values(rich.world.ruler.items)).not.toEqual(Object.values(bare.world.ruler.items));
  });
});

describe('the die', () => {
  test('a carving acts on its own face alone, and Meander as the one opposite', () => {
    const game = walking({ faces: { 2: 'lotus', 5: 'fret' } })
      .rolling(3, 2, 5)
      .start();
    expect([1, 2, 3].map(() => fired(step(game)))).toEqual([[], ['lotus'], ['fret']]);
  });

  test('a chisel changes the numbers, and any six or Cloud rolls again', () => {
    const game = walking({ chisel: 'sixChisel', faces: { 1: 'cloud' } })
      .rolling(5, 1, 2)
      .start();
    expect(game.look(dieView).faces.map(({ number }) => number)).toEqual([1, 2, 3, 4, 6, 6]);
    expect([1, 2, 3].map(() => only(step(game), 'rolled')[0])).toMatchObject([
      { face: 5, pips: 6, again: true },
      { face: 1, pips: 1, again: true },
      { face: 2, pips: 2, again: false },
    ]);
  });

  test('Tiger strikes once for each pip before the fight’s first round', () => {
    const events = step(
      walking({ faces: { 2: 'tiger' } }, { 2: 'fight' })
        .rolling(2)
        .start(),
    );
    const ghosts = only(events, 'fightBegan')[0].enemies.length;
    expect(only(events, 'struck')).toHaveLength(2 * ghosts);
  });

  test('Thunder raises ghosts on open road', () => {
    const game = walking({ faces: { 2: 'thunder' } })
      .rolling(2)
      .start();
    step(game);
    expect(game.view().phase).toBe('fight');
  });
});

describe('the belt', () => {
  test('the Punt Pole lands on both tiles', () => {
    expect(
      places(
        step(
          walking({ belt: ['pole'] })
            .rolling(4)
            .start(),
          -1,
        ),
      ),
    ).toEqual([3, 4]);
  });

  test('a nudge goes two tiles with the Compass, and is refused without', () => {
    const [plain, guided] = [[], ['compass']].map((belt) => walking({ belt }).rolling(4).start());
    plain.play({ type: 'roll' });
    expect(plain.check({ type: 'land', nudge: 2 })?.code).toBe('tooFar');
    expect(places(step(guided, 2))).toEqual([6]);
  });

  test('the Cinnabar Brush carries what is left of a blow to the next ghost, as its card says', () => {
    const game = walking({ belt: ['cinnabarBrush'] })
      .level(20)
      .facing(['wisp', 'wisp'], { health: 1 })
      .start();
    const before = game.look(fightView)!.enemies[1].damage;
    const [{ damage }] = only(game.play({ type: 'attack' }), 'struck');
    expect(game.look(fightView)!.enemies[0].damage).toBe(before + damage - 1);
  });

  test('a relic can change the tiles that are dealt', () => {
    const { world } = scenario()
      .pieces({ belt: ['umbrella'] })
      .on('yellowSprings')
      .start();
    expect(tilesOf(world, world.parties.ruler).filter(({ kind }) => kind === 'trap')).toEqual([]);
  });
});

describe('the road', () => {
  test('a tea stall two tiles before a tollhouse feeds it, and they combine', () => {
    const game = walking({ works: { 3: 'teaStall', 5: 'tollhouse' } })
      .rolling(3)
      .start();
    game.play({ type: 'roll' });
    const promised = game.look(landingGainsView)[1]!;
    const events = game.play({ type: 'land' });
    expect(places(events)).toEqual([3, 5]);
    expect(fired(events)).toEqual(['teaStall', 'tollhouse', 'teaMoney']);
    expect(promised).toEqual({ pieces: fired(events), base: game.look(countView)!.raised, mult: 0 });
  });

  test('Coin sets off the works that it passes, and a shrine doubles its neighbours', () => {
    const events = step(
      walking({ faces: { 5: 'coin' }, works: { 1: 'grave', 3: 'earthShrine' } })
        .rolling(5)
        .start(),
    );
    expect(only(events, 'pieceFired').find(({ piece }) => piece === 'grave')!.base).toBe(2 * adds('grave'));
  });

  test('drums that set each other off stop at the chain’s limit', () => {
    const events = step(
      walking({ works: { 3: 'drumTower', 4: 'drumTower' } })
        .rolling(3)
        .start(),
    );
    expect(fired(events)).toHaveLength(1 + CHAIN.links);
  });

  test('a work takes the place of an open tile, and a temple draws ghosts to both sides', () => {
    const [bare, built] = ([{}, { 5: 'zhongKuiTemple', 9: 'inn' }] as Record<number, string>[]).map(
      (works) => {
        const { world } = scenario().pieces({ works }).on('yellowSprings').start();
        return tilesOf(world, world.parties.ruler)
          .filter(({ lane }) => !lane)
          .map(({ kind }) => kind);
      },
    );
    expect([built[4], built[5], built[6], built[9]]).toEqual(['fight', 'work', 'fight', 'work']);
    expect(built.map((kind) => (kind === 'work' ? 'plain' : kind)).sort()).toEqual(bare.sort());
  });

  test('a flood shuts the works near the river, and a plague those near the gate', () => {
    const game = scenario()
      .pieces({ works: { 3: 'inn', 28: 'inn' } })
      .start();
    const shut = (weather: WeatherId) => game.look(worksView, undefined, weather).map((work) => work.shut);
    expect([shut('clear'), shut('flood'), shut('plague')]).toEqual([
      [false, false],
      [false, true],
      [true, false],
    ]);
  });
});

describe('the sleeve', () => {
  test('keeps a roll for a free new one, and gives it back later', () => {
    const game = walking({}).rolling(5, 2, 3).start();
    game.play({ type: 'roll' });
    const { stamina } = game.view();
    expect(only(game.play({ type: 'sleeve' }), 'sleeved')).toMatchObject([
      { kept: 5, face: 2, rerolled: true },
    ]);
    expect(game.view().stamina).toBe(stamina);
    game.play({ type: 'land' }, { type: 'roll' });
    expect(game.look(sleeveView)).toMatchObject({ held: 5, landing: { place: 7 } });
    expect(places(game.play({ type: 'sleeve' }, { type: 'land' }))).toEqual([7]);
    expect(game.look(sleeveView)!.held).toBe(3);
  });

  test('can turn a roll that reached a fork into one that does not', () => {
    const game = walking({}).at(13).rolling(5, 1).start();
    game.play({ type: 'roll' });
    expect(game.view().phase).toBe('fork');
    game.play({ type: 'sleeve' });
    expect(game.look(landView)!.pips).toBe(1);
  });

  test('is not there on the first run', () => {
    const game = scenario().on('yellowSprings').start();
    game.play({ type: 'roll' });
    expect([game.look(sleeveView), game.check({ type: 'sleeve' })?.code]).toEqual([null, 'locked']);
  });
});
