// Runs each bench/*.bench.ts in a process of its own, one at a time.
// Usage: npm run bench [-- NAME…]   (a name is the start of a file's name, such as `fleet`)
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';

function succeeds(script: string, ...args: string[]): boolean {
  return (
    spawnSync(process.execPath, ['--expose-gc', '--import', 'tsx', script, ...args], { stdio: 'inherit' })
      .status === 0
  );
}

const all = readdirSync('bench').filter((file) => file.endsWith('.bench.ts'));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !all.some((file) => file.startsWith(name)));
if (unknown !== undefined) {
  console.error(
    `There is no benchmark "${unknown}": choose from ${all.join(', ').replaceAll('.bench.ts', '')}.`,
  );
  process.exit(1);
}

if (!succeeds('scripts/install-programs.ts', 'browser') || !succeeds('scripts/build.ts', 'site', 'code'))
  process.exit(1);
console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node.js ${process.versions.node}`);

const failed: string[] = [];
for (const file of all.filter((each) => asked.length === 0 || asked.some((name) => each.startsWith(name)))) {
  console.log(`\n${file}`);
  if (!succeeds(`bench/${file}`)) failed.push(file);
}
console.log(failed.length === 0 ? '\nEvery target is met.' : `\nMissed or failed: ${failed.join(', ')}`);
process.exitCode = failed.length === 0 ? 0 : 1;
