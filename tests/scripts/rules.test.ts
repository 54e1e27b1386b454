import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { RULES_FILE, rulesPage } from '../../scripts/rules/page';

test('the manual’s rules are those of src/data', async () => {
  const page = await rulesPage();
  expect(page).not.toMatch(/undefined|NaN|\[object|\{\w+\}/);
  expect(readFileSync(RULES_FILE, 'utf8') === page, `${RULES_FILE} is out of date: run npm run rules`).toBe(
    true,
  );
});
