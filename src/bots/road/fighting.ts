import { COMBAT } from '../../data/road/numbers';
import { SKILLS } from '../../data/ruler/skills';
import {
  countView,
  fightView,
  rulerView,
  runView,
  suppliesView,
  type Command,
  type EnemyView,
  type FightView,
  type Session,
} from '../../game';
import { best } from '../best';
import type { Style } from '../style';

const MEND_BELOW = 0.3;
/** It guards when more than this share of its health is coming at it. */
const HEAVY_BLOW = 0.18;
const HEAVY_SPILL = 0.06;
const STRAYS_WANTED = 4;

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

export function chooseAnswer(session: Session, style: Style): Command {
  const fight = session.look(fightView)!;
  const { health, maxHealth } = session.look(runView)!;
  const weakest = best(fight.enemies, (enemy) => -enemy.health);
  if (!style.readsIntents) return weakest.attack.command;

  const { mult } = session.look(countView)!;
  const danger = (blow?: Blow): number =>
    dangerFrom(
      fight,
      fight.enemies.filter((enemy) => !blow?.stops.includes(enemy)),
      maxHealth,
      mult,
    );
  const releasable = fight.enemies.find((enemy) => !enemy.release.refusal);
  if (releasable && style.morals !== 'sinner' && wantsStray(session)) return releasable.release.command;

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
