import { expect, test, vi } from 'vitest';
import { DEPTH_IDS, type DepthId } from '../../src/data/ids';
import { DROPS } from '../../src/data/road/drops';
import { ROUTES } from '../../src/data/road/routes';
import { DEPTHS } from '../../src/data/story/depths';
import type { StatId } from '../../src/data/vocabulary';
import type { Command } from '../../src/game';
import { boardView, fightView } from '../../src/game/road/views';
import { chanceOfKind } from '../../src/rules/odds';
import { descend } from '../../src/systems/road/departure';
import { escortOf, rulerConditions, spareTurns } from '../../src/systems/road/situation';
import { amountOf } from '../../src/systems/ruler/purses';
import { only } from '../support/outcomes';
import { setHealth } from '../support/scenario';
import { inChapter, refusalOf } from './support';

type Scenario = ReturnType<typeof inChapter>;
type Game = ReturnType<Scenario['start']>;
type Probe = (down: Scenario) => number;

function downTo(depth: DepthId): Scenario {
  return inChapter(3)
    .level(45)
    .ruler({ stamina: 200, soulPower: 500, yinde: 100 })
    .edit((world) => descend(world, depth))
    .carrying(3)
    .tiles();
}

/** How much something changes over a few commands. */
function change(game: Game, read: (game: Game) => number, ...commands: Command[]): number {
  const before = read(game);
  game.play(...commands);
  return read(game) - before;
}

const health = ({ world }: Game) => escortOf(world).health;
const stamina = ({ world }: Game) => amountOf(world, 'stamina');
const soulPower = ({ world }: Game) => world.ruler.soulPower;
const foe = (game: Game) => game.look(fightView)!.enemies[0];
const stepOf = (nudge: 0 | 1 = 0): Command[] => [{ type: 'roll' }, { type: 'land', nudge }];
const walking = (down: Scenario) => down.rolling(2).start();
/** A ghost that is winding up, and so does nothing this round. */
const sparring = (down: Scenario) => down.facing('headlessGhost', { intent: 'charge', health: 5000 }).start();
const GUARD: Command = { type: 'guard' };
const ATTACK: Command = { type: 'attack' };

/** For each figure that a hell changes, something that a player would notice rising and falling with it. */
const PROBES: Partial<Record<StatId, Probe>> = {
  sight: (down) =>
    down
      .start()
      .look(boardView)
      .filter(({ kind }) => kind !== null).length,
  par: (down) => spareTurns(down.start().world),
  moveStamina: (down) => -change(walking(down), stamina, { type: 'roll' }),
  turnStamina: (down) => change(walking(down), stamina, ...stepOf()),
  nudgeStamina: (down) => -change(walking(down), stamina, ...stepOf(1)),
  turnDamage: (down) => -change(walking(down), health, ...stepOf()),
  trapHarm: (down) => -change(walking(down.tiles({ 2: 'trap' })), stamina, ...stepOf()),
  loot: (down) =>
    change(walking(down.tiles({ 2: 'chest' })), ({ world }) => escortOf(world).loot, ...stepOf()),
  healing: (down) =>
    change(
      down
        .holding('pill_mend')
        .edit((world) => setHealth(world, 1))
        .start(),
      health,
      { type: 'use', item: 'pill_mend' },
    ),
  badEvents(down) {
    const { world } = down.start();
    return chanceOfKind(world.content, 'bad', rulerConditions(world).fortune);
  },
  castCost: (down) => -change(sparring(down), soulPower, { type: 'cast', skill: 'ghost_claw' }),
  roundSoulPower: (down) => change(sparring(down), soulPower, GUARD),
  roundDamage: (down) => -change(sparring(down), health, GUARD),
  thorns: (down) => -change(sparring(down), health, ATTACK),
  damage: (down) => -change(sparring(down), (game) => foe(game).health, ATTACK),
  enemyMend: (down) =>
    change(
      down.facing('headlessGhost', { intent: 'charge', health: 1 }).start(),
      (game) => foe(game).health,
      GUARD,
    ),
  guardShare: (down) => -change(down.facing('headlessGhost', { intent: 'smash' }).start(), health, GUARD),
  releaseCost: (down) =>
    -change(down.facing('headlessGhost', { health: 1 }).start(), ({ world }) => world.ruler.yinde, {
      type: 'release',
    }),
  enemyHealth: (down) => foe(down.facing('headlessGhost').start()).maxHealth,
  enemyAttack: (down) => foe(down.facing('headlessGhost', { intent: 'smash' }).start()).threat,
  defense: (down) => -foe(down.facing('headlessGhost', { intent: 'smash' }).start()).threat,
  enemyDefense: (down) => -foe(sparring(down)).hit,
  speed: (down) => foe(sparring(down)).dodge,
};

const RULES = DEPTH_IDS.flatMap((depth) =>
  DEPTHS[depth].modifiers.map((modifier) => ({ depth, rule: DEPTHS[depth].rule.en, ...modifier })),
);

test.each(RULES)('$depth, $stat: $rule', ({ depth, stat, add = 0, times = 1 }) => {
  const withRule = PROBES[stat]!(downTo(depth));
  const lifted = vi.spyOn(DEPTHS[depth], 'modifiers', 'get').mockReturnValue([]);
  const without = PROBES[stat]!(downTo(depth));
  lifted.mockRestore();
  expect(Math.sign(withRule - without)).toBe(Math.sign(add + times - 1));
});

test.each(DEPTH_IDS)(
  '%s ends at its own warden, whose prize is for the first victory and whose rare drop cannot miss for ever',
  (depth) => {
    const floor = DEPTH_IDS.indexOf(depth);
    const victory = (cleared: number) => {
      const game = downTo(depth)
        .level(100)
        .tally('depthsCleared', cleared)
        .at(ROUTES.descent.length - 1)
        .edit(({ ruler }) => (ruler.pity[depth] = DROPS.descent.pity))
        .start();
      const events = game.playUntil('receipt');
      expect(only(events, 'fightBegan')).toMatchObject([
        { boss: true, enemies: [{ kind: DEPTHS[depth].boss }] },
      ]);
      expect(only(events, 'rareDrop')).toHaveLength(1);
      expect(game.world.ruler.tallies.depthsCleared).toBe(floor + 1);
      return game.world.ruler.crystals;
    };
    expect(victory(floor)).toBeGreaterThan(victory(floor + 1));
  },
);

test('the rift needs no building, and each floor needs its level of the hells and the floor above', () => {
  const refused = (depth: DepthId, hells: number, cleared: number) =>
    refusalOf(inChapter(3).built('hells', hells).tally('depthsCleared', cleared).start(), {
      type: 'descend',
      depth,
    });
  expect(refusalOf(inChapter(3).start(), { type: 'descend', depth: 'rift' })).toBeUndefined();
  expect([refused('scissors', 1, 2), refused('scissors', 2, 1), refused('scissors', 2, 2)]).toEqual([
    'locked',
    'locked',
    undefined,
  ]);
});
