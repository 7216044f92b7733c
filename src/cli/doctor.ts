import { existsSync } from 'node:fs';
import { readText } from '../base/text.js';
import type { Job, Runtime } from '../config/job.js';
import type { DoctorRequest } from '../config/requests.js';
import { doctorRequest } from '../config/to-request.js';
import { findGit } from '../git/git.js';
import { parseKey } from '../seal/keys.js';
import { type Finding, findingOf } from '../setup/findings.js';
import { repositoryKeyPath } from '../setup/key-file.js';
import { defaultBranchOf, remoteOf } from '../setup/remote.js';
import { Subcommand } from './command.js';
import { presentFindings } from './findings.js';
import { findRepository, withoutToken } from './github.js';
import { givenKey } from './keys.js';

export function doctorCommand(runtime: Runtime): Subcommand {
  const command = new Subcommand(
    'doctor',
    'Check the tools, config, backends, keys, workflows and GitHub settings.',
    ['tfseal doctor', 'GH_TOKEN=$(gh auth token) tfseal doctor'],
  )
    .option('--key-file <file>', 'The private key. Default: TFSEAL_KEY, else the one that init made.')
    .option('--strict', 'Fail on a warning too.')
    .inputs(['config', 'tool', 'recipients', 'backend-config']);

  return command.action(async () => {
    const findings = await command.start(runtime).then(
      ({ job, settings }) => examineWith(command, withoutToken(job), doctorRequest(settings)),
      // Every later step would be judging the defaults.
      (error: unknown) => [findingOf('config', error)],
    );
    presentFindings(findings, runtime, { json: command.isSet('json'), strict: command.isSet('strict') });
  });
}

async function examineWith(command: Subcommand, job: Job, request: DoctorRequest): Promise<Finding[]> {
  const { root } = job;
  const git = await findGit(root, job);
  const remote = await remoteOf(git);
  const made = repositoryKeyPath(root, remote);
  const key = async () =>
    (await givenKey(command, job)) ??
    (existsSync(made) ? parseKey(await readText(made), job.redactor) : undefined);

  const { diagnose } = await import('../setup/doctor/doctor.js');
  return diagnose(job, request, {
    key,
    keyPath: made,
    defaultBranch: await defaultBranchOf(git, remote?.name),
    github: () => findRepository(job, 'doctor'),
  });
}
