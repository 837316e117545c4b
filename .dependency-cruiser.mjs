/** These are given the time and the bytes, so the same code runs on sockets, on a virtual clock and in a replay. */
const LOGIC = 'host lockstep room relay seats run race referee'.split(' ');
/** From the top. A layer may import only those after it. */
const LAYERS = [
  ...'cli server workbench verify storage simulation transport'.split(' '),
  ...LOGIC,
  'course',
  'protocol',
];
/** Any layer may import these, and they import none. */
const LEAVES = ['godot', 'text', 'threads'];

const inFolders = (names) => `^mock-server/src/(${names.join('|')})/`;
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

/** It runs in a browser, with its libraries bundled in. */
const DASHBOARD = '^mock-server/src/workbench/dashboard/';
const PURE = { path: inFolders([...LOGIC, 'course', 'protocol']) };
const OUTSIDE_WORLD = '^(fs|net|dgram|tls|https?|http2|timers|child_process|worker_threads)(/|$)|node_modules/ws/';

/** From the top, as above. The names in one entry stand side by side, and may not import each other. */
const SDK_LAYERS = [
  'export_course|verify_run',
  'verify',
  'editor',
  'nodes',
  'hud|replay',
  'overlay|discovery|lockstep',
  'scene',
  'session|ghosts',
  'racer',
  'channels|link',
  'course|clock|transport|runs',
  'wire',
  'motion|data|work',
];
const inSdk = (names) => `^sdk/src/(${names.join('|')})[/.]`;

const SDK_RULES = [
  ...SDK_LAYERS.map((layer, index) =>
    forbid(
      `sdk-${layer.replaceAll('|', '-')}-imports-upward`,
      { path: inSdk([layer]) },
      { path: inSdk(SDK_LAYERS.slice(0, index + 1)), pathNot: '^sdk/src/$1/' },
    ),
  ),
  forbid('sdk-folder-has-no-layer', { path: '^sdk/src/' }, { path: '^sdk/src/', pathNot: inSdk(SDK_LAYERS) }),
  forbid(
    'session-reaches-the-scene',
    { path: inSdk(['session']) },
    { path: inSdk(['course', 'channels', 'racer/sampling', 'racer/placement']), reachable: true },
  ),
  // GDScript has no import of a type alone, so here those count too.
  forbid('sdk-import-cycle', { path: '^sdk/src/' }, { circular: true }),
];

export default {
  forbidden: [
    ...LAYERS.slice(1).map((layer, index) =>
      forbid(`${layer}-imports-upward`, { path: inFolders([layer]) }, { path: inFolders(LAYERS.slice(0, index + 1)) }),
    ),
    forbid('leaf-imports-a-layer', { path: inFolders(LEAVES) }, { path: inFolders(LAYERS) }),
    forbid(
      'folder-has-no-layer',
      { path: '^mock-server/src/' },
      { path: '^mock-server/src/', pathNot: inFolders([...LAYERS, ...LEAVES]) },
    ),
    forbid(
      'page-imports-server-code',
      { path: DASHBOARD },
      {
        path: '^mock-server/src/',
        pathNot: [DASHBOARD, 'workbench/api/types\\.ts$', 'storage/result-types\\.ts$', 'course/tuning-fields\\.ts$'],
      },
    ),
    forbid('logic-imports-godot', PURE, { path: inFolders(['godot']) }),
    forbid(
      'logic-reaches-a-socket-timer-or-file',
      { path: inFolders(LOGIC) },
      { path: OUTSIDE_WORLD, reachable: true },
    ),
    forbid('product-imports-tooling', { path: '^mock-server/src/' }, { path: '^(scripts|test|bench|sdk|godot-demo)/' }),
    forbid(
      'product-imports-a-dev-dependency',
      { path: '^mock-server/src/', pathNot: DASHBOARD },
      { dependencyTypes: ['npm-dev', 'npm-no-pkg'], dependencyTypesNot: ['npm', 'type-only'] },
    ),
    forbid(
      'import-cycle',
      { path: '^mock-server/src/' },
      { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    ),
    ...SDK_RULES,
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
