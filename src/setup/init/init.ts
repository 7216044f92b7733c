import { existsSync, lstatSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join, relative, resolve } from 'node:path';
import { readText } from '../../base/text.js';
import type { Job } from '../../config/job.js';
import type { SelectRequest } from '../../config/requests.js';
import { findGit } from '../../git/git.js';
import { assertOutside, ensureKey, type KeyFile, repositoryKeyPath } from '../key-file.js';
import { quote } from '../../base/shell.js';
import { configOf, type InitFile, workflowsOf } from './files.js';
import { ignoreFile, ignoreNotes, ignoreText } from './ignore.js';
import { presentWorkflows } from './kept.js';
import { notesOf } from './notes.js';
import type { InitOptions } from './options.js';
import { pipelineOf, type Stage } from './pipeline.js';
import { inspect, type Project } from './project.js';
import { untrackedNotes } from './untracked.js';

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
  const present = await presentWorkflows(root, project, [...texts.keys()]);
  const fileOf = async (path: string, text: string): Promise<InitFile> => {
    const status = await compare(join(root, path), text);
    return { path, text, status: status === 'new' && present.rivals.length > 0 ? 'withheld' : status };
  };
  const workflows = await Promise.all([...texts].map(([path, text]) => fileOf(path, text)));
  const git = await findGit(root, job);
  const ignore = await fileOf(ignoreFile, ignoreText(project));
  const files = [
    await fileOf(project.configFile ?? 'tfseal.yml', configOf(project, pipeline.rule)),
    ...workflows,
    ...(ignore.status === 'kept' ? [] : [ignore]),
  ];
  const notes = notesOf(project, pipeline, workflows, present);
  if (ignore.status === 'kept' || ignore.status === 'withheld')
    notes.push(...(await ignoreNotes(project, git)));
  notes.push(...(await untrackedNotes(project, git)));
  const found = { project, stages: pipeline.stages, files, notes };
  if (options.dryRun) return { ...found, commands: [] };

  const keyPath = options.keyOut ? resolve(options.keyOut) : repositoryKeyPath(root, project.remote);
  // Storing a new key would lock a repository that is set up out of its waiting plans and rescued states.
  const hasOtherKey =
    Boolean(project.config.recipients?.length) ||
    (present.applies && !options.keyOut && !existsSync(keyPath));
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
  const flags = { ...options, reviewer: pipeline.usesEnvironments ? options.reviewer : [] };
  return { ...found, key, commands: commandsOf(root, flags, present.rivals.length > 0 ? [] : files) };
}

async function compare(path: string, text: string): Promise<InitFile['status']> {
  if (!lstatSync(path, { throwIfNoEntry: false })) return 'new';
  const present = await readText(path).catch(() => undefined);
  return present?.replaceAll('\r\n', '\n') === text ? 'same' : 'kept';
}

function commandsOf(root: string, { reviewer, keyOut }: InitOptions, files: InitFile[]): string[] {
  const flags = [
    ...reviewer.flatMap((name) => ['--reviewer', name]),
    ...(keyOut ? ['--key-out', resolve(keyOut)] : []),
  ];
  const paths = files.map(({ path }) => relative('.', join(root, path)).replaceAll('\\', '/'));
  const commit = [
    ['git', 'add', ...paths],
    ['git', 'commit', '-m', 'Deploy with tfseal'],
  ];
  return [['tfseal', 'setup', ...flags], ...(paths.length > 0 ? commit : [])].map((words) =>
    words.map(quote).join(' '),
  );
}
