import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FLOORS } from '../../../src/data/ventures/floors';
import { MISSIONS } from '../../../src/data/ventures/missions';
import { legalCommands } from '../../../src/game/commands';
import { landView } from '../../../src/game/road/views/moves';
import { runView } from '../../../src/game/road/views/run';
import { openSession } from '../../../src/game/session';
import { drawsFrom, pick } from '../../../src/rules/random';
import { isFloor } from '../../../src/rules/ventures/ground';
import { inChapter } from '../../story/support';
import { only } from '../../support/outcomes';
import { harmOf } from './support';

const VENTURES = [...FLOORS, ...MISSIONS];
const ON_THE_WAY = ['roll', 'rest', 'takeWay', 'land', 'sleeve', 'choose', 'attack', 'guard', 'judge'];

test('on any floor or mission, any play ends, a reload changes nothing, and a landing costs what its card said', () => {
  let next = 0;
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const venture = VENTURES[next++ % VENTURES.length];
      const start = inChapter(13, { seed }).level(20).tally('deliveries', 20).tally('yellowSpringsRuns', 10);
      const game = (isFloor(venture) ? start.below(venture.depth) : start.onMission(venture.id)).start();
      const draw = drawsFrom(seed);
      for (let step = 0; game.view().phase !== 'receipt'; step++) {
        expect(step).toBeLessThan(1000);
        const command =
          draw() < 0.5 ? game.actions()[0] : pick(legalCommands(game.world, ON_THE_WAY), draw());
        const promised = game
          .look(landView)
          ?.landings.find(({ nudge }) => command.type === 'land' && nudge === command.nudge)?.tile;
        const [reloaded, { health }] = [
          step % 12 === 5 ? openSession(game.save()) : null,
          game.look(runView)!,
        ];
        const events = game.play(command);
        reloaded?.dispatch(command);
        if (reloaded) expect(reloaded.hash()).toBe(game.hash());
        if (!promised) continue;
        expect(only(events, 'landed')[0].spot.place).toBe(promised.place);
        const isQuiet = promised.kind === 'plain' && only(events, 'groundMoved').length === 1;
        if (isQuiet && promised.harm !== undefined)
          expect(harmOf(events)).toBe(Math.min(health, promised.harm));
      }
    }),
    { seed: 14, numRuns: VENTURES.length, endOnFailure: true },
  );
});
