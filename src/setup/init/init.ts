import { existsSync, lstatSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { readText } from '../../base/text.js';
import type { Job } from '../../config/job.js';
import type { SelectRequest } from '../../config/requests.js';
import { assertOutside, ensureKey, type KeyFile, repositoryKeyPath } from '../key-file.js';
import { type Step, stepsOf } from './commands.js';
import { deployFileName, filesOf, workflowsDirectory } from './files.js';
import { choicesIn, keptNote } from './kept.js';
import { notesOf } from './notes.js';
import { type InitOptions, ownerPlaceholder } from './options.js';
import { inspect, type Project } from './project.js';

export interface InitFile {
  path: string;
  /** `kept` is a file that was there with other content. */
  status: 'new' | 'same' | 'kept';
  text: string;
}

export interface Initialised {
  project: Project;
  files: InitFile[];
  key?: KeyFile;
  steps: Step[];
  notes: string[];
}

export async function initialise(
  job: Job,
  select: SelectRequest,
  options: InitOptions,
): Promise<Initialised> {
  const { root } = job;
  const asked = await inspect(job, select, options);
  const files = await Promise.all([...filesOf(asked)].map(([path, text]) => compare(root, path, text)));
  const isDeployed = files.some(({ path, status }) => path.endsWith(deployFileName) && status !== 'new');
  const { project, isKnown, notes } = await followKept(root, asked, files);
  notes.push(...notesOf(project, isDeployed && isKnown));
  if (options.dryRun) return { project: asked, files, steps: [], notes };

  const keyPath = options.keyOut ? resolve(options.keyOut) : repositoryKeyPath(root, project.remote);
  // Storing a new key would lock a repository that is set up out of its waiting plans and rescued states.
  const hasOtherKey =
    Boolean(project.config.recipients?.length) || (isDeployed && !options.keyOut && !existsSync(keyPath));
  if (hasOtherKey)
    notes.push(
      'No key was made, as this repository seems to have one. TFSEAL_KEY must hold its private key.',
    );
  else assertOutside(root, keyPath);
  const key = hasOtherKey ? undefined : await ensureKey(keyPath, job.redactor);

  for (const { path, text } of files.filter(({ status }) => status === 'new')) {
    await mkdir(dirname(join(root, path)), { recursive: true });
    await writeFile(join(root, path), text, { flag: 'wx' });
  }
  return { project, files, key, steps: isKnown ? stepsOf(project, key) : [], notes };
}

/** The commands have to suit the deploy workflow that will run, whatever the flags ask for. */
async function followKept(root: string, asked: Project, files: InitFile[]) {
  const workflows = files.filter(({ path }) => path.startsWith(workflowsDirectory));
  const kept = workflows.filter(({ status }) => status === 'kept').map(({ path }) => path);
  const deploy = kept.find((path) => path.endsWith(deployFileName));
  if (!deploy) return { project: asked, isKnown: true, notes: [] };
  const choices = choicesIn(await readText(join(root, deploy)).catch(() => ''), asked);
  const hasPlaceholder = asked.owner === ownerPlaceholder && kept.length < workflows.length;
  return {
    project: { ...asked, ...choices, ...(hasPlaceholder && { owner: ownerPlaceholder }) },
    isKnown: choices !== undefined,
    notes: [keptNote(deploy, kept, choices)],
  };
}

async function compare(root: string, path: string, text: string): Promise<InitFile> {
  if (!lstatSync(join(root, path), { throwIfNoEntry: false })) return { path, text, status: 'new' };
  const present = await readText(join(root, path)).catch(() => undefined);
  return { path, text, status: present?.replaceAll('\r\n', '\n') === text ? 'same' : 'kept' };
}
