import type { Note } from '../base/events.js';
import { ancestorsOf, isUnder, parentOf } from '../base/paths.js';
import { invalidInput, Refusal, unlessRefused } from '../base/refusal.js';
import { few, labelOf } from '../base/wording.js';
import type { SelectRequest } from '../config/requests.js';
import type { Checkout } from '../kinds/code/checkout.js';
import type { Code } from '../kinds/code/trace.js';
import { unitBuilder } from '../kinds/configure.js';
import { isAnyCode } from '../kinds/registry.js';
import type { Surveyed } from '../kinds/survey.js';
import type { Unit } from '../kinds/unit.js';
import type { BrokenRef } from './broken.js';
import { configPathsOf } from './config-change.js';
import { standingFinder } from './discover.js';
import { inputsOf } from './inputs.js';
import { placeFinder } from './places.js';
import { toucher } from './touched.js';

/** What a sparse checkout, or a submodule that is not checked out, keeps from a run. */
export class Gaps {
  /** The directories that may hold units which cannot be seen. */
  readonly hidden: string[];
  /** What `depends-on` may call those units. */
  readonly units: Pick<Unit, 'name' | 'path'>[];
  readonly #checkout: Checkout;
  readonly #touchOf: ReturnType<typeof toucher>;

  constructor({ checkout, boundaries }: Code, request: SelectRequest) {
    const { leftOut, hollow } = checkout.inventory;
    const settings = configPathsOf(request).find((path) => leftOut.includes(path));
    if (settings)
      throw invalidInput(
        `${settings} is not checked out, so its settings would be missed.`,
        checkout.howToGet([settings]),
      );
    const standingOf = standingFinder(checkout, request.config);
    const directories = new Set([...hollow, ...leftOut.filter(isAnyCode).map(parentOf)]);
    this.hidden = [...directories].filter((path) => standingOf(path) !== 'excluded');
    const build = unitBuilder(request);
    const placesOf = placeFinder(checkout, request);
    const inHollow = request.config.units.flatMap(({ path }) =>
      hollow.some((at) => isUnder(at, path)) ? path : [],
    );
    this.units = [...this.hidden, ...inHollow].flatMap((path) => [
      { name: path, path },
      ...(unlessRefused(() => placesOf({ path, kind: 'plain' })) ?? []).map(build),
    ]);
    this.#checkout = checkout;
    this.#touchOf = toucher([...leftOut, ...hollow], boundaries, () => false);
  }

  /** The units that read something which is not there. A plan without a file of its code would destroy what that declares. */
  lacking(items: Surveyed[]): BrokenRef[] {
    return items.flatMap((item) => {
      const error = this.#refusalOf(item);
      return error ? { unit: item.unit, error } : [];
    });
  }

  #refusalOf(item: Surveyed): Refusal | undefined {
    const { leftOut, hollow } = this.#checkout.inventory;
    if (leftOut.length + hollow.length === 0) return undefined;
    const lacking = this.#touchOf({ ...item, watch: [] }, inputsOf(item)).files.map(({ file }) => file);
    if (lacking.length === 0) return undefined;
    return invalidInput(
      `${labelOf(item.unit.name)} reads ${few(lacking, 3)}, which ${lacking.length > 1 ? 'are' : 'is'} not checked out.`,
      this.#checkout.howToGet(lacking),
    );
  }

  /** `changed` are the paths that differ from any base of the run. */
  notes(changed: Iterable<string>): Note[] {
    const { hollow } = this.#checkout.inventory;
    const edited = new Set(
      this.hidden.length > 0 ? [...changed].flatMap((path) => [path, ...ancestorsOf(path)]) : [],
    );
    const [submodules, directories] = [
      this.hidden.filter((path) => hollow.includes(path)),
      this.hidden.filter((path) => !hollow.includes(path)),
    ];
    const touched = directories.filter((path) => edited.has(path));
    const list = (paths: string[]) => few(paths.map(labelOf), 10);
    const notes: (Note | false)[] = [
      ...submodules.map((path): Note => ({
        level: 'warning',
        message: `The submodule ${path} ${edited.has(path) ? 'changed, but ' : ''}is not checked out, so no unit in it is planned. ${this.#checkout.howToGet([path])} If it holds no unit, list it under \`exclude\` in tfseal.yml.`,
      })),
      touched.length > 0 && {
        level: 'warning',
        message: `Changed, but not checked out, and so not planned: ${list(touched)}. ${this.#checkout.howToGet(touched)}`,
      },
      directories.length > touched.length && {
        level: 'notice',
        message: `Not checked out, so no unit there is planned, whatever it reads: ${list(directories.filter((path) => !edited.has(path)))}.`,
      },
    ];
    return notes.filter((note) => note !== false);
  }

  /** For a run that has no unit to plan: what it could not see, if anything. */
  explain({ code, message, remedy }: Refusal, units: string[]): Refusal | undefined {
    if (this.hidden.length === 0) return undefined;
    const named = this.hidden.filter((path) => units.some((unit) => isUnder(path, unit)));
    const paths = named.length > 0 ? named : this.hidden;
    return new Refusal(code, `${message} Not checked out: ${few(paths.map(labelOf), 10)}.`, {
      remedy: `${this.#checkout.howToGet(paths)} Otherwise: ${remedy}`,
    });
  }
}

/** For a unit that was not selected: code that is not there may name further inputs. */
export const unseenNote = ({ error }: BrokenRef): Note => ({
  level: 'warning',
  message: `${error.message} It cannot be planned here, and a change to it may be missed. ${error.remedy}`,
});
