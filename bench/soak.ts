// What only shows over a long time: mutated saves, kills in mid-save, and an hour of play.
// Usage: npm run soak [-- [--short] [fuzz] [kills] [memory]]   (all three parts by default)
import { execFileSync } from 'node:child_process';
import { playUntil, seat } from '../src/bots';
import { launchBrowser } from '../src/cli/browser';
import { table } from '../src/cli/output';
import { startProgress, type Progress } from '../src/cli/progress';
import { startServer } from '../src/cli/serve/server';
import { fullFleet } from '../tests/support/fullFleet';
import { report, type Figure } from './report';
import { fuzzReaders } from './soak/fuzz';
import { killDuringSaves } from './soak/kills';
import { playAndMeasure, type Sample } from './soak/memory';
import { killDuringUploads } from './soak/serverKills';

const LENGTHS = {
  full: { cases: 10_000, kills: 100, minutes: 60, samples: 6, slack: 1 },
  // After six minutes the caches are still filling, so this form catches only a gross leak.
  short: { cases: 400, kills: 3, minutes: 6, samples: 2, slack: 3 },
};

/** Caches fill as new enemies and places are first seen, so "flat" allows this much more in the second half. */
const MAY_GROW: Record<Exclude<keyof Sample, 'totalMB'>, (halfway: number) => number> = {
  heapMB: (halfway) => halfway / 10 + 2,
  nodes: (halfway) => halfway / 10 + 150,
  textures: (halfway) => halfway / 10 + 40,
  tweens: () => 10,
};

const asked = process.argv.slice(2);
const length = asked.includes('--short') ? LENGTHS.short : LENGTHS.full;

async function withProgress<Result>(
  label: string,
  total: number,
  work: (update: Progress['update']) => Result,
): Promise<Awaited<Result>> {
  const progress = startProgress(label, total);
  try {
    return await work(progress.update);
  } finally {
    progress.stop();
  }
}

async function fuzz(): Promise<Figure[]> {
  const bot = seat({ bot: 'planner', seed: 1 });
  const saves = [4, 8].map((chapter) => (playUntil(bot, { chapter }), bot.session.save()));
  const { refused, played, faults } = await withProgress('Fuzzing', length.cases, (onCase) =>
    fuzzReaders({ seed: 2, cases: length.cases, saves, onCase }),
  );
  for (const fault of faults) console.error(fault);
  return [
    { what: 'Mutated saves refused cleanly', value: refused, unit: '' },
    { what: '  loaded and played on', value: played, unit: '' },
    { what: '  anything else', value: faults.length, unit: '', atMost: 0 },
  ];
}

async function kills(url: string): Promise<Figure[]> {
  const losses = await withProgress('Killing the browser', length.kills, (onKill) =>
    killDuringSaves({ url, save: fullFleet().save(), kills: length.kills, onKill }),
  );
  return [
    { what: 'Browser killed while saving', value: losses.length, unit: 'times', atLeast: length.kills },
    { what: '  a command was lost', value: losses.filter(Boolean).length, unit: 'times' },
    { what: '  most lost at once', value: Math.max(...losses), unit: 'commands', atMost: 1 },
    {
      what: `Sync server killed ${length.kills} times: bad files`,
      value: await killDuringUploads(length.kills),
      unit: '',
      atMost: 0,
    },
  ];
}

async function memory(url: string): Promise<Figure[]> {
  const browser = await launchBrowser();
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' });
  const samples = await withProgress(`Playing ${length.minutes} minutes`, length.samples, (onSample) =>
    playAndMeasure(page, { url, save: fullFleet().save(), ...length, onSample }),
  ).finally(() => browser.close());
  console.log(table([Object.keys(samples[0]), ...samples.map(Object.values)]));
  const [halfway, last] = [samples[samples.length / 2 - 1], samples.at(-1)!];
  return [
    ...(Object.keys(MAY_GROW) as (keyof typeof MAY_GROW)[]).map((key) => ({
      what: `After ${length.minutes} minutes: ${key}`,
      value: last[key],
      unit: '',
      atMost: halfway[key] + length.slack * MAY_GROW[key](halfway[key]),
      note: `${Number(halfway[key].toFixed(1))} halfway`,
    })),
    {
      what: 'Most memory',
      value: Math.max(...samples.map(({ totalMB }) => totalMB)),
      unit: 'MB',
      atMost: 200,
    },
  ];
}

const PARTS = { fuzz, kills, memory };
const named = asked.filter((word) => word !== '--short');
const unknown = named.find((name) => !Object.hasOwn(PARTS, name));
if (unknown !== undefined) {
  console.error(`There is no part "${unknown}": choose from ${Object.keys(PARTS).join(', ')}.`);
  process.exit(1);
}

// Under `npm run soak` only, so that CI, which has just built everything, can run this file directly.
if (process.env.npm_lifecycle_event === 'soak') {
  for (const script of [
    ['scripts/install-programs.ts', 'browser'],
    ['scripts/build.ts', 'site', 'code'],
  ])
    execFileSync(process.execPath, ['--import', 'tsx', ...script], { stdio: 'inherit' });
}
const server = await startServer();
try {
  for (const [name, part] of Object.entries(PARTS))
    if (named.length === 0 || named.includes(name)) report(await part(server.url));
} finally {
  await server.close();
}
