import { expect, test } from 'vitest';
import { moodOf, soundsOf } from '../../src/audio/score';
import { TICKS_PER_HOUR } from '../../src/data/time';
import { LAND, ROLL } from '../support/outcomes';
import { scenario } from '../support/scenario';

test('the music follows the place and the fight', () => {
  const places = [
    scenario(),
    scenario().at(3),
    scenario().on('rebirthRoad'),
    scenario().facing('wisp'),
    scenario().facing('riftWarden'),
  ];
  expect(places.map((place) => moodOf(place.start()))).toEqual([
    'city',
    'yellowSprings',
    'rebirthRoad',
    'fight',
    'boss',
  ]);
  expect(moodOf(null)).toBe('title');

  const game = scenario().at(29, 'wild').start();
  game.play(ROLL, LAND);
  expect(moodOf(game)).toBe('judgement');
});

test('every action is heard, and no sound twice at once', () => {
  const game = scenario().level(20).coins(1e6).built('yanwangHall', 3).holding('ghost_claws').start();
  const heard = new Set<string>();
  for (let step = 0; step < 200; step++) {
    const actions = game.actions();
    const sounds = soundsOf(game.play(actions[step % 2 ? 0 : step % actions.length]), true);
    expect(sounds.length).toBeGreaterThan(0);
    expect(new Set(sounds).size).toBe(sounds.length);
    for (const sound of sounds) heard.add(sound);
  }
  expect([...heard]).toEqual(
    expect.arrayContaining(['contract', 'roll', 'six', 'stamp', 'spend', 'coins', 'tap']),
  );
});

test('a fleet at work does not ring the till', () => {
  const game = scenario().built('yanwangHall', 2).couriers(8).start();
  const sounds = soundsOf(game.advance(5 * TICKS_PER_HOUR), false);
  expect(game.view().coins).toBeGreaterThan(1000);
  expect(sounds).not.toContain('coins');
  expect(soundsOf([], false)).toEqual([]);
});
