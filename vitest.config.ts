import { defineConfig } from 'vitest/config';

const STUBBING = 'tests/{app,audio,render,storage,ui}/**/*.test.{ts,tsx}';

const LONG = 'tests/**/*.long.test.ts';

export default defineConfig({
  test: {
    projects: [
      // Loading the game afresh for each file would be a fifth of the time. Only those that stub a browser need it.
      {
        extends: true,
        test: {
          name: 'shared',
          isolate: false,
          include: ['tests/**/*.test.{ts,tsx}'],
          exclude: ['tests/browser/**', STUBBING, LONG],
        },
      },
      { extends: true, test: { name: 'isolated', include: [STUBBING] } },
      // Whole games and the largest property tests. `npm test` runs them without coverage, which would treble their time.
      { extends: true, test: { name: 'long', isolate: false, include: [LONG] } },
    ],
    // Vitest would leave one core idle, which on two cores is half of them.
    maxWorkers: '100%',
    // A limit for tests that hang, not a measure of speed: that belongs to the benchmarks.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    coverage: {
      // What draws or sounds is proved by the browser tests.
      include: ['src/{data,rules,ecs,systems,save,game,storage,bots,lab,cli}/**/*.ts', 'src/index.ts'],
      reporter: ['text-summary', 'html'],
      thresholds: { lines: 90, statements: 90, functions: 90, branches: 90 },
    },
  },
});
