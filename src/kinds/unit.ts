import { sha256Of } from '../base/digest.js';
import { splitAssignment } from '../config/values.js';
import { spellsCredential } from '../engine/places/addresses.js';
import type { UnitSettings } from '../engine/unit.js';
import { isSecretName } from '../secrets/names.js';

type Texts = readonly string[];

/** A place where a unit reads another unit's outputs. */
export interface Link {
  readonly kind: 'remote-state' | 'terragrunt';
  /** The data source, if that is not `terraform_remote_state`. */
  readonly reader?: 'tfe_outputs';
  /** The name of the data block or of the dependency. */
  readonly label: string;
  /** The declaring file. */
  readonly file: string;
  /** A unit's name, or the path of a Terragrunt dependency that is not among the known units. */
  readonly upstream: string;
  /** The outputs that are read. Missing if the code does not tell, which means all. */
  readonly outputs?: string[];
  /** The keys of the user's `mock_outputs` or `defaults`. */
  readonly mocked: string[];
  /** The places that `mock_outputs` holds, and whether and how Terragrunt merges it with real outputs. */
  readonly mocks?: { paths: string[][]; merged: boolean; deep: boolean };
  /** Whether the upstream also comes after this unit. Such a link orders the two only while `dependsOn` names it. */
  readonly cyclic?: boolean;
}

/** A text that may name files, which have to be looked for once the plan is made. An unknown part is a `hole`. */
export interface Naming {
  readonly text: string;
  /**
   * `read`: given to `file()` or its kin. `value`: the whole value of an attribute, `path` if that is surely a path,
   * and `tree` if all below it is used. `word`: a part of a command.
   */
  readonly how: 'read' | 'value' | 'path' | 'tree' | 'word';
}

/** What a kind reads or runs by itself, around the engine. Paths are relative to the checkout. */
export interface Wrapping {
  readonly namings: readonly Naming[];
  /** Whether it runs programs of the user's at apply. */
  readonly runsHooks: boolean;
  /** Those of its hooks that may run around `apply`, with each command as it is written. */
  readonly hooks: readonly { name: string; command?: string }[];
  /** What it tells providers through the environment, without secrets. */
  readonly settings: Texts;
}

interface Common extends UnitSettings {
  /** Other units below its `reads`, and globs of further files that are its inputs whenever they exist. */
  readonly scope?: { readonly leftOut: Texts; readonly globs: Texts };
  /** The local modules that it calls, and the files that it includes. */
  readonly parts?: Texts;
  readonly wrapping?: Wrapping;
  /** The units that fed it at its base. Its state can hold their secrets, with no mark. */
  readonly formerUpstreams?: Texts;
  readonly dependsOn: Texts;
  readonly links: readonly Link[];
  /** The directories of other units in which an engine runs to read their outputs. Missing if the code does not tell. */
  readonly visits?: Texts;
  /** Those of them in which files are then also generated, and `init` is run. */
  readonly rewrites?: Texts;
  readonly matrix: Readonly<Record<string, string>>;
  readonly carry: Texts;
  readonly recipients: Texts;
  readonly drift: boolean;
  /** What the job gives it from outside the repository: the variables that count, and a digest of it all. */
  readonly given?: { readonly names: Texts; readonly digest: string };
  /** The names of the job's environment variables that its code asks for, whether or not they are set. */
  readonly takes?: Texts;
  /** What an earlier step generated for it from the job's variables. */
  readonly generated?: Texts;
  /** Generated files that it reads and that are out of date. */
  readonly stale?: Texts;
  /** Settings that choose its state and come from the job's environment, as `name=value` with no credential. */
  readonly placedBy?: Texts;
  /** What else chooses its state, and does not show in its traced place. */
  readonly chosenBy?: Texts;
  /** Why it was chosen. */
  readonly reasons: Texts;
}

/** What an `exclude` block says. */
export interface Exclusion {
  /** Missing if there may be a block in a file that the code does not tell. */
  readonly file?: string;
  /** Those of `plan`, `apply` and `destroy` that it leaves the unit out of. Missing if only Terragrunt can tell. */
  readonly commands?: Texts;
  /** Whether it asks for the running command, which `terragrunt find` cannot stand in for. */
  readonly turnsOnCommand?: boolean;
  /** Whether it may also leave out `dependencies`, the directories that the unit names itself. */
  readonly withDependencies?: boolean;
  readonly dependencies?: Texts;
}

export interface TerragruntUnit extends Common {
  readonly kind: 'terragrunt';
  readonly exclusion?: Exclusion;
  /** Set where Terragrunt may read a config file that the code does not show. */
  readonly partial?: boolean;
  /** Config files that Terragrunt would read if they were there. */
  readonly absent?: Texts;
}

/** How a unit of the accounts layout is put together. */
export interface Assembly {
  /** The work directory, where the engine runs. */
  readonly directory: string;
  /** The module directory whose files are copied. */
  readonly source: string;
  /** Files that are copied in beside them, or over them. */
  readonly files: string[];
}

/** The `.tf-ref` that makes a unit take its code from elsewhere. */
export interface Ref {
  readonly mode: 'issue' | 'sync' | 'disabled';
  readonly file: string;
  /** `account/environment/module` of the unit and then of each hop. The last one has the code. */
  readonly chain: Texts;
}

export interface AccountsUnit extends Common {
  readonly kind: 'accounts';
  /** Missing while its ref is broken. */
  readonly assembly?: Assembly;
  readonly ref?: Ref;
}

/** One root module with one state. What only one kind has is out of reach for code that does not name that kind. */
export type Unit = (Common & { readonly kind: 'plain' }) | TerragruntUnit | AccountsUnit;

export const workspaceNameOf = (unit: Unit) => unit.workspace ?? unit.activeWorkspace ?? 'default';

/** The units whose outputs it may read. Those that read each other are not in `dependsOn`. */
export const upstreamsOf = ({
  dependsOn,
  links = [],
}: {
  dependsOn: Texts;
  links?: readonly Pick<Link, 'upstream'>[];
}) => [...dependsOn, ...links.map(({ upstream }) => upstream)];

/** Tells apart the deployments of one directory, before any engine has run. */
export function idOf(unit: Unit, environment: string | undefined): string {
  const former = formerIdOf(unit, environment);
  const workspace = unit.workspace === undefined ? workspaceNameOf(unit) : 'default';
  const added = [
    ...(workspace === 'default' ? [] : [`TF_WORKSPACE=${workspace}`]),
    ...(unit.chosenBy ?? []),
    ...(unit.placedBy ?? []),
  ];
  return added.length > 0 ? sha256Of(JSON.stringify([former, added])).slice(0, 16) : former;
}

/** The ID under which release 1.0 stored a unit's ledger entries and issues. Several states could share one. */
export function formerIdOf(unit: Unit, environment: string | undefined): string {
  // An ID is public, so it is no digest of a password in an address, though that release's was.
  const location = unit.backendConfig.filter(
    (line) => !isSecretName(splitAssignment(line)?.[0] ?? '') && !spellsCredential(line),
  );
  const parts = [
    unit.name,
    (unit.environment ?? environment)?.toLowerCase(),
    unit.workspace,
    location,
    // In the accounts layout the name alone tells the state, and var files come and go.
    unit.kind === 'accounts' ? [] : unit.varFiles,
  ];
  return sha256Of(JSON.stringify(parts)).slice(0, 16);
}
