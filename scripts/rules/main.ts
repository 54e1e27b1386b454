// Writes docs/rules.md from src/data. Usage: npm run rules
import { writeFileSync } from 'node:fs';
import { RULES_FILE, rulesPage } from './page';

writeFileSync(RULES_FILE, await rulesPage());
