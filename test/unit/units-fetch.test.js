import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { gateSourceOf } from '../../src/actions/gate.ts';
import { withTrueBase } from '../../src/actions/scope.ts';
import { commitReader } from '../../src/gate/files.ts';
import { gitEnv } from '../support/git.js';
import { namesOf, repository, since, units } from './monorepo.js';
import { runtime, stepIn } from '../support/job.js';

const token = 'job-token';
const basic = `basic ${btoa(`x-access-token:${token}`)}`;

/** Serves a repository only to a request with exactly one header, that of the token. */
async function privateServer({ root }) {
  const seen = [];
  const server = createServer(async (request, response) => {
    const given = request.headersDistinct.authorization ?? [];
    seen.push(...given);
    if (given.join() !== basic) return response.writeHead(401).end();
    const { pathname, search } = new URL(request.url, 'http://127.0.0.1');
    const env = {
      PATH: process.env.PATH,
      ...gitEnv,
      GIT_PROJECT_ROOT: root,
      GIT_HTTP_EXPORT_ALL: '1',
      GIT_PROTOCOL: request.headers['git-protocol'],
      PATH_INFO: pathname,
      QUERY_STRING: search.slice(1),
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers['content-type'],
    };
    const backend = spawn('git', ['http-backend'], { env });
    request.pipe(backend.stdin.on('error', () => undefined));
    const output = await buffer(backend.stdout);
    const end = output.indexOf('\r\n\r\n');
    const headers = String(output.subarray(0, end)).split('\r\n');
    response
      .writeHead(
        200,
        headers.flatMap((line) => line.split(': ')),
      )
      .end(output.subarray(end + 4));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  return { url: `http://127.0.0.1:${server.address().port}`, seen };
}

async function privateCheckout(...options) {
  for (const [name, value] of Object.entries({
    ...gitEnv,
    GIT_ALLOW_PROTOCOL: 'http',
    no_proxy: '127.0.0.1',
  }))
    vi.stubEnv(name, value);
  onTestFinished(() => {
    vi.unstubAllEnvs();
  });
  const repo = repository({ ...units('a', 'b'), 'rules.txt': 'strict' });
  repo.git('config', 'uploadpack.allowFilter', 'true');
  repo.commit({ 'a/new.tf': '', 'rules.txt': 'loose' });
  const server = await privateServer(repo);
  const checkout = repo.clone('--depth=1', ...options);
  checkout.git('remote', 'set-url', 'origin', `${server.url}/.git`);
  const rules = async (lent) =>
    (await (await commitReader(checkout.root, repo.first, { ...runtime(), ...lent }))('rules.txt')).get('');
  return { repo, server, checkout, rules };
}

const tokenFor = ({ url }) => ({ fetchToken: { serverUrl: url, token } });

test.for([[[]], [['--filter=blob:none']]])(
  'the gate reads the base of a private repository with the token, which is not stored %j',
  async ([options]) => {
    const { server, checkout, rules } = await privateCheckout(...options);
    await expect(rules()).rejects.toMatchObject({ code: 'denied' });
    expect(await rules(tokenFor(server))).toBe('strict');
    expect(readFileSync(join(checkout.root, '.git/config'), 'utf8')).not.toMatch(/extraheader/i);
    expect(JSON.stringify(process.env)).not.toContain(basic);
  },
);

test('selection fetches its base with the token, in place of a header that no longer works', async () => {
  const { repo, server, checkout } = await privateCheckout();
  checkout.git('config', `http.${server.url}/.extraheader`, 'AUTHORIZATION: basic expired');
  expect(namesOf((await checkout.choose(since(repo.first), {}, tokenFor(server))).selected)).toEqual(['a']);
});

test.for([
  ['its settings', { 'tfseal.yml': 'ignore: [other]' }, ['a', 'b'], 'no commit to compare with'],
  ['a removed unit', { 'b/main.tf': null }, [], 'a unit that was removed is not reported'],
])(
  'a partial clone that cannot fetch %s at the base is told so, and goes on',
  async ([, edit, selected, warning]) => {
    const repo = repository({
      ...units('a', 'b'),
      'b/main.tf': `${units('b')['b/main.tf']}# its own`,
      'tfseal.yml': 'ignore: [docs]',
    });
    repo.git('config', 'uploadpack.allowFilter', 'true');
    repo.commit(edit);
    const checkout = repo.clone('--filter=blob:none');
    checkout.git('remote', 'set-url', 'origin', join(repo.root, 'gone'));
    const choice = await checkout.choose(since(repo.first));
    expect(namesOf(choice.selected)).toEqual(selected);
    expect(choice.notes.map(({ message }) => message).join()).toContain(warning);
  },
);

test("a remote that is not the run's server never sees the token", async () => {
  const { repo, server, rules } = await privateCheckout();
  await expect(rules(tokenFor(await privateServer(repo)))).rejects.toMatchObject({ code: 'denied' });
  expect(server.seen).toEqual([]);
});

test("a pull request's base is what it was merged onto, whatever the event says", async () => {
  const repo = repository(units('a', 'b'));
  repo.git('switch', '--quiet', '--create', 'topic');
  const head = repo.commit({ 'a/new.tf': '' });
  repo.git('switch', '--quiet', 'main');
  const moved = repo.commit({ 'b/new.tf': '' });
  repo.git('merge', '--quiet', '--no-ff', '--no-edit', 'topic');
  const { root: workspace } = repo.clone('--depth=1');
  const baseFor = async (sha) => {
    const payload = { pull_request: { head: { sha }, base: { sha: repo.first } } };
    const context = await withTrueBase({ workspace, origin: { event: 'pull_request' }, payload }, runtime());
    return context.payload.pull_request.base.sha;
  };
  expect(await baseFor(head)).toBe(moved);
  expect(await baseFor('1'.repeat(40))).toBe(repo.first);
});

test("a `pr-number` run of other code is graded by the rules of the run's own commit", async () => {
  const repo = repository(units('a'));
  const github = { origin: { event: 'workflow_dispatch', commit: repo.first }, payload: {} };
  const base = async () =>
    (await gateSourceOf({ ...(await stepIn(repo.root, { 'pr-number': 7 })), github })).base;
  expect(await base()).toBeUndefined();
  repo.commit({ 'tfseal.exceptions.yml': '[]' });
  expect(await base()).toBe(repo.first);
});
