import { existsSync, lstatSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join, relative, resolve } from 'node:path';
import { readText } from '../../base/text.js';
import type { Job } from '../../config/job.js';
import type { SelectRequest } from '../../config/requests.js';
import { assertOutside, ensureKey, type KeyFile, repositoryKeyPath } from '../key-file.js';
import { quote } from '../shell.js';
import { configOf, workflowsOf } from './files.js';
import { deployersIn } from './kept.js';
import { keptNotes, notesOf } from './notes.js';
import type { InitOptions } from './options.js';
import { pipelineOf, type Stage } from './pipeline.js';
import { inspect, type Project } from './project.js';

export interface InitFile {
  path: string;
  /** `kept` was there with other content. `withheld` would have been part of a second pipeline. */
  status: 'new' | 'same' | 'kept' | 'withheld';
  text: string;
}

export interface Initialised {
  project: Project;
  stages: Stage[];
  files: InitFile[];
  key?: KeyFile;
  /** What is left for the user to run. */
  commands: string[];
  notes: string[];
}

export async function initialise(
  job: Job,
  select: SelectRequest,
  options: InitOptions,
): Promise<Initialised> {
  const { root } = job;
  const project = await inspect(job, select, options);
  const pipeline = pipelineOf(project);
  const texts = workflowsOf(pipeline);
  const compared = await Promise.all([...texts].map(([path, text]) => compare(root, path, text)));
  const deployers = await deployersIn(root);
  // Ours is the single workflow, or the one of several that calls the stage.
  const rivals = deployers.filter(
    ({ path, calls }) => !texts.has(path) || (texts.size > 1 && !calls.some((called) => texts.has(called))),
  );
  const workflows = compared.map((file): InitFile =>
    rivals.length > 0 && file.status === 'new' ? { ...file, status: 'withheld' } : file,
  );
  const files = [await compare(root, project.configFile ?? 'tfseal.yml', configOf(project)), ...workflows];
  const notes = [...keptNotes(workflows, rivals), ...notesOf(project, pipeline, workflows)];
  const found = { project, stages: pipeline.stages, files, notes };
  if (options.dryRun) return { ...found, commands: [] };

  const keyPath = options.keyOut ? resolve(options.keyOut) : repositoryKeyPath(root, project.remote);
  // Storing a new key would lock a repository that is set up out of its waiting plans and rescued states.
  const hasOtherKey =
    Boolean(project.config.recipients?.length) ||
    (deployers.length > 0 && !options.keyOut && !existsSync(keyPath));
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
  return { ...found, key, commands: commandsOf(root, options, files) };
}

async function compare(root: string, path: string, text: string): Promise<InitFile> {
  if (!lstatSync(join(root, path), { throwIfNoEntry: false })) return { path, text, status: 'new' };
  const present = await readText(join(root, path)).catch(() => undefined);
  return { path, text, status: present?.replaceAll('\r\n', '\n') === text ? 'same' : 'kept' };
}

function commandsOf(root: string, { reviewer, keyOut }: InitOptions, files: InitFile[]): string[] {
  const flags = [
    ...reviewer.flatMap((name) => ['--reviewer', name]),
    ...(keyOut ? ['--key-out', resolve(keyOut)] : []),
  ];
  const ours = files.filter(({ status }) => status === 'new' || status === 'same');
  const paths = ours.map(({ path }) => relative('.', join(root, path)).replaceAll('\\', '/'));
  const commit = [
    ['git', 'add', ...paths],
    ['git', 'commit', '-m', 'Deploy with tfseal'],
  ];
  return [['tfseal', 'setup', ...flags], ...(paths.length > 0 ? commit : [])].map((words) =>
    words.map(quote).join(' '),
  );
}
