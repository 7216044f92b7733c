import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { z } from 'zod';
import type { Environment, Finished } from '../../base/process.js';
import { messageOf } from '../../base/refusal.js';

const callSchema = z.object({
  token: z.string(),
  args: z.array(z.string()),
  cwd: z.string(),
  env: z.record(z.string(), z.string()),
});
export type Call = Omit<z.output<typeof callSchema>, 'token'>;

const standIn = `
const { TFSEAL_RELAY, ...env } = process.env;
const [port, token] = TFSEAL_RELAY.split(' ');
const socket = require('node:net').connect({ port: Number(port), host: '127.0.0.1', allowHalfOpen: true });
socket.end(JSON.stringify({ token, args: process.argv.slice(2), cwd: process.cwd(), env }));
require('node:stream/consumers').json(socket).then(({ exitCode = 1, stdout, stderr }) => {
  process.stdout.write(stdout);
  process.stderr.write(stderr);
  process.exitCode = exitCode;
});
`;

export interface Relay {
  /** A program that hands each call to `answer`, and ends as that says. */
  program: string;
  env: Environment;
  /** Settles when every call has been answered. If `answer` threw, this throws the same. */
  close: () => Promise<void>;
}

export async function openRelay(
  directory: string,
  answer: (call: Call) => Promise<Finished>,
): Promise<Relay> {
  const [script, windows] = [join(directory, 'relay.cjs'), process.platform === 'win32'];
  const program = join(directory, windows ? 'engine.cmd' : 'engine');
  const launcher = windows
    ? '@"%TFSEAL_NODE%" "%TFSEAL_SCRIPT%" %*\r\n'
    : '#!/bin/sh\nexec "$TFSEAL_NODE" "$TFSEAL_SCRIPT" "$@"\n';
  await Promise.all([writeFile(script, standIn), writeFile(program, launcher, { mode: 0o700 })]);

  const token = randomUUID();
  const pending: Promise<unknown>[] = [];
  const thrown: unknown[] = [];
  const reply = async (request: string): Promise<Finished> => {
    const call = callSchema.parse(JSON.parse(request));
    if (call.token !== token) throw new Error('This is not for you.');
    // A `try` in the config would let Terragrunt go on to the engine without what it asked for.
    if (thrown.length > 0) throw thrown[0];
    return answer(call).catch((error: unknown) => {
      thrown.push(error);
      throw error;
    });
  };
  const server = createServer({ allowHalfOpen: true }, (socket) => {
    socket.on('error', () => undefined);
    void text(socket.iterator({ destroyOnReturn: false }))
      .then((request) => {
        const replied = reply(request);
        pending.push(replied);
        return replied;
      })
      .catch((error: unknown) => ({ exitCode: 1, stdout: '', stderr: messageOf(error) }))
      .then((finished) => socket.end(JSON.stringify(finished)));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const { port } = z.object({ port: z.number() }).parse(server.address());
  return {
    program,
    env: { TFSEAL_RELAY: `${port} ${token}`, TFSEAL_NODE: process.execPath, TFSEAL_SCRIPT: script },
    close: async () => {
      server.close();
      await Promise.allSettled(pending);
      if (thrown.length > 0) throw thrown[0];
    },
  };
}
