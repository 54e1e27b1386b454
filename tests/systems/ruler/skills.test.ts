import { expect, test } from 'vitest';
import type { SkillId } from '../../../src/data/ids';
import { TRAP } from '../../../src/data/road/numbers';
import { SKILLS } from '../../../src/data/ruler/skills';
import { TICKS_PER_HOUR } from '../../../src/data/time';
import type { GameEvent } from '../../../src/game';
import { landView } from '../../../src/game/road/views';
import { rulerSquare } from '../../../src/systems/road/situation';
import { ATTACK, cleanBlows, gained, GUARD, LAND, only, refused, ROLL } from '../../support/outcomes';
import { scenario, setHealth } from '../../support/scenario';

/** Level 19 has an attack of exactly 100. */
const adept = (skill: SkillId) => scenario().level(19).seasoned().ruler({ soulPower: 500 }).knowing(skill);
const duel = (skill: SkillId) =>
  adept(skill).carrying(3).facing('yaksha', { intent: 'strike', health: 9999 }).edit(cleanBlows);
const cast = (skill: SkillId, face?: number) => ({ type: 'cast', skill, face }) as const;
const dealt = (events: GameEvent[]) => only(events, 'struck').map((blow) => blow.damage);

test('Ghost Claw strikes for 150%, and needs soul power', () => {
  const events = duel('ghost_claw').start().play(cast('ghost_claw'));
  expect([dealt(events), gained(events, 'soulPower', 'skills')]).toEqual([
    [150],
    -SKILLS.ghost_claw.casting!.soulPower,
  ]);
  expect(refused(duel('ghost_claw').ruler({ soulPower: 0 }).start(), cast('ghost_claw'))).toBe('short');
});

test('Wraith Bite strikes for 200% and interrupts', () => {
  const events = duel('wraith_bite').start().play(cast('wraith_bite'));
  expect([dealt(events), only(events, 'enemyActed')]).toEqual([[200], []]);
});

test('Wrath of Yama strikes all for 300% and 100 soul power, then cools for three rounds', () => {
  const game = adept('yama_wrath')
    .carrying(3)
    .facing(['yaksha', 'yaksha'], { health: 9999 })
    .edit(cleanBlows)
    .start();
  const events = game.play(cast('yama_wrath'));
  expect([dealt(events), gained(events, 'soulPower', 'skills')]).toEqual([[300, 300], -100]);
  game.play(GUARD, GUARD);
  expect(refused(game, cast('yama_wrath'))).toBe('cooling');
  game.play(GUARD);
  expect(refused(game, cast('yama_wrath'))).toBeUndefined();
});

test('Spirit Shield absorbs one blow', () => {
  const events = duel('magic_shield').start().play(cast('magic_shield'), ATTACK, ATTACK, ATTACK);
  expect(only(events, 'enemyActed').map((act) => act.result)).toEqual(['warded', 'none', 'hit']);
});

test('Spectral Guard throws a guarded blow back', () => {
  expect(only(duel('spirit_guard').start().play(GUARD), 'struck')).toMatchObject([{ by: 'reflection' }]);
  expect(only(duel('ghost_claw').start().play(GUARD), 'struck')).toEqual([]);
});

test('Undying Gold survives one fatal blow a run', () => {
  const game = duel('golden_body')
    .edit((world) => setHealth(world, 1))
    .start();
  expect(only(game.play(ATTACK), 'rose')).toHaveLength(1);
  setHealth(game.world, 1);
  expect(only(game.play(ATTACK, ATTACK), 'runEnded')).toMatchObject([{ outcome: 'defeated' }]);
});

test('Soul Sense shows what an event tile holds, before landing', () => {
  const [seer, other] = (['soul_sense', 'ghost_claw'] as const).map((skill) =>
    adept(skill).tiles({ 2: 'event' }).rolling(2).start(),
  );
  const [foreseen, unknown] = [seer, other].map((game) => {
    game.play(ROLL);
    return game.look(landView)!.landings[1].tile!.event;
  });
  expect([foreseen, unknown]).toEqual([only(seer.play(LAND), 'eventMet')[0].event, undefined]);
});

test('Soul Trace wins back a lost soul, once a run', () => {
  expect(refused(adept('soul_trace').carrying(3).start(), cast('soul_trace'))).toBe('noneLost');
  const game = adept('soul_trace').carrying(3).meeting('soulFlees').meeting('soulFlees').start();
  game.play(cast('soul_trace'));
  expect([game.cargo(), refused(game, cast('soul_trace'))]).toEqual([2, 'spent']);
});

test('Myriad Return carries two more souls', () => {
  const game = adept('myriad_return').start();
  game.playUntil('roll');
  expect(game.cargo()).toBe(5);
});

test('Wind Walk takes a fifth off a move', () => {
  expect(gained(adept('wind_walk').tiles().start().play(ROLL), 'stamina')).toBe(-4);
});

test('Ghost Step counts a one as two, and slips any fight but a warden’s', () => {
  expect(only(adept('ghost_step').tiles().rolling(1).start().play(ROLL), 'rolled')).toMatchObject([
    { face: 1, pips: 2 },
  ]);
  expect(only(duel('ghost_step').start().play(cast('ghost_step')), 'fightEnded')).toMatchObject([
    { result: 'slipped' },
  ]);
  expect(refused(adept('ghost_step').facing('riftWarden').start(), cast('ghost_step'))).toBe('mustFace');
});

test('Blink chooses the roll, once a run', () => {
  const game = adept('blink').tiles().rolling(1).start();
  expect(refused(game, cast('blink'))).toBe('faceNeeded');
  game.play(cast('blink', 5), LAND);
  expect([rulerSquare(game.world).place, refused(game, cast('blink', 5))]).toEqual([5, 'spent']);
});

test('Master Builder makes building a tenth cheaper', () => {
  const events = adept('master_builder').start().play({ type: 'build', building: 'yanwangHall', level: 1 });
  expect(only(events, 'gained')[0]).toMatchObject({ purse: 'coins', amount: -900 });
});

test('Reinforcement mends a quake at once, and softens traps', () => {
  const game = adept('reinforce')
    .carrying(3)
    .tiles({ 1: 'trap' })
    .meeting('quake')
    .ruler({ stamina: 50 })
    .rolling(1)
    .start();
  expect([game.view().phase, game.world.road.broken]).toEqual(['roll', []]);
  expect(gained(game.play(ROLL, LAND), 'stamina')).toBeGreaterThan(5 - TRAP.stamina);
});

test('Unearthly Craft halves a cooldown', () => {
  const ready = (skill: SkillId) => {
    const game = adept(skill).coins(100_000).built('yanwangHall').start();
    game.play({ type: 'build', building: 'yanwangHall', level: 2 });
    return only(game.advance(12 * TICKS_PER_HOUR), 'buildingReady').length;
  };
  expect([ready('divine_craft'), ready('ghost_claw')]).toEqual([1, 0]);
});

test('Stewardship lets a store hold half as much again', () => {
  const full = (skill: SkillId) => {
    const game = adept(skill).start();
    game.play({ type: 'build', building: 'yanwangHall', level: 1 });
    game.advance(1000 * TICKS_PER_HOUR);
    return only(game.play({ type: 'collect', building: 'yanwangHall' }), 'gained')[0].amount;
  };
  expect(full('stewardship')).toBe(1.5 * full('ghost_claw'));
});

test('Trade Mastery brings out more wares', () => {
  const buying = (skill: SkillId) =>
    refused(adept(skill).built('yanwangHall').start(), { type: 'buy', item: 'incense_stick', count: 1 });
  expect([buying('trade_mastery'), buying('ghost_claw')]).toEqual([undefined, expect.any(String)]);
});

test('Ghost Trade raises what the same fleet earns', () => {
  const [shrewd, plain] = (['nether_commerce', 'ghost_claw'] as const).map((skill) => {
    const game = adept(skill).built('yanwangHall', 2).couriers(10).start();
    game.advance(10 * TICKS_PER_HOUR);
    return game.world.ledger.reduce((sum, page) => sum + (page.income.fleet ?? 0), 0);
  });
  expect(shrewd / plain).toBeCloseTo(SKILLS.nether_commerce.modifiers![0].times!, 1);
});
