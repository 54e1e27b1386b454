import { blockChance, criticalChance, dodgeChance, hitChance } from '../rules/combat';
import { builtInContent } from '../rules/content';
import { chanceOfKind } from '../rules/odds';

export interface OddsQuestion {
  luck: number;
  yinde: number;
  yezhang: number;
  attack: number;
  defense: number;
  speed: number;
  enemyDefense: number;
  enemySpeed: number;
}

export type Odds = Record<'good' | 'bad' | 'choice' | 'hit' | 'critical' | 'dodge' | 'block', number>;

/** The chances that a set of stats gives on an ordinary road, each from 0 to 1. */
export function odds(asked: OddsQuestion): Odds {
  const fortune = { ...asked, cursed: false, badEvents: 1 };
  return {
    good: chanceOfKind(builtInContent(), 'good', fortune),
    bad: chanceOfKind(builtInContent(), 'bad', fortune),
    choice: chanceOfKind(builtInContent(), 'choice', fortune),
    hit: hitChance(asked.attack, asked.enemyDefense),
    critical: criticalChance(asked.luck),
    dodge: dodgeChance(asked.speed, asked.enemySpeed),
    block: blockChance(asked.defense),
  };
}
