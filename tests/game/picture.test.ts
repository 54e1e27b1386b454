import { expect, test } from 'vitest';
import { CARVINGS } from '../../src/data/pieces/carvings';
import { fleetBoard } from '../../src/game/fleet/lanterns';
import { worldPicture } from '../../src/game/picture';
import { boardView } from '../../src/game/road/views';
import { scenario } from '../support/scenario';

const on = <Tile extends { route: string }>(route: string, tiles: Tile[]) =>
  tiles.filter((tile) => tile.route === route);

test('the board shows the run’s own deal on its road, and the fleet’s on the others', () => {
  const game = scenario().on('yellowSprings').start();
  const { tiles } = game.look(worldPicture);
  expect(on('yellowSprings', tiles)).toEqual(game.look(boardView));
  expect(on('rebirthRoad', tiles)).toMatchObject(on('rebirthRoad', game.look(fleetBoard)));
});

test('between runs the board is all the fleet’s', () => {
  const game = scenario().start();
  expect(game.look(worldPicture)).toMatchObject({ run: null, tiles: game.look(fleetBoard) });
});

test('a roll frames the tile rolled, and its neighbours while a nudge can be paid for', () => {
  const framed = (stamina: number) => {
    const game = scenario().at(2).rolling(4).ruler({ stamina }).start();
    game.play({ type: 'roll' });
    return game.look(worldPicture).run!.landings.map(({ spot }) => spot.place);
  };
  expect(framed(100)).toEqual([5, 6, 7]);
  expect(framed(5)).toEqual([6]);
});

test('a fork frames where the roll lands in each lane', () => {
  const game = scenario().at(15).rolling(4).start();
  game.play({ type: 'roll' });
  expect(game.look(worldPicture).run!.landings.map(({ spot }) => `${spot.lane} ${spot.place}`)).toEqual([
    'official 19',
    'wild 19',
    'blood 19',
  ]);
});

test('souls that have been delivered are no longer on the road', () => {
  const game = scenario().at(29).tiles().start();
  expect(game.look(worldPicture).run!.souls).toHaveLength(3);
  game.playUntil('receipt');
  expect(game.look(worldPicture).run!.souls).toEqual([]);
});

test('a new realm has its hall’s site open and its mint’s under mist', () => {
  const { buildings } = scenario().start().look(worldPicture);
  expect([buildings.yanwangHall.open, buildings.mint.open]).toEqual([true, false]);
});

test('each framed tile carries the command that lands on it', () => {
  const rolled = () => {
    const game = scenario().at(2).tiles().rolling(4).start();
    game.play({ type: 'roll' });
    return game;
  };
  for (const { spot, command } of rolled().look(worldPicture).run!.landings) {
    const game = rolled();
    game.play(command);
    expect(game.look(worldPicture).run!.spot.place).toBe(spot.place);
  }
});

test('the tiles ahead are counted by the numbers that a chisel has cut', () => {
  const { id, cuts } = CARVINGS.find((carving) => carving.cuts)!;
  const { ahead } = scenario().pieces({ chisel: id }).at(1).start().look(worldPicture).run!;
  expect(ahead.map(({ number, spot }) => [number, spot.place])).toEqual(cuts!.map((cut) => [cut, 1 + cut]));
});
