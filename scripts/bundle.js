// Builds dist/. With --check, fails if the committed dist/ differs from a fresh build.
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import ncc from '@vercel/ncc';
import { sourcesHash, stampName } from './setup/dist.js';

const root = join(dirname(fileURLToPath(import.meta.url)), '..');
const dist = join(root, 'dist');
const read = (...path) => readFileSync(join(root, ...path));
const { version } = JSON.parse(read('package.json'));

// Taken first, so that an edit during the build leaves dist/ stale.
const stamp = sourcesHash();
const { code, assets } = await ncc(join(root, 'src', 'main.ts'), {
  cache: false,
  quiet: true,
  transpileOnly: true,
  assetBuilds: false,
  target: 'es2022',
  license: 'licenses.txt',
}).catch((error) => {
  // Uncaught, it would be printed with ncc's own source: one line of 3 MB.
  console.error(error.message);
  process.exit(1);
});

const files = new Map(Object.entries(assets).map(([name, { source }]) => [name, source]));
// It opens a browser for Azure's interactive sign-in, which is never used.
files.delete('xdg-open');
files.set('index.js', code);
files.set(stampName, stamp);
files.set('cli.js', `#!/usr/bin/env node\nimport { cli } from './index.js';\n\nawait cli('${version}');\n`);
// It runs after every step, and nearly always has nothing to do.
files.set(
  'post.js',
  "const { STATE_unfinished: path } = process.env;\n\nif (path) await (await import('./index.js')).post(path);\n",
);
for (const name of readdirSync(root)) {
  if (!statSync(join(root, name)).isDirectory() || !readdirSync(join(root, name)).includes('action.yml'))
    continue;
  files.set(`${name}.js`, `import { action } from './index.js';\n\nawait action('${name}');\n`);
}

// The parser does not survive bundling, so it is loaded from these copies.
const grammar = '@tree-sitter-grammars/tree-sitter-hcl';
files.set('vendor/web-tree-sitter.js', read('node_modules/web-tree-sitter/web-tree-sitter.js'));
files.set('vendor/web-tree-sitter.wasm', read('node_modules/web-tree-sitter/web-tree-sitter.wasm'));
files.set('vendor/web-tree-sitter.license.txt', read('node_modules/web-tree-sitter/LICENSE'));
files.set('vendor/tree-sitter-hcl.wasm', read('node_modules', grammar, 'tree-sitter-hcl.wasm'));
files.set('vendor/tree-sitter-hcl.license.txt', read('node_modules', grammar, 'LICENSE'));

mkdirSync(join(dist, 'vendor'), { recursive: true });
const present = readdirSync(dist, { recursive: true })
  .map((name) => name.replaceAll('\\', '/'))
  .filter((name) => statSync(join(dist, name)).isFile());
const extra = present.filter((name) => !files.has(name));
const changed = [...files].filter(
  ([name, content]) => !present.includes(name) || !read('dist', name).equals(Buffer.from(content)),
);

if (process.argv.includes('--check')) {
  const names = [...extra, ...changed.map(([name]) => name)];
  if (names.length > 0)
    console.error(`dist/ is not a fresh build (${names.join(', ')}). Run npm run bundle.`);
  process.exitCode = names.length > 0 ? 1 : 0;
} else {
  for (const [name, content] of changed)
    writeFileSync(join(dist, name), content, { mode: name === 'cli.js' ? 0o755 : 0o644 });
  for (const name of extra) rmSync(join(dist, name));
}
