import { unescape } from 'node:querystring';
import { splitAssignment } from '../../config/values.js';
import { isSecretName } from '../../secrets/names.js';
import { passwordsInUrls } from '../../secrets/urls.js';

// These are read with patterns and not as URLs, since traced code can have an unknown part anywhere in one.

const credentialParameter =
  /(token|password|passwd|secret|credential|signature|(api|access)[-_]?key(id)?)$|^(sig|auth|jwt|pass|pwd|user|username|expires|x-(amz|goog)-.*)$/i;
/** What Azure's shared access signature adds beside `sig`. */
const signedParameter = /^s(v|s|r|rt|p|pr|e|t|i|ip|k\w+)$/;

const nameOf = (parameter: string) => parameter.split('=', 1)[0] ?? '';

/** A URL as it is written, less its user, its password and the tokens in its query or path. */
export function withoutCredentials(url: string): string {
  const [start = '', query] = url.replace(/\/\/[^/?]*@/, '//').split(/\?(.*)/s);
  // A pre-authenticated request of OCI's object storage.
  const bare = start.replace(/\/p\/[^/]+(?=\/n\/[^/]+\/b\/[^/]+\/o\/)/, '');
  if (query === undefined) return bare;
  const parameters = query.split('&');
  const isSigned = parameters.map(nameOf).includes('sig');
  const isCredential = (name: string) =>
    credentialParameter.test(name) || (isSigned && signedParameter.test(name));
  const kept = parameters.filter((parameter) => !isCredential(nameOf(parameter)));
  return kept.length > 0 ? `${bare}?${kept.join('&')}` : bare;
}

const hostOf = (host: string) =>
  host.toLowerCase().replace(/^(127\.0\.0\.1|\[::1\]|::1$)(?=:|$)/, 'localhost');

/** One spelling for a server and a path on it. Whether it is reached through TLS chooses no state. */
export function serverAt(url: string): string {
  const [, host = '', rest = ''] = /^(?:https?:\/\/)?([^/?]*)(.*)$/is.exec(withoutCredentials(url)) ?? [];
  return hostOf(host).replace(/:(80|443)$/, '') + (rest === '/' ? '' : rest);
}

/** The settings of a PostgreSQL connection string, which is a URL or a list of `name=value`. */
export function connectionOf(text: string): Map<string, string> {
  const url =
    /^postgres(?:ql)?:\/\/(?:([^:/?]*)(?::[^/?]*)?@)?([^/?]*?)(?::([^:/?\]]*))?(?:\/([^?]*))?(?:\?(.*))?$/s.exec(
      text,
    );
  const pairs = url ? pairsInUrl(url) : pairsInList(text);
  return new Map(pairs.filter(([, value]) => value !== ''));
}

/** Whether a line of `backend-config` spells out a credential inside its value: in an address, a list or an object. */
export function spellsCredential(line: string): boolean {
  const [name, text = ''] = splitAssignment(line) ?? [];
  // A placeholder is no credential yet.
  const value = text.replace(/\$\{env\.[\w.-]+\}/g, '');
  if (passwordsInUrls(value).length > 0) return true;
  if (name === 'conn_str') return [...connectionOf(value).keys()].some(isSecretName);
  if (value !== text) return false;
  if (value.startsWith('{')) return (value.match(/[\w-]+(?="?\s*[=:])/g) ?? []).some(isSecretName);
  return /^https?:/i.test(value) && withoutCredentials(value) !== value.replace(/\/\/[^/?]*@/, '//');
}

export const databaseHost = (host: string) => (host.startsWith('/') ? host : hostOf(host));

function pairsInUrl([, user = '', host = '', port = '', dbname = '', query]: string[]): [string, string][] {
  const parts = Object.entries({ user, host: host.replace(/^\[|\]$/g, ''), port, dbname });
  return [
    ...parts.map(([name, text]): [string, string] => [name, unescape(text)]),
    ...new URLSearchParams(query),
  ];
}

function pairsInList(text: string): [string, string][] {
  return [...text.matchAll(/([^\s=]+)\s*=\s*(?:'((?:\\.|[^'\\])*)'|((?:\\.|[^\s\\])*))/gs)].map(
    ([, name = '', quoted, plain = '']) => [name, (quoted ?? plain).replace(/\\(.)/gs, '$1')],
  );
}
