import { join } from 'node:path';
import { runnerImport } from 'vite';
import { root } from '../../setup/layout.js';
import { median } from '../measure.js';

const load = async (path) => (await runnerImport(join(root, 'src', path), { logLevel: 'error' })).module;

const [blocks, instances] = [20, 5];

/** Each change has a shared value, one that repeats names, one of its own, a list, and a value inside JSON. */
function planOf(name, isOdd) {
  const resources = Array.from({ length: blocks * instances }, (_, at) => {
    const key = at % instances;
    const values = (version) => ({
      size: isOdd && at === 0 ? version * 8 : version,
      tags: { Name: `${name}-${key}-v${version}`, Team: 'platform' },
      serial: `${Buffer.from(`${name}${at}`).toString('hex')}-v${version}`,
      ranges: ['10.0.0.0/8', `172.16.${version}.0/24`],
      policy: JSON.stringify({ Statement: [{ Action: `s3:Get${version}`, Resource: name }] }),
    });
    const address = `module.app.aws_instance.kind${Math.floor(at / instances)}[${key}]`;
    return { address, change: { actions: ['update'], before: values(1), after: values(2) } };
  });
  return JSON.stringify({ format_version: '1.2', resource_changes: resources });
}

function timed(work) {
  const [start, cpu] = [performance.now(), process.cpuUsage()];
  const result = work();
  const { user, system } = process.cpuUsage(cpu);
  return { result, clock: (performance.now() - start) / 1000, cpu: (user + system) / 1e6 };
}

export async function run() {
  const { parsePlan } = await load('changes/plan.ts');
  const { listerOf } = await load('changes/list/list.ts');
  const { groupChanges } = await load('changes/groups/group.ts');
  const { cleanerOf } = await load('secrets/clean.ts');
  const { Redactor } = await load('secrets/redactor.ts');
  const redactor = new Redactor();
  redactor.add(Array.from({ length: 100 }, (_, at) => `secret-number-${at}`));

  const plans = Array.from({ length: 1000 }, (_, at) => {
    const name = `app-${at}`;
    return { name, plan: parsePlan(planOf(name, at === 7)) };
  });
  const list = (count) =>
    plans.slice(0, count).map(({ name, plan }) => ({
      name,
      changes: cleanerOf(redactor).changes({ listChanges: listerOf(plan) }),
    }));
  const sample = (count) => {
    const { result: units, ...listing } = timed(() => list(count));
    const { result, ...grouping } = timed(() => groupChanges(units));
    if (result.groups.length !== blocks || result.outliers.map(({ unit }) => unit).join() !== 'app-7')
      throw new Error(`Found ${result.groups.length} groups and ${result.outliers.length} outliers.`);
    return { listing, grouping };
  };
  sample(100);
  const runs = Array.from({ length: 5 }, () => [sample(100), sample(1000)]);
  return ['grouping', 'listing'].flatMap((step) =>
    ['clock', 'cpu'].flatMap((time) => {
      const [small, large] = [0, 1].map((size) => median(runs.map((pair) => pair[size][step][time])));
      return [
        { label: `10,000 changes, ${step}, ${time}`, value: small, unit: 's', limit: 2 },
        { label: `Ten times the changes, ${step}, ${time}`, value: large / small, unit: '×', limit: 12 },
      ];
    }),
  );
}
