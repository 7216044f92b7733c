import { documentIn } from '../base/json.js';
import { isSecretName, secretNamedStrings } from './names.js';
import { passwordsInUrls } from './urls.js';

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
