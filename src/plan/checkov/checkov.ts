import { rm, writeFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { relativeTo } from '../../base/paths.js';
import { Refusal } from '../../base/refusal.js';
import { few, labelOf } from '../../base/wording.js';
import type { Job } from '../../config/job.js';
import { type Check, type Report, runCheckov, unloadedIn, userHome } from './run.js';
import { type CheckovSettings, checkovSettings } from './settings.js';
import { asWritten, type Code, stageCode, type StagedFile } from './stage.js';
import { type Given, varFileFor } from './variables.js';

export interface Scan extends Code, Given {
  job: Job;
  unit: { name: string; path: string };
  /** The unit's own directory, which may hold a `.checkov.yaml`. */
  home: string;
}

interface Problem {
  file?: StagedFile;
  text: string;
}

const varFile = 'terraform.tfvars';

/** Scans the code that the engine plans, with the values that it gets. Returns what a reviewer should know of a pass. */
export async function checkWithCheckov(scan: Scan): Promise<string[]> {
  const { job, unit, home, env } = scan;
  const name = labelOf(unit.name);
  const settings = await checkovSettings(job.root, [userHome(env), job.root, home], env);
  const copy = job.scratch.directory('checkov');
  try {
    const files = await stageCode(scan, copy);
    const own = [...files.values()].filter(({ key }) => key === '');
    if (own.length === 0) {
      throw new Refusal(
        'check-failed',
        `Checkov has nothing to scan: ${name} has no file that the engine reads.`,
        {
          remedy: 'Check the directory of the unit. Only OpenTofu reads `.tofu` files.',
        },
      );
    }
    const variables = own.flatMap(({ blocks }) => blocks.filter(({ type }) => type === 'variable'));
    await writeFile(join(copy, varFile), await varFileFor(variables, scan.dir, scan), { mode: 0o600 });

    const { report, stderr } = await runCheckov(job, {
      copy,
      settings,
      env,
      near: [home, job.root],
    });
    if (!report) {
      throw new Refusal('check-failed', `Checkov gave no report of a scan for ${name}.`, {
        remedy:
          'Correct what it reports. If it reports nothing, see that it is Checkov 3 and that `skip-check` leaves a check.',
        detail: stderr.replaceAll(copy, '.'),
      });
    }
    const unloaded = new Set([...settings.unloaded, ...unloadedIn(stderr)]);
    return [
      ...judge(problemsIn(report, files, copy), report, own, settings, unit),
      ...unloadedWarning([...unloaded].map((path) => relativeTo(job.root, path) ?? path).sort()),
    ];
  } finally {
    await rm(copy, { recursive: true, force: true });
  }
}

const unloadedWarning = (paths: string[]) =>
  paths.length > 0
    ? [
        `Checkov did not load ${few(paths)}, so no check in there ran. Run Checkov by hand to see why. A directory of Python checks needs an \`__init__.py\`.`,
      ]
    : [];

function problemsIn({ results }: Report, files: Map<string, StagedFile>, copy: string): Problem[] {
  const about = (check: Check, what: string): Problem[] => {
    const path = check.file_path.replaceAll('\\', '/').replace(/^\//, '');
    const [file, line] = [files.get(path), check.file_line_range?.[0] ?? 1];
    if (file?.relinked.includes(line)) return [];
    const place = file ? `${file.label}:${file.lineOf(line)}` : path;
    return [{ file, text: `${check.check_id} ${check.resource.replace(asWritten, '')} (${place}): ${what}` }];
  };
  const hasNoReason = ({ check_result }: Check) =>
    /^\s*(No comment provided)?\s*$/.test(check_result.suppress_comment ?? '');
  return [
    ...results.failed_checks.flatMap((check) => about(check, check.check_name)),
    ...results.skipped_checks
      .filter(hasNoReason)
      .flatMap((check) => about(check, 'skipped without a reason'))
      // Nobody here can give a reason in another's module.
      .filter(({ file }) => !file?.isDownloaded),
    ...results.parsing_errors.map((given) => {
      const path = relativeTo(copy, given) ?? given;
      const file = files.get(path);
      return {
        file,
        text: `${file?.label ?? (path === varFile ? 'The values of the variables' : path)}: Checkov cannot parse it`,
      };
    }),
  ];
}

function judge(
  problems: Problem[],
  { results, summary }: Report,
  own: StagedFile[],
  settings: CheckovSettings,
  unit: Scan['unit'],
): string[] {
  const isSkipped = (file?: StagedFile) => file && settings.skipsPath(posix.join('/', unit.path, file.label));
  // A `skip-path` that leaves nothing of the unit would turn the check off.
  const isBlind = own
    .filter(({ blocks }) => blocks.some(({ type }) => type === 'resource' || type === 'module'))
    .every(isSkipped);
  const left = problems.filter(({ file }) => isBlind || !isSkipped(file));
  if (left.length > 0) {
    const unheeded = left.some(({ file }) => isSkipped(file))
      ? ' `skip-path` does not count here, as it would leave nothing of the unit to scan.'
      : '';
    throw new Refusal('check-failed', `Checkov objects to ${labelOf(unit.name)}.${unheeded}`, {
      remedy:
        'Correct each finding, or skip it with a reason: `#checkov:skip=ID:reason` inside the resource, or inside the call of its module.',
      detail: [...new Set(left.map(({ text }) => text))].join('\n'),
    });
  }
  const hidden = [...new Set(problems.flatMap(({ file }) => file?.label ?? []))];
  if (hidden.length > 0) return [`Checkov objects to ${few(hidden)}, which its \`skip-path\` leaves out.`];
  const ranNone = results.passed_checks.length + results.skipped_checks.length === 0;
  return settings.narrows && ranNone && summary.resource_count > 0
    ? ['Checkov ran no check on this unit. Its `check` or `skip-check` setting may leave none.']
    : [];
}
