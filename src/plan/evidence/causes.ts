import { readFileSync, realpathSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { sha256Of } from '../../base/digest.js';
import { addTo, memo, once } from '../../base/memo.js';
import { lockFileName } from '../../base/paths.js';
import { decodeText, megabyte, readTextIfPresent } from '../../base/text.js';
import { fileAt } from '../../base/walk.js';
import { describeValue } from '../../changes/fingerprint.js';
import type { Plan } from '../../changes/model.js';
import { looksLikeCredential } from '../../engine/credential-files.js';
import { largestEngineFile } from '../../engine/encoding.js';
import { filesOfGroup } from '../../engine/file-groups.js';
import { digestAt } from '../../engine/inputs.js';
import { varFilesOf } from '../../engine/variables.js';
import { parseHcl } from '../../hcl/parse.js';
import { blocksOf, literalOf } from '../../hcl/query.js';
import { sourceTextOf } from '../../hcl/tree.js';
import type { UnitWorkspace } from '../../kinds/workspace.js';
import type { Causes } from '../../seal/review.js';
import type { Redactor } from '../../secrets/redactor.js';
import type { Behind, Cause } from './behind.js';
import { type Found, realOf } from './finder.js';
import type { Gathered } from './gather.js';
import { applyHooksOf, codeFiles } from './named.js';
import { programTypes } from './trace-plan.js';

interface Subject {
  workspace: UnitWorkspace;
  plan: Plan;
  destroys: boolean;
  /** Hides the same in every job. */
  own: Redactor;
}

/** A digest of what stands unseen behind each change. It is public, so no secret may go into it. */
export async function causesOf(
  gathered: Gathered,
  { workspace, plan, destroys, own }: Subject,
): Promise<Causes> {
  const { places, traced, uncounted, managed } = gathered;
  const { unit } = workspace;
  const named = new Map<string, Set<string>>();
  const note = (name: string, text: string) => {
    const digest = sha256Of(`${name}\n${text}`);
    named.set(name, (named.get(name) ?? new Set<string>()).add(digest));
    return digest;
  };
  const inTurn = async <Item>(items: Iterable<Item>, digestOf: (item: Item) => string | Promise<string>) => {
    const digests: string[] = [];
    for (const item of items) digests.push(await digestOf(item));
    // What does not count must leave no trace, not even that it is there.
    const counted = digests.filter(Boolean);
    return counted.length > 0 ? sha256Of(counted.join()) : '';
  };

  const committedDigests = once(async () => new Set(Object.values(await gathered.digests())));
  /** A kind's copy of a committed file is as good as that file. */
  const isCommitted = async (file: string) =>
    Object.hasOwn(gathered.listing, places.sealedPathOf(file) ?? '') ||
    (await committedDigests()).has(await digestAt('.', file));
  const isSecretFile = (file: string) =>
    /\.tfvars(\.json)?$/.test(file) ||
    looksLikeCredential(file) ||
    ((fileAt(file)?.size ?? Infinity) < megabyte && own.holdsSecret(readFileSync(file, 'utf8').trim()));
  const ofFile = async (file: string, isHidden: boolean) => {
    if (managed.has(file)) return '';
    if (!(await isCommitted(file)) && (isHidden || uncounted.has(file) || isSecretFile(file))) return '';
    const name =
      places.copy && file.startsWith(places.copy)
        ? relative(places.dir, file)
        : (places.sealedPathOf(file) ?? file);
    return note(`the file ${name.split(sep).join('/')}`, await digestAt(places.root, file));
  };
  const ofPackage = async (key: string) =>
    note(`the downloaded module ${key}`, (await gathered.modules())[key] ?? '');

  const committedCodeIn = memo(async (directory: string) => {
    const texts: string[] = [];
    for (const file of filesOfGroup(realOf(directory), codeFiles))
      if (await isCommitted(file)) texts.push(decodeText(readFileSync(file)));
    return texts;
  });
  /** Generated code can hold a secret as a literal. */
  const ofCode = async ({ name, text, written }: Cause & { kind: 'code' }) => {
    const scrubbed = own.scrub(text);
    const isPublic =
      scrubbed === text ||
      !written ||
      (await committedCodeIn(written.directory)).some((code) => code.includes(written.source));
    return note(`the code of ${name}`, isPublic ? text : scrubbed);
  };

  const assignments = once(async () => {
    const found = new Map<string, string[]>();
    for (const path of await varFilesOf(workspace)) {
      const file = resolve(places.dir, path);
      const text = await readTextIfPresent(file, { limit: largestEngineFile });
      if (text === undefined || !(await isCommitted(file))) continue;
      for (const [name, value] of (await parseHcl(text, file)).body.attributes)
        addTo(found, name, sourceTextOf(value));
    }
    return found;
  });
  const ofWrapping = once(() =>
    inTurn(unit.wrapping?.namings ?? [], (naming) => ofFound(true)(places.findFrom(places.root, naming))),
  );
  const ofValue = async (cause: Cause & { kind: 'value' }) => {
    const text = describeValue(plan, cause, (raw) => own.scrub(raw));
    const digest = note(`the value of ${cause.name}`, own.scrub(cause.key ?? '') + text);
    if (!cause.variable || !text.includes('(sensitive')) return digest;
    const written = (await assignments()).get(cause.variable)?.join('\n') ?? '';
    return digest + note(`what committed files give to ${cause.name}`, written) + (await ofWrapping());
  };

  const everyInput = once(async (): Promise<string> => {
    const tracked = Object.entries(await gathered.digests()).map(([path, digest]) =>
      note(`the file ${path}`, digest),
    );
    const untracked = [...gathered.carried, ...gathered.named].filter(
      (file) =>
        !Object.hasOwn(gathered.listing, places.sealedPathOf(file) ?? '') && !places.isInstalled(file),
    );
    const variables = Object.entries(plan.variables).map(([name, value]): Cause => {
      const sensitive = plan.sensitiveVariables.includes(name);
      return { kind: 'value', name: `var.${name}`, value, sensitive, unknown: null, isChanging: false };
    });
    return sha256Of(
      [
        ...tracked,
        await inTurn(new Set(untracked.sort()), (file) => ofFile(file, false)),
        await inTurn(Object.keys(await gathered.modules()).sort(), ofPackage),
        await inTurn(variables, (cause) => ofCause(cause, false)),
      ].join(),
    );
  });

  const ofFound = memo((isHidden: boolean) =>
    memo((found: Found): Promise<string> =>
      found.isGuess ? everyInput() : inTurn(found.paths, (file) => ofFile(file, isHidden)),
    ),
  );
  const ofCause = async (cause: Cause, isHidden: boolean): Promise<string> => {
    if (cause.kind === 'untraced') return everyInput();
    if (cause.kind === 'value') return ofValue(cause);
    if (cause.kind === 'code') return ofCode(cause);
    const found = cause.namings.flatMap((naming) => places.find(naming, cause.from));
    return inTurn(found, ofFound(isHidden));
  };
  const ofBehind = memo((isHidden: boolean) => {
    const digestOf: (behind: Behind) => Promise<string> = memo(async ({ causes, parts }) => {
      const own = await inTurn(causes, (cause) => ofCause(cause, isHidden));
      return parts.length === 0 ? own : sha256Of(own + (await inTurn(parts, digestOf)));
    });
    return digestOf;
  });

  const versions = await providerVersions(join(places.dir, lockFileName));
  const ofProvider = memo((provider: string) =>
    note(`the version of ${provider}`, versions.get(provider) ?? ''),
  );
  const ofDirectory = memo((directory: string) =>
    inTurn(directory ? places.packagesOf(realpathSync.native(directory)) : [], ofPackage),
  );
  const runsAround =
    applyHooksOf(unit, destroys).length > 0 ||
    workspace.hasOwnHooks ||
    plan.resources.some(({ action, type }) => action === 'read' && programTypes.includes(type));
  const shared = [
    note('the hooks', JSON.stringify(Object.entries(unit.hooks).sort())),
    note(
      "the unit's environment variables",
      JSON.stringify([Object.entries(unit.env).sort(), unit.wrapping?.settings]),
    ),
    runsAround ? await everyInput() : '',
  ].join();

  const byAddress = new Map<string, string[]>();
  for (const { address, directory, provider, open, hidden, settings, runsProgram } of traced.unseen) {
    const digests = [
      await ofBehind(false)(open),
      await ofBehind(true)(hidden),
      await ofBehind(false)(settings),
      await ofDirectory(directory),
      provider && ofProvider(provider),
      runsProgram && (await everyInput()),
    ];
    addTo(byAddress, address, sha256Of(digests.join()));
  }
  return {
    shared,
    byAddress,
    named: new Map([...named].map(([name, digests]) => [name, sha256Of([...digests].sort().join())])),
  };
}

async function providerVersions(lockFile: string): Promise<Map<string, string>> {
  const text = await readTextIfPresent(lockFile);
  const providers = text === undefined ? [] : blocksOf((await parseHcl(text, lockFile)).body, 'provider');
  return new Map(
    providers.map(({ labels, body }) => [labels[0] ?? '', String(literalOf(body.attributes.get('version')))]),
  );
}
