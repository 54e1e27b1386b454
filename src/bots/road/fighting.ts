import { COMBAT } from '../../data/road/numbers';
import { SKILLS } from '../../data/ruler/skills';
import {
  countView,
  fightView,
  ployView,
  rehearseRound,
  rulerView,
  runView,
  suppliesView,
  type Command,
  type EnemyView,
  type FightView,
  type Session,
} from '../../game';
import { sumOf } from '../../rules/fees';
import { best } from '../best';
import type { Style } from '../style';
import type { Memory } from './memory';

const MEND_BELOW = 0.3;
/** It guards when more than this share of its health is coming at it. */
const HEAVY_BLOW = 0.18;
const HEAVY_SPILL = 0.06;
const STRAYS_WANTED = 4;
/** Against a warden: the damage that it would give up to stop a point of threat, and the blow that is worth a shield. */
const WARDEN_THREAT = 2;
const SHIELDED_BLOW = 0.08;

interface Blow {
  enemy: EnemyView;
  command: Command;
  damage: number;
  /** The enemies that it probably keeps from acting. */
  stops: EnemyView[];
}

function blowsOpen({ enemies }: FightView): Blow[] {
  const felled = (targets: EnemyView[], damage: number): EnemyView[] =>
    targets.filter((each) => each.health <= damage * COMBAT.grazePower);
  return enemies.flatMap((enemy) => [
    {
      enemy,
      command: enemy.attack.command,
      damage: Math.min(enemy.health, enemy.damage),
      stops: felled([enemy], enemy.damage),
    },
    ...enemy.skills
      .filter(({ damage, cast }) => damage > 0 && !cast.refusal)
      .map(({ skill, damage, cast }) => {
        const { hitsAll, interrupts } = SKILLS[skill].casting!;
        const targets = hitsAll ? enemies : [enemy];
        return {
          enemy,
          command: cast.command,
          damage: targets.reduce((sum, each) => sum + Math.min(each.health / COMBAT.grazePower, damage), 0),
          stops: interrupts ? targets : felled(targets, damage),
        };
      }),
  ]);
}

/** In health. A soul at stake counts as a heavy blow, and so does a spill of this much of the multiplier. */
function dangerFrom(
  fight: FightView,
  enemies: readonly EnemyView[],
  maxHealth: number,
  mult: number,
): number {
  const blows = enemies.filter((enemy) => enemy.intent === 'snatch' || enemy.threat > 0).slice(fight.wards);
  const isCostly = (enemy: EnemyView): boolean =>
    enemy.intent === 'snatch' || fight.cursed || fight.spill > HEAVY_SPILL * mult;
  return blows.reduce(
    (sum, enemy) => sum + enemy.threat + (isCostly(enemy) ? maxHealth * HEAVY_BLOW * 1.1 : 0),
    0,
  );
}

function wantsStray(session: Session): boolean {
  return Object.values(session.look(rulerView).strays).reduce((sum, count) => sum + count) < STRAYS_WANTED;
}

/** Rehearses whether to guard, and otherwise takes its heaviest blow. */
function answerWarden(session: Session, fight: FightView, { heeds }: Style, { taste }: Memory): Command {
  const { health, maxHealth } = session.look(runView)!;
  const [warden] = fight.enemies;
  const { attacking, guarding } = session.look(rehearseRound, { taste, heeds });
  const wouldGuard = guarding.fate > attacking.fate;
  const blow = best(
    blowsOpen(fight),
    ({ damage, stops }) => damage + WARDEN_THREAT * sumOf(stops.map(({ threat }) => threat)),
  );
  const meterAsks = heeds && (session.look(ployView)?.meter ?? 0) > 0;
  const shield = warden.skills.find(({ skill, cast }) => skill === 'magic_shield' && !cast.refusal);
  if (shield && warden.threat > SHIELDED_BLOW * maxHealth && (!wouldGuard || !meterAsks))
    return shield.cast.command;
  const isCovered = !meterAsks && (fight.warded || blow.stops.includes(warden));
  if (wouldGuard && !isCovered) return fight.guard.command;
  const pill =
    health < MEND_BELOW * maxHealth &&
    attacking.wins < 1 &&
    session.look(suppliesView).find(({ item }) => item === 'pill_mend');
  return pill ? pill.use.command : blow.command;
}

export function chooseAnswer(session: Session, style: Style, memory: Memory): Command {
  const fight = session.look(fightView)!;
  const { health, maxHealth } = session.look(runView)!;
  const weakest = best(fight.enemies, (enemy) => -enemy.health);
  if (!style.readsIntents) return weakest.attack.command;

  if (style.plans && fight.enemies[0].boss) return answerWarden(session, fight, style, memory);

  const { mult } = session.look(countView)!;
  const danger = (blow?: Blow): number =>
    dangerFrom(
      fight,
      fight.enemies.filter((enemy) => !blow?.stops.includes(enemy)),
      maxHealth,
      mult,
    );
  const releasable = fight.enemies.find((enemy) => !enemy.release.refusal);
  if (releasable && style.morals !== 'sinner' && session.view().floor === undefined && wantsStray(session))
    return releasable.release.command;

  const blow = best(
    blowsOpen(fight),
    (each) =>
      each.damage / each.enemy.maxHealth -
      (2 * danger(each)) / maxHealth +
      (each.enemy === weakest ? 0.1 : 0),
  );
  if (danger(blow) > maxHealth * HEAVY_BLOW || danger(blow) >= health) {
    const shield = weakest.skills.find(({ skill, cast }) => skill === 'magic_shield' && !cast.refusal);
    if (shield) return shield.cast.command;
    if (!fight.poised && !(fight.warded && fight.enemies.length === 1)) return fight.guard.command;
  }
  const pill =
    health < MEND_BELOW * maxHealth && session.look(suppliesView).find(({ item }) => item === 'pill_mend');
  return pill && blow.stops.length < fight.enemies.length ? pill.use.command : blow.command;
}
