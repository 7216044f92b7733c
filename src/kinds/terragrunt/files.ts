import { realpathSync } from 'node:fs';
import { memo } from '../../base/memo.js';
import { childOf } from '../../base/paths.js';
import type { HclFile } from '../../hcl/tree.js';
import { top } from '../../hcl/values.js';
import type { Checkout, SourceFile } from '../code/checkout.js';

export const terragruntFiles = ['terragrunt.hcl', 'terragrunt.hcl.json'];

/** Whether the last part of a `config_path` is a file, and not a unit's directory. */
export const isConfigName = (name: string) => name.includes('.hcl');

export const stackFile = 'terragrunt.stack.hcl';
export const valuesFile = 'terragrunt.values.hcl';
export const manifestFile = '.terragrunt-stack-manifest';
export const autoIncludeFile = 'terragrunt.autoinclude.hcl';

/** The files that `stack generate` writes, and does not copy. */
export const isGeneratedName = (path: string) => /terragrunt\.(values|autoinclude)\./.test(path);

export const isLocalSource = (source: string) => !/::|:\/\/|^git@|^[\w-]+(\.[\w-]+)+\//.test(source);

const spellingsOf = memo((root: string) => {
  const escaped = [realpathSync.native(root), root].map((path) => path.replace(/[^\w/-]/g, '\\$&'));
  return new RegExp(`(?<![\\w./}-])(?:${escaped.join('|')})(?![\\w.-])`, 'g');
});

/** Spells the checkout's own place as tracing does. Variables and generated files hold it. */
export const inCheckout = ({ root }: Checkout, text: string) => text.replace(spellingsOf(root), top);

export function parseConfig(checkout: Checkout, { path, text }: SourceFile): HclFile {
  return checkout.parse({
    // The name tells the parser which keys are blocks, and Terragrunt takes any JSON file for a config.
    path: path.endsWith('.json') ? 'terragrunt.hcl.json' : path,
    text: text && isGeneratedName(path) ? inCheckout(checkout, text) : text,
  });
}

export function terragruntFileIn(checkout: Checkout, directory: string): string | undefined {
  return terragruntFiles.map((name) => childOf(directory, name)).find((path) => checkout.has(path));
}
