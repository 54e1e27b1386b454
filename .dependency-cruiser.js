/** What each folder of src may import, besides itself. `app` and `cli` wire the rest together. */
const MAY_IMPORT = {
  data: [],
  rules: ['data'],
  ecs: ['data', 'rules'],
  systems: ['data', 'rules', 'ecs'],
  save: ['data', 'rules', 'ecs', 'systems'],
  game: ['data', 'rules', 'ecs', 'systems', 'save'],
  storage: ['data', 'game', 'save', 'timing'],
  bots: ['data', 'rules', 'game'],
  lab: ['data', 'game'],
  render: ['data', 'game', 'timing'],
  audio: ['data', 'game', 'timing'],
  // The art is plain data and a canvas painter, so panels show the same pictures as the scene.
  ui: ['data', 'game', 'storage', 'bots', 'lab', 'timing', 'render/art', 'render/maths', 'render/contract'],
  'render/art': ['data', 'render/maths'],
};

const directions = Object.entries(MAY_IMPORT).map(([folder, allowed]) => ({
  name: `${folder}-imports-only-downwards`,
  severity: 'error',
  from: { path: `^src/${folder}/` },
  to: { path: '^src/', pathNot: `^src/(${[folder, ...allowed].join('|')})[/.]` },
}));

export default {
  forbidden: [
    ...directions,
    {
      name: 'game-has-one-entry-point',
      severity: 'error',
      from: { pathNot: '^src/game/' },
      to: { path: '^src/game/', pathNot: '^src/game/index\\.ts$' },
    },
    {
      name: 'only-game-holds-the-world',
      severity: 'error',
      from: { path: '^src/(app|cli)/' },
      to: { path: '^src/(ecs|systems)/' },
    },
    {
      name: 'simulation-runs-anywhere',
      severity: 'error',
      from: { path: '^src/(data|rules|ecs|systems|save|game)/' },
      to: {
        pathNot: '^src/|node_modules/(bitecs|zod|fflate|jsonc-parser|intl-messageformat|@exodus/bytes)/',
      },
    },
    {
      name: 'no-circles-between-ui-folders',
      severity: 'error',
      scope: 'folder',
      from: { path: '^src/ui/[^/]+$' },
      to: { path: '^src/ui/[^/]+$', circular: true },
    },
    {
      name: 'no-cycles-at-run-time',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only', 'dynamic-import'] } },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
