import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { decodeText, readText, unlessMissing } from '../../base/text.js';
import type { GitHub } from '../client.js';
import type { WorkflowFile } from './pipeline.js';

const limit = 256 * 1024;

export const workflowDirectory = '.github/workflows';
const isWorkflowName = (name: string) => /\.ya?ml$/.test(name);

export async function workflowFiles(root: string): Promise<WorkflowFile[]> {
  const directory = join(root, workflowDirectory);
  const names = (await readdir(directory).catch(unlessMissing)) ?? [];
  return Promise.all(
    names
      .filter(isWorkflowName)
      .sort()
      .map(async (file) => ({
        file,
        text: await readText(join(directory, file), { limit }).catch(() => undefined),
      })),
  );
}

const mostFetched = 20;
const likely = /tfseal|terra|tofu|deploy|infra/i;

/** Those of the run's commit, for a job that has no checkout. Each costs a request, so some may stay unread. */
export async function storedWorkflowFiles({ courtesy, repo, origin }: GitHub): Promise<WorkflowFile[]> {
  const contentOf = async (path: string) =>
    (await courtesy.repos.getContent({ ...repo, path, ref: origin.commit })).data;
  const listing = await contentOf(workflowDirectory);
  const entries = (Array.isArray(listing) ? listing : [])
    .filter(({ name }) => isWorkflowName(name))
    .toSorted((a, b) => Number(likely.test(b.name)) - Number(likely.test(a.name)));
  return Promise.all(
    entries.map(async ({ name: file, path, size }, index) => {
      const found =
        index < mostFetched && size <= limit ? await contentOf(path).catch(() => undefined) : undefined;
      return {
        file,
        text: found && 'content' in found ? decodeText(Buffer.from(found.content, 'base64')) : undefined,
      };
    }),
  );
}
