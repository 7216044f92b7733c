import { blocksOf, expressionsIn, literalOf } from '../../hcl/query.js';
import type { Exclusion } from '../unit.js';
import { certainty, flagOf } from './certain.js';
import type { TerragruntConfig } from './config.js';

export const excludable = ['plan', 'apply', 'destroy'];

export const isListed = (actions: unknown[], command: string) =>
  actions.some(
    (action) =>
      action === 'all' || action === 'all_except_output' || String(action).toLowerCase() === command,
  );

/** What the `exclude` block that holds for a unit says. `own` are its file and its autoinclude. */
export function exclusionOf(own: TerragruntConfig[]): Exclusion | undefined {
  const configs = own.flatMap((config) => [...mergedInto(config), config]);
  const config = configs.findLast(({ body }) => blocksOf(body, 'exclude').length > 0);
  const isOwn = config !== undefined && own.includes(config);
  const mayInherit = own.some(
    ({ lacksInclude, includes }) =>
      lacksInclude || (config && [...includes.values()].some(([, other]) => other)),
  );
  if (mayInherit && !isOwn) return { file: config?.file, withDependencies: config && true };
  const attributes = config && blocksOf(config.body, 'exclude')[0]?.body.attributes;
  if (!config || !attributes) return undefined;

  const answers = excludable.map((command) => {
    const valueIn = certainty(command);
    const valueOf = (name: string) => (attributes.has(name) ? valueIn(config, attributes.get(name)) : false);
    const [holds, actions] = [flagOf(valueOf('if')), valueOf('actions')];
    const listed = Array.isArray(actions) ? isListed(actions, command) : undefined;
    const isOut = holds === false || listed === false ? false : holds && listed;
    return { command, isOut, reaches: flagOf(valueOf('exclude_dependencies')) };
  });
  const isDecided = answers.every(
    ({ isOut, reaches }) => isOut === false || (isOut && reaches !== undefined),
  );
  return {
    file: config.file,
    turnsOnCommand: [...expressionsIn({ attributes, blocks: [] })].some(
      (part) => part.kind === 'call' && part.name === 'get_terraform_command',
    ),
    commands: isDecided ? answers.flatMap(({ command, isOut }) => (isOut ? command : [])) : undefined,
    withDependencies:
      answers.some(({ reaches }) => reaches !== false) && literalOf(attributes.get('if')) !== false,
  };
}

function mergedInto({ body, includes }: TerragruntConfig): TerragruntConfig[] {
  return blocksOf(body, 'include')
    .filter((block) => literalOf(block.body.attributes.get('merge_strategy')) !== 'no_merge')
    .flatMap(({ labels }) => includes.get(labels[0] ?? '') ?? []);
}
