import pLimit from 'p-limit';
import { sha256Of } from '../base/digest.js';
import { invalidInput, Refusal } from '../base/refusal.js';
import { defaultMaxAgeMinutes, minutesInDay } from '../config/values.js';
import {
  artifactsOfRun,
  downloadArtifact,
  type StoredArtifact,
  uploadArtifact,
} from '../github/artifacts.js';
import { handoverFile, readHandover, type Selection, selectionSchema, writeHandover } from '../seal/part.js';
import type { ActionStep } from './step.js';

// Long enough for a failed leg to be re-run while the other parts are still within their age limit.
const retentionDaysOf = ({ settings }: ActionStep) =>
  Math.ceil((settings['max-age-minutes'] ?? defaultMaxAgeMinutes) / minutesInDay);

type Handed = StoredArtifact & { kind: string; attempt: number };

/** How the jobs of a matrix reach each other: artifacts of the run, named by attempt because they cannot be replaced. */
export class Handover {
  #listed?: Promise<StoredArtifact[]>;
  readonly #limit = pLimit(8);

  constructor(private readonly step: ActionStep) {}

  async storeSelection(tag: string, selection: Selection): Promise<void> {
    const directory = this.step.job.scratch.directory('selection');
    await writeHandover(directory, selection);
    await this.#store(`selection-${this.#stage}-${tag}`, directory, [handoverFile]);
  }

  /** The selection that a leg came from. A matrix written by hand has none. */
  async selection(leg: string): Promise<Selection | undefined> {
    const found = await this.#selectionOf(leg);
    return found && this.#read(found);
  }

  /** The selection of the one `discover` that had this step's `environment`. It throws why that failed, if it did. */
  async selectionOfStage(): Promise<Selection> {
    const { environment } = this.step.settings;
    const which = environment ? `\`environment: ${environment}\`` : 'no `environment`';
    const found = await this.#stored((kind) => kind.startsWith(`selection-${this.#stage}-`));
    const [newest] = found;
    if (!newest) {
      throw invalidInput(
        `No \`discover\` with ${which} has stored its list of units in this run, and \`matrix\` is empty.`,
        'If that job failed, look at its log. Otherwise give `collect` the same `environment` as `discover`, and let it wait for that job with `needs`. If the run is days old, re-run all jobs.',
      );
    }
    if (found.some(({ kind }) => kind !== newest.kind)) {
      throw invalidInput(
        `This run has several \`discover\` steps with ${which}, and \`matrix\` is empty.`,
        'Pass the `matrix` output of the right one, and look at that job if it failed. GitHub drops a job output that contains a masked value.',
      );
    }
    const selection = await this.#read(newest);
    const { error } = selection;
    if (error) throw new Refusal(error.code, error.message, error);
    return selection;
  }

  storePart(leg: string, directory: string, files: string[]): Promise<void> {
    return this.#store(`part-${leg}`, directory, files);
  }

  async part(leg: string): Promise<string | undefined> {
    const [part] = await this.#stored((kind) => kind === `part-${leg}`);
    const selection = await this.#selectionOf(leg);
    // After "Re-run all jobs", an earlier part must not stand in for a leg that has died since.
    return part && part.attempt >= (selection?.attempt ?? 0) ? this.#download(part) : undefined;
  }

  async #store(kind: string, directory: string, files: string[]): Promise<void> {
    const name = `tfseal-${kind}-${this.step.github.origin.run.attempt}`;
    await uploadArtifact(this.step.github, name, directory, files, retentionDaysOf(this.step));
  }

  /** All that `collect` and its `discover` are sure to have in common. */
  get #stage(): string {
    return sha256Of(this.step.settings.environment?.toLowerCase() ?? '').slice(0, 8);
  }

  async #selectionOf(leg: string): Promise<Handed | undefined> {
    return (await this.#stored((kind) => kind.startsWith('selection-') && tagOf(kind) === tagOf(leg)))[0];
  }

  /** Newest first. */
  async #stored(isWanted: (kind: string) => boolean): Promise<Handed[]> {
    this.#listed ??= artifactsOfRun(this.step.github);
    return (await this.#listed)
      .flatMap((artifact) => {
        const [, kind, attempt] = /^tfseal-(.+)-(\d+)$/.exec(artifact.name) ?? [];
        return kind && isWanted(kind) ? { ...artifact, kind, attempt: Number(attempt) } : [];
      })
      .sort((a, b) => b.attempt - a.attempt);
  }

  async #read(artifact: StoredArtifact): Promise<Selection> {
    const what = `The artifact ${artifact.name}, with the units that discover chose,`;
    return readHandover(await this.#download(artifact), selectionSchema, what);
  }

  async #download(artifact: StoredArtifact): Promise<string> {
    const directory = this.step.job.scratch.directory('artifact');
    await this.#limit(() => downloadArtifact(this.step.github, artifact, directory));
    return directory;
  }
}

const tagOf = (leg: string) => leg.slice(leg.lastIndexOf('-') + 1);
