import { z } from 'zod';

const unitSchema = z.object({
  /** The unit as it is deployed: its name, environment, workspace and the settings that choose its state. */
  id: z.string(),
  name: z.string(),
  /** Its own. A unit that has none is in that of its entry. */
  environment: z.string().optional(),
  /** With `lineage`, its state, by which the unit is known after a rename. */
  backend: z.string().optional(),
  lineage: z.string().optional(),
  status: z.enum(['started', 'applied', 'failed', 'not-started', 'remaining', 'unchanged', 'pending']),
  /** Whether the plan brings the whole unit in line with its code. */
  whole: z.boolean().optional(),
  destroy: z.boolean().optional(),
  /** The pull requests that this plan of the unit covers. Missing if only the entry names any. */
  pulls: z.array(z.number()).optional(),
  /** In an apply under review rules, who approved this unit. Missing if they are those that the entry names. */
  approvers: z.array(z.string()).optional(),
  /** In an apply, the start of each change's digest, if there are few enough. */
  changes: z.array(z.string()).optional(),
  /** A digest of the values that the job gave the unit from outside the repository. */
  given: z.string().optional(),
  /** Whether the plan changes outputs, which other units may read. */
  outputs: z.boolean().optional(),
  /** The last entry about the unit that its plan takes into account. Missing if the ledger was not read first. */
  after: z.number().optional(),
});
export type LedgerUnit = z.output<typeof unitSchema>;

const approvedSchema = unitSchema.pick({ id: true, name: true, backend: true, lineage: true }).extend({
  fingerprint: z.string(),
  /** Set if the state was applied between the plan and its approval, which then holds for that seal only. */
  outdated: z.boolean().optional(),
});
export type ApprovedPlan = z.output<typeof approvedSchema>;

/** The job or process that wrote an entry. */
const writerSchema = z.object({
  /** Who started the run. */
  actor: z.string().optional(),
  run: z.object({ id: z.number(), attempt: z.number() }).optional(),
  job: z.string().optional(),
  runner: z.string().optional(),
  /** The process of the CLI. */
  process: z.object({ pid: z.number(), birth: z.string() }).optional(),
});

export const recordSchema = z.object({
  format: z.literal(1),
  /**
   * An apply writes `start` before it changes anything, and `outcome` afterwards. A plan outside a pull request
   * writes `pending` if a unit has changes or failed, and otherwise `unchanged`. Under review rules, `approval` keeps
   * an approval so that further people can add theirs.
   */
  kind: z.enum(['start', 'outcome', 'unchanged', 'pending', 'approval']),
  /** Shared by a job's start and outcome. It lets a job find its own entry after a reply was lost. */
  nonce: z.string(),
  /** In an outcome, the ID of its start. */
  start: z.number().optional(),
  /** The hash of the seal. */
  seal: z.string().optional(),
  /** The end of the seal's age limit. */
  expiresAt: z.string().optional(),
  /** Names an approval that is not of one seal, such as a merge, so that it is used once. */
  grant: z.string().optional(),
  /** Set for an apply from a workstation. Its `ref` is then the deploy branch, or missing if that lacks the commit. */
  breakGlass: z.boolean().optional(),
  /** The `environment` that the change was planned for. */
  environment: z.string().optional(),
  /** In a plan, the event that started its run. */
  event: z.string().optional(),
  ref: z.string().optional(),
  commit: z
    .string()
    .regex(/^[0-9a-f]{40,64}$/)
    .optional(),
  committedAt: z.string().optional(),
  ...writerSchema.shape,
  /** Who approved: in an apply that a review rule matched, those who counted for it. It is empty if GitHub does not tell which of several people approved this job. */
  approvers: z.array(z.string()).optional(),
  /**
   * In an approval, the plans that `approvers` approved. It counts for any plan of the unit with that fingerprint,
   * for 30 days or until an apply of that state starts. Its `units` are empty, as nothing happened to any.
   */
  approved: z.array(approvedSchema).optional(),
  /** In an approval of an environment, the login of each approval that the run had by then. */
  tally: z.array(z.string()).optional(),
  /** The pull requests whose changes the plan holds. */
  pulls: z.array(z.number()).optional(),
  totals: z.object({ add: z.number(), change: z.number(), destroy: z.number() }).optional(),
  /** The `reason` input. */
  reason: z.string().optional(),
  units: z.array(unitSchema),
});
export type LedgerRecord = z.output<typeof recordSchema>;

/** `id` rises with every entry. */
export const entrySchema = recordSchema.extend({ id: z.number(), recordedAt: z.string() });
export type LedgerEntry = z.output<typeof entrySchema>;

export interface History {
  /** Newest first. Of those that a checkpoint covers, only what still counts. */
  entries: LedgerEntry[];
  /** Set if reading stopped at its bound: the time before which nothing is known. */
  cutAt?: string;
}

export type Lineage = 'later' | 'earlier' | 'unrelated';

export type Liveness = 'running' | 'ended' | 'unknown';

export interface Ledger {
  /** Set under break-glass: the deploy branch, whose applied code the seal must not lack. */
  readonly deployRef?: string;
  /** With `reuse`, what this job has read before will do. */
  read(options?: { reuse: boolean }): Promise<History>;
  append(record: LedgerRecord): Promise<void>;
  /** Where `commit` stands, seen from `base`. */
  place(commit: string, base: string): Promise<Lineage>;
  /** Whether the job that wrote an entry is still at work. */
  livenessOf(entry: LedgerEntry): Promise<Liveness>;
  /** Writes a checkpoint, if this ledger needs them and one is due. */
  condense?(): Promise<void>;
}
