import { nameOf } from '../../base/paths.js';
import { evaluate, evaluateBody } from '../../hcl/evaluate.js';
import { blocksOf } from '../../hcl/query.js';
import { type Structure, structuresOf } from '../../hcl/values.js';
import type { TerragruntConfig } from './config.js';
import { autoIncludeFile } from './files.js';

/** The blocks of a type by label, each merged over the included files, with the last file that declares it. */
export function settingsOf(configs: TerragruntConfig[], type: string, { widens = false } = {}) {
  const merged = new Map<string, { file: string; settings: Structure }>();
  for (const config of configs) {
    const blocks = blocksOf(config.body, type).map(({ labels, body }) => ({
      label: labels[0] ?? '',
      settings: evaluateBody(body, widens ? config.wide() : config),
    }));
    const attribute = config.body.attributes.get(type);
    const assigned = attribute ? structuresOf(evaluate(attribute, config)) : [];
    const replaces = type === 'dependency' && nameOf(config.file) === autoIncludeFile;
    for (const { label, settings } of [...blocks, ...assigned.map((settings) => ({ label: '', settings }))]) {
      const earlier = replaces ? undefined : merged.get(label)?.settings;
      merged.set(label, { file: config.file, settings: new Map([...(earlier ?? []), ...settings]) });
    }
  }
  return merged;
}
