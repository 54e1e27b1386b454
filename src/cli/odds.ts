import { Option, type Command } from 'commander';
import { ENEMIES } from '../data/road/enemies';
import { CAPS } from '../data/ruler/growth';
import { STATS } from '../data/vocabulary';
import { odds, type Odds, type OddsQuestion } from '../game';
import { enemyStats } from '../rules/enemies';
import { decimal, examples, jsonOption } from './arguments';
import { print } from './output';

const LABELS: Record<keyof Odds, string> = {
  good: 'Good event',
  bad: 'Bad event',
  choice: 'Event with a choice',
  hit: 'Hit',
  critical: 'Critical',
  dodge: 'Dodge',
  block: 'Block',
};

/** Past what any ruler can have, and low enough that the events never add up to more than certainty. */
const MOST_LUCK = 25;
const MOST_STAT = 1_000_000;

function stat(flag: string, about: string, initial: number, most: number = MOST_STAT): Option {
  return new Option(`--${flag} <n>`, about).argParser(decimal(0, most)).default(initial);
}

export function registerOdds(program: Command): void {
  const ghost = enemyStats(ENEMIES.hangedGhost, 1);
  program
    .command('odds')
    .description('the chances of events and blows; a stat left out is that of a new game')
    .addOption(stat('luck', '运气', STATS.luck.base, MOST_LUCK))
    .addOption(stat('yinde', '阴德, merit', 0, CAPS.yinde))
    .addOption(stat('yezhang', '业障, sin', 0, CAPS.yezhang))
    .addOption(stat('attack', 'your attack', STATS.attack.base))
    .addOption(stat('defense', 'your defence', STATS.defense.base))
    .addOption(stat('speed', 'your speed', STATS.speed.base))
    .addOption(stat('enemy-defense', 'the enemy’s defence', ghost.defense))
    .addOption(stat('enemy-speed', 'the enemy’s speed', ghost.speed))
    .addOption(jsonOption())
    .addHelpText('after', examples('odds --luck 10 --yinde 500 --yezhang 100', 'odds --attack 155 --json'))
    .action((options: OddsQuestion & { json?: boolean }) => {
      const chances = odds(options);
      const rows = Object.entries(LABELS).map(([key, label]) => [
        label,
        `${(100 * chances[key as keyof Odds]).toFixed(3)}%`,
      ]);
      print(options, chances, rows);
    });
}
