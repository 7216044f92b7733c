import { resolve } from 'node:path';
import { z } from 'zod';
import { memo } from '../../base/memo.js';
import { relativeTo } from '../../base/paths.js';
import { attempt, Refusal, unlessRefused } from '../../base/refusal.js';
import { decodeText, readText } from '../../base/text.js';
import { type Config, configFiles, configSchema } from '../../config/file.js';
import { type ReviewRule, reviewsSchema } from '../../config/reviews.js';
import { path } from '../../config/values.js';
import { listOf, parseYaml } from '../../config/yaml.js';
import { exceptionFiles } from '../../gate/exceptions.js';
import type { Known } from '../../reviews/model.js';
import { ask, type GitHub } from '../client.js';
import { unless } from '../failures.js';
import { asUnknown } from './known.js';

/** What the config of one commit says about reviews. */
export interface Written {
  /** Empty without `reviews`. */
  rules: ReviewRule[];
  /** For the names that units had. If the file is not valid, that of its last valid version. */
  config?: Config;
  /** Why the file is not valid. */
  fault?: string;
  /** Every file that is the config, or would be if it were added. */
  configPaths: string[];
  /** The policy, its data and the exceptions. */
  gatePaths: string[];
}

interface File {
  path: string;
  text: string;
}

const readers = memo((github: GitHub) =>
  memo((configPath: string | undefined) =>
    memo((commit: string) => readWritten(github, commit, configPath).catch(asUnknown)),
  ),
);

/** Reads through the API, so that it needs no checkout and no history. Each commit is read once. */
export const rulesAt = (
  github: GitHub,
  commit: string,
  configPath: string | undefined,
): Promise<Known<Written>> => readers(github)(configPath)(commit);

async function readWritten(github: GitHub, commit: string, configPath: string | undefined): Promise<Written> {
  const named = configPath && relativeTo(github.workspace, configPath);
  const file = await configAt(github, commit, configPath);
  const config = attempt(() => configIn(file));
  const isValid = !(config instanceof Refusal);
  const { gate, ...read } = isValid
    ? { rules: config.reviews ?? [], config, gate: [config.gate] }
    : { ...(await salvage(github, commit, file)), fault: config.message };
  const inRepository = (paths: string[]) => [
    ...new Set(paths.flatMap((one) => relativeTo(github.workspace, one) ?? [])),
  ];
  return {
    ...read,
    configPaths: inRepository([...(named ? [named] : []), ...configFiles, file.path]),
    gatePaths: inRepository([
      ...gate.flatMap(({ policy = [], data = [] }) => [...policy, ...data]),
      ...exceptionFiles,
    ]),
  };
}

const configIn = ({ path, text }: File) => parseYaml(text, path, configSchema);

async function configAt(github: GitHub, commit: string, configPath: string | undefined): Promise<File> {
  if (configPath) {
    const named = relativeTo(github.workspace, configPath);
    const file = named && (await fileAt(github, commit, named));
    if (file) return file;
    // A file that the workflow puts there, as from a second checkout, is in no commit and no pull request can edit it.
    if (!named || !(await fileAt(github, github.origin.commit, named))) {
      const text = await readText(resolve(github.workspace, configPath), { label: configPath });
      return { path: configPath, text };
    }
  }
  for (const name of configFiles) {
    const file = await fileAt(github, commit, name);
    if (file) return file;
  }
  // A commit that GitHub does not have, or does not show to this token, gives 404 for every file too.
  await ask(`read commit ${commit}`, 'contents: read', () =>
    github.api.repos.listCommits({ ...github.repo, sha: commit, per_page: 1 }),
  );
  return { path: 'tfseal.yml', text: '' };
}

const content = z.object({ path: z.string(), encoding: z.literal('base64'), content: z.string() });

/** For a link, GitHub gives the file that it leads to, with that one's path. */
function fileAt({ api, repo }: GitHub, ref: string, path: string): Promise<File | undefined> {
  return ask(`read ${path} at commit ${ref}`, 'contents: read', async () => {
    const reply = await api.repos.getContent({ ...repo, path, ref }).catch(unless(404));
    if (!reply) return undefined;
    const file = content.safeParse(reply.data).data;
    if (!file) {
      throw new Refusal('invalid-input', `At commit ${ref}, ${path} is not a file of at most 1 MB.`, {
        remedy: 'Keep the config in a plain file of this repository.',
      });
    }
    return { path: file.path, text: decodeText(Buffer.from(file.content, 'base64')) };
  });
}

const paths = listOf(path).optional().catch(undefined);
const parts = z.object({
  reviews: reviewsSchema.catch(undefined),
  gate: z.object({ policy: paths, data: paths }).catch({}),
});
const mostVersions = 10;

/**
 * To refuse would also stop the pull request that mends the file. So the rules of its last valid version hold, with
 * those that can still be read. If it has rules that cannot be, or no valid version is in reach, one review is needed.
 */
async function salvage(github: GitHub, commit: string, file: File) {
  const own = unlessRefused(() => parseYaml(file.text, file.path, parts));
  const { data: versions } = await ask(`list the versions of ${file.path}`, 'contents: read', () =>
    github.api.repos.listCommits({ ...github.repo, sha: commit, path: file.path, per_page: mostVersions }),
  );
  let config: Config | undefined;
  for (const { sha } of versions.slice(1)) {
    const earlier = await fileAt(github, sha, file.path);
    config = unlessRefused(() => configIn(earlier ?? { ...file, text: '' }));
    if (config) break;
  }
  const isDoubtful =
    /^[^#\n]*\breviews["']?\s*:/m.test(file.text) || (!config && versions.length === mostVersions);
  const rules = [...(config?.reviews ?? []), ...(own?.reviews ?? (isDoubtful ? [{ count: 1 }] : []))];
  const distinct = new Map(rules.map((rule) => [JSON.stringify(rule), rule]));
  return { rules: [...distinct.values()], config, gate: [config?.gate ?? {}, own?.gate ?? {}] };
}
