import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const SIMULATION = ['src/{data,rules,ecs,systems,save,game}/**'];
const DETERMINISM = 'The simulation is deterministic and has no screen: pass this in from outside.';

// All that a browser or Node adds to the language, less the few helpers that are pure.
const PURE = ['structuredClone', 'TextEncoder', 'TextDecoder'];
const OUTSIDE_WORLD = Object.keys({ ...globals.browser, ...globals.node }).filter(
  (name) => !PURE.includes(name),
);

export default defineConfig(
  globalIgnores(['dist', 'coverage', 'test-results', 'playwright-report', 'screenshots', '.examples']),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    rules: {
      eqeqeq: ['error', 'smart'],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  { files: ['**/*.{js,mjs}'], languageOptions: { globals: globals.node } },
  { files: ['public/*.js'], languageOptions: { globals: globals.browser } },
  {
    files: ['src/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowTypedFunctionExpressions: true }],
    },
  },
  {
    files: ['src/**'],
    ignores: SIMULATION,
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'CallExpression:matches([callee.property.name="look"], [callee.name="useView"]) > :function:first-child',
          message: 'Only src/game reads the world: write the view there, and export it.',
        },
        {
          selector:
            'MemberExpression[computed=true]:matches([property.name="language"], [property.property.name="language"])',
          message: 'That knows only two languages. Use `say`, from the kit or the scene’s settings.',
        },
      ],
    },
  },
  {
    files: SIMULATION,
    rules: {
      'no-restricted-globals': ['error', ...OUTSIDE_WORLD.map((name) => ({ name, message: DETERMINISM }))],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: DETERMINISM },
        { object: 'Date', property: 'now', message: DETERMINISM },
        { object: 'globalThis', message: DETERMINISM },
      ],
      'no-restricted-syntax': [
        'error',
        { selector: 'NewExpression[callee.name="Date"][arguments.length=0]', message: DETERMINISM },
        { selector: 'CallExpression[callee.name="Date"]', message: DETERMINISM },
      ],
    },
  },
  {
    files: ['tests/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'MemberExpression[object.name=/^(test|it|describe)$/][property.name=/^(skip|skipIf|runIf|only|fixme|todo)$/]',
          message: 'Every test runs everywhere: a missing program is a failure that says what to install.',
        },
      ],
    },
  },
);
