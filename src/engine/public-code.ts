import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { addTo, memo, once } from '../base/memo.js';
import { isCodeFile, isUnder, relativeTo } from '../base/paths.js';
import { findGit } from '../git/git.js';
import type { TreeEntry } from '../git/output.js';
import { unlessGitFailed } from '../git/run.js';
import { type HclReader, hclReader } from '../hcl/parse.js';
import { expressionsIn, literalOf } from '../hcl/query.js';
import type { Block } from '../hcl/tree.js';
import type { PublicCode, Redactor } from '../secrets/redactor.js';
import type { Engine } from './engine.js';

interface Committed extends TreeEntry {
  /** From the root of the checkout. */
  path: string;
}

/** The committed code, or what of it lies under some paths of the checkout. */
type CodeUnder = (paths?: readonly string[]) => PublicCode;

const opened = new WeakMap<Redactor, Promise<CodeUnder>>();

/** Tells the job's redactor what is plainly public. Gives what is so by this unit's own code alone. */
export async function learnPublic(engine: Engine): Promise<PublicCode> {
  const { job, unit } = engine;
  const opening = opened.get(job.redactor) ?? openCode(engine);
  opened.set(job.redactor, opening);
  const codeUnder = await opening;
  job.redactor.addPublic([unit.name, unit.environment]);
  return codeUnder([unit.path, ...unit.reads]);
}

async function openCode(engine: Engine): Promise<CodeUnder> {
  // Without git's word nothing counts as committed, which hides more and never less.
  const [files = [], parse] = await Promise.all([committedCode(engine).catch(unlessGitFailed), hclReader()]);
  const codeUnder = indexOf(files, parse);
  const directories = files.map(({ path }) => path.replace(/\/[^/]*$/, ''));
  engine.job.redactor.addPublic(directories, codeUnder());
  return codeUnder;
}

async function committedCode({ job, home }: Engine): Promise<Committed[]> {
  const atRoot = await findGit(job.root, job);
  const below = atRoot ? undefined : await findGit(home, job);
  const git = below ? await findGit(below.top, job) : atRoot;
  const entries = (await git?.entriesAt('HEAD', '.', { deep: true })) ?? [];
  return entries
    .filter(({ file }) => isCodeFile(file))
    .map((entry) => {
      const file = join(git?.directory ?? '', entry.file);
      return { ...entry, file, path: relativeTo(job.root, file) ?? file };
    });
}

// These only say which files are worth parsing, and which names a file has.
const likeLiteral = /"(?=([^"\n]{1,256})")|\b(\d{6,})\b/g;
const header = /^\s*(?:resource|data|ephemeral)\s+"([\w-]+)"\s+"([\w-]+)"/gm;

/** Nothing is read until a secret asks. */
function indexOf(files: Committed[], parse: HclReader): CodeUnder {
  const index = once(() => {
    const candidates = new Map<string, Committed[]>();
    const blocks = new Set<string>();
    for (const file of files) {
      const text = committedText(file);
      const literals = [...text.matchAll(likeLiteral)].map(([, quoted, number]) => quoted ?? number ?? '');
      for (const literal of new Set(literals)) addTo(candidates, literal, file);
      for (const [, type = '', name = ''] of text.matchAll(header)) blocks.add(`${type}.${name}`);
    }
    return { candidates, blocks, names: [...blocks].join(' ') };
  });
  const literalsOf = memo((file: Committed) => {
    const { body, errorLine } = parse(committedText(file), file.path);
    return new Set(errorLine === undefined ? body.blocks.flatMap(publicLiterals) : []);
  });
  return (paths) => ({
    hasLiteral: (text) =>
      (index().candidates.get(text) ?? []).some(
        (file) => (paths?.some((path) => isUnder(path, file.path)) ?? true) && literalsOf(file).has(text),
      ),
    hasBlock: (name) => !paths && index().blocks.has(name),
    isInName: (text) => !paths && index().names.includes(text),
  });
}

function publicLiterals({ type, body }: Block): string[] {
  const isSet = (flag: string) => body.attributes.has(flag) && literalOf(body.attributes.get(flag)) !== false;
  if (type === 'variable' && (isSet('sensitive') || isSet('ephemeral'))) return [];
  return [...expressionsIn(body)].flatMap((one) => (one.kind === 'literal' ? String(one.value) : []));
}

/** Empty unless the disk has what was committed: an earlier step may have written a secret into the file. */
function committedText({ file, id }: Committed): string {
  let text;
  try {
    text = readFileSync(file, 'utf8');
  } catch {
    return '';
  }
  const idOf = (content: string) =>
    createHash(id.length === 40 ? 'sha1' : 'sha256')
      .update(`blob ${Buffer.byteLength(content)}\0${content}`)
      .digest('hex');
  return idOf(text) === id || idOf(text.replaceAll('\r\n', '\n')) === id ? text : '';
}
