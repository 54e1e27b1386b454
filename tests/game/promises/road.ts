import { expect } from 'vitest';
import { gain } from '../../../src/data/effects';
import { JUDGEMENT } from '../../../src/data/road/souls';
import { RULING_PAY } from '../../../src/data/trial/numbers';
import type { GameEvent } from '../../../src/ecs/events';
import type { Session } from '../../../src/game';
import { foresee } from '../../../src/game/foresight';
import { countView } from '../../../src/game/pieces/views/count';
import {
  contractsView,
  eventView,
  fightView,
  forkView,
  judgementView,
  landView,
  receiptView,
  roadsView,
  rollView,
  runView,
  type EnemyView,
  type TilePreview,
} from '../../../src/game/road/views';
import { skillView } from '../../../src/game/ruler/views';
import { gained, only } from '../../support/outcomes';
import { before, brought, promised, type Card, type Cards } from './card';

const asRolled = (game: Session) => game.look(landView)?.landings.find(({ nudge }) => nudge === 0);
const spotOf = (tile: TilePreview | null | undefined) => tile && { place: tile.place, kind: tile.kind };

/** A clean hit does the damage shown, and an enemy does what it showed. */
function checkRound(enemies: EnemyView[], target: number, damage: number, events: GameEvent[]) {
  const blow = only(events, 'struck').find(({ by, enemy }) => by === 'ruler' && enemy === target);
  if (blow?.quality === 'hit') expect(blow.damage).toBe(damage);
  for (const { enemy, intent, result, damage } of only(events, 'enemyActed')) {
    const shown = enemies.find(({ id }) => id === enemy)!;
    expect(intent).toBe(shown.intent);
    if (result === 'hit') expect(damage).toBe(shown.threat);
  }
}

function checkLanding(tile: TilePreview | null, events: GameEvent[]) {
  const [landed] = only(events, 'landed');
  if (!tile?.kind || !landed) return;
  expect({ place: landed.spot.place, kind: landed.kind }).toEqual(spotOf(tile));
  if (tile.kind === 'chest')
    expect(only(events.slice(events.indexOf(landed)), 'looted')[0].coins).toBe(tile.coins);
  if (tile.event) expect(only(events, 'eventMet')[0].event).toBe(tile.event);
  if (tile.ghosts) {
    const { kinds, level } = tile.ghosts;
    expect(only(events, 'fightBegan')[0].enemies).toMatchObject(kinds.map((kind) => ({ kind, level })));
  }
}

function fighting(game: Session, cards: (enemy: EnemyView, enemies: EnemyView[]) => Card[]): Card[] {
  const enemies = game.look(fightView)?.enemies ?? [];
  return enemies.flatMap((enemy) => cards(enemy, enemies));
}

export const ROAD_CARDS = {
  accept: (game) =>
    game
      .look(roadsView)
      // The forest's fees hold from its turn-off.
      .filter(({ road }) => road !== 'lostForest')
      .flatMap(({ road, tiers }) =>
        tiers.slice(0, 2).flatMap(({ tier }) => game.look(contractsView, road, tier)),
      )
      .map(({ accept, souls }) => ({
        choice: accept,
        then() {
          const { cargo } = game.look(runView)!;
          expect(cargo.map(({ life }) => life)).toEqual(souls.map(({ life }) => life));
          cargo.forEach(({ fee, incense }, seat) =>
            expect(Math.abs(fee / incense - souls[seat].fee)).toBeLessThan(1),
          );
        },
      })),
  roll(game) {
    const view = game.look(rollView);
    if (!view) return [];
    const card = (choice: Card['choice'], tiles: (TilePreview | null)[]): Card => ({
      choice,
      then(events) {
        expect(gained(before(events, 'rolled'), 'stamina')).toBe(-view.stamina);
        const [tile, landing] = [tiles[only(events, 'rolled')[0].face - 1], asRolled(game)];
        if (landing) expect(spotOf(landing.tile)).toEqual(spotOf(tile));
      },
    });
    const rolled = card(view.roll, view.ahead);
    return [
      ...view.fixed.faces.slice(0, 2).map((face) => card(face, view.named)),
      rolled,
      rolled,
      rolled,
      rolled,
    ];
  },
  takeWay: (game) =>
    (game.look(forkView)?.ways ?? []).map(({ take, landing }) => ({
      choice: take,
      then(events) {
        const spot = asRolled(game)?.tile ?? only(events, 'landed')[0]?.spot;
        if (spot && landing) expect(spot.place).toBe(landing.place);
      },
    })),
  land: (game) =>
    (game.look(landView)?.landings ?? []).map(({ land, stamina, tile }) => ({
      choice: land,
      then(events) {
        expect(0 - gained(before(events, 'walked', 'pieceFired'), 'stamina')).toBe(stamina);
        checkLanding(tile, events);
      },
    })),
  choose: (game) =>
    (game.look(eventView)?.options ?? []).map(({ choose, cost, effects: listed }) => {
      const effects = game.look(foresee, listed, cost);
      return {
        choice: choose,
        then(events) {
          const [gamble] = only(events, 'gambled');
          const came = effects.flatMap((effect) =>
            effect.type === 'chance' ? effect[gamble.won ? 'win' : 'lose'].effects : [effect],
          );
          if (!came.some(({ type }) => type === 'drop'))
            expect(brought(before(events, 'eventEnded'))).toEqual(promised(came, cost));
        },
      };
    }),
  attack: (game) =>
    fighting(game, ({ id, attack, damage }, enemies) => [
      { choice: attack, then: (events) => checkRound(enemies, id, damage, events) },
    ]),
  guard(game) {
    const fight = game.look(fightView);
    if (!fight) return [];
    const then = (events: GameEvent[]) => {
      expect(only(events, 'soulLost')).toEqual([]);
      for (const { enemy, damage } of only(events, 'enemyActed')) {
        const { threat } = fight.enemies.find(({ id }) => id === enemy)!;
        expect(damage).toBeLessThanOrEqual(Math.ceil(threat * fight.guardShare));
      }
    };
    return [{ choice: fight.guard, then }];
  },
  cast: (game) =>
    fighting(game, ({ id, skills }, enemies) =>
      skills.map(({ skill, soulPower, damage, cast }) => {
        expect(game.look(skillView, skill).soulPower).toBe(soulPower);
        return {
          choice: cast,
          then(events) {
            expect(gained(events, 'soulPower', 'skills')).toBe(-soulPower);
            if (skill === 'ghost_step')
              expect(only(events, 'fightEnded')).toMatchObject([{ result: 'slipped' }]);
            else checkRound(enemies, id, damage, events);
          },
        };
      }),
    ),
  release: (game) =>
    fighting(game, ({ release }) => {
      const { releaseCost } = game.look(fightView)!;
      const then = (events: GameEvent[]) => {
        expect(gained(before(events, 'enemyFell'), 'yinde')).toBe(-releaseCost);
        expect(only(events, 'strayGained')).not.toEqual([]);
      };
      return [{ choice: release, then }];
    }),
  judge(game) {
    const view = game.look(judgementView);
    if (!view) return [];
    const { cargo } = game.look(runView)!;
    const fees = game.look(countView)!.total;
    const morals = (by: 'clerk' | 'ruled') =>
      promised(
        game.look(foresee, [gain('yinde', RULING_PAY[by].yinde), gain('yezhang', JUDGEMENT.bribeSin)]),
      );
    const [ruled, clerks] = [morals('ruled'), morals('clerk')];
    return view.verdicts.map(({ verdict, judge }) => ({
      choice: judge,
      then(all) {
        const events = before(all, 'collected');
        const { yinde, yezhang, coins } = brought(before(events, 'runEnded'));
        const receipt = game.look(receiptView)!;
        const stands = ['just', 'hard'].includes(only(events, 'judged')[0].finding);
        expect(yinde).toBe(stands ? (verdict === 'clerk' ? clerks : ruled).yinde : undefined);
        expect([coins, yezhang]).toEqual(
          verdict === 'bribe' ? [view.bribe, ruled.yezhang] : [undefined, undefined],
        );
        expect(gained(events, 'coins', 'fees')).toBe(verdict === 'withhold' ? fees - view.fee : fees);
        expect([gained(events, 'coins'), gained(events, 'exp')]).toEqual([receipt.coins, receipt.exp]);
        for (const { life, incense } of receipt.souls)
          expect(incense).toBe(cargo.find((soul) => soul.life === life)!.incense);
      },
    }));
  },
} satisfies Record<string, Cards>;
