import { basename, dirname, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Outputs } from '../../engine/outputs.js';
import type { Link } from '../unit.js';
import type { Fetched, FetchedBlock } from './fetched-blocks.js';
import { anyKey } from './mock-outputs.js';

/** By file and label, the `config_path` that Terragrunt evaluates. Null for a block that reads no outputs. */
export type ConfigPaths = Record<string, Record<string, string | null> | null>;

/** What one command of Terragrunt showed, and what is known beside it. Upstreams go by their directories. */
export interface Sight {
  fetched: Fetched[];
  /** The outputs that were read, by this command or an earlier one. */
  fed: Map<string, Outputs[]>;
  /** Whether the command read outputs that its log does not account for. */
  isUnlogged: boolean;
  failed: boolean;
  links: readonly Link[];
  namesAt: (directory: string) => string[];
  /** Takes a config file, or its directory. */
  directoryOf: (path: string) => string;
  /** A file as a link names it. */
  nameOf: (file: string) => string;
  configPaths: (files: string[]) => Promise<ConfigPaths>;
}

type Block = Omit<Link, 'kind' | 'upstream'>;
type Claim = [directory: string, block: Block];

const readsAll: Block = { label: '', file: '', mocked: [] };
const mocksAll: Block = { ...readsAll, mocks: { paths: [[anyKey]], merged: true, deep: true } };

/** Whether a link stands for blocks that could not be seen. Its `file` is the cause, unless that is the log. */
export const isUnseen = ({ label, mocks }: Link) => label === '' && mocks !== undefined;

/** The links that a unit lacks, for what Terragrunt really read. */
export async function hiddenDependencies(sight: Sight): Promise<Link[]> {
  const { fetched, fed, failed, links, namesAt } = sight;
  const open = fetched.filter((reader) => reader.blocks.some((block) => !placeOf(block, reader, sight)));
  const evaluated = open.length > 0 ? await sight.configPaths(open.map(({ file }) => file)) : {};
  const claimsOf = (readers: Fetched[]) => readers.flatMap((reader) => claimsIn(reader, evaluated, sight));

  const found: Link[] = [];
  const linksTo = (directory: string) =>
    [...links, ...found].filter(
      ({ kind, upstream }) => kind === 'terragrunt' && namesAt(directory).includes(upstream),
    );
  const add = ([directory, block]: Claim) => {
    if (linksTo(directory).some((link) => covers(link, block))) return;
    for (const upstream of namesAt(directory)) found.push({ kind: 'terragrunt', upstream, ...block });
  };
  claimsOf(fetched.filter(({ isLoaded }) => !isLoaded)).forEach(add);
  for (const directory of fed.keys()) {
    // A plan that failed seals nothing.
    if (sight.isUnlogged && !failed) add([directory, mocksAll]);
    if (linksTo(directory).length === 0) add([directory, readsAll]);
  }
  claimsOf(fetched.filter(({ isLoaded }) => isLoaded)).forEach(add);
  return found;
}

function covers(link: Link, { label, outputs, mocks }: Block): boolean {
  return (
    (label === '' || link.label === label) &&
    (!link.outputs || (outputs?.every((name) => link.outputs?.includes(name)) ?? false)) &&
    (!mocks?.merged || isDeepStrictEqual(link.mocks, mocks))
  );
}

const targetsOf = ({ targets }: Fetched, { directoryOf }: Sight) => [...new Set(targets.map(directoryOf))];
const isEmpty = (directory: string, { fed }: Sight) =>
  fed.get(directory)?.some(({ size }) => size === 0) ?? true;

/** The upstreams of a block, if they can be told without asking Terragrunt. */
function placeOf({ label, paths, mocks }: FetchedBlock, reader: Fetched, sight: Sight): string[] | undefined {
  const targets = targetsOf(reader, sight);
  if (reader.blocks.length === 1) return targets;
  if (paths) return paths.map((path) => sight.directoryOf(resolve(dirname(reader.file), path)));
  // What tfseal makes of a computed path is a good guess, which is enough while no mock can be taken.
  if (mocks?.merged || (mocks && targets.some((directory) => isEmpty(directory, sight)))) return undefined;
  const traced = sight.links.filter((link) => link.label === label).map(({ upstream }) => upstream);
  const guessed = targets.filter((directory) =>
    sight.namesAt(directory).some((name) => traced.includes(name)),
  );
  return guessed.length > 0 ? guessed : undefined;
}

function claimsIn(reader: Fetched, evaluated: ConfigPaths, sight: Sight): Claim[] {
  const { failed, directoryOf, nameOf } = sight;
  const targets = targetsOf(reader, sight);
  const places = reader.blocks.map((block) => {
    const path = evaluated[reader.file]?.[block.label];
    if (path === undefined) return placeOf(block, reader, sight);
    return path === null ? [] : [directoryOf(resolve(dirname(reader.file), path))];
  });
  const unexplained = targets.filter((directory) => !places.some((place) => place?.includes(directory)));
  const isLast = unexplained.length === 1 && places.filter((place) => !place).length === 1;

  const claims = reader.blocks.flatMap(({ label, file, outputs, mocked, mocks }, index) => {
    const claim = (directory: string): Claim => {
      const takesMocks = mocks?.merged === true || isEmpty(directory, sight);
      return [
        directory,
        { label, file: nameOf(file), outputs, ...(takesMocks ? { mocked, mocks } : { mocked: [] }) },
      ];
    };
    const place = places[index];
    if (failed) {
      const likely = place ?? unexplained.filter((directory) => isLast || basename(directory) === label);
      return targets.filter((directory) => likely.includes(directory)).map(claim);
    }
    // A block that cannot be placed may be that of any upstream, and an upstream without a block that of any block.
    if (!mocks?.merged && !place) return targets.map((directory): Claim => [directory, readsAll]);
    const mayBeIts = (directory: string) =>
      !place || place.includes(directory) || (mocks?.merged === true && unexplained.includes(directory));
    return targets.filter(mayBeIts).map(claim);
  });
  const doubt = reader.doubt !== undefined && !failed && { ...mocksAll, file: nameOf(reader.doubt) };
  const unclaimed = unexplained.filter(
    (directory) => !failed || !claims.some(([other]) => other === directory),
  );
  return [
    ...claims,
    ...(doubt ? targets : unclaimed).map((directory): Claim => [directory, doubt || readsAll]),
  ];
}
