import { once } from '../../base/memo.js';
import { isCodeFile } from '../../base/paths.js';
import type { SourceFile } from '../code/checkout.js';
import { backendIn } from '../code/module.js';
import { traceSettings } from '../code/settings.js';
import { backendsOf, traceModules } from '../code/terraform.js';
import type { Kind } from '../kind.js';
import { workspaceNameOf } from '../unit.js';
import { UnitWorkspace } from '../workspace.js';

const stateBlocks = new Set(['resource', 'module', 'output', 'removed']);

/** A directory of Terraform code, with a backend or an entry in `tfseal.yml`. */
export const plainKind: Kind = {
  name: 'plain',
  claims: () => true,
  isCode: isCodeFile,
  open: (setup) => new UnitWorkspace(setup),

  find: ({ code, standingOf }) => ({
    isUnit: (path) => standingOf(path) !== 'unlisted' || code.module(path).backend() !== undefined,
  }),

  isPart(code, path, standing, { parts, lenders }) {
    // One that keeps something in a state is a unit, even if others link to its files.
    const keepsNothing = (file: SourceFile) => {
      const { body, errorLine } = code.checkout.parse(file);
      return !errorLine && !body.blocks.some(({ type }) => stateBlocks.has(type));
    };
    if (lenders.has(path) && code.module(path).files.every(keepsNothing)) return true;
    if (!parts.has(path)) return false;
    const backend = code.module(path).backend();
    // Modules written for Terragrunt hold an empty backend block for it to fill.
    const isEmpty = backend?.body?.attributes.size === 0 && backend.body.blocks.length === 0;
    return !backend || (isEmpty && standing === 'unlisted');
  },

  trace(trace, unit, request) {
    const { checkout, module } = trace.code;
    const given = traceSettings(trace, unit, request);
    const workspace = workspaceNameOf(unit);
    const directory = checkout.realPath(unit.path);
    const names = traceModules(trace, { directory, workspace, via: [], variable: given.variable });
    trace.backends = once(() => backendsOf(module(directory), names, given, workspace));
    return unit;
  },

  wasUnit(code, path, files, standing) {
    const module = code.module(path);
    if (standing !== 'unlisted' && module.files.length === 0) return true;
    return !module.backend() && backendIn(code.checkout, files) !== undefined;
  },
};
