import { expect, test } from 'vitest';
import { SKILL_IDS } from '../../../src/data/ids';
import { belongingsDue, chancesView, statsView, levelGains, picksDue } from '../../../src/game/ruler/views';
import { scenario } from '../../support/scenario';

test('the gains promised for a rise in level are the ones that it brings', () => {
  const [before, after] = [8, 11].map((level) => scenario().level(level).start().look(statsView));
  const gains = scenario().start().look(levelGains, 8, 11);
  expect(gains).toHaveLength(6);
  for (const { stat, add } of gains) expect(after[stat] - before[stat]).toBe(add);
});

test('a new ruler’s sheet shows the chances that the rules give', () => {
  const chances = scenario().start().look(chancesView);
  expect(chances.good).toBeCloseTo(0.12075);
  expect(chances.bad).toBeCloseTo(0.195);
  expect(chances.absorbed).toBeCloseTo(5 / 105);
});

test('a free pick stops calling for the player once every skill is known', () => {
  expect(scenario().level(20).start().look(picksDue)).toEqual({ seals: 4, skills: 2 });
  const master = SKILL_IDS.reduce((game, skill) => game.knowing(skill), scenario().level(20));
  expect(master.start().look(picksDue).skills).toBe(0);
});

test('the bag calls for the player while a slot is empty and there is a piece for it', () => {
  const game = scenario().holding('hemp_robe', 2).start();
  expect(game.look(belongingsDue)).toBe(1);
  game.play({ type: 'equip', gear: 'hemp_robe' });
  expect(game.look(belongingsDue)).toBe(0);
});
