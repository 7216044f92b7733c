import { once } from 'node:events';
import { request as httpRequest } from 'node:http';
import { exportJWK, generateKeyPair, SignJWT } from 'jose';
import { describe, expect, onTestFinished, test } from 'vitest';
import { parsePlan } from '../../src/changes/plan.ts';
import { secretsOfPlan } from '../../src/secrets/collect.ts';
import { textOf } from '../../src/secrets/parts.ts';
import { parseServeOptions } from '../../src/service/options.ts';
import { startService } from '../../src/service/server.ts';
import {
  change,
  deadUrl,
  directoryWith,
  gateWith,
  jobIn,
  never,
  noBuckets,
  serverWith,
  setEnv,
} from './gate-samples.js';
import { sample } from './plan-samples.js';

const bucket = change('aws_s3_bucket.a', 'create');
const token = 'a-token-of-twenty-characters';
const denied = (cause) => [{ layer: 'service', severity: 'deny', message: expect.stringMatching(cause) }];

describe('asking a service', () => {
  async function askingGate(handle, settings) {
    const server = await serverWith({ 'POST /': handle });
    return { ...server, ...(await gateWith({ service: server.url, ...settings })) };
  }
  const allow = () => ({ body: { allow: true } });

  test.each([
    ['a bare no', () => ({ body: { allow: false } }), /gave no reason/],
    ['a yes with a denial', () => ({ body: { allow: true, findings: [{ message: 'But no' }] } }), /But no/],
    ['a page', () => ({ body: Buffer.from('<html>') }), /not JSON/],
    ['a yes as text', () => ({ body: { allow: 'true' } }), /not JSON with `allow`/],
    ['a yes with an error status', () => ({ status: 500, body: { allow: true } }), /answered 500/],
    ['a redirect', () => ({ status: 307, headers: { location: '/elsewhere' } }), /answered 307/],
    ['silence', never, /no answer within/, { 'timeout-seconds': 0.3 }],
  ])('%s denies', async (_name, handle, cause, settings) => {
    expect(await (await askingGate(handle, settings)).grade([bucket])).toMatchObject(denied(cause));
  });

  test('a service that is down denies, and one that stumbles once is asked again', async () => {
    expect(await (await gateWith({ service: await deadUrl() })).grade([bucket])).toMatchObject(
      denied(/ECONNREFUSED/),
    );
    const gate = await askingGate(allow);
    gate.inject({ route: 'POST /', status: 503 });
    expect(await gate.grade([bucket])).toEqual([]);
  });

  test.each(['terraform-secrets-create', 'terraform-secrets-update', 'tofu-secrets-update'])(
    '%s is sent whole, but for its secrets',
    async (name) => {
      const [gate, plan] = [await askingGate(allow), sample(name)];
      await gate.grade(plan);
      const [{ raw, body }] = gate.requests;
      const secrets = secretsOfPlan(plan)
        .map(textOf)
        .filter(({ length }) => length >= 6);
      expect(secrets.length).toBeGreaterThan(0);
      expect(secrets.filter((secret) => raw.includes(JSON.stringify(secret).slice(1, -1)))).toEqual([]);
      const outline = ({ resources }) => resources.map(({ address, action }) => [address, action]);
      expect(outline(parsePlan(JSON.stringify(body.plan)))).toEqual(outline(plan));
    },
  );

  test('a secret that is one of the words of a plan hides no action', async () => {
    const gate = await askingGate(allow);
    const before = { pin: 'delete', type: 'delete', on: true, map: { private: 'x' } };
    await gate.grade([
      change('x_y.a', 'delete', { before, before_sensitive: { pin: true, on: true, map: true } }),
    ]);
    const { actions, before: sent } = gate.requests[0].body.plan.resource_changes[0].change;
    expect(actions).toEqual(['delete']);
    expect(new Set(Object.values(sent))).toEqual(new Set(['(sensitive value)']));
  });

  test('plans do not cross a network in clear', async () => {
    await expect(gateWith({ service: 'http://gate.invalid' })).rejects.toThrow('must be an https URL');
  });
});

describe('the service', () => {
  async function start(
    flags = {},
    env = {},
    files = { 'tfseal.yml': 'gate: { policy: p }', 'p/a.rego': noBuckets },
  ) {
    const lines = [];
    const options = parseServeOptions({ port: '0', issuer: await deadUrl(), ...flags }, env);
    const service = await startService(await jobIn(directoryWith(files)), options, {}, (line) =>
      lines.push(JSON.parse(line)),
    );
    let closing;
    const close = () => (closing ??= service.close());
    onTestFinished(close);
    const ask = async (changes, source) =>
      (await gateWith({ service: service.url, protect: '!*' }, {}, source)).grade(changes);
    return { url: service.url, close, lines, ask };
  }
  const headers = { 'content-type': 'application/json' };

  test('it decides by its own policy, leaves `protect` to callers, and logs each decision', async () => {
    const { ask, lines } = await start();
    expect(await ask([bucket])).toMatchObject([
      { layer: 'service', rule: 'rego/deny', severity: 'deny', address: bucket.address },
    ]);
    expect(await ask([change('aws_db_instance.a', 'delete')])).toEqual([]);
    expect(lines.slice(1)).toMatchObject([
      { event: 'decision', unit: 'app', allow: false, denied: ['rego/deny'] },
      { event: 'decision', allow: true, policySha256: lines[0].policySha256 },
    ]);
  });

  test('it checks a bearer token, but not on the health route', async () => {
    const { ask, url, lines } = await start({}, { TFSEAL_GATE_TOKEN: token });
    expect(await ask([])).toMatchObject(denied(/401.*no bearer token.*id-token/));
    setEnv({ TFSEAL_GATE_TOKEN: `${token}x` });
    expect(await ask([])).toMatchObject(denied(/401.*token is wrong/));
    setEnv({ TFSEAL_GATE_TOKEN: token });
    expect(await ask([])).toEqual([]);
    expect((await fetch(`${url}/healthz`)).status).toBe(200);
    expect(JSON.stringify(lines)).not.toContain(token);
  });

  test('it takes OIDC tokens of the named repositories only', async () => {
    const [ours, other] = await Promise.all([generateKeyPair('RS256'), generateKeyPair('RS256')]);
    const keys = [await exportJWK(ours.publicKey)];
    const issuer = await serverWith({ 'GET /.well-known/jwks': () => ({ body: { keys } }) });
    const { ask, lines } = await start({ repository: ['Acme/*'], issuer: issuer.url });
    const askWith = (claims, { privateKey } = ours) => {
      const usual = { iss: issuer.url, repository: 'acme/infra', exp: Date.now() / 1000 + 300 };
      const idToken = (aud) =>
        new SignJWT({ ...usual, aud, ...claims }).setProtectedHeader({ alg: 'RS256' }).sign(privateKey);
      return ask([], { idToken });
    };
    expect(await askWith({})).toEqual([]);
    expect(lines.at(-1).caller).toBe('acme/infra');
    expect(await askWith({ repository: 'acme-two/infra' })).toMatchObject(denied(/403.*acme-two/));
    for (const claims of [{ aud: 'other' }, { iss: 'other' }, { exp: 1 }, { exp: undefined }]) {
      expect(await askWith(claims)).toMatchObject(denied(/401/));
    }
    expect(await askWith({}, other)).toMatchObject(denied(/401.*signature/));
  });

  test('it rejects what is no plan, too large or too slow, and carries on', async () => {
    const { url, ask } = await start({ maxBodyMb: '0.01', readTimeoutSeconds: '1' });
    const post = async (body, rest) =>
      (await fetch(`${url}/v1/decide`, { method: 'POST', headers, body, ...rest })).status;
    expect(await post('{')).toBe(400);
    expect(await post('{"unit":"a","plan":{}}')).toBe(400);
    expect(await post('{}', { headers: {} })).toBe(415);
    expect(await post(new Blob(['x'.repeat(20_000)]).stream(), { duplex: 'half' })).toBe(413);
    expect(await ask([change('x_y.a', 'create', { after: { a: 'x'.repeat(5e6) } })])).toMatchObject(
      denied(/413.*--max-body-mb/),
    );
    const slow = httpRequest(url, { method: 'POST', headers });
    slow.write('{');
    expect((await once(slow, 'response'))[0].statusCode).toBe(408);
    slow.destroy();
    expect((await fetch(`${url}/other`)).status).toBe(404);
    expect(await ask([])).toEqual([]);
  });

  test('when it is closed, the decision under way is still sent', async () => {
    let closing;
    const model = await serverWith({
      'POST /chat/completions': () => {
        closing = service.close();
        return { body: { choices: [{ message: { content: '{"risk":"HIGH","reasons":[]}' } }] } };
      },
    });
    const service = await start(
      {},
      {},
      { 'tfseal.yml': { gate: { model: { url: model.url, name: 'judge' } } } },
    );
    expect(await service.ask([bucket])).toMatchObject(denied(/Risk HIGH/));
    await closing;
    await expect(fetch(`${service.url}/healthz`)).rejects.toThrow();
  });

  test('it does not start without rules, or with a policy that does not load', async () => {
    await expect(start({}, {}, {})).rejects.toThrow('would allow everything');
    await expect(
      start({}, {}, { 'tfseal.yml': 'gate: { policy: p }', 'p/a.rego': 'packge' }),
    ).rejects.toThrow('p/a.rego:1');
  });

  test.each([
    [{ host: '0.0.0.0' }, {}, 'unless callers have to authenticate'],
    [{ host: '::' }, {}, 'unless callers have to authenticate'],
    [{ host: '127.0.0.1.invalid' }, {}, 'unless callers have to authenticate'],
    [
      {},
      { FUNCTIONS_CUSTOMHANDLER_PORT: '1234' },
      'behind Azure Functions unless callers have to authenticate',
    ],
    [{ host: '0.0.0.0' }, { TFSEAL_GATE_TOKEN: '' }, 'fewer than 20'],
    [{ host: '0.0.0.0', repository: ['acme/infra'] }, {}, 'needs --audience'],
    [{ repository: ['*/*'] }, {}, '--repository must be owner/name'],
    [{ port: 'http' }, {}, '--port must be'],
    [{ maxBodyMb: 'lots' }, {}, '--max-body-mb must be'],
  ])('the options %j with %j are refused', (flags, env, cause) => {
    expect(() => parseServeOptions(flags, env)).toThrow(cause);
  });
});
