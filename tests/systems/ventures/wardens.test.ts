import { describe, expect, test } from 'vitest';
import { HELL_IDS } from '../../../src/data/ids';
import { WEAR } from '../../../src/data/ventures/numbers';
import { STANCE } from '../../../src/ecs/travel/components';
import { enemiesOf } from '../../../src/ecs/travel/enemies';
import { rulerOf } from '../../../src/ecs/travel/party';
import type { World } from '../../../src/ecs/world';
import { fightView } from '../../../src/game/road/views/fight';
import { groundView, ployView } from '../../../src/game/ventures/views/ground';
import { harmIn } from '../../../src/rules/ventures/ground';
import { rulerStats } from '../../../src/systems/stats';
import { ATTACK, GUARD, only, refused } from '../../support/outcomes';
import { setHealth } from '../../support/scenario';
import { atWarden, harmOf, onFloor, type Played } from './support';

const wardenIn = (game: Played) => game.look(fightView)!.enemies[0];
const footingOf = ({ components, parties }: World) => components.Footing[parties.ruler.entity];
const withCount = (mult: number) => (world: World) =>
  void (world.components.Traveller.mult[rulerOf(world)] = mult);

describe('a warden', () => {
  test('takes the square root of the count times the damage', () => {
    const [plain, counted] = [0, 800].map((mult) => atWarden('tongue', withCount(mult)));
    expect(wardenIn(counted).damage / wardenIn(plain).damage).toBeCloseTo(3, 1);
    expect(counted.look(groundView)!.warden!.might).toBe(3);
  });

  test('has a tenth more health for each point of grudge, up to five', () => {
    const [none, two, many] = [0, 2, 40].map(
      (grudge) => wardenIn(atWarden('tongue', (world) => (footingOf(world).grudge = grudge))).maxHealth,
    );
    expect([two / none, many / none].map((ratio) => ratio.toFixed(1))).toEqual(['1.2', '1.5']);
  });

  test('turns at half health, however heavy the blow, and its meter starts again', () => {
    const game = atWarden('tongue', (world) => (world.ruler.seals.red = 100));
    expect(only(game.play(ATTACK), 'wardenTurned')).toHaveLength(1);
    expect(wardenIn(game).health).toBe(Math.ceil(wardenIn(game).maxHealth / 2));
    expect(game.look(ployView)).toMatchObject({ phase: 2, meter: 0 });
    expect(only(game.play(ATTACK), 'runEnded')).toMatchObject([{ outcome: 'delivered' }]);
  });

  test.each(HELL_IDS)('on %s does with its meter just what the view says, in both phases', (depth) => {
    for (const phase of [1, 2]) {
      const game = atWarden(depth);
      footingOf(game.world).phase = phase;
      let felt = 0;
      for (const answer of [ATTACK, ATTACK, ATTACK, ATTACK, ATTACK, GUARD, ATTACK, GUARD, GUARD]) {
        const { health } = game.world.components.Fighter;
        setHealth(game.world, 10_000);
        health[enemiesOf(game.world)[0]] = Math.floor(0.95 * wardenIn(game).maxHealth);
        const { attacking, guarding, force, lines } = game.look(ployView)!;
        const promised = answer === GUARD ? guarding : attacking;
        const events = game.play(answer);
        if (game.view().phase !== 'fight') break;
        expect([harmOf(events), game.look(ployView)!.meter]).toEqual([promised.harm, promised.meter]);
        expect(lines.length).toBeGreaterThan(1);
        felt += promised.harm - harmIn(rulerStats(game.world), WEAR) + Math.abs(1 - force);
      }
      expect(felt).toBeGreaterThan(0);
    }
  });

  test('behind steam shows no act, and the highlighted button does not give it away', () => {
    const game = atWarden('steamer');
    footingOf(game.world).meter = game.look(ployView)!.full;
    game.world.components.Fighter.stance[enemiesOf(game.world)[0]] = STANCE.charged;
    expect(wardenIn(game)).toMatchObject({ intent: 'veiled', threat: 0 });
    expect(game.actions()[0].type).toBe('attack');
  });

  test('leaves time for one pill a floor', () => {
    const game = onFloor('tongue')
      .holding('pill_mend', 2)
      .edit((world) => setHealth(world, 5))
      .start();
    game.play({ type: 'use', item: 'pill_mend' });
    expect(refused(game, { type: 'use', item: 'pill_mend' })).toBe('oneSupply');
  });
});
