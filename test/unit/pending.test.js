import { expect, test } from 'vitest';
import { noCounts } from '../../src/changes/counts.ts';
import { planRequest } from '../../src/config/to-request.ts';
import { idOf } from '../../src/kinds/unit.ts';
import { planChange } from '../../src/plan/plan.ts';
import { sealChange } from '../../src/plan/seal-change.ts';
import { recordTargets } from '../../src/sync/record.ts';
import { stepIn } from '../support/job.js';
import { repository, units } from './monorepo.js';

async function deployRun(files = {}) {
  const repo = repository({ ...units('a', 'b', 'c'), ...files });
  const { job, settings } = await stepIn(repo.root);
  const records = [];
  const ledger = { read: async () => ({ entries: [] }), append: async (record) => records.push(record) };
  return {
    ...{ job, request: planRequest(settings, {}), choice: await repo.choose() },
    host: { ledger, origin: { ref: 'refs/heads/main', commit: repo.first } },
    recorded: () => records.flatMap((record) => record.units.map(({ id, status }) => [id, status])),
  };
}
const pending = (some) => some.map((unit) => [idOf(unit), 'pending']);
const quiet = () => {};

test('the units of a plan that fails before the engine runs are pending', async () => {
  const { job, request, choice, host, recorded } = await deployRun({ 'tfseal.exceptions.yml': 'broken' });
  const front = { ...host, gate: {}, choose: async () => choice, withoutKey: async () => ({ preview: '.' }) };
  await expect(planChange(job, request, front, quiet)).rejects.toThrow('tfseal.exceptions.yml');
  expect(recorded()).toEqual(pending(choice.all));
});

test('changes whose seal cannot be stored are pending', async () => {
  const { job, choice, host, recorded } = await deployRun();
  const [unit] = choice.all;
  const sealed = { id: idOf(unit), name: unit.name, status: 'changes', counts: noCounts };
  const draft = { directory: job.scratch.directory('seal'), diffs: [], manifest: { units: [sealed] } };
  const store = () => Promise.reject(new Error('storage quota'));
  await expect(sealChange(draft, job, { ...host, store }, quiet)).rejects.toThrow('storage quota');
  expect(recorded()).toEqual(pending([unit]));
});

test('the targets of a ref sync that were denied or failed to plan are pending', async () => {
  const { job, request, choice, host, recorded } = await deployRun();
  const [a, b, c] = choice.all;
  const targets = [
    { kind: 'attempt', unit: a, status: 'failed', error: { code: 'denied' } },
    { kind: 'failed', unit: b, error: { code: 'plan-failed' } },
    { kind: 'attempt', unit: c, status: 'applied', applied: {} },
  ];
  await recordTargets(targets, host.origin, host.ledger, job, request, quiet);
  expect(recorded()).toEqual(pending([a, b]));
});
