import { isGlob, parentOf, relativeTo } from '../base/paths.js';
import { invalidInput } from '../base/refusal.js';
import { few, labelOf } from '../base/wording.js';
import type { Config } from '../config/file.js';
import type { SelectRequest } from '../config/requests.js';
import type { Checkout } from '../kinds/code/checkout.js';
import type { Code } from '../kinds/code/trace.js';
import { type Place, unitBuilder } from '../kinds/configure.js';
import { holdsCode, kindAt, kinds, unitNames } from '../kinds/registry.js';
import { filterOf, globsIn } from './filter.js';
import { placeFinder } from './places.js';

/** Finds the units that one line of `working-directory` means. Of several in a directory, the filters choose. */
export function namedPlaceFinder(code: Code, request: SelectRequest): (directory: string) => Place[] {
  const { checkout } = code;
  const { config, environment, units } = request;
  const build = unitBuilder(request);
  const find = placeFinder(checkout, request, { forced: true });
  const placesAt = (path: string) => find({ path, kind: kindAt(checkout, path, config).name });
  const calledBy = (name: string) =>
    [
      name.replace(/:[^:/]*$/, ''),
      ...config.units.flatMap(({ path, name }) => (name && !isGlob(path) ? path : [])),
    ]
      .filter((path) => path !== '' && holdsCode(checkout, path))
      .flatMap(placesAt)
      .filter((place) => place.variant && build(place).name === name);

  return (directory) => {
    const given = relativeTo(checkout.root, directory);
    const called = given === undefined || checkout.has(given) ? [] : calledBy(given);
    if (called.length > 0) return called;
    assertNoFile(checkout, directory);
    const path = unitPath(code, config, directory);
    const places = placesAt(path);
    if (!places.some(({ variant }) => variant)) return places;
    const isWanted = filterOf({ environment, units: globsIn(units, places.map(build)) });
    const wanted = places.filter((place) => isWanted(build(place)));
    if (wanted.length > 0) return wanted;
    const listed = places.map(build).map((unit) => `${unit.name} (${unit.environment ?? 'no environment'})`);
    throw invalidInput(
      `No unit of ${labelOf(path)} matches \`environment\` and \`units\`. It holds ${few(listed, 10)}.`,
      'Correct the filter, or the entries for this directory in tfseal.yml.',
    );
  };
}

function assertNoFile(checkout: Checkout, directory: string): void {
  const path = relativeTo(checkout.root, directory);
  if (path === undefined || !checkout.entry(checkout.realPath(path))?.isFile()) return;
  throw invalidInput(
    `${path} is a file, not a directory.`,
    `A unit is planned as a whole, so name its directory, such as \`${parentOf(path)}\`.`,
  );
}

function unitPath(code: Code, config: Config, directory: string): string {
  const { checkout } = code;
  const path = relativeTo(checkout.root, directory);
  const invalid = (problem: string, remedy: string) =>
    invalidInput(`The directory ${path ?? directory} ${problem}.`, remedy);
  if (path === undefined) throw invalid('is outside the checkout', 'Name a directory inside it.');
  for (const kind of kinds) {
    const meant = kind.resolve?.(code, config, path);
    if (meant !== undefined) return meant;
  }
  if (holdsCode(checkout, path)) return path;
  if (checkout.hides(path)) throw invalid('is not checked out', checkout.howToGet([path]));
  if (checkout.unlisted.includes(path)) throw invalid('cannot be read', 'Check that this user may list it.');
  if (!checkout.has(path))
    throw invalid('does not exist', 'Check the spelling, and that the repository is checked out.');
  throw invalid('holds no .tf or .tofu file', `Name the directory of ${unitNames}.`);
}
