// Writes the files that are derived from the source's declarations. With --check, fails if one is out of date.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import prettier from 'prettier';
import { runnerImport } from 'vite';
import { actionFiles } from './generate/actions.js';
import { exampleFiles } from './generate/examples.js';
import { referenceFiles } from './generate/reference.js';

const root = join(dirname(fileURLToPath(import.meta.url)), '..');
const { module: source } = await runnerImport(join(root, 'scripts', 'generate', 'source.js'), {
  logLevel: 'error',
  oxc: { target: 'node20' },
});

const files = { ...actionFiles(source), ...referenceFiles(source), ...exampleFiles(source) };
const stale = [];
for (const [name, text] of Object.entries(files)) {
  const path = join(root, name);
  const { ignored } = await prettier.getFileInfo(path, { ignorePath: join(root, '.prettierignore') });
  const options = { ...(await prettier.resolveConfig(path)), filepath: path };
  const formatted = ignored ? text : await prettier.format(text, options);
  if (existsSync(path) && readFileSync(path, 'utf8') === formatted) continue;
  stale.push(name);
  if (process.argv.includes('--check')) continue;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, formatted);
}
if (process.argv.includes('--check') && stale.length > 0) {
  console.error(`Out of date: ${stale.join(', ')}. Run npm run generate.`);
  process.exitCode = 1;
}
