import { z } from 'zod';
import { tryParseJson } from '../base/json.js';
import { type Environment, type Finished, outputOf, type ProcessHost, runProcess } from '../base/process.js';
import { Refusal } from '../base/refusal.js';
import type { Scratch } from '../base/scratch.js';
import type { Tool } from '../config/values.js';
import { type Binary, setUpActions } from './binary.js';
import { floor, isAtLeast, type Release, signs, titles } from './capabilities.js';
import { jsonIn } from './chatter.js';
import { choiceAt } from './managers.js';

/** Where, and with what, a program is started. A version manager may choose by either. */
export interface Site {
  dir: string;
  env: Environment;
  job: ProcessHost;
}

export interface Installed extends Release {
  /** What the engine calls its version. For a build that is no release, `version` is the release that it acts like. */
  printed: string;
}

/** The program did not run. A hook may yet install the version that its manager lacks. */
export class NotRunning extends Refusal {}

/** Starts a program once for all the sites at which a version manager would choose alike. A failure is not kept. */
export function askingOnce<Answer>() {
  const known = new WeakMap<Scratch, Map<string, Promise<Answer>>>();
  return (
    name: string,
    path: string,
    { dir, env, job }: Site,
    ask: () => Promise<Answer>,
    afresh = false,
  ) => {
    const answers = known.get(job.scratch) ?? new Map<string, Promise<Answer>>();
    const key = `${path} ${choiceAt(name, dir, env)}`;
    const asking = () =>
      ask().catch((error: unknown) => {
        answers.delete(key);
        throw error;
      });
    const answer = (afresh ? undefined : answers.get(key)) ?? asking();
    known.set(job.scratch, answers.set(key, answer));
    return answer;
  };
}

/** Runs a program with none of the user's extra arguments, which `version` would not take. */
export async function askAt(program: string, args: string[], { dir, env, job }: Site): Promise<Finished> {
  const kept = Object.entries(env).filter(([name]) => !name.startsWith('TF_CLI_ARGS'));
  const finishing = job.cancellation.requested.aborted;
  const result = await runProcess({ program, args, cwd: dir, env: Object.fromEntries(kept), finishing }, job);
  if (!result.ok && !finishing) job.cancellation.assertRunning();
  return result;
}

export function notRunning(command: string, result: Finished): Refusal {
  return new NotRunning('tool-missing', `\`${command}\` fails.`, {
    remedy:
      'Install the program again. If a version manager starts it, install the version that it asks for.',
    detail: outputOf(result) || undefined,
  });
}

/** `version` is what the program printed, if it printed any. */
export function tooOld(title: string, version: string | undefined, least: string, how: string): Refusal {
  const isNumber = version !== undefined && !isAtLeast(numberOf(version) ?? least, least);
  const cause = isNumber
    ? `${title} ${version} is too old: tfseal needs ${least} or later.`
    : `This build of ${title}${version ? ` (${version})` : ''} lacks options that ${least} has: tfseal needs ${least} or later.`;
  return new Refusal('tool-missing', cause, {
    remedy: `Install ${title} ${least} or later${how}. If a version manager starts it, change its version file.`,
  });
}

/** The release that a version is, or leads up to. A build from source may call itself 0.0.0. */
export const numberOf = (version: string) => /^(?!0\.0\.0)\d+\.\d+\.\d+/.exec(version)?.[0];

const once = askingOnce<Installed>();

/** The engine that starts at a site. One that is below the floor is refused. */
export async function installedAt(binary: Binary, site: Site, afresh = false): Promise<Installed> {
  const found = await once(binary.tool, binary.path, site, () => identify(binary, site), afresh);
  const { tool, version, printed } = found;
  if (isAtLeast(version, floor[tool])) return found;
  throw tooOld(
    titles[tool],
    printed || undefined,
    floor[tool],
    `; in a workflow, with ${setUpActions[tool]}`,
  );
}

const answerSchema = z.object({ terraform_version: z.string(), terraform_outdated: z.boolean().optional() });

async function identify({ tool: name, path }: Binary, site: Site): Promise<Installed> {
  const ask = (...args: string[]) => askAt(path, args, site);
  const answer = answerSchema.safeParse(tryParseJson(jsonIn((await ask('version', '-json')).stdout))).data;
  let [tool, printed] = [name, answer?.terraform_version];
  // Old engines have no `-json`. Only Terraform says whether it is outdated, and either may go by the other's name.
  if (!answer || (answer.terraform_outdated === undefined) !== (name === 'tofu')) {
    const plain = await ask('version');
    if (!plain.ok && !answer) throw notRunning(`${name} version`, plain);
    const [, title, version] = bannerIn(plain.stdout) ?? [];
    if (title) tool = title === titles.tofu ? 'tofu' : 'terraform';
    printed ??= version;
  }
  printed ??= '';
  const number = numberOf(printed);
  const isSettled = number !== undefined && (number === printed || !isAtLeast(number, floor[tool]));
  return { tool, printed, version: isSettled ? number : await actsLike(tool, number, ask) };
}

/** The line with which an engine starts its answer to `version`. */
export const bannerIn = (printed: string) => /^(Terraform|OpenTofu) v(\S+)\r?$/m.exec(printed);

/** The latest release whose options a build has. One that leads up to a release has all of the one before. */
async function actsLike(
  tool: Tool,
  number: string | undefined,
  ask: (...args: string[]) => Promise<Finished>,
): Promise<string> {
  const [major = 0, minor = 0, patch = 0] = number?.split('.').map(Number) ?? [];
  const sure = `${major}.${patch > 0 ? minor : Math.max(minor - 1, 0)}`;
  for (const [version, command, flag] of signs[tool]) {
    if (isAtLeast(sure, version)) break;
    const help = outputOf(await ask(...command.split(' '), '-help'));
    if (new RegExp(`^\\s*${flag}[ =]`, 'm').test(help)) return version;
  }
  return sure;
}
