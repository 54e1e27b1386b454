import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.{ts,tsx}'],
    exclude: ['tests/browser/**'],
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
