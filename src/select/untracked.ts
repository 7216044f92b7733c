import { homedir } from 'node:os';
import { basename, resolve } from 'node:path';
import { addTo, memo } from '../base/memo.js';
import { childOf, isUnder, matcherOf, nameOf, relativeTo } from '../base/paths.js';
import { entryAt } from '../base/walk.js';
import { few } from '../base/wording.js';
import type { Config } from '../config/file.js';
import { isLeftByRun } from '../git/history.js';
import { isKnown, pathOf, top } from '../hcl/values.js';
import type { Checkout } from '../kinds/code/checkout.js';
import type { Code } from '../kinds/code/trace.js';
import { isAnyCode } from '../kinds/registry.js';
import type { Surveyed } from '../kinds/survey.js';
import { inputsOf } from './inputs.js';
import { type Takes, toucher } from './touched.js';

/** No commit shows whether a file that an earlier step made has changed. This gives the reasons of a unit that reads one. */
export async function untrackedFinder(
  { checkout, boundaries }: Code,
  config: Config,
  untracked: string[],
): Promise<(item: Surveyed) => string[]> {
  const paths = [...untracked, ...checkout.inventory.ignored, ...(await inSubmodules(checkout))]
    .filter((path) => !isLeftByRun(path))
    .map((path) => path.replace(/\/$/, ''));
  const isIgnored = memo(matcherOf(config.ignore));
  const touchOf = toucher(paths, boundaries, isIgnored);
  // A pattern may fit a file in a directory that git names only as a whole.
  const directories = paths.filter(
    (path) => checkout.entry(path)?.isDirectory() && nameOf(path) !== 'node_modules',
  );
  const touchWithin = memo((base: string) => {
    const files = directories
      .filter((path) => isUnder(base, path))
      .flatMap((path) => checkout.filesUnder(path));
    return files.length > 0 ? toucher(files, boundaries, isIgnored) : undefined;
  });
  const newCode = untracked.filter((path) => isAnyCode(path) && !isLeftByRun(path) && !isIgnored(path));

  return (item) => {
    const { trace } = item;
    const isInput = inputsOf(item);
    const isRead: Takes = (file, read) => {
      // Git names an ignored directory as a whole, whatever it holds.
      const meant = isUnder(file, read.path) ? read.path : file;
      return (
        checkout.has(meant) &&
        !isLeftByRun(meant) &&
        !trace.written.has(meant) &&
        trace.onlyForProviders.get(meant) !== true &&
        ![...trace.derived].some((path) => isUnder(path, meant)) &&
        isInput(file, read)
      );
    };
    const found = paths.length > 0 ? touchOf(item, isRead).files : [];
    const bases = new Set(
      [...trace.patterns.values()].flatMap(({ base, isAnywhere }) => (isAnywhere ? [] : base)),
    );
    const within =
      found.length > 0 ? [] : [...bases].flatMap((base) => touchWithin(base)?.(item, isRead).files ?? []);
    const byWay = new Map<string, string[]>();
    for (const { file, how } of [...found, ...within]) addTo(byWay, how, file);
    const [unreadable] = [...trace.unreadable, ...trace.untold];
    const outside = outsideOf(item, checkout);
    const absent = absentOf(item, checkout).filter(
      (path) => !isIgnored(path) && !matcherOf(item.unit.ignore)(path),
    );
    return [
      ...(absent.length > 0
        ? [`its settings name ${few(absent, 3)}, which git does not track and this job lacks`]
        : []),
      ...[...byWay].map(([how, files]) => `it reads ${few(files, 3)}, which git does not track${how}`),
      ...(unreadable && newCode.length > 0
        ? [`the code does not tell whether ${unreadable} reads ${few(newCode, 3)}, which git does not track`]
        : []),
      ...(outside.length > 0 ? [`it reads ${few(outside, 3)} from outside the checkout`] : []),
    ];
  };
}

async function inSubmodules({ inventory }: Checkout): Promise<string[]> {
  const lists = [];
  for (const [at, git] of inventory.submodules)
    lists.push((await git.untracked()).map((path) => childOf(at, path)));
  return lists.flat();
}

/** The engine needs these, so a hook makes them, or a step that only the job which plans has. */
function absentOf({ trace }: Surveyed, checkout: Checkout): string[] {
  return [...trace.settingFiles]
    .filter(isKnown)
    .flatMap((file) => pathOf(file, '.') ?? [])
    .filter((path) => !checkout.has(path) && !checkout.hides(path));
}

/** Only their names, as a path may be a person's own. */
function outsideOf({ trace }: Surveyed, { root }: Checkout): string[] {
  const settings = [...trace.settingFiles].filter((path) => isKnown(path) && !isUnder(top, path));
  const read = trace.outside
    .map(({ text, directory }) =>
      resolve(root, directory, text.replace(top, () => root).replace(/^~(?=\/)/, homedir)),
    )
    .filter((path) => entryAt(path));
  const unseen = [...settings, ...read].filter((path) => !trace.reads.has(relativeTo(root, path) ?? ''));
  return [...new Set(unseen.map((path) => basename(path)))];
}
