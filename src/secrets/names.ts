import { entriesOf, type Json } from '../base/json.js';

const oneOf = (words: string) => `(?:${words.trim().split(/\s+/).join('|')})`;

const secretWord = new RegExp(
  `${oneOf('password passwd passphrase secret token credential apikey accesskey privatekey authkey')}s?\\d*(?:_|$)|` +
    `(?:^|_)${oneOf('private_key api_key access_key connection_string authorization kubeconfig_raw kube_config_raw')}(?:_|$)|` +
    `(?:^|_)${oneOf('pass pat auth creds psk dsn webhook')}$|_${oneOf('pwd pw key key_data')}$`,
);

/** A last word that makes the name point at a secret, or describe one. */
const aboutSecret = new RegExp(
  `_${oneOf(`
    file filename path dir directory url uri endpoint host port sock socket id arn name ref source
    type version length size count ttl days hours minutes seconds duration expiry expiration timeout
    enabled required policy method mode format algorithm prefix helper provider username user region
  `)}s?$`,
);

const harmlessKey = new RegExp(
  `(?:^|_)${oneOf(`
    public pub host kms partition hash range sort primary_partition row routing state backend bucket
    object s3 tag label cache idempotency topology project attribute config
  `)}_key$`,
);

const harmless = new Set(['google_application_credentials', 'http_tokens', 'creation_token']);

export function isSecretName(name: string): boolean {
  const words = name
    .replace(/([a-z\d])([A-Z])/g, '$1_$2')
    .toLowerCase()
    .replace(/[^a-z\d]+/g, '_');
  // These only look like pointers: TF_TOKEN_<host>, a webhook's URL and Vault's secret ID are credentials.
  if (/^tf_token_|^tf_encryption$|webhook_url$|(?:vault|approle)_secret_id$/.test(words)) return true;
  return (
    secretWord.test(words) && !aboutSecret.test(words) && !harmlessKey.test(words) && !harmless.has(words)
  );
}

/** The strings that stand directly under a secret-like key, at any depth. */
export function secretNamedStrings(value: Json | undefined): string[] {
  if (Array.isArray(value)) return value.flatMap(secretNamedStrings);
  return entriesOf(value).flatMap(([key, item]) => {
    if (typeof item !== 'string') return secretNamedStrings(item);
    // `auth = "cognito"` is a setting, and raw state has `"password": "string"` among its types.
    const isSetting =
      /^(string|number|bool|dynamic|arn:.*|)$/.test(item) ||
      (/^[a-z]{1,12}$/i.test(item) && !/pass|secret|token|private|api/i.test(key));
    return !isSetting && isSecretName(key) ? [item] : [];
  });
}
