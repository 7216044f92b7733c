import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { parseDocument } from 'yaml';
import { z } from 'zod';
import { readText } from '../../base/text.js';
import { workflowsDirectory } from './files.js';

const stepSchema = z.object({
  uses: z.string().default(''),
  with: z.object({ command: z.unknown().optional() }).nullish(),
});
const workflowSchema = z.object({
  on: z.union([
    z.string().transform((event) => [event]),
    z.array(z.string()),
    z.record(z.string(), z.unknown()).transform((events) => Object.keys(events)),
  ]),
  jobs: z.record(
    z.string(),
    z.object({ uses: z.string().optional(), steps: z.array(stepSchema).default([]) }),
  ),
});

const isApply = ({ uses, with: inputs }: z.output<typeof stepSchema>) =>
  /\/apply@/.test(uses) ? /tfseal/i.test(uses) : /tfseal[^/]*@/i.test(uses) && inputs?.command === 'apply';

/** A workflow that a push starts, and that applies with tfseal. */
export interface Deployer {
  path: string;
  /** The workflows that it calls to do so. */
  calls: string[];
}

export async function deployersIn(root: string): Promise<Deployer[]> {
  const directory = join(root, workflowsDirectory);
  const names = existsSync(directory) ? await readdir(directory) : [];
  const workflows = new Map<string, z.output<typeof workflowSchema>>();
  for (const name of names.filter((one) => /\.ya?ml$/.test(one)).sort()) {
    // What is no workflow, GitHub does not run either.
    const document = parseDocument(await readText(join(directory, name)).catch(() => ''));
    const { data } = workflowSchema.safeParse(document.errors.length === 0 && document.toJS());
    if (data) workflows.set(`${workflowsDirectory}/${name}`, data);
  }
  const jobsOf = (path: string) => Object.values(workflows.get(path)?.jobs ?? {});
  const applies = (path: string) => jobsOf(path).some(({ steps }) => steps.some(isApply));
  return [...workflows].flatMap(([path, { on }]) => {
    const called = jobsOf(path).flatMap(({ uses }) => uses?.replace(/^\.\//, '') ?? []);
    const calls = [...new Set(called.filter(applies))];
    return on.includes('push') && (applies(path) || calls.length > 0) ? { path, calls } : [];
  });
}
