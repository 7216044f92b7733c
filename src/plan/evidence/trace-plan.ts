import { child, type Json } from '../../base/json.js';
import { memo } from '../../base/memo.js';
import { changedResources } from '../../changes/counts.js';
import type { Plan, ResourceChange } from '../../changes/model.js';
import { touchedAttributes } from '../../changes/touched.js';
import { hasMark, markAt } from '../../changes/values.js';
import { isCredentialSetting } from '../../engine/credential-files.js';
import { hclReader } from '../../hcl/parse.js';
import { blocksOf } from '../../hcl/query.js';
import { type Block, emptyBody, literal, sourceTextOf } from '../../hcl/tree.js';
import type { Naming } from '../../kinds/unit.js';
import type { UnitWorkspace } from '../../kinds/workspace.js';
import type { Redactor } from '../../secrets/redactor.js';
import { type Behind, type Cause, joined, Tracer } from './behind.js';
import { commandsIn, pathsIn } from './block-files.js';
import { readCode } from './code.js';
import { Namer } from './namer.js';
import { namingsIn } from './planned-values.js';
import { providerSettings } from './providers.js';
import { rootScopeOf, type Scope } from './scope.js';

/** What acts in one change that its diff does not show. */
export interface Unseen {
  address: string;
  /** The directory of its module. */
  directory: string;
  provider?: string;
  /** Behind its unknown values and its provisioners, and the files that its values name. */
  open: Behind;
  /** Behind its hidden values. */
  hidden: Behind;
  /** Behind the choice and the settings of its provider. */
  settings: Behind;
  /** Whether it runs a program, which may read anything. */
  runsProgram: boolean;
  /** Those that this change sets off. */
  provisioners?: Block[];
}

/** A plan, joined to the code that it was made from. */
export interface TracedPlan {
  root: Scope;
  tracer: Tracer;
  /** For each change, and each data source that is read only at apply. */
  unseen: Unseen[];
}

/** Data sources that run a program. */
export const programTypes = ['external', 'local_command', 'shell_script'];
const metaArguments = ['count', 'for_each', 'provider', 'lifecycle', 'provisioner', 'connection'];

export const whenOf = ({ body }: Block) =>
  sourceTextOf(body.attributes.get('when') ?? literal('')).replaceAll('"', '');

/** `mayName` tells the planned values that are worth keeping as paths. */
export async function tracePlan(
  workspace: UnitWorkspace,
  plan: Plan,
  own: Redactor,
  mayName: (naming: Naming) => boolean = () => false,
): Promise<TracedPlan> {
  const root = rootScopeOf(plan, await readCode(workspace));
  const namer = new Namer(plan, workspace.dir, workspace.workspaceName(), await hclReader(), workspace.env);
  const holdsSecret = (value: Json | undefined) => own.holdsSecret(value);
  const tracer = new Tracer(plan, namer, holdsSecret);
  const settingsOf = providerSettings(plan, root, tracer);
  const named = (values: Json): Cause => ({ kind: 'files', namings: namingsIn(values).filter(mayName) });
  const pathsOf = memo((scope: Scope) => memo((block: string) => pathsIn(scope, block, namer)));
  const commandsOf = memo((scope: Scope) => memo((block: string) => commandsIn(scope, block, namer)));

  const ofResource = (change: ResourceChange): Unseen => {
    const { address, provider, steps, after } = change;
    const spot = root.locate(address);
    const { scope } = spot;
    const touched = touchedAttributes(change);
    const isHidden = memo((name: string) => {
      const isSecret = () => hasMark(markAt(change.afterSensitive, name)) || holdsSecret(child(after, name));
      return name.endsWith('_wo') || ((touched?.includes(name) ?? true) && isSecret());
    });
    const behind = (counts: (top: string, name: string) => boolean) =>
      after === null
        ? joined([])
        : tracer.block(spot, (top, name) => !metaArguments.includes(top) && counts(top, name));
    const isOpen = (name: string) => hasMark(markAt(change.afterUnknown, name)) && !isHidden(name);
    const block = scope.code.blocks.has(spot.block) ? spot : removalOf(spot);
    const isDue = (when: string) => steps.includes(when === 'destroy' ? 'delete' : 'create');
    const provisioners = blocksOf(
      block.scope.code.blocks.get(block.block)?.body ?? emptyBody(),
      'provisioner',
    ).filter((provisioner) => isDue(whenOf(provisioner)));
    const runs = provisioners.length > 0;
    const commands = runs
      ? [
          tracer.block(
            { ...block, key: spot.key },
            (top, name) =>
              (top === 'provisioner' || top === 'connection') &&
              !(name.includes('connection.') && isCredentialSetting(name)),
          ),
          commandsOf(block.scope)(block.block),
        ]
      : [];
    const unknownPaths = pathsOf(scope)(spot.block).flatMap(([top, files]) => (isOpen(top) ? files : []));
    const isSensitive = change.type === 'local_sensitive_file';
    return {
      address,
      provider,
      provisioners,
      directory: scope.code.directory,
      open: joined([behind(isOpen), ...unknownPaths, ...commands], ...(isSensitive ? [] : [named(after)])),
      settings: settingsOf(change, spot),
      hidden: joined(
        [behind((top, name) => isHidden(top) || name.endsWith('_wo'))],
        ...(isSensitive ? [named(after)] : []),
      ),
      runsProgram:
        runs || !scope.code.isWhole || (change.mode === 'data' && programTypes.includes(change.type)),
    };
  };

  const whole = (
    address: string,
    more: Pick<Unseen, 'runsProgram'>,
    isHidden: boolean,
    values: Json = null,
  ): Unseen => {
    const spot = root.locate(address);
    const behind = tracer.block(spot, (top) => top !== 'description' && top !== 'precondition');
    const [open, hidden] = isHidden ? [[], [behind]] : [[behind], []];
    return {
      address,
      directory: spot.scope.code.directory,
      open: joined(open, named(values)),
      hidden: joined(hidden),
      settings: joined([]),
      ...more,
    };
  };

  const outputs = plan.outputs.flatMap(({ name, action, after, unknown, sensitive }) => {
    const isHidden = sensitive || holdsSecret(after);
    const isShown = ['no-op', 'delete'].includes(action) || !(isHidden || hasMark(unknown));
    return isShown ? [] : whole(`output.${name}`, { runsProgram: false }, isHidden);
  });
  const resources = [...changedResources(plan), ...plan.resources.filter(({ action }) => action === 'read')];
  const invocations = plan.invocations.map(({ address, values, sensitive }) =>
    whole(address, { runsProgram: true }, hasMark(sensitive), values),
  );
  return { root, tracer, unseen: [...resources.map(ofResource), ...invocations, ...outputs] };
}

/** The `removed` block that stands for a resource which the code no longer has. It can hold provisioners too. */
function removalOf({ scope, block }: { scope: Scope; block: string }): { scope: Scope; block: string } {
  const name = `removed.${block}`;
  if (scope.code.blocks.has(name) || !scope.call) return { scope, block: name };
  return removalOf({ scope: scope.call.parent, block: `module.${scope.call.name}.${block}` });
}
