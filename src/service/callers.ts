import { createHash, timingSafeEqual } from 'node:crypto';
import { createRemoteJWKSet, customFetch, errors, jwtVerify } from 'jose';
import { z } from 'zod';
import { request } from '../base/http.js';
import { wildcard } from '../changes/addresses.js';
import { rootCauseOf } from '../gate/deadline.js';
import { Rejection } from './http.js';
import type { ServeOptions } from './options.js';

export interface Caller {
  caller: string;
  ref?: string;
  run?: string;
  actor?: string;
}

const optional = z.string().optional();
const claimsSchema = z.object({ repository: z.string(), ref: optional, run_id: optional, actor: optional });
const digest = (text: string) => createHash('sha256').update(text).digest();
const howToSignIn = 'Give the job `id-token: write` for OIDC, or the TFSEAL_GATE_TOKEN of the service.';

/** Turns an Authorization header into who is calling, or throws. */
export function callerCheck({ token, repository, issuer }: ServeOptions, audience: string) {
  const keys = createRemoteJWKSet(new URL(`${issuer}/.well-known/jwks`), { [customFetch]: request });
  const repositories = repository.map((pattern) => wildcard(pattern.toLowerCase()));

  return async (authorization = ''): Promise<Caller> => {
    if (token === undefined && repositories.length === 0) return { caller: 'loopback' };
    const given = /^Bearer +(\S.*)$/i.exec(authorization)?.[1];
    if (given === undefined) throw new Rejection(401, 'The request has no bearer token.', howToSignIn);
    if (token !== undefined && timingSafeEqual(digest(given), digest(token))) return { caller: 'token' };
    if (repositories.length === 0) {
      throw new Rejection(
        401,
        'The bearer token is wrong.',
        'Give the job the TFSEAL_GATE_TOKEN of the service.',
      );
    }

    const expected = { issuer, audience, algorithms: ['RS256'], requiredClaims: ['exp'], clockTolerance: 30 };
    const { payload } = await jwtVerify(given, keys, expected).catch((error: unknown) => {
      throw rejectionOf(error, issuer, audience);
    });
    const claims = claimsSchema.safeParse(payload).data;
    if (!claims || !repositories.some((pattern) => pattern.test(claims.repository.toLowerCase()))) {
      const who = claims?.repository ?? 'A token that names no repository';
      throw new Rejection(403, `${who} may not use this service.`, 'Name the repository in --repository.');
    }
    return { caller: claims.repository, ref: claims.ref, run: claims.run_id, actor: claims.actor };
  };
}

function rejectionOf(error: unknown, issuer: string, audience: string): Rejection {
  const isAboutToken =
    error instanceof errors.JOSEError && !/^ERR_(JOSE_GENERIC|JWKS_(TIMEOUT|INVALID))$/.test(error.code);
  if (isAboutToken) {
    return new Rejection(
      401,
      `The token is not valid: ${error.message}.`,
      `It must come from ${issuer}, for the audience ${audience}.`,
    );
  }
  return new Rejection(
    503,
    `The keys of ${issuer} cannot be read: ${rootCauseOf(error)}.`,
    'Try again later.',
  );
}
