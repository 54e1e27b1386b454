// Stores a mid-game save of the current format among the tests' fixtures, where it stays for good.
// Usage: tsx scripts/store-save.ts   (once for each new SAVE_VERSION)
import { existsSync, writeFileSync } from 'node:fs';
import { playUntil, seat } from '../src/bots';
import { SAVE_VERSION } from '../src/save/save';

const file = `tests/fixtures/saves/version-${SAVE_VERSION}.json`;
if (existsSync(file)) {
  console.error(`${file} exists. Players have saves like it, so raise SAVE_VERSION instead of replacing it.`);
  process.exit(1);
}

const bot = seat({ bot: 'planner', seed: 1 });
playUntil(bot, { chapter: 9 });
// A fight holds the most kinds of entity.
const { session } = bot;
while (session.view().phase !== 'fight') session.dispatch(session.actions()[0]);
const savedAt = new Date().toISOString();
Object.assign(session.meta.timestamps, { lastLogin: savedAt, lastSave: savedAt });
writeFileSync(file, session.save());
console.log(file);
