// What a courier's turn costs in the built command, against bench/floor.mjs.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { report } from './report';
import { builtFleet } from './support/builtFleet';
import { median } from './support/median';
import { node, stress } from './support/stress';

/** Each is a fresh process, and they take turns so that a busy moment falls on all alike. */
const REPEATS = 3;
const [COUNT, TURNS] = [100_000, 15e6];

const folder = mkdtempSync(join(tmpdir(), 'underworld-'));
try {
  const save = join(folder, 'save.json');
  writeFileSync(save, builtFleet().save());
  const runs = Array.from({ length: REPEATS }, () => ({
    floor: node<{ nsPerTurn: number }>('bench/floor.mjs', COUNT),
    bare: stress(COUNT, TURNS),
    built: stress(COUNT, TURNS, '--from', save),
  }));
  const [floor, bare, built] = (['floor', 'bare', 'built'] as const).map((which) =>
    median(runs.map((run) => run[which].nsPerTurn)),
  );
  report([
    { what: 'The floor, at 100,000', value: floor, unit: 'ns' },
    { what: 'A turn with no pieces', value: bare, unit: 'ns' },
    { what: '  against the floor', value: bare / floor, unit: '×' },
    { what: 'A turn with carvings and works', value: built, unit: 'ns' },
    { what: '  against the floor', value: built / floor, unit: '×', atMost: 2.5, note: 'aim: 2' },
  ]);
} finally {
  rmSync(folder, { recursive: true });
}
