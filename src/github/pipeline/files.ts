import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { readText, unlessMissing } from '../../base/text.js';
import type { WorkflowFile } from './pipeline.js';

export const workflowDirectory = '.github/workflows';
export const isWorkflowName = (name: string) => /\.ya?ml$/.test(name);

export async function workflowFiles(root: string): Promise<WorkflowFile[]> {
  const directory = join(root, workflowDirectory);
  const names = (await readdir(directory).catch(unlessMissing)) ?? [];
  return Promise.all(
    names
      .filter(isWorkflowName)
      .sort()
      .map(async (file) => ({
        file,
        text: await readText(join(directory, file), { limit: 256 * 1024 }).catch(() => undefined),
      })),
  );
}
