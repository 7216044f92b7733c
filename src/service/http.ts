import type { IncomingMessage, ServerResponse } from 'node:http';
import { megabyte } from '../base/text.js';

/** A request that gets no decision. */
export class Rejection extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly remedy: string,
  ) {
    super(message);
  }
}

export function send(response: ServerResponse, status: number, body: unknown): void {
  const headers = {
    'content-type': 'application/json',
    ...(status === 401 && { 'www-authenticate': 'Bearer' }),
  };
  response.writeHead(status, headers).end(JSON.stringify(body));
}

export async function readBody(request: IncomingMessage, megabytes: number): Promise<string> {
  // A web page cannot send this type to an unguarded loopback service without being allowed to.
  if (!/^application\/json\b/i.test(request.headers['content-type'] ?? '')) {
    throw new Rejection(415, 'The body must be JSON.', 'Send `Content-Type: application/json`.');
  }
  const limit = megabytes * megabyte;
  const tooLarge = new Rejection(
    413,
    `The request is larger than ${megabytes} MB.`,
    'Split the unit, or raise --max-body-mb.',
  );
  if (Number(request.headers['content-length']) > limit) throw tooLarge;

  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= limit) chunks.push(chunk);
      else reject(tooLarge);
    });
    request.once('end', () => resolve(Buffer.concat(chunks).toString()));
    request.once('close', () =>
      reject(new Rejection(408, 'The request did not arrive whole.', 'Send it again.')),
    );
  });
}
