import { join } from 'node:path';
import { once } from '../../base/memo.js';
import { isCodeFile, nameOf, parentOf } from '../../base/paths.js';
import { runPool } from '../../base/pool.js';
import { few, labelOf, plural } from '../../base/wording.js';
import type { Job } from '../../config/job.js';
import type { SelectRequest } from '../../config/requests.js';
import { checkNames } from '../../config/values.js';
import { findEngine } from '../../engine/binary.js';
import { can } from '../../engine/capabilities.js';
import { openCheckout } from '../../kinds/code/checkout.js';
import { codeOf } from '../../kinds/code/trace.js';
import { checkWithCheckov } from '../../plan/checkov/checkov.js';
import { findCheckov } from '../../plan/checkov/run.js';
import { checkFormat, checkNoneCommitted } from '../../plan/code-checks.js';
import { idleRules } from '../../reviews/idle-rules.js';
import { discover } from '../../select/discover.js';
import { assertStaged } from '../../select/promotion.js';
import { examine, type Finding, findingOf, ok, warning } from '../findings.js';
import { filesNamedBy } from './files.js';
import { rootsOf } from './roots.js';
import { runnerIn, validate } from './validate.js';

export const commitChecks = ['state', ...checkNames] as const;
export type CommitCheck = (typeof commitChecks)[number];

export interface CheckRequest {
  select: SelectRequest;
  /** Absolute. */
  paths: string[];
  wanted: CommitCheck[];
}

/** Runs each check to its end, so that one run shows all that a commit has to mend. */
export async function checkFiles(job: Job, { select, paths, wanted }: CheckRequest): Promise<Finding[]> {
  const checkout = await openCheckout(job.root, job);
  const { present, committed } = await filesNamedBy(checkout, paths);
  const visible = present.filter((path) => !nameOf(path).startsWith('.'));
  const code = visible.filter(isCodeFile);
  const directoriesOf = (files: string[]) =>
    [...new Set(files.map(parentOf))].map((path) => ({ name: labelOf(path), path }));

  async function each<Item extends { name: string }>(
    area: CommitCheck,
    items: Item[],
    check: (item: Item, slot: number) => Promise<void>,
  ): Promise<Finding[]> {
    const failures = new Map<Item, Finding>();
    const taskOf = ({ name }: Item) => ({ name, after: [], uses: [] });
    await runPool(items, job.concurrency, taskOf, (item, slot) =>
      check(item, slot).catch((error: unknown) => void failures.set(item, findingOf(area, error))),
    );
    const passed = items.filter((item) => !failures.has(item)).map(({ name }) => labelOf(name));
    return [
      ...(passed.length > 0 ? [ok(area, few(passed))] : []),
      ...items.flatMap((item) => failures.get(item) ?? []),
    ];
  }

  const checks: Record<CommitCheck, () => Promise<Finding[]>> = {
    state: async () => {
      await checkNoneCommitted(job.root, committed, 'is staged or committed');
      return [ok('state', 'No state or plan file.')];
    },
    fmt: async () => {
      const native = visible.filter((path) => /\.(tf|tfvars|tofu)$/.test(path));
      if (native.length === 0) return [];
      const binary = await findEngine(job.tool);
      const files = native.filter((path) => can(binary, 'tofuFiles') || !path.endsWith('.tofu'));
      return each('fmt', directoriesOf(files), (unit) =>
        checkFormat(
          runnerIn(job, binary, unit, join(job.root, unit.path)),
          files.filter((path) => parentOf(path) === unit.path).map((path) => `./${nameOf(path)}`),
        ),
      );
    },
    validate: async () => {
      if (code.length === 0) return [];
      const binary = await findEngine(job.tool);
      return each('validate', rootsOf(checkout, select, code), (root, slot) =>
        validate(job, binary, root, slot),
      );
    },
    checkov: async () => {
      if (code.length === 0) return [];
      await findCheckov();
      const unseen: Finding[] = [];
      const scanned = await each('checkov', directoriesOf(code), async (unit) => {
        const dir = join(job.root, unit.path);
        const scan = { job, unit, dir, home: dir, tool: job.tool, env: job.env, args: [] };
        for (const message of await checkWithCheckov(scan))
          unseen.push(
            warning('checkov', `${unit.name}: ${message}`, 'If that is not meant, correct .checkov.yaml.'),
          );
      });
      return [...scanned, ...unseen];
    },
  };
  const findings: Finding[] = [];
  const allUnits = once(() => discover(codeOf(checkout), select).found.map(({ unit }) => unit));
  if (select.config.promotion && wanted.includes('validate')) {
    const staged = () => {
      assertStaged(allUnits(), select);
      return [ok('promotion', 'Every unit is in a stage.')];
    };
    findings.push(...(await examine('promotion', () => Promise.resolve().then(staged))));
  }
  const { reviews } = select.config;
  if (reviews && wanted.includes('validate')) {
    const matched = () => {
      const idle = idleRules(reviews, allUnits());
      if (idle.length === 0) return [ok('reviews', `${plural(reviews.length, 'valid rule')}.`)];
      return idle.map((message) => warning('reviews', message, 'Correct the rule, or remove it.'));
    };
    findings.push(...(await examine('reviews', () => Promise.resolve().then(matched))));
  }
  for (const name of commitChecks.filter((check) => wanted.includes(check)))
    findings.push(...(await examine(name, checks[name])));
  return findings;
}
