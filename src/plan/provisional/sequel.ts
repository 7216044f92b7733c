import { rm, writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { sha256Of } from '../../base/digest.js';
import { stringifyJson } from '../../base/json.js';
import { isUnder, lockFileName } from '../../base/paths.js';
import type { Plan } from '../../changes/model.js';
import type { PlanRequest } from '../../config/requests.js';
import type { Engine } from '../../engine/engine.js';
import type { Unit } from '../../kinds/unit.js';
import { provisionalPlanIn, type Sequel } from '../../seal/archive.js';
import { recordedUnitSchema } from '../../seal/recorded-unit.js';
import { recordUnit, type Sealing, writeArchive } from '../archive.js';
import { codeFiles } from '../evidence/named.js';
import { changedAt } from '../evidence/written.js';
import type { Provisional } from '../planned.js';
import type { SavedUnit } from '../save.js';
import type { Mock } from './outputs.js';
import { overrideFile } from './wiring.js';

/** Keeps what the unit's true plan is later made with, and compared to. The saved plan is not among that. */
export async function keepSequel(
  saved: SavedUnit,
  known: { mocks: Mock[]; tokens: string[]; upstreams: Unit[] },
  request: PlanRequest,
  sealing: Sealing | undefined,
): Promise<Provisional['sequel']> {
  const { workspace, plan, timeline } = saved;
  const json = stringifyJson(plan.raw);
  const facts = { ...saved.facts, sha256: sha256Of(json) };
  if (!sealing) return { facts };

  const directory = workspace.job.scratch.directory('unit');
  try {
    await writeFile(provisionalPlanIn(directory), json, { mode: 0o600 });
    const { record, files } = await recordUnit(saved, workspace.unit, sealing);
    const sequel: Sequel = {
      ...settingsOf(workspace, plan, [...workspace.flags.mode, ...request.args], workspace.ephemeral),
      mocks: known.mocks.map(({ upstream, output, value }) => ({
        upstream,
        output,
        json: stringifyJson(value),
      })),
      tokens: known.tokens,
      upstreams: known.upstreams.map((unit) => recordedUnitSchema.parse(unit)),
      waiver: request.waiver,
    };
    // A unit that is fed its upstreams' outputs is opened after their applies, which may have made those files.
    const evidence = workspace.isFed
      ? {
          ...record.evidence,
          absent: [],
          groups: record.evidence.groups.filter(({ glob }) => glob === codeFiles),
        }
      : record.evidence;
    const kept = {
      record: { ...record, sequel, evidence, checkoutPath: undefined, outside: {} },
      files: withoutMocked(files, record.copy, timeline.initialised),
    };
    return { facts, archive: await writeArchive(directory, kept, sealing) };
  } finally {
    await rm(directory, { recursive: true, force: true });
  }
}

/** How the unit was planned, for its true plan to do the same. Ephemeral values are left to the apply job. */
function settingsOf({ job, dir }: Engine, plan: Plan, args: string[], ephemeral: string[]) {
  const { root } = job;
  const names = Object.keys(plan.variables).filter((name) => !ephemeral.includes(name));
  const exported = names.flatMap((name) => {
    const value = job.env[`TF_VAR_${name}`];
    return value === undefined ? [] : [[`TF_VAR_${name}`, value] as const];
  });
  return {
    args,
    root,
    dir,
    env: Object.fromEntries(exported),
    variables: Object.fromEntries([...job.variables].filter(([name]) => names.includes(name))),
  } satisfies Partial<Sequel>;
}

/** Leaves out the files that may hold a mock. The true plan writes its own. */
function withoutMocked(
  files: Map<string, string>,
  copy: string | undefined,
  initialised: number,
): Map<string, string> {
  const isMocked = (sealed: string, path: string) =>
    basename(sealed) === overrideFile ||
    (copy !== undefined && isUnder(copy, sealed)) ||
    changedAt(path) > initialised;
  return new Map(
    [...files].filter(([sealed, path]) => basename(sealed) === lockFileName || !isMocked(sealed, path)),
  );
}
