import { invalidInput } from '../../base/refusal.js';
import { few } from '../../base/wording.js';
import { named } from '../../github/settings/state.js';
import { assertRecipients } from '../../seal/keys.js';
import type { Redactor } from '../../secrets/redactor.js';
import type { Wishes } from './difference.js';
import { distinct, type Needs } from './needs.js';
import { isSameScope } from './variables.js';

/** Each is `NAME` or `ENV=NAME`, where NAME is a user or `org/team`, or several with commas between them. */
export function parseReviewers(flags: string[], { environments }: Needs): Wishes['reviewers'] {
  const guarded = environments.filter(({ use }) => use === 'guarded');
  return flags.flatMap((flag) => {
    const [, environment, list = ''] = /^(?:(.+)=)?(.*)$/s.exec(flag) ?? [];
    if (guarded.length === 0)
      throw invalidInput(
        '--reviewer was given, but no apply job in the workflows waits for a reviewer.',
        'Leave it out. Without `approval: environment`, name the reviewers under `reviews` in tfseal.yml; `tfseal init --reviewer` gives the line.',
      );
    if (environment !== undefined && !named(guarded, environment))
      throw invalidInput(
        `--reviewer names the environment ${environment}, where no apply job waits for a reviewer.`,
        `Name one of ${few(
          guarded.map(({ name }) => name),
          10,
        )}.`,
      );
    return list.split(',').map((entry) => {
      const name = entry.trim().replace(/^@/, '');
      if (/^\w[\w-]*(\/\w[\w.-]*)?$/.test(name)) return { name, environment };
      throw invalidInput(
        `--reviewer ${flag} names no user or team.`,
        'Give a login such as octocat, or a team such as acme/platform. For one environment, put `ENV=` before it.',
      );
    });
  });
}

/** Each is `NAME=VALUE` for the repository, or `ENV:NAME=VALUE`. */
export function parseVariables(flags: string[], needs: Needs, redactor: Redactor): Wishes['variables'] {
  const wishes = distinctExactly(flags.map((flag) => parseVariable(flag, needs, redactor)));
  const twice = wishes.find((a) =>
    wishes.some((b) => a !== b && a.name === b.name && isSameScope(a.environment, b.environment)),
  );
  if (twice)
    throw invalidInput(`--var gives ${twice.name} two values.`, 'Give one, or put `ENV:` before each.');
  return wishes;
}

const distinctExactly = <Item>(items: Item[]) => [
  ...new Map(items.map((item) => [JSON.stringify(item), item])).values(),
];

function parseVariable(flag: string, needs: Needs, redactor: Redactor): Wishes['variables'][number] {
  const [, given, word, text = ''] = /^(?:([^=]+):)?([A-Za-z_]\w*)=(.*)$/s.exec(flag) ?? [];
  const [name, value] = [word?.toUpperCase(), text.trim()];
  if (!name || !value)
    throw invalidInput(
      'A --var lacks its name or its value.',
      'Write NAME=VALUE, or ENV:NAME=VALUE for one environment.',
    );
  assertPublic(name, value, redactor);
  const ofKeys = needs.keys.flatMap(({ variables }) => variables);
  if (ofKeys.some((slot) => slot.name === name)) assertRecipients(value.split(/[\s,]+/), redactor);

  const all = [...needs.variables, ...ofKeys];
  const readers = all.filter((slot) => slot.name === name);
  if (readers.length === 0)
    throw invalidInput(
      `No job of tfseal's workflows reads the variable ${name}.`,
      `They read ${few(distinct(all.map((slot) => slot.name)), 20) || 'none'}. Set any other with \`gh variable set\`.`,
    );
  if (given === undefined) return { name, value, environment: undefined };
  // The plan jobs of a stage run in its twin.
  const reader = [given, `${given}-plan`].flatMap((one) =>
    readers.filter((slot) => isSameScope(slot.environment, one)),
  )[0];
  if (reader) return { name, value, environment: reader.environment };
  const scopes = distinct(readers.flatMap(({ environment }) => environment ?? []));
  throw invalidInput(
    `No job reads ${name} in a GitHub environment named ${given}.`,
    `${scopes.length > 0 ? `Name one of ${few(scopes, 10)}, or set` : 'Set'} it for the repository with --var ${name}=VALUE.`,
  );
}

/** A variable is shown in the settings, and is not masked in a log. */
export function assertPublic(name: string, value: string, redactor: Redactor): void {
  if (!/AGE-SECRET-KEY-/i.test(value) && redactor.scrub(value) === value) return;
  throw invalidInput(
    `The value for ${name} holds a private key or a token, and a variable is not secret.`,
    'Give a public value. `tfseal setup` stores the key itself, as a secret.',
  );
}
