import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PHASES } from '../../src/ecs/road/state';
import { createGame, loadGame, type Command, type Game } from '../../src/index';
import { scenario } from '../support/scenario';

const RUNS = { seed: 1, numRuns: 12 };
const seeds = fc.nat();
/** Which of the legal actions to play, where null is the primary one, and how many ticks then pass. */
const steps = fc.array(fc.record({ pick: fc.option(fc.nat(), { freq: 2 }), ticks: fc.nat(300) }), {
  minLength: 40,
  maxLength: 60,
});

const established = (seed: number) =>
  scenario({ seed })
    .level(25)
    .coins(50_000)
    .built('yanwangHall', 3)
    .built('naiheBridge')
    .tally('yellowSpringsRuns', 10)
    .knowing('magic_shield')
    .knowing('blink')
    .holding('dice_swift', 3)
    .holding('thunder_talisman')
    .holding('ghost_claws')
    .start();

function choose(game: Game, pick: number | null): Command {
  const actions = game.actions();
  return actions[(pick ?? 0) % actions.length];
}

test('the same seed and commands give the same state, at any frame rate', () => {
  fc.assert(
    fc.property(seeds, steps, fc.integer({ min: 1, max: 40 }), (seed, plan, ticksAFrame) => {
      const [atOnce, byFrames] = [established(seed), established(seed)];
      for (const { pick, ticks } of plan) {
        const command = choose(atOnce, pick);
        expect(byFrames.play(command)).toEqual(atOnce.play(command));
        atOnce.advance(ticks);
        for (let left = ticks; left > 0; left -= ticksAFrame) byFrames.advance(Math.min(left, ticksAFrame));
      }
      expect(byFrames.hash()).toBe(atOnce.hash());
    }),
    RUNS,
  );
});

test('a game saved and loaded before every command goes on as the unsaved one does, in every phase', () => {
  const phases = new Set<string>();
  fc.assert(
    fc.property(seeds, steps, (seed, plan) => {
      const game = established(seed);
      let copy = loadGame(game.save());
      for (const { pick, ticks } of plan) {
        phases.add(game.view().phase);
        const command = choose(game, pick !== null && pick % 3 === 0 ? pick / 3 : null);
        copy = loadGame(copy.save());
        expect([copy.dispatch(command), copy.advance(ticks)]).toEqual([
          game.dispatch(command),
          game.advance(ticks),
        ]);
      }
      expect(copy.hash()).toBe(game.hash());
    }),
    { ...RUNS, numRuns: 6 },
  );
  expect([...phases].sort()).toEqual([...PHASES].sort());
});

test('a refused command changes nothing, and says why in both languages', () => {
  let refusals = 0;
  fc.assert(
    fc.property(seeds, steps, fc.jsonValue(), (seed, plan, junk) => {
      const game = established(seed);
      const stale: Command[] = [];
      for (const { pick } of plan) {
        stale.push(choose(game, pick));
        game.play(stale.at(-1)!);
        const old = stale[(pick ?? 0) % stale.length];
        const mangled = Object.fromEntries(
          Object.entries(old).map(([key, value]) => [key, key === 'type' ? value : junk]),
        );
        const before = game.hash();
        for (const command of [old, mangled, junk].filter((each) => game.check(each as Command))) {
          const text = { zh: expect.stringMatching(/\p{sc=Han}/u), en: expect.stringMatching(/\w/) };
          expect(game.dispatch(command as Command)).toMatchObject({ ok: false, error: { text } });
          refusals++;
        }
        expect(game.hash()).toBe(before);
      }
    }),
    { ...RUNS, numRuns: 6 },
  );
  expect(refusals).toBeGreaterThan(400);
});

test('the primary action alone finishes a transport, and no command moves time', () => {
  fc.assert(
    fc.property(seeds, (seed) => {
      const game = createGame({ name: '孟婆', seed });
      for (let presses = 0; presses < 150 && game.view().deliveries === 0; presses++)
        game.dispatch(game.actions()[0]);
      expect(game.view()).toMatchObject({ deliveries: 1, tick: 0 });
    }),
    RUNS,
  );
});

test('another seed is another game, and a game with no seed gets its own', () => {
  const hashes = [1, 2, undefined, undefined].map((seed) => createGame({ name: '孟婆', seed }).hash());
  expect(new Set(hashes).size).toBe(4);
});

test('the library names what is wrong with its input', () => {
  expect(() => createGame({ name: '' })).toThrow(/name/i);
  expect(() => createGame({ name: '孟婆', seed: NaN })).toThrow(/seed/i);
  expect(() => createGame({ name: '孟婆', skill: 'blink' as never })).toThrow(/skill/i);
  for (const ticks of [-1, 0.5, NaN, Infinity])
    expect(() => createGame({ name: '孟婆' }).advance(ticks)).toThrow(/ticks/);
});

test('the date only goes forwards, and each counts once', () => {
  const game = createGame({ name: '孟婆', seed: 1 });
  const dates = ['2026-01-05', '2026-01-05', '2026-01-04', '2026-02-30', '2026-01-06'];
  expect(dates.map((date) => game.dispatch({ type: 'newDay', date }).ok)).toEqual([
    true,
    false,
    false,
    false,
    true,
  ]);
});
