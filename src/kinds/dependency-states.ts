import { addTo } from '../base/memo.js';
import { invalidInput, type Refusal } from '../base/refusal.js';
import { expandIfPossible } from './placeholders.js';
import type { Unit } from './unit.js';

/** What a reader can bring to the directory of a dependency, to choose among the states there. */
const choiceOf = (unit: Unit) =>
  JSON.stringify([
    unit.path,
    unit.workspace,
    Object.entries(unit.env)
      .filter(([name]) => !name.startsWith('TF_VAR_'))
      .map(([name, text]) => [name, expandIfPossible(text, unit)]),
  ]);

/**
 * Terragrunt initialises a dependency by itself, with no `backend-config`. Where only that tells the units of a
 * directory apart, their readers would all get the outputs of one state.
 */
export function misledReaders(readers: Unit[], all: Unit[]): { unit: Unit; error: Refusal }[] {
  const groups = new Map<string, Unit[]>();
  for (const unit of all) if (unit.variant) addTo(groups, choiceOf(unit), unit);
  const alike = [...groups.values()].filter((group) => group.length > 1).flat();
  const hidden = new Set(alike.flatMap(({ name, backendConfig }) => (backendConfig.length > 0 ? name : [])));
  return readers.flatMap((unit) => {
    const link = unit.links.find(
      ({ kind, upstream, outputs }) => kind === 'terragrunt' && outputs?.length !== 0 && hidden.has(upstream),
    );
    if (!link) return [];
    const error = invalidInput(
      `${unit.name} has a \`dependency\` on ${link.upstream}, whose state is chosen by \`backend-config\`. Terragrunt ignores that setting when it reads outputs, so it would read another state.`,
      'Choose the state with `get_env` in `remote_state`, and give both units that variable under `env` in tfseal.yml.',
    );
    return { unit, error };
  });
}
