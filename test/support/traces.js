import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** A resource that adds its name to the world's `journal` each time it is created, then runs `command`. */
export const journalled = (repo, name, { command = 'true', body = '' } = {}) => `
resource "terraform_data" "${name}" {
  ${body}
  provisioner "local-exec" {
    command = "echo ${name} >> ${repo.world}/journal; ${command}"
  }
}
`;

export const journalOf = (repo) => (repo.read('journal') ?? '').split('\n').filter(Boolean);

/** The deployments that are the start or the outcome of an apply, oldest first. */
export const appliesIn = ({ deployments }) =>
  deployments.filter(({ payload }) => ['start', 'outcome'].includes(payload.kind));

/** Each of those as `kind: status status…`. */
export const ledgerOf = (github) =>
  appliesIn(github).map(
    ({ payload }) => `${payload.kind}: ${payload.units.map(({ status }) => status).join(' ')}`,
  );

/** The plans, plan JSON and states that a job left in clear on its machine. */
export function clearFilesOf({ workspace, temp, tmp, home }) {
  const isPlan = (text) => text.startsWith('PK') && text.includes('tfplan');
  return [workspace, temp, tmp, home]
    .flatMap((directory) => readdirSync(directory, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((path) => {
      const text = readFileSync(path, 'latin1');
      return (
        isPlan(text) ||
        path.endsWith('.json.gz') ||
        /"(planned_values|resource_changes|instances)":/.test(text)
      );
    });
}
