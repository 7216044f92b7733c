import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { stringifyJson, tryParseJson, type Json } from '../base/json.js';
import type { GateConfig } from '../config/gate.js';
import type { Job } from '../config/job.js';
import { outputOf, requireProgram, runProcess, type Finished } from '../base/process.js';
import { Refusal } from '../base/refusal.js';
import type { Policy } from './policy.js';

/** Evaluates a query on an input. It throws what opa objects to. */
export type Opa = (query: string, input: Json) => Promise<unknown>;

// The schema built-ins fetch a remote `$ref`, whatever `allow_net` says.
const networkBuiltins = ['http.send', 'net.lookup_ip_addr', 'json.match_schema', 'json.verify_schema'];

const capabilitiesSchema = z.looseObject({ builtins: z.array(z.looseObject({ name: z.string() })) });
const answerSchema = z.object({
  result: z.tuple([z.object({ expressions: z.tuple([z.object({ value: z.unknown() })]) })]),
});
const errorsSchema = z.object({
  errors: z.array(
    z.object({ message: z.string(), location: z.object({ file: z.string(), row: z.number() }).nullish() }),
  ),
});

export async function startOpa(job: Job, policy: Policy, config: GateConfig): Promise<Opa> {
  const remedy = 'Install Open Policy Agent 1.0 or later, for example with open-policy-agent/setup-opa.';
  const program = await requireProgram('opa', remedy);
  const cwd = job.scratch.directory('policy');
  // opa takes any of its flags from OPA_* variables.
  const env = Object.fromEntries(Object.entries(job.env).filter(([name]) => !/^OPA_/i.test(name)));
  const syntax = config['rego-version'] === 'v0' ? ['--v0-compatible'] : [];

  const listed = await runProcess(
    { program, args: ['capabilities', '--current', ...syntax], cwd: job.root, env },
    job,
  );
  const capabilities = capabilitiesSchema.safeParse(tryParseJson(listed.stdout)).data;
  if (!capabilities) {
    throw new Refusal('tool-missing', `${program} does not work as opa.`, {
      remedy,
      detail: outputOf(listed),
    });
  }
  // The input holds secrets in clear, so a policy gets no way to reach the network.
  const builtins = capabilities.builtins.filter(({ name }) => !networkBuiltins.includes(name));
  const offline = JSON.stringify({ ...capabilities, builtins, allow_net: [] });
  for (const { path, text } of [...policy.files, { path: 'capabilities.json', text: offline }]) {
    await mkdir(dirname(join(cwd, path)), { recursive: true });
    await writeFile(join(cwd, path), text);
  }
  const flags = [
    ...['--format=json', '--strict-builtin-errors', '--capabilities=capabilities.json', ...syntax],
    `--timeout=${config['timeout-seconds']}s`,
    ...new Set(policy.files.map(({ path }) => `--data=${path.slice(0, path.indexOf('/'))}`)),
  ];

  return async (query, input) => {
    const file = job.scratch.path('input.json');
    try {
      await writeFile(file, stringifyJson(input), { mode: 0o600 });
      const run = await runProcess(
        { program, args: ['eval', ...flags, `--input=${file}`, query], cwd, env },
        job,
      );
      const answer = answerSchema.safeParse(tryParseJson(run.stdout)).data;
      if (!run.ok || !answer) throw new Error(explain(run, policy));
      return answer.result[0].expressions[0].value;
    } finally {
      await rm(file, { force: true });
    }
  };
}

function explain(run: Finished, { files }: Policy): string {
  const errors = errorsSchema.safeParse(tryParseJson(run.stdout)).data?.errors ?? [];
  const lines = errors
    .slice(0, 3)
    .map(({ message, location }) =>
      location?.file ? `${location.file}:${location.row}: ${message}` : message,
    );
  const said = lines.join('; ') || run.stderr.trim() || 'opa gave no result';
  const text = files.reduce((all, { path, label }) => all.replaceAll(path, () => label), said);
  if (/`(if|contains)` keyword is required|deprecated built-in/.test(text)) {
    return `${text}. This is Rego v0 syntax: set \`gate.rego-version: v0\`, or convert it with \`opa fmt --write --v0-v1\`.`;
  }
  if (networkBuiltins.some((name) => text.includes(`undefined function ${name}`))) {
    return `${text}. Policies may not use the network or a built-in that can reach it, because the plan holds secrets.`;
  }
  return /merge error|\.(json|ya?ml)\b/.test(text)
    ? `${text}. If that file is not data for the policies, name the ones that are in \`gate.data\`.`
    : text;
}
