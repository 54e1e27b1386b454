import { format } from 'prettier';
import { FIGHTS } from './combat';
import { FLEET } from './fleet';
import { PIECES } from './pieces';
import { REALM } from './realm';
import { REASONS } from './reasons';
import { ROAD } from './road';
import { GOALS, RULER } from './ruler';
import { TRADE } from './trade';
import { VENTURES } from './ventures';

export const RULES_FILE = 'docs/rules.md';

const OPENING = `# The rules

Every number of the game, for looking up. [How to play](playing.md) is the gentler start. \`npm run rules\` writes this page from \`src/data\`: change the data or \`scripts/rules\`, not the page.

Hours and minutes are on the game's clock. At the standard pace a game hour lasts a real minute; at the real-time pace it lasts an hour.
`;

export function rulesPage(): Promise<string> {
  return format(
    [OPENING, ROAD, FIGHTS, VENTURES, PIECES, RULER, REALM, TRADE, FLEET, GOALS, REASONS].join(''),
    {
      parser: 'markdown',
    },
  );
}
