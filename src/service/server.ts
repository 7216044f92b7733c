import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import pLimit from 'p-limit';
import { invalidInput, messageOf } from '../base/refusal.js';
import type { GateConfig } from '../config/gate.js';
import type { Job } from '../config/job.js';
import { callerCheck } from './callers.js';
import { openDecider, subjectOf } from './decide.js';
import { readBody, Rejection, send } from './http.js';
import type { ServeOptions } from './options.js';

export interface RunningService {
  url: string;
  /** Stops listening, and resolves when the decisions under way have been sent. */
  close(): Promise<void>;
}

type Entry = Record<string, unknown>;

const gradedAtOnce = 4;
const mostWaiting = 64;

export async function startService(
  job: Job,
  options: ServeOptions,
  flags: Partial<GateConfig>,
  write: (line: string) => void,
): Promise<RunningService> {
  const decider = await openDecider(job, flags);
  const { policySha256 } = decider;
  const requestTimeout = Math.ceil(options.readTimeoutSeconds * 1000);
  const server = createServer({
    requestTimeout,
    headersTimeout: Math.min(requestTimeout, 10_000),
    connectionsCheckingInterval: 500,
  });
  const url = await listen(server, options);
  const identify = callerCheck(options, options.audience ?? url);
  const log = (entry: Entry) =>
    write(job.redactor.scrub(JSON.stringify({ time: new Date().toISOString(), ...entry })));
  const limit = pLimit(gradedAtOnce);
  let admitted = 0;

  async function decide(request: IncomingMessage, entry: Entry) {
    Object.assign(entry, await identify(request.headers.authorization));
    if (admitted >= mostWaiting) throw new Rejection(503, 'The service is busy.', 'Try again later.');
    admitted += 1;
    try {
      const body = await readBody(request, options.maxBodyMb);
      return await limit(() => {
        if (request.socket.destroyed)
          throw new Rejection(408, 'The caller stopped waiting.', 'Send it again.');
        const subject = subjectOf(body);
        entry.unit = subject.unit;
        return decider.decide(subject);
      });
    } finally {
      admitted -= 1;
    }
  }

  async function answer(request: IncomingMessage): Promise<[status: number, body: unknown]> {
    const route = `${request.method ?? ''} ${request.url?.split('?')[0] ?? ''}`;
    if (/^(GET|HEAD) \/healthz$/.test(route)) return [200, { ok: true }];
    const started = performance.now();
    const entry: Entry = { event: 'decision' };
    try {
      if (route !== 'POST /' && route !== 'POST /v1/decide') {
        throw new Rejection(404, 'There is no such route.', 'Use POST /v1/decide, or GET /healthz.');
      }
      const { allow, findings } = await decide(request, entry);
      const denied = findings
        .filter(({ severity }) => severity === 'deny')
        .map(({ layer, rule }) => `${layer}/${rule}`);
      log({
        ...entry,
        allow,
        denied: [...new Set(denied)],
        policySha256,
        ms: Math.round(performance.now() - started),
      });
      return [200, { allow, findings, policySha256 }];
    } catch (error) {
      const { status, message, remedy } =
        error instanceof Rejection ? error : new Rejection(500, 'The service failed.', 'See its log.');
      log({ ...entry, event: 'rejected', status, message: messageOf(error) });
      return [status, { allow: false, error: { message, remedy } }];
    }
  }

  server.on('request', (request: IncomingMessage, response: ServerResponse) => {
    void answer(request).then(([status, body]) => {
      if (!server.listening) response.setHeader('connection', 'close');
      send(response, status, body);
    });
  });
  log({ event: 'listening', url, policySha256 });

  return {
    url,
    async close() {
      const closed = once(server.close(), 'close');
      // A closed server no longer times out slow requests, so one could hold it open for ever.
      const sweep = setInterval(() => {
        if (limit.activeCount + limit.pendingCount === 0) server.closeAllConnections();
      }, 5000);
      await closed;
      clearInterval(sweep);
      log({ event: 'stopped' });
    },
  };
}

async function listen(server: Server, { host, port }: ServeOptions): Promise<string> {
  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    throw invalidInput(
      `The service cannot listen on ${host}, port ${port}: ${messageOf(error)}.`,
      'Choose another --port or --host.',
    );
  });
  const address = server.address();
  const bound = typeof address === 'object' && address ? address.port : port;
  return `http://${host.includes(':') ? `[${host}]` : host}:${bound}`;
}
