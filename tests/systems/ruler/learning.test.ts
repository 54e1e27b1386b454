import { expect, test } from 'vitest';
import type { SkillId } from '../../../src/data/ids';
import { BOOK_PROFICIENCY, FIRST_SKILLS, SKILLS } from '../../../src/data/ruler/skills';
import { gained, LAND, refused, ROLL } from '../../support/outcomes';
import { scenario } from '../../support/scenario';

const learn = (skill: SkillId, free = false) => ({ type: 'learn', skill, free }) as const;
const scholar = () => scenario().coins(10_000).ruler({ soulPower: 500 });

test.each(FIRST_SKILLS)('%s can be the first skill, free', (skill) => {
  const game = scenario({ skill }).start();
  expect([Object.keys(game.world.ruler.skills), game.view().coins]).toEqual([[skill], 1000]);
});

test('a skill costs 1000 coins and 50 soul power, once', () => {
  const game = scholar().start();
  const events = game.play(learn('magic_shield'));
  expect([gained(events, 'coins', 'skills'), gained(events, 'soulPower', 'skills')]).toEqual([-1000, -50]);
  expect(refused(game, learn('magic_shield'))).toBe('alreadyKnown');
});

test('the next skill of a line needs the last at 50%', () => {
  const at = (proficiency: number) =>
    refused(scholar().knowing('magic_shield', proficiency).start(), learn('spirit_guard'));
  expect([at(49), at(50)]).toEqual(['locked', undefined]);
});

test('Wrath of Yama needs Ghost Claw at 80% and level 30', () => {
  const at = (claw: number, level: number) =>
    refused(
      scholar().level(level).knowing('ghost_claw', claw).knowing('wraith_bite', 50).start(),
      learn('yama_wrath'),
    );
  expect([at(79, 30), at(80, 29), at(80, 30)]).toEqual(['locked', 'locked', undefined]);
});

test('Wind Walk costs 500 coins, from transport level 5', () => {
  expect(refused(scholar().tally('deliveries', 15).start(), learn('wind_walk'))).toBe('locked');
  expect(gained(scholar().tally('deliveries', 16).start().play(learn('wind_walk')), 'coins', 'skills')).toBe(
    -500,
  );
});

test('every ten levels one skill is free', () => {
  const game = scenario().level(10).coins(0).start();
  game.play(learn('magic_shield', true));
  expect(refused(game, learn('stewardship', true))).toBe('noFreeSkill');
});

test('a book waives cost and prerequisite, and a second deepens the skill', () => {
  const game = scenario().coins(0).holding('book_yama_wrath', 2).start();
  const read = { type: 'use', item: 'book_yama_wrath' } as const;
  game.play(read, read);
  expect(game.world.ruler.skills.yama_wrath).toBe(BOOK_PROFICIENCY);
});

test('a passive gains proficiency whenever it changes a result, up to 100%', () => {
  const after = (proficiency: number) => {
    const game = scenario().knowing('wind_walk', proficiency).tiles().start();
    game.play(ROLL, LAND);
    return game.world.ruler.skills.wind_walk;
  };
  expect([after(0), after(100)]).toEqual([SKILLS.wind_walk.practice, 100]);
});

test('only a few active skills are carried, and only those can be cast', () => {
  const game = scholar()
    .knowing('magic_shield')
    .knowing('wraith_bite')
    .knowing('wind_walk')
    .holding('book_blink')
    .at(1)
    .start();
  const carry = (skill: SkillId, carried: boolean) => refused(game, { type: 'carry', skill, carried });
  game.play({ type: 'use', item: 'book_blink' });
  expect(refused(game, { type: 'cast', skill: 'blink', face: 3 })).toBe('notCarried');
  expect([carry('blink', true), carry('wind_walk', true), carry('soul_trace', true)]).toEqual([
    'slotsFull',
    'notActive',
    'notKnown',
  ]);
  expect([carry('ghost_claw', false), carry('blink', true)]).toEqual([undefined, undefined]);
});
