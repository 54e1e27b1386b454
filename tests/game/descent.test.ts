import { describe, expect, test } from 'vitest';
import { createGame, loadGame } from '../../src';
import { HELL_IDS } from '../../src/data/ids';
import { ROUTES } from '../../src/data/road/routes';
import { DESCENT, STAIRS_IDS, STARTING_DICE, STARTING_DIE_IDS } from '../../src/data/ventures/descent';
import { enemiesOf } from '../../src/ecs/travel/enemies';
import { rulerOf } from '../../src/ecs/travel/party';
import type { NewGame } from '../../src/game/newWorld';
import { offerView } from '../../src/game/pieces/views/offers';
import { runView } from '../../src/game/road/views/run';
import { descentView } from '../../src/game/ventures/views/descent';
import { ployView } from '../../src/game/ventures/views/ground';
import { roomOn } from '../../src/systems/pieces/offers';
import { statOf } from '../../src/systems/stats';
import { ATTACK, only, refused } from '../support/outcomes';
import { scenario, setHealth, setPlace } from '../support/scenario';

const descent = (options: Partial<NewGame> = {}) => scenario({ mode: 'descent', ...options });
type Descending = ReturnType<ReturnType<typeof descent>['start']>;

/** Goes down the first stairs, straight to the warden, and fells it. */
function beatFloor(game: Descending) {
  const { world } = game;
  game.play(game.actions()[0]);
  setPlace(world, ROUTES.descent.length);
  const events = game.playUntil('fight');
  while (game.view().phase === 'fight') {
    world.components.Footing[rulerOf(world)].phase = 2;
    for (const enemy of enemiesOf(world)) world.components.Fighter.health[enemy] = 1;
    setHealth(world, 50);
    events.push(...game.play(ATTACK));
  }
  return [...events, ...game.play({ type: 'goOn' })];
}

describe('the Long Descent', () => {
  test('begins with a bare die and an empty belt, and has no realm or story', () => {
    const game = descent().start();
    expect(game.view()).toMatchObject({ floor: 1, ended: false, won: false, pieces: 0 });
    expect(game.actions()).toEqual([{ type: 'descend', depth: 'tongue' }]);
    expect(refused(game, { type: 'build', building: 'yanwangHall', level: 1 })).toBe('notInDescent');
    expect(refused(game, { type: 'descend', depth: 'ice' })).toBe('wrongFloor');
  });

  test('has an offer and two stairs after a floor, and carries its wounds down', () => {
    const game = descent().start();
    beatFloor(game);
    const { next, health, mended } = game.look(descentView)!;
    expect([game.look(offerView)!.pieces.length, next!.stairs.length]).toEqual([3, 2]);
    expect(health).toBeLessThan(mended);
    const absent = STAIRS_IDS.find((id) => !next!.stairs.some((each) => each.id === id));
    expect(refused(game, { type: 'descend', depth: 'scissors', stairs: absent })).toBe('noSuchStairs');
    game.play(next!.stairs.find(({ id }) => id !== 'spring')!.descend.command);
    const run = game.look(runView)!;
    expect(run.health).toBe(Math.round(mended * run.maxHealth));
  });

  test('is won on the eighteenth floor, and offers nothing that needs a road', () => {
    const game = descent().start();
    const offered = new Set<string>();
    const events = HELL_IDS.flatMap(() => {
      for (const { id, place } of game.look(offerView)?.pieces ?? []) offered.add(id).add(place);
      if (game.look(offerView)) game.play({ type: 'passOffer' });
      return beatFloor(game);
    });
    expect(only(events, 'descentEnded')).toEqual([{ type: 'descentEnded', won: true }]);
    expect(game.view()).toMatchObject({ floor: 18, ended: true, won: true, level: DESCENT.level });
    expect(['road', 'coin', 'twinFish', 'abacus'].filter((id) => offered.has(id))).toEqual([]);
  });

  test('has one life, and a reload at any step changes nothing', () => {
    const game = createGame({ mode: 'descent', seed: 3, edict: 10 });
    let reloaded = loadGame(game.save());
    while (!game.view().ended) {
      for (const each of [game, reloaded]) each.dispatch(each.actions()[0]);
      reloaded = loadGame(reloaded.save());
    }
    expect(reloaded.hash()).toBe(game.hash());
    game.dispatch({ type: 'goOn' });
    expect([game.view().won, game.actions()]).toEqual([false, []]);
    expect(refused(game, { type: 'descend', depth: 'tongue' })).toBe('descentOver');
  });

  test('edicts hold together: cursed offers, enraged wardens, a shorter belt and no forward nudge', () => {
    const game = descent({ edict: 10 })
      .tally('depthsCleared', 4)
      .edit(({ pieces }) => (pieces.answered = 2))
      .start();
    const full = statOf(game.world, 'maxHealth');
    const { pieces } = game.look(offerView)!;
    expect(pieces.every(({ curse }) => curse > 0)).toBe(true);
    game.play(pieces[0].take.command);
    expect(statOf(game.world, 'maxHealth')).toBeLessThan(full);
    expect(roomOn(game.world, 'belt')).toBe(2);
    game.playUntil('land');
    expect(refused(game, { type: 'land', nudge: 1 })).toBe('noNudgeOn');
    setPlace(game.world, ROUTES.descent.length - 1);
    game.playUntil('fight');
    expect(game.look(ployView)!.phase).toBe(2);
  });

  test.each(STARTING_DIE_IDS)('can start with the %s die', (die) => {
    const { chisel, faces } = STARTING_DICE[die];
    expect(loadGame(createGame({ mode: 'descent', die }).save()).view().pieces).toBe(
      Number(chisel !== null) + Object.keys(faces).length,
    );
  });

  test.each([
    [{ mode: 'descent', edict: 11 }, 'edict must be a whole number from 0 to 10'],
    [{ mode: 'descent', edict: 0.5 }, 'edict must be'],
    [{ mode: 'descent', seed: 'x' }, 'seed must be'],
    [{ mode: 'descent', die: 'loaded' }, 'die must be one of'],
    [{ mode: 'ascent', name: '孟婆' }, 'mode must be one of'],
    [{ edict: 2, name: '孟婆' }, 'are for the mode descent'],
  ])('refuses %j by name', (options, message) => {
    expect(() => createGame(options as never)).toThrow(message);
  });
});
