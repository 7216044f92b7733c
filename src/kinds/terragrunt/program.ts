import { type Finished, requireProgram } from '../../base/process.js';
import { isAtLeast } from '../../engine/capabilities.js';
import { askAt, askingOnce, notRunning, numberOf, type Site, tooOld } from '../../engine/installed.js';

export const terragruntFloor = '1.0';

/** Among the flags that tfseal passes, the one that came last. */
const sign = '--no-tips';

const once = askingOnce<{ version?: string; isSupported: boolean }>();

/** The Terragrunt that starts at a site. One that is below the floor is refused. */
export async function terragruntAt(site: Site): Promise<{ path: string; version?: string }> {
  const path = await requireProgram('terragrunt', `Install Terragrunt ${terragruntFloor} or later first.`);
  const { version, isSupported } = await once('terragrunt', path, site, () =>
    identify((...args) => askAt(path, args, site)),
  );
  if (!isSupported) throw tooOld('Terragrunt', version, terragruntFloor, '');
  return { path, version };
}

async function identify(ask: (...args: string[]) => Promise<Finished>) {
  const result = await ask('--version');
  if (!result.ok) throw notRunning('terragrunt --version', result);
  const version = /^terragrunt version v?(\S+)\r?$/m.exec(result.stdout)?.[1];
  const number = numberOf(version ?? '');
  if (number && (number === version || !isAtLeast(number, terragruntFloor)))
    return { version, isSupported: isAtLeast(number, terragruntFloor) };
  return { version, isSupported: (await ask('run', '--help')).stdout.includes(sign) };
}
