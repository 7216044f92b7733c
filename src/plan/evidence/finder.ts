import { lstatSync, readFileSync, readlinkSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join, parse, sep } from 'node:path';
import { escapeGlob, isCodeFile, relativeTo } from '../../base/paths.js';
import { entryAt } from '../../base/walk.js';
import { looksLikeCredential } from '../../engine/credential-files.js';
import { filesOfGroup } from '../../engine/file-groups.js';
import { hole, isKnown } from '../../hcl/values.js';
import type { Naming } from '../../kinds/unit.js';
import type { FileGroup } from '../../seal/archive.js';

/** What a text turned out to name. All paths are absolute and real. */
export interface Found {
  /** Files, and the links among them or on the way to them. */
  paths: string[];
  /** Set if no other file may be among them at apply. */
  group?: FileGroup;
  /** Set if there is nothing at the one path that it surely names. */
  absent?: string;
  /** Set if the text does not tell, so that `paths` are only those that it could mean. */
  isGuess?: boolean;
}

const nothing: Found = { paths: [] };
const systemPath = /^\/(bin|sbin|usr|lib\w*|etc|opt|proc|sys|dev|run|snap|nix|var\/(run|log|lib))(\/|$)/;

/** Looks on the disk for what code and plans name. */
export class Finder {
  readonly #known = new Map<string, Found>();

  /** `tops` hold the files that can travel. `own` are the directories of the unit's modules. */
  constructor(
    private readonly tops: string[],
    private readonly own: string[],
  ) {}

  find({ text, how }: Naming, from: string): Found {
    if (text === '' || text.length > 1024 || /[\n\0]/.test(text)) return nothing;
    const key = `${how} ${from} ${text}`;
    const found =
      this.#known.get(key) ?? this.#look({ text: text.replace(/^~(?=\/)/, homedir()), how }, from);
    this.#known.set(key, found);
    return found;
  }

  #look({ text, how }: Naming, from: string): Found {
    const path = isAbsolute(text) ? text : from + sep + text;
    const info = entryAt(path);
    const isPattern = !isKnown(text) || (!info && /[*?[{]/.test(text));
    if (isPattern && how !== 'read' && how !== 'word' && isKnown(text)) return nothing;
    if (isPattern) return this.#lookForPattern(text, how === 'read' ? how : 'word', from);
    if (!info && (how === 'value' || (how === 'word' && !/\/|\w\.\w/.test(text)))) return nothing;
    const { real, links } = wayTo(path);
    const isInside = this.#isInside(real);
    // A command also names the machine's programs, and the credentials that each job makes for itself.
    const isPrivate =
      (!info?.isDirectory() && looksLikeCredential(real)) ||
      (!isInside && real.startsWith(join(homedir(), '.')));
    if ((how === 'word' && isPrivate) || (how !== 'read' && !isInside && systemPath.test(real)))
      return nothing;
    if (!info)
      return isInside || how === 'read' || text.includes('/') ? { paths: links, absent: real } : nothing;
    if (info.isFile()) return { paths: [...links, real] };
    if (!info.isDirectory() || (how === 'value' && !text.includes('/'))) return nothing;
    // As a value, `/` and `/tmp` are far more often a URL's or a container's.
    const isWhole = isInside
      ? how === 'tree' || !this.#holdsCode(real)
      : how === 'tree' && real.split(sep).length > 2;
    if (isWhole) return this.#group(links, real, '**');
    return how === 'word' && this.own.includes(real) ? this.#guess(real, '**') : nothing;
  }

  #lookForPattern(text: string, how: 'read' | 'word', from: string): Found {
    const fixed = text.slice(0, text.search(new RegExp(`[*?[{${hole}]`)));
    const start = fixed.slice(0, fixed.lastIndexOf('/') + 1);
    const rest = text.slice(start.length);
    const { real, links } = wayTo(isAbsolute(start) ? start : from + sep + start);
    if (how === 'word' && (!this.#isInside(real) || text.startsWith(hole) || !/\w/.test(start + rest)))
      return nothing;
    if (!entryAt(real)?.isDirectory()) return { paths: links, absent: entryAt(real) ? undefined : real };
    if (isKnown(rest)) return this.#group(links, real, rest);
    // An unknown part can also stand for further directories.
    const [first = '', ...others] = rest.split(hole).map(escapeGlob);
    const glob = `{${first}*,${first}*/**/*}${others.at(-1) ?? ''}`;
    if (!this.#isInside(real)) return { paths: [], isGuess: true };
    return this.#holdsCode(real) ? this.#guess(real, glob) : this.#group(links, real, glob);
  }

  #group(links: string[], base: string, glob: string): Found {
    const members = filesOfGroup(base, glob);
    const targets = members.filter(isLink).flatMap((link) => {
      const { real, links: more } = wayTo(link);
      const info = entryAt(real);
      if (!this.#isInside(real) || relativeTo(base, real)) return [];
      return [...more, ...(info?.isFile() ? [real] : this.#holdsCode(real) ? [] : filesOfGroup(real, '**'))];
    });
    return { paths: [...links, ...members, ...targets], group: { base, glob } };
  }

  /** Beside the code lie also the files that a job makes for its own ends. */
  #guess(base: string, glob: string): Found {
    const isLeftOut = (name: string) =>
      name === 'node_modules' ||
      /^\.|\.tfvars(\.json)?$/.test(name) ||
      isCodeFile(name) ||
      looksLikeCredential(name);
    return { paths: filesOfGroup(base, glob, isLeftOut), isGuess: true };
  }

  #isInside(path: string): boolean {
    return this.tops.some((top) => relativeTo(top, path));
  }

  #holdsCode(directory: string): boolean {
    return this.own.some((module) => relativeTo(directory, module));
  }
}

export const isLink = (path: string) => lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() === true;

const mostLinks = 40;

/** Where a path really leads, whether or not something is there, and the links that it passes. */
function wayTo(path: string): { real: string; links: string[] } {
  const links: string[] = [];
  const walk = (start: string, text: string): string => {
    const { root } = parse(text);
    let at = root || start;
    for (const name of text.slice(root.length).split(sep === '/' ? '/' : /[\\/]/)) {
      const next = join(at, name);
      const isFollowed =
        links.length < mostLinks && entryAt(at)?.isDirectory() && name.length < 256 && isLink(next);
      if (isFollowed) links.push(next);
      at = isFollowed ? walk(dirname(next), readlinkSync(next)) : next;
    }
    return at;
  };
  return { real: walk('', path), links };
}

const pointerStart = 'version https://git-lfs.github.com/spec/v1\n';

/** Whether a file is what a checkout without Git LFS has in place of the content. */
export function isLfsPointer(path: string): boolean {
  const info = entryAt(path);
  // The version, a SHA-256 and a size take 126 bytes or a few more.
  if (!info?.isFile() || info.size < 120 || info.size >= 1024) return false;
  return readFileSync(path, 'latin1').replace('\r\n', '\n').startsWith(pointerStart);
}

export const realOf = (path: string) => (entryAt(path) ? realpathSync.native(path) : path);
