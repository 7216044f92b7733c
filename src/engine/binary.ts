import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { tools, type Tool } from '../config/values.js';
import { findProgram } from '../base/process.js';
import { Refusal } from '../base/refusal.js';

export interface Binary {
  tool: Tool;
  path: string;
}

export const setUpActions = { terraform: 'hashicorp/setup-terraform', tofu: 'opentofu/setup-opentofu' };

export async function findEngine(wanted: Tool | undefined): Promise<Binary> {
  for (const tool of wanted ? [wanted] : tools) {
    const path = await findProgram(tool);
    if (!path) continue;
    // The set-up actions put a wrapper first on PATH, which copies all output into a step output.
    const wrapped = join(dirname(path), basename(path).replace(tool, `${tool}-bin`));
    return { tool, path: existsSync(wrapped) ? wrapped : path };
  }
  const cause = wanted ? `\`${wanted}\` is not on PATH.` : 'Neither `terraform` nor `tofu` is on PATH.';
  throw new Refusal('tool-missing', cause, {
    remedy: `Install it first; in a workflow, with ${setUpActions[wanted ?? 'terraform']}.`,
  });
}

export const platform = `${process.platform.replace('win32', 'windows')}_${process.arch.replace('x64', 'amd64')}`;
