import { EVENTS } from '../../data/road/events';
import { INCENSE, TRAP } from '../../data/road/numbers';
import { LANES } from '../../data/road/routes';
import { TRAIT_RULES } from '../../data/road/souls';
import type { RunView, TilePreview } from '../../game';

/** A bot's guesses at what things are worth, all in coins. They are opinions, not rules. */

/** The mean of the tiles that one turn covers. */
const TILES_A_TURN = 4.2;
/** As shares of one soul's fee. */
const GOODS = 0.15;
const EXPERIENCE = 0.1;
const FIGHT_TIME = 0.3;
const TRAP_STAMINA = 0.15;
const EVENT = { good: 1, choice: 0.2, encounter: 0.15, sequel: 0, bad: -0.3, unknown: 0.1 };
/** Souls likely to be lost in one fight. */
const FIGHT_RISK = { usual: 0.06, cursed: 0.5, weak: 1 };
const WEAK_HEALTH = 0.35;

export function soulWorth({ cargo }: RunView): number {
  return cargo.reduce((sum, soul) => sum + soul.fee, 0) / cargo.length;
}

export function turnWorth(run: RunView): number {
  const rate = run.spare * TILES_A_TURN > run.length - run.spot.place ? INCENSE.early : INCENSE.late;
  return soulWorth(run) * run.cargo.length * rate;
}

export function stepWorth(run: RunView): number {
  return turnWorth(run) / TILES_A_TURN;
}

function fightWorth(run: RunView, tile: TilePreview, cursed: boolean): number {
  const timid = run.cargo.filter((soul) => soul.trait === 'timid').length * TRAIT_RULES.timidFlees;
  const weak = run.health < WEAK_HEALTH * run.maxHealth ? FIGHT_RISK.weak : 0;
  const risk = (cursed ? FIGHT_RISK.cursed * tile.ghosts!.kinds.length : FIGHT_RISK.usual) + timid + weak;
  return tile.coins! + soulWorth(run) * (EXPERIENCE + GOODS / 2 - FIGHT_TIME - risk);
}

/** A tile that lies face down, or beyond a junction, counts as plain. */
export function tileWorth(run: RunView, tile: TilePreview | null): number {
  const cursed = Boolean(tile?.lane && LANES[tile.lane].cursed);
  switch (tile?.kind) {
    case 'chest':
      return tile.coins! + soulWorth(run) * GOODS;
    case 'fight':
      return fightWorth(run, tile, cursed);
    case 'event':
      return soulWorth(run) * EVENT[tile.event ? EVENTS.get(tile.event)!.kind : 'unknown'];
    case 'trap':
      return (
        -soulWorth(run) *
        (cursed || run.cargo.some((soul) => soul.trait === 'child') ? 1 : TRAP.soulChance + TRAP_STAMINA)
      );
    default:
      return 0;
  }
}
