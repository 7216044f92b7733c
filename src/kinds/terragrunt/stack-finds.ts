import { ancestorsOf, childOf, nameOf, parentOf } from '../../base/paths.js';
import { decodeText } from '../../base/text.js';
import { generatedStack } from '../../base/walk.js';
import { few } from '../../base/wording.js';
import type { Diff } from '../../git/history.js';
import type { Code } from '../code/trace.js';
import type { Finds, Former, Search } from '../kind.js';
import { stackFile, terragruntFileIn } from './files.js';
import { copyOf } from './stack-copies.js';
import { layoutOf } from './stack-layout.js';
import { type Component, stacksIn } from './stack.js';

const generate = 'Run `terragrunt stack generate` before tfseal, which then finds them.';

/** What stacks say about a checkout's directories. `isUnit` has no answer for one that they do not concern. */
export function findInStacks({
  code,
  directories,
  standingOf,
}: Search): Omit<Finds, 'isUnit'> & { isUnit: (path: string) => boolean | undefined } {
  const { checkout } = code;
  const counts = (path: string) => standingOf(path) !== 'excluded';
  const { components, isTemplate, unreadable } = layoutOf(code, directories.filter(counts));
  const { at, makersOf } = stacksIn(code);
  const isGenerated = ({ block }: Component, path: string) =>
    block.type === 'stack' ? checkout.has(childOf(path, stackFile)) : checkout.entries(path).size > 0;
  // What a missing stack would hold is not named again.
  const declared = components.filter(
    ({ config, targets }) => parentOf(config.file) === config.directory && targets.every(counts),
  );
  const missing = declared.filter((one) => !one.targets.some((path) => isGenerated(one, path)));
  const incomplete = [...new Set(missing.map(({ config }) => config.file))];
  const stale = [...new Set(declared.map(({ config }) => config.directory))].flatMap(at).flatMap((one) => {
    const [path] = one.targets.filter((target) => counts(target) && isGenerated(one, target));
    const file = path && copyOf(one).stale;
    return path && file ? childOf(path, file) : [];
  });

  const targets = new Set(components.flatMap((one) => one.targets));
  const isLeftOver = (path: string) => {
    const holder = ancestorsOf(path).find((above) => nameOf(above) === generatedStack);
    // Without its stack file, or with one that cannot be read, nothing tells what belongs there.
    const isTold =
      holder &&
      unreadable.length === 0 &&
      ancestorsOf(holder).some((above) => checkout.has(childOf(above, stackFile)));
    const target = makersOf(path)?.target ?? '';
    return Boolean(isTold) && !(targets.has(target) && target.startsWith(holder ?? ''));
  };
  const leftOver = directories.filter(
    (path) => counts(path) && !isTemplate(path) && terragruntFileIn(checkout, path) && isLeftOver(path),
  );
  const empty = directories
    .filter((path) => counts(path) && at(path).length === 0 && !isTemplate(path) && !targets.has(path))
    .map((path) => childOf(path, stackFile))
    .filter((file) => checkout.has(file));
  const listed = new Set(directories);

  return {
    isUnit(path) {
      if (isTemplate(path) || isLeftOver(path)) return false;
      return targets.has(path) || path.includes(generatedStack) ? true : undefined;
    },
    // The search for units does not enter what git ignores.
    laidOut: [...targets].filter(
      (path) => !listed.has(path) && counts(path) && terragruntFileIn(checkout, path),
    ),
    warnings: [
      ...incomplete.map((file) => {
        const names = missing
          .filter(({ config }) => config.file === file)
          .map(({ block }) => `${block.type} "${block.labels.join()}"`);
        return `The Terragrunt stack ${file} has not generated ${few(names)}, so those units are not planned. ${generate}`;
      }),
      ...empty.map(
        (file) => `No unit was found in the Terragrunt stack ${file}. Declare one, or remove the file.`,
      ),
      ...unreadable.map(
        (place) => `Could not read the Terragrunt stack ${place}, so units of it may be missing.`,
      ),
      ...(stale.length > 0
        ? [
            `Generated files are out of date, so their units are planned from old code: ${few(stale)}. Run \`terragrunt stack generate\` again.`,
          ]
        : []),
      ...(leftOver.length > 0
        ? [
            `No stack file declares ${few(leftOver)} any more, so that is not planned. Run \`terragrunt stack clean\`, then \`terragrunt stack generate\`.`,
          ]
        : []),
    ],
    unfinished: {
      title: 'Terragrunt stacks that are not generated',
      paths: [...incomplete, ...empty],
      remedy: generate,
    },
  };
}

/** What the stacks at the base of a diff generated and no longer do. Git may never have had those directories. */
export async function formerlyGenerated(code: Code, diff: Diff): Promise<Former | undefined> {
  const changed = diff.before.filter((path) => path.endsWith('.hcl'));
  const gone = changed.filter((path) => nameOf(path) === stackFile).map(parentOf);
  const present =
    changed.length > 0
      ? code.checkout.tree('.').filter((path) => code.checkout.has(childOf(path, stackFile)))
      : [];
  if (present.length + gone.length === 0) return undefined;
  const files = new Map(
    [...(await diff.filesBefore(changed))].map(([path, bytes]) => [path, { path, text: decodeText(bytes) }]),
  );
  const [then, now] = [
    layoutOf(code, [...new Set([...present, ...gone])], files),
    layoutOf(code, present, new Map()),
  ];
  const kept = new Set(now.components.flatMap(({ targets }) => targets));
  const holders = new Set(then.components.map(({ config }) => config.directory));
  // A remote stack that was not generated stands for its units.
  const units = then.components.flatMap(({ block, targets, isPlaced }) =>
    targets.filter((path) => isPlaced && !kept.has(path) && (block.type === 'unit' || !holders.has(path))),
  );
  return { units: now.unreadable.length > 0 ? [] : units, wasTemplate: then.isTemplate };
}
