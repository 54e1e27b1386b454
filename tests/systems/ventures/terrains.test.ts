import { describe, expect, test } from 'vitest';
import type { TileKind } from '../../../src/data/road/routes';
import { GRUDGE } from '../../../src/data/ventures/numbers';
import { record } from '../../../src/systems/trial/record';
import { boardView } from '../../../src/game/road/views/board';
import { landView } from '../../../src/game/road/views/moves';
import { groundView } from '../../../src/game/ventures/views/ground';
import { including } from '../../../src/rules/ventures/footing';
import { chanceHits, chanceMisses, only, refused, ROLL } from '../../support/outcomes';
import { setHealth } from '../../support/scenario';
import { atWarden, harmOf, marked, move, onFloor, onMission, placeOf, ruler, type Played } from './support';

const grudgeOf = (game: Played) => game.look(groundView)!.warden!.grudge;

describe('any rule of the board', () => {
  test('a tile marked as harmful hurts whoever lands or rests on it, spills the multiplier, and can be fatal', () => {
    const game = onFloor('tongue', { 2: 'x' })
      .rolling(2)
      .edit(({ components, parties }) => (components.Traveller.mult[parties.ruler.entity] = 100))
      .start();
    const landing = move(game);
    expect(harmOf(landing)).toBeGreaterThan(0);
    expect(only(landing, 'countSpilt')).toHaveLength(1);
    expect(harmOf(game.play({ type: 'rest' }))).toBe(harmOf(landing));
    setHealth(game.world, 1);
    expect(only(game.play({ type: 'rest' }), 'runEnded')).toMatchObject([{ outcome: 'defeated' }]);
  });

  test('the board stands still for a six’s extra roll', () => {
    const game = onFloor('pillar').rolling(6, 2).start();
    expect([move(game), move(game)].map((events) => only(events, 'groundMoved').length)).toEqual([0, 1]);
  });
});

describe('the floors', () => {
  test('拔舌: a nudge or a skill is spoken once, until a word is landed on', () => {
    const game = onFloor('tongue', { 7: '+' }, { 3: 'fight' }).knowing('ghost_claw').rolling(2, 4, 2).start();
    move(game, 1);
    game.play({ type: 'cast', skill: 'ghost_claw' });
    expect(refused(game, { type: 'cast', skill: 'ghost_claw' })).toBe('spoken');
    game.playUntil('roll');
    game.play(ROLL);
    expect(refused(game, { type: 'land', nudge: 1 })).toBe('spoken');
    game.play({ type: 'land' });
    expect([game.look(groundView)!.spoken, game.world.road.run!.spent]).toEqual([[], []]);
  });

  test('剪刀: a face that was played is not rolled again, and strengthens the warden until a thread mends it', () => {
    const game = onFloor('scissors').rolling(1).start();
    const faces = [move(game), move(game), move(game)].map((events) => only(events, 'rolled')[0].face);
    expect(game.look(groundView)!.cut).toEqual(faces.toSorted());
    expect(grudgeOf(game)).toBeCloseTo(3 * GRUDGE.health);
    const mended = onFloor('scissors', { 2: '+', 3: '+', 4: '+', 5: '+', 6: '+', 7: '+' }).rolling(1).start();
    move(mended);
    move(mended);
    expect([mended.look(groundView)!.cut, grudgeOf(mended)]).toEqual([[], 0]);
  });

  test('铁树: thorns spread a tile a turn, and go with their tree', () => {
    const game = onFloor('ironTree', { 8: '+' }).rolling(2, 1, 5).start();
    expect(marked(game, 'harm')).toEqual([7]);
    move(game);
    expect(marked(game, 'harm')).toEqual([7, 9]);
    move(game);
    expect(marked(game, 'harm')).toEqual([6, 7, 9]);
    move(game);
    expect(marked(game, 'harm')).toEqual([]);
  });

  test.each([
    ['chest', 1],
    ['fight', -1],
  ] as const)('孽镜: the double takes the %s two tiles on', (kind, points) => {
    const game = onFloor('mirror', {}, { 5: kind }).rolling(3).start();
    move(game);
    expect(game.look(boardView)[5].kind).toBe('plain');
    expect(grudgeOf(game)).toBe(points * GRUDGE.health);
  });

  test('蒸笼: on every other turn no view shows a vent or a tile, and the vent still scalds', () => {
    const game = onFloor('steamer', { 4: 'x' }, { 5: 'chest' }).rolling(2, 2).start();
    expect(marked(game, 'harm')).toEqual([4]);
    move(game);
    game.play(ROLL);
    expect(JSON.stringify([game.look(boardView), game.look(landView)])).not.toMatch(/harm|chest|vent/);
    expect(harmOf(game.play({ type: 'land' }))).toBeGreaterThan(0);
  });

  test('铜柱: odd tiles burn on odd turns, and even on even', () => {
    const game = onFloor('pillar').rolling(2).start();
    expect(marked(game, 'harm').slice(0, 3)).toEqual([1, 3, 5]);
    move(game);
    expect(marked(game, 'harm').slice(0, 3)).toEqual([2, 4, 6]);
  });

  test('刀山: each tile after the third cuts', () => {
    const [three, four, five] = [3, 4, 5].map((face) =>
      harmOf(move(onFloor('blades').rolling(face).start())),
    );
    expect(three).toBe(0);
    expect(Math.abs(five - 2 * four)).toBeLessThanOrEqual(1);
  });

  test('冰山: a move slides on to the next tile that holds something', () => {
    const game = onFloor('ice', {}, { 1: 'chest', 7: 'chest' }).rolling(2).start();
    expect(only(move(game), 'landed')).toMatchObject([{ spot: { place: 7 }, kind: 'chest' }]);
  });

  test('油锅: overshooting the ladle goes round again, and landing on it leads out', () => {
    const game = onFloor('oil').at(17).rolling(4).start();
    expect(harmOf(move(game))).toBeGreaterThan(0);
    expect(placeOf(game)).toBe(12);
    expect(atWarden('oil').view().phase).toBe('fight');
  });

  test('牛坑: the herd tramples whoever it reaches, and gains on one who stops for something', () => {
    expect([2, 3].map((face) => harmOf(move(onFloor('oxPit').rolling(face).start())) > 0)).toEqual([
      true,
      false,
    ]);
    const herdAfter = (kind: TileKind) => {
      const game = onFloor('oxPit', {}, { 5: kind }).rolling(5).start();
      move(game);
      return game.look(groundView)!.pawn!.spot.place;
    };
    expect([herdAfter('plain'), herdAfter('chest')]).toEqual([2, 4]);
  });

  test('石压: what is picked up takes a pip off and weighs each turn, until it is dropped on the warden', () => {
    const game = onFloor('boulder', { 2: 'x', 5: '+' }).rolling(2, 4).start();
    expect(harmOf(move(game))).toBeGreaterThan(0);
    expect(harmOf(move(game))).toBe(0);
    expect([placeOf(game), game.look(groundView)!.burden, grudgeOf(game)]).toEqual([5, 0, -GRUDGE.health]);
  });

  test('舂臼: a ghost under a pestle takes the blow', () => {
    const under = (kind: TileKind) =>
      move(
        onFloor('mortar', {}, { 3: kind })
          .rolling(3)
          .edit(
            ({ components, parties }) => (components.Footing[parties.ruler.entity].marked = including(0, 3)),
          )
          .start(),
      );
    expect(harmOf(under('plain'))).toBeGreaterThan(0);
    expect(under('fight').map(({ type }) => type)).toSatisfy(
      (types: string[]) =>
        types.includes('grudged') && !types.includes('harmed') && !types.includes('fightBegan'),
    );
  });

  test('血池: the pool rises until only the highest terrace is dry', () => {
    const game = onFloor('bloodPool').at(3).start();
    const dry = () => [1, 2, 3, 4, 5, 6].filter((place) => !marked(game, 'harm').includes(place));
    expect(dry()).toEqual([1, 2, 3, 4, 5]);
    for (let turn = 0; turn < 9; turn++) game.play({ type: 'rest' });
    expect(dry()).toEqual([3]);
  });

  test('枉死: a case heard weakens the warden, and one walked past strengthens him', () => {
    const game = onFloor('wrongful', { 2: '+', 3: '+', 4: '+' }).rolling(2, 4).start();
    move(game);
    game.play({ type: 'choose', option: 0 });
    expect(grudgeOf(game)).toBe(-GRUDGE.health);
    expect(harmOf(move(game))).toBeGreaterThan(0);
    expect(grudgeOf(game)).toBe(GRUDGE.health);
  });

  test('磔刑: the half that is behind moves next, and the rope tears beyond two tiles', () => {
    const game = onFloor('rack').rolling(3, 5).start();
    expect(harmOf(move(game))).toBe(0);
    expect([placeOf(game), game.look(groundView)!.pawn!.spot.place]).toEqual([8, 10]);
    expect(harmOf(move(game))).toBeGreaterThan(0);
  });

  test('火山: what has cracked is gone a turn later', () => {
    const game = onFloor('volcano').start();
    const cracked = marked(game, 'warning');
    game.play({ type: 'rest' });
    expect(cracked.length).toBeGreaterThan(0);
    expect(marked(game, 'harm')).toEqual(expect.arrayContaining(cracked));
  });

  test('石磨: tiles and teeth come two nearer each turn, and the teeth grind where they stop', () => {
    const game = onFloor('millstone', { 5: 'x' }, { 9: 'chest' }).rolling(3).start();
    expect(harmOf(move(game))).toBeGreaterThan(0);
    expect(game.look(boardView).filter(({ kind }) => kind === 'chest')).toMatchObject([{ place: 7 }]);
  });

  test('刀锯: each wrong verdict adds a shade, and one walked past follows', () => {
    const wronged = ruler()
      .edit((world) =>
        record(world, {
          truth: 'good',
          verdict: 'wicked',
          by: 'ruler',
          proven: false,
          returns: null,
          life: world.content.lives[0].id,
        }),
      )
      .below('saw')
      .start();
    expect(marked(wronged, 'help').length - marked(ruler().below('saw').start(), 'help').length).toBe(1);
    expect(wronged.look(groundView)!.haunts).toEqual([wronged.world.content.lives[0].name]);
    const game = onFloor('saw', { 1: '+' }).rolling(2, 2).start();
    expect([move(game), move(game)].map((events) => harmOf(events) > 0)).toEqual([true, true]);
  });
});

describe('the chapters’ own rules', () => {
  test('straying from the recruits’ lantern hurts', () => {
    expect([1, 2, 5].map((face) => harmOf(move(onMission('firstSquad').rolling(face).start())) > 0)).toEqual([
      true,
      false,
      false,
    ]);
  });

  test('a current carries two tiles on, but not past a junction', () => {
    const landed = (at: number) => {
      const game = onMission('poleTheFerry', { [at + 2]: '+' })
        .tally('yellowSpringsRuns', 10)
        .at(at)
        .rolling(2)
        .start();
      move(game);
      return placeOf(game);
    };
    expect([landed(0), landed(13)]).toEqual([4, 16]);
  });

  test('blindfold, no tile is seen, and only some of what stirs bites', () => {
    const game = onMission('blindfold', { 2: 'x' }).rolling(2).start();
    expect(game.look(boardView).filter(({ kind, place }) => kind !== null && place > 0)).toEqual([]);
    const bites = (luck: typeof chanceHits) =>
      harmOf(move(onMission('blindfold', { 2: 'x' }).rolling(2).edit(luck).start())) > 0;
    expect([bites(chanceHits), bites(chanceMisses)]).toEqual([true, false]);
  });
});
