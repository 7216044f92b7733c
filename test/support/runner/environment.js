import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { toolEnv, tools, v8Flags } from '../../../scripts/setup/layout.js';
import { gitEnv } from '../git.js';
import { assertLoopback } from '../loopback.js';

/** What makes a job start sooner. The benchmark goes without these. */
export const nodeFlags = [...v8Flags, '--snapshot-blob', tools.snapshot];

/** A clean machine in `directory`: the pinned tools, its own HOME and TMPDIR, and no way off loopback. */
export function machineEnv(github, directory) {
  const proxy = assertLoopback(github.url, 'The local GitHub');
  const [HOME, TMPDIR] = ['home', 'tmp'].map((name) => join(directory, name));
  for (const path of [HOME, TMPDIR]) mkdirSync(path, { recursive: true });
  return {
    ...toolEnv,
    ...gitEnv,
    HOME,
    TMPDIR,
    LANG: 'C.UTF-8',
    // For the programs that a job starts on Node, such as Terragrunt's relay.
    NODE_OPTIONS: `--snapshot-blob "${tools.snapshot}"`,
    GOGC: process.env.GOGC,
    TF_DISABLE_PLUGIN_TLS: process.env.TF_DISABLE_PLUGIN_TLS,
    HTTPS_PROXY: proxy,
    HTTP_PROXY: proxy,
    NO_PROXY: '127.0.0.1,localhost',
    AWS_ENDPOINT_URL: `${proxy}/aws`,
    AZURE_AUTHORITY_HOST: `${proxy}/azure`,
    AZURE_POD_IDENTITY_AUTHORITY_HOST: `${proxy}/azure`,
  };
}

/** The default variables that describe a run to its steps. */
export function runEnv(github, run, { name, attempt = run.attempt, serverUrl = github.serverUrl }) {
  const enterprise = !/(^github\.com|\.localhost)$/.test(new URL(serverUrl).hostname);
  const pull = run.event.startsWith('pull_request') ? run.payload?.pull_request : undefined;
  return {
    CI: 'true',
    GITHUB_ACTIONS: 'true',
    GITHUB_SERVER_URL: serverUrl,
    GITHUB_API_URL: enterprise ? `${github.url}/api/v3` : github.url,
    GITHUB_GRAPHQL_URL: `${github.url}${enterprise ? '/api' : ''}/graphql`,
    GITHUB_REPOSITORY: github.repository,
    GITHUB_REPOSITORY_ID: '1',
    GITHUB_REPOSITORY_OWNER: github.repository.split('/')[0],
    GITHUB_ACTOR: run.actor,
    GITHUB_TRIGGERING_ACTOR: run.triggeringActor ?? run.actor,
    GITHUB_EVENT_NAME: run.event,
    GITHUB_SHA: run.sha,
    GITHUB_REF: run.ref,
    GITHUB_REF_NAME: run.ref.replace(/^refs\/\w+\//, ''),
    GITHUB_REF_TYPE: run.ref.startsWith('refs/tags/') ? 'tag' : 'branch',
    GITHUB_HEAD_REF: pull?.head.ref ?? '',
    GITHUB_BASE_REF: pull?.base.ref ?? '',
    GITHUB_WORKFLOW: run.workflow,
    GITHUB_WORKFLOW_REF: `${github.repository}/${run.path}@${run.ref}`,
    GITHUB_RUN_ID: String(run.id),
    GITHUB_RUN_NUMBER: String(run.number),
    GITHUB_RUN_ATTEMPT: String(attempt),
    GITHUB_JOB: name,
    GITHUB_RETENTION_DAYS: '90',
  };
}
