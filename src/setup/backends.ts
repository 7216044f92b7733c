import { addTo } from '../base/memo.js';
import { few, labelOf } from '../base/wording.js';
import type { SelectRequest } from '../config/requests.js';
import { literalOf } from '../hcl/query.js';
import { isKnown, textsOf } from '../hcl/values.js';
import { sharedFilesOf, sourceOf } from '../kinds/assembled.js';
import { Module } from '../kinds/code/module.js';
import { traceSettings } from '../kinds/code/settings.js';
import type { Surveyed } from '../kinds/survey.js';
import { error, type Finding, notice, ok, warning } from './findings.js';

const area = 'backends';
const lockSettings = ['use_lockfile', 'dynamodb_table'];

/** Judges what the code says. No backend is contacted. */
export function examineBackends(found: Surveyed[], request: SelectRequest): Finding[] {
  const owners = new Map<string, string[]>();
  const [local, unlocked, open]: [string[], string[], string[]] = [[], [], []];
  for (const item of found) {
    const name = labelOf(item.unit.name);
    const [state, other] = item.trace.states();
    if (state?.name.startsWith('local:')) local.push(name);
    if (state?.name.startsWith('s3:') && !locks(item, request)) unlocked.push(name);
    if (state && !other && isKnown(state.name) && state.within.slice(0, 1).every(isKnown))
      addTo(owners, JSON.stringify(state.terms), name);
    else open.push(name);
  }

  const findings = [
    ...[...owners.values()]
      .filter((names) => names.length > 1)
      .map((names) =>
        error(
          area,
          `One state is shared by ${few(names)}, so each would destroy what another made.`,
          'Give each unit a state of its own in its `backend` block or `backend-config`.',
        ),
      ),
    local.length > 0 &&
      warning(
        area,
        `The state is a local file, which a workflow refuses as backend-unsafe, for ${few(local)}.`,
        'Add a remote `backend` block, and run `init -migrate-state`.',
      ),
    unlocked.length > 0 &&
      warning(
        area,
        `The S3 backend has no locking, so two runs can write at once, for ${few(unlocked)}.`,
        'Set `use_lockfile = true` in the backend, or `dynamodb_table` before version 1.10.',
      ),
    open.length > 0 &&
      notice(
        area,
        `The code does not tell where the state is for ${few(open)}.`,
        'Make sure that each has its own, or put its `backend-config` in tfseal.yml.',
      ),
  ].filter((finding) => finding !== false);
  return findings.length > 0 ? findings : [ok(area, 'Each unit has a remote state of its own.')];
}

function locks({ unit, trace }: Surveyed, request: SelectRequest): boolean {
  const { checkout } = trace.code;
  if (unit.kind === 'terragrunt') {
    // The backend can be text in a `generate` block, so any mention counts.
    const files = [...checkout.filesUnder(unit.path), ...trace.parts].filter((path) =>
      /\.(hcl|tf|json)$/.test(path),
    );
    return files.some((path) => lockSettings.some((name) => checkout.file(path).text?.includes(name)));
  }
  const declared = new Module(checkout, sourceOf(unit), sharedFilesOf(unit)).backend()?.body;
  const given = traceSettings(trace, unit, request).backend();
  return lockSettings.some((name) => {
    const written = declared?.attributes.get(name);
    const values = given.get(name)?.() ?? (written ? [String(literalOf(written))] : []);
    return textsOf(values).some((value) => !['false', 'null', ''].includes(value));
  });
}
