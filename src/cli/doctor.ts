import { existsSync } from 'node:fs';
import { invalidInput } from '../base/refusal.js';
import { readText } from '../base/text.js';
import type { Job, Runtime } from '../config/job.js';
import type { DoctorRequest } from '../config/requests.js';
import { doctorRequest } from '../config/to-request.js';
import { findGit } from '../git/git.js';
import { parseKey } from '../seal/keys.js';
import type { EnvironmentSource } from '../setup/doctor/environments.js';
import { type Finding, findingOf } from '../setup/findings.js';
import { repositoryKeyPath } from '../setup/key-file.js';
import { apiOf, remoteOf } from '../setup/remote.js';
import { Subcommand } from './command.js';
import { presentFindings } from './findings.js';
import { givenKey } from './keys.js';

export function doctorCommand(runtime: Runtime): Subcommand {
  const command = new Subcommand('doctor', 'Check the tools, config, backends, keys and environments.', [
    'tfseal doctor',
    'GH_TOKEN=$(gh auth token) tfseal doctor --recipient "$(gh variable get TFSEAL_RECIPIENT)"',
  ])
    .option('--key-file <file>', 'The private key. Default: TFSEAL_KEY, else the one that init made.')
    .option('--strict', 'Fail on a warning too.')
    .inputs(['config', 'tool', 'recipients', 'backend-config']);

  return command.action(async () => {
    const findings = await command.start(runtime).then(
      ({ job, settings }) => examineWith(command, job, doctorRequest(settings)),
      // Every later step would be judging the defaults.
      (error: unknown) => [findingOf('config', error)],
    );
    presentFindings(findings, runtime, { json: command.isSet('json'), strict: command.isSet('strict') });
  });
}

async function examineWith(command: Subcommand, job: Job, request: DoctorRequest): Promise<Finding[]> {
  const { root } = job;
  const remote = await remoteOf(await findGit(root, job));
  const made = repositoryKeyPath(root, remote);
  const key = async () =>
    (await givenKey(command, job)) ??
    (existsSync(made) ? parseKey(await readText(made), job.redactor) : undefined);

  const github = async (): Promise<EnvironmentSource> => {
    const { GH_TOKEN, GITHUB_TOKEN, GITHUB_REPOSITORY = '' } = process.env;
    const token = (GH_TOKEN || GITHUB_TOKEN)?.trim();
    if (!token)
      return { missing: 'there is no token', fix: 'Run `GH_TOKEN=$(gh auth token) tfseal doctor`.' };
    const [owner, repo] = remote ? [remote.owner, remote.repo] : GITHUB_REPOSITORY.split('/');
    if (!owner || !repo)
      return { missing: 'no remote names a repository', fix: 'Add the remote, or set GITHUB_REPOSITORY.' };
    const apiUrl = apiOf(remote, process.env);
    if (!apiUrl)
      return { missing: 'the remote is not known to be GitHub', fix: 'Set GH_HOST or GITHUB_API_URL.' };
    if (!URL.canParse(apiUrl)) throw invalidInput('GITHUB_API_URL is no URL.', 'Correct or unset it.');
    const { environmentReader } = await import('../github/environments.js');
    return { read: environmentReader(apiUrl, token, { owner, repo }) };
  };
  const { diagnose } = await import('../setup/doctor/doctor.js');
  return diagnose(job, request, { key, github });
}
