import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { openGate } from '../../src/gate/gate.ts';
import { serve } from '../support/server.js';
import { planOf, resource } from './plan-samples.js';
import { jobIn } from '../support/job.js';

export { jobIn };

export function write(root, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    const isText = typeof content === 'string' || Buffer.isBuffer(content);
    writeFileSync(join(root, path), isText ? content : JSON.stringify(content));
  }
  return root;
}

export function directoryWith(files = {}) {
  const root = mkdtempSync(join(tmpdir(), 'tfseal-gate-'));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  return write(root, files);
}

/** A gate with these settings and files. `grade` takes a plan, or its resource changes. */
export async function gateWith(gate, files = {}, source = {}) {
  const root = directoryWith({ 'tfseal.yml': { gate }, ...files });
  const opened = await openGate(await jobIn(root), source);
  const grade = (plan, rest) =>
    opened.grade({
      unit: 'app',
      plan: Array.isArray(plan) ? planOf({ resource_changes: plan }) : plan,
      ...rest,
    });
  return { ...opened, root, grade };
}

export function change(address, actions, values = {}, rest = {}) {
  const type = address
    .replace(/\[.*?\]/g, '')
    .split('.')
    .at(-2);
  return resource(address, actions.split(','), values, { type, ...rest });
}

export const addressesOf = (findings, wanted = 'deny') =>
  findings.filter(({ severity }) => severity === wanted).map(({ address }) => address);

export const exception = (fields) => ({
  rule: 'protect',
  unit: 'app',
  address: 'aws_s3_bucket.old',
  reason: 'Copied to the new bucket',
  'approved-by': 'bob',
  expires: '2999-01-31',
  ...fields,
});

export function setEnv(env) {
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  onTestFinished(() => vi.unstubAllEnvs());
}

export async function serverWith(routes) {
  const server = await serve(Object.entries(routes).map(([route, handle]) => ({ route, handle })));
  onTestFinished(() => server.close());
  return server;
}

/** A loopback address at which nothing listens. */
export async function deadUrl() {
  const server = await serve([]);
  await server.close();
  return server.url;
}

export const never = () => new Promise(() => {});

export const noBuckets = `package main
deny contains sprintf("%s is a bucket", [change.address]) if {
  some change in input.resource_changes
  change.type == "aws_s3_bucket"
}`;
