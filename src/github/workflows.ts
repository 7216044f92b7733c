import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import type { Step } from '../base/events.js';
import { readText } from '../base/text.js';
import { branchOf } from '../base/wording.js';
import { parseYaml } from '../config/yaml.js';
import type { Outcome } from '../report/outcome.js';
import type { RunContext } from './context.js';

const workflowSchema = z.object({
  jobs: z.record(
    z.string(),
    z.object({
      steps: z.array(z.object({ with: z.record(z.string(), z.unknown()).optional() })).default([]),
    }),
  ),
});

/** The command that approves a seal, for each workflow in the repository that applies by `dispatch`. */
export async function dispatchSteps(
  { workspace, origin }: RunContext,
  sha256: string,
  outcome: Outcome,
): Promise<Step[]> {
  const changing = outcome.units.filter(({ status }) => status !== 'no-changes');
  const environments = new Set(
    changing.flatMap(({ environment = outcome.environment }) => environment ?? []),
  );
  const directory = join(workspace, '.github', 'workflows');
  const commands = new Set<string>();
  for (const file of (await readdir(directory).catch(() => [])).filter((name) => /\.ya?ml$/.test(name))) {
    const workflow = await readText(join(directory, file))
      .then((text) => (text.includes('dispatch') ? parseYaml(text, file, workflowSchema) : undefined))
      .catch(() => undefined);
    for (const step of Object.values(workflow?.jobs ?? {}).flatMap(({ steps }) => steps)) {
      const [hash, chosen] = [inputIn(step.with?.sha256), inputIn(step.with?.environment)];
      if (step.with?.approval !== 'dispatch' || !hash) continue;
      const words = [
        file,
        '--repo',
        origin.repository,
        '--ref',
        branchOf(origin.ref),
        '-f',
        `${hash}=${sha256}`,
      ];
      const endings = chosen ? [...environments].map((name) => ['-f', `${chosen}=${name}`]) : [];
      for (const ending of endings.length > 0 ? endings : [[]]) {
        commands.add(`gh workflow run ${[...words, ...ending].map(quoted).join(' ')}`);
      }
    }
  }
  return [...commands].map((command) => ({ text: 'To approve and apply this plan:', command }));
}

const inputIn = (expression: unknown) => /inputs\.([\w-]+)/.exec(String(expression))?.[1];

function quoted(word: string): string {
  return /^[\w./=@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
