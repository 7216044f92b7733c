import { documentIn } from '../base/json.js';
import { isSecretName, secretNamedStrings } from './names.js';

const switchValue = /^(?:true|false|yes|no|on|off|0|1|)$/i;

export function secretsOfEnvironment(env: Record<string, string | undefined>): string[] {
  const secrets = Object.entries(env).flatMap(([name, value = '']) => {
    const named = !name.startsWith('INPUT_') && isSecretName(name) && !switchValue.test(value.trim());
    return [...(named ? secretParts(name, value) : []), ...passwordsInUrls(value)];
  });
  return [...new Set(secrets)];
}

/** A cloud credentials document also names the project or subscription, which is all over a plan. */
function secretParts(name: string, value: string): string[] {
  const parts = /credentials/i.test(name) ? secretNamedStrings(documentIn(value)) : [];
  return parts.length > 0 ? parts : [value];
}

function passwordsInUrls(text: string): string[] {
  const inUserInfo = /:\/\/[^\s/:"']*:([^\s/"]+)@/g;
  // A long user name with no password is a token, as in https://TOKEN@github.com.
  const asUser = /https?:\/\/([\w-]{20,})@/g;
  const inQuery = /[?&](?:password|token|access_token|api_?key|secret|sig)=([^\s&#"']+)/gi;
  return [inUserInfo, asUser, inQuery]
    .flatMap((pattern) => [...text.matchAll(pattern)])
    .flatMap(([, password = '']) => [password, decoded(password)]);
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
