import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { request } from '../../src/base/http.ts';
import { change, gateWith, serverWith, setEnv } from './gate-samples.js';

const thing = [change('x_y.a', 'create')];
const high = () => ({ body: { choices: [{ message: { content: '{"risk":"HIGH","reasons":[]}' } }] } });

test.each([
  ['/openai/v1/', '/openai/v1', undefined],
  ['/openai/v1/responses?api-version=preview', '/openai/v1', 'preview'],
  ['/models/chat/completions?api-version=2024-05-01-preview', '/openai/v1', undefined],
  ['/api/projects/infra', '/openai/v1', undefined],
  [
    '/openai/deployments/own/chat/completions?api-version=2025-01-01',
    '/openai/deployments/own',
    '2025-01-01',
  ],
  ['/openai/responses?api-version=2025-04-01', '/openai/deployments/judge', '2025-04-01'],
  ['/gateway/openai/', '/gateway/openai/deployments/judge', '2024-10-21'],
])('an Azure URL that ends in %s reaches the model', async (end, path, version) => {
  setEnv({ TFSEAL_MODEL_KEY: 'azure-key-123' });
  const server = await serverWith({ [`POST ${path}/chat/completions`]: high });
  const gate = await gateWith({ model: { provider: 'azure', url: server.url + end, name: 'judge' } });
  expect(await gate.grade(thing)).toMatchObject([{ severity: 'deny' }]);
  const [{ headers, query, body }] = server.requests;
  expect([headers['api-key'], query['api-version'], body.model]).toEqual(['azure-key-123', version, 'judge']);
});

/** Loopback, in a spelling that does not get past a proxy. */
const host = '[::ffff:7f00:1]';

/** A proxy that takes every tunnel to `server`. */
async function proxyTo(server) {
  const tunnels = [];
  const proxy = createServer().on('connect', ({ url }, socket) => {
    tunnels.push(url);
    const upstream = connect(new URL(server.url).port, '127.0.0.1');
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    for (const [from, to] of [
      [socket, upstream],
      [upstream, socket],
    ])
      from.on('error', () => to.destroy()).pipe(to);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close());
  const url = `http://127.0.0.1:${proxy.address().port}`;
  setEnv({ HTTPS_PROXY: url, HTTP_PROXY: url, NO_PROXY: '', https_proxy: '', http_proxy: '', no_proxy: '' });
  return tunnels;
}

test('a request goes through the proxy, but not to loopback or to what NO_PROXY names', async () => {
  const server = await serverWith({ 'POST /': ({ body }) => ({ body }) });
  const tunnels = await proxyTo(server);
  const target = `${host}:${new URL(server.url).port}`;
  const echo = async (url) => (await request(url, { method: 'POST', body: '[1]' })).json();
  expect([await echo(`http://${target}`), await echo(server.url)]).toEqual([[1], [1]]);
  setEnv({ NO_PROXY: `example.com, ${host}` });
  // The machine may have no IPv6.
  await echo(`http://${target}`).catch(() => undefined);
  expect(tunnels).toEqual([target]);
});

test('the service and the model are called through the proxy', async () => {
  const server = await serverWith({});
  const tunnels = await proxyTo(server);
  const target = `${host}:${new URL(server.url).port}`;
  const [url, patience] = [`https://${target}`, { 'timeout-seconds': 5 }];
  for (const settings of [{ service: url, ...patience }, { model: { url, name: 'judge', ...patience } }]) {
    tunnels.length = 0;
    await (await gateWith(settings)).grade(thing);
    expect(tunnels).toContain(target);
  }
});
