import { z } from 'zod';
import type { Environment } from '../base/process.js';
import { invalidInput } from '../base/refusal.js';
import { isLoopback, privateUrl } from '../config/gate.js';
import { word } from '../config/values.js';

export const githubIssuer = 'https://token.actions.githubusercontent.com';
const shortestToken = 20;

const upTo = (most: number) => {
  const error = `must be a number above 0 and at most ${most}`;
  return z.coerce.number(error).positive(error).max(most, error);
};
const notAPort = 'must be a number from 0 to 65535';

const flagsSchema = z.object({
  host: word.default('127.0.0.1'),
  port: z.string().regex(/^\d+$/, notAPort).transform(Number).pipe(z.number().max(65_535, notAPort)),
  repository: z
    .array(word.regex(/^[\w.-]+\/[\w.*-]+$/, 'must be owner/name; only the name may hold a *'))
    .default([]),
  audience: privateUrl.transform((url) => new URL(url).origin).optional(),
  issuer: privateUrl.transform((url) => url.replace(/\/$/, '')).default(githubIssuer),
  maxBodyMb: upTo(400).default(50),
  readTimeoutSeconds: upTo(3600).default(60),
});

export type ServeOptions = z.output<typeof flagsSchema> & { token: string | undefined };

export function parseServeOptions(flags: Record<string, unknown>, env: Environment): ServeOptions {
  const port = flags.port ?? (env.FUNCTIONS_CUSTOMHANDLER_PORT || env.PORT || '8080');
  const { data, error } = flagsSchema.safeParse({ ...flags, port });
  if (!data) {
    const [issue] = error.issues;
    const flag = String(issue?.path[0]).replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    throw invalidInput(`--${flag} ${issue?.message ?? 'is not valid'}.`, 'See `tfseal help serve`.');
  }

  const token = env.TFSEAL_GATE_TOKEN?.trim();
  // An empty token is a secret that did not arrive, and must not leave the service open.
  if (token !== undefined && token.length < shortestToken) {
    throw invalidInput(
      `TFSEAL_GATE_TOKEN has fewer than ${shortestToken} characters.`,
      'Make one with `openssl rand -hex 32`.',
    );
  }
  // The Functions host passes requests from anywhere on to a loopback port.
  const exposure = !isLoopback(data.host)
    ? `on ${data.host}`
    : env.FUNCTIONS_CUSTOMHANDLER_PORT && 'behind Azure Functions';
  if (exposure && token === undefined && data.repository.length === 0) {
    throw invalidInput(
      `The service does not run ${exposure} unless callers have to authenticate.`,
      'Give --repository and --audience for GitHub OIDC, or set TFSEAL_GATE_TOKEN.',
    );
  }
  if (exposure && data.repository.length > 0 && data.audience === undefined) {
    throw invalidInput(
      '--repository needs --audience here.',
      'Give the URL that callers have in `gate.service`.',
    );
  }
  return { ...data, token };
}
