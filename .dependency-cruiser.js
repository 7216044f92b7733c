// The map of docs/architecture.md. A folder imports from its own row and from those below.
const rows = [
  ['actions', 'cli', 'service'],
  ['setup', 'github'],
  ['report'],
  ['drift', 'sync', 'rollout'],
  ['plan'],
  ['gate', 'select', 'reviews'],
  ['kinds'],
  ['apply'],
  ['engine', 'ledger', 'seal'],
  ['config', 'changes', 'secrets'],
  ['git', 'hcl', 'base'],
];

const inside = (folders) => `^src/(${folders.join('|')})/`;
const rule = (name, from, to, more) => ({ name, severity: 'error', from, to, ...more });

export default {
  forbidden: [
    rule('no-file-cycle', {}, { circular: true }),
    rule('no-folder-cycle', { path: '^src/' }, { circular: true }, { scope: 'folder' }),
    rule('not-on-the-map', { path: '^src/', pathNot: [inside(rows.flat()), '^src/main\\.ts$'] }, {}),
    rule('not-on-the-map', {}, { path: '^src/', pathNot: inside(rows.flat()) }),
    ...rows
      .slice(1)
      .map((row, above) =>
        rule(
          `${row[0]}-imports-from-above`,
          { path: inside(row) },
          { path: inside(rows.slice(0, above + 1).flat()) },
        ),
      ),
    rule(
      'one-kind-from-outside',
      { pathNot: inside(['kinds', 'setup']) },
      { path: inside(['kinds/plain', 'kinds/terragrunt', 'kinds/accounts']) },
    ),
    rule(
      'past-the-entry-of-provisional',
      { pathNot: inside(['plan/provisional']) },
      { path: inside(['plan/provisional']), pathNot: '/index\\.ts$' },
    ),
    rule(
      'a-plan-with-mocks-is-sealed',
      { path: inside(['plan/provisional']) },
      { path: '^src/plan/seal-plan\\.ts$' },
    ),
    rule(
      'all-inputs-outside-a-front',
      { pathNot: inside([...rows[0], 'config']) },
      { path: '^src/config/(inputs|settings|to-request)\\.ts$' },
    ),
    rule(
      'effect-in-a-pure-folder',
      { path: inside(['changes', 'secrets', 'report', 'reviews']) },
      { dependencyTypes: ['core'], path: '^(node:)?(fs|child_process|https?|net)' },
    ),
    rule('unresolved', { path: '^src/' }, { couldNotResolve: true, path: '^\\.' }),
  ],
  options: {
    // Types count too: a reader has to follow them as well.
    tsPreCompilationDeps: true,
    exclude: 'node_modules',
  },
};
