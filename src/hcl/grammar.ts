import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type * as TreeSitter from 'web-tree-sitter';

let loading: Promise<TreeSitter.Parser> | undefined;

export function hclParser(): Promise<TreeSitter.Parser> {
  return (loading ??= load());
}

async function load(): Promise<TreeSitter.Parser> {
  const { runtime, grammar } = locate();
  // The runtime does not survive bundling, so it ships as its own file and finds its .wasm beside itself.
  const module: unknown = await import(/* webpackIgnore: true */ pathToFileURL(runtime).href);
  if (!isRuntime(module)) throw new Error(`${runtime} is not the tree-sitter runtime.`);
  await module.Parser.init();
  return new module.Parser().setLanguage(await module.Language.load(grammar));
}

function isRuntime(module: unknown): module is typeof TreeSitter {
  return typeof module === 'object' && module !== null && 'Parser' in module && 'Language' in module;
}

function locate(): { runtime: string; grammar: string } {
  const here = dirname(fileURLToPath(import.meta.url));
  // The bundler copies and renames any file whose path it can work out, and it cannot follow this.
  const within = (...segments: string[]) => segments.reduce((path, segment) => join(path, segment), here);
  const runtime = within('vendor', 'web-tree-sitter.js');
  if (existsSync(runtime)) return { runtime, grammar: within('vendor', 'tree-sitter-hcl.wasm') };
  const packages = '../../node_modules';
  return {
    runtime: within(packages, 'web-tree-sitter', 'web-tree-sitter.js'),
    grammar: within(packages, '@tree-sitter-grammars', 'tree-sitter-hcl', 'tree-sitter-hcl.wasm'),
  };
}
