import { homedir } from 'node:os';
import { delimiter, resolve } from 'node:path';
import { parseDocument } from 'yaml';
import { z } from 'zod';
import type { Environment } from '../../base/process.js';
import { readTextIfPresent } from '../../base/text.js';

const kubeconfigSchema = z.object({
  'current-context': z.string().nullish(),
  contexts: z
    .array(z.object({ name: z.string(), context: z.object({ cluster: z.string().nullish() }) }))
    .nullish(),
  clusters: z
    .array(z.object({ name: z.string(), cluster: z.object({ server: z.string().optional() }) }))
    .nullish(),
});

/**
 * The server that the kubernetes backend takes from its kubeconfig. Two jobs may reach one cluster through other
 * files and contexts, and two clusters through files that name them alike.
 */
export async function serverInKubeconfig(
  config: Record<string, unknown>,
  env: Environment,
  dir: string,
): Promise<string | undefined> {
  const setting = (name: string, variable: string) =>
    z.string().min(1).safeParse(config[name]).data ?? (env[variable] === '' ? undefined : env[variable]);
  if (setting('host', 'KUBE_HOST')) return undefined;
  const inside = z.boolean().safeParse(config.in_cluster_config).data;
  if (inside ?? ['true', '1'].includes(env.KUBE_IN_CLUSTER_CONFIG ?? '')) return undefined;
  const one = setting('config_path', 'KUBE_CONFIG_PATH');
  const several = z.array(z.string()).safeParse(config.config_paths).data;
  const paths = one ? [one] : (several ?? env.KUBE_CONFIG_PATHS?.split(delimiter) ?? []);
  const read = async (path: string) => {
    const file = resolve(
      dir,
      path.replace(/^~(?=$|[/\\])/, () => env.HOME ?? homedir()),
    );
    // The engine has read these already, and the error of a parser would quote a credential.
    return kubeconfigSchema.safeParse(parseDocument((await readTextIfPresent(file)) ?? '').toJS()).data ?? [];
  };
  // Of several files, the first to have a name gives it its meaning.
  const files = (await Promise.all(paths.filter(Boolean).map(read))).flat();
  const context =
    setting('config_context', 'KUBE_CTX') ?? files.map((file) => file['current-context']).find(Boolean);
  const cluster =
    setting('config_context_cluster', 'KUBE_CTX_CLUSTER') ??
    files.flatMap(({ contexts }) => contexts ?? []).find(({ name }) => name === context)?.context.cluster;
  return files.flatMap(({ clusters }) => clusters ?? []).find(({ name }) => name === cluster)?.cluster.server;
}
