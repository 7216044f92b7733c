import pLimit from 'p-limit';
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

/** How the jobs of a matrix reach each other: artifacts of the run, named by attempt because they cannot be replaced. */
export class Handover {
  #listed?: Promise<StoredArtifact[]>;
  readonly #limit = pLimit(8);

  constructor(private readonly step: ActionStep) {}

  async storeSelection(tag: string, selection: Selection): Promise<void> {
    const directory = this.step.job.scratch.directory('selection');
    await writeHandover(directory, selection);
    await this.#store(`selection-${tag}`, directory, [handoverFile]);
  }

  /** The selection that a leg came from. A matrix written by hand has none. */
  async selection(leg: string): Promise<Selection | undefined> {
    const found = await this.#newest(`selection-${tagOf(leg)}`);
    if (!found) return undefined;
    return readHandover(
      await this.#download(found),
      selectionSchema,
      `The artifact ${found.name}, with the units that discover chose,`,
    );
  }

  storePart(leg: string, directory: string, files: string[]): Promise<void> {
    return this.#store(`part-${leg}`, directory, files);
  }

  async part(leg: string): Promise<string | undefined> {
    const [part, selection] = [
      await this.#newest(`part-${leg}`),
      await this.#newest(`selection-${tagOf(leg)}`),
    ];
    // After "Re-run all jobs", an earlier part must not stand in for a leg that has died since.
    return part && part.attempt >= (selection?.attempt ?? 0) ? this.#download(part) : undefined;
  }

  async #store(kind: string, directory: string, files: string[]): Promise<void> {
    const name = `tfseal-${kind}-${this.step.github.origin.run.attempt}`;
    await uploadArtifact(this.step.github, name, directory, files, retentionDaysOf(this.step));
  }

  async #newest(kind: string) {
    this.#listed ??= artifactsOfRun(this.step.github);
    const prefix = `tfseal-${kind}-`;
    return (await this.#listed)
      .map((artifact) => ({
        ...artifact,
        attempt: artifact.name.startsWith(prefix) ? Number(artifact.name.slice(prefix.length)) : NaN,
      }))
      .filter(({ attempt }) => attempt > 0)
      .sort((a, b) => b.attempt - a.attempt)[0];
  }

  async #download(artifact: StoredArtifact): Promise<string> {
    const directory = this.step.job.scratch.directory('artifact');
    await this.#limit(() => downloadArtifact(this.step.github, artifact, directory));
    return directory;
  }
}

const tagOf = (leg: string) => leg.slice(leg.lastIndexOf('-') + 1);
