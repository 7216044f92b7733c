import { few, labelOf } from '../../../base/wording.js';
import { sameEnvironment } from '../../../config/values.js';
import type { DeclaredBackend } from '../../../kinds/code/module.js';
import { type DraftEntry, stateSettingOf } from './draft.js';
import type { SettingFile } from './setting-files.js';
import { environmentsOf, namesStage } from './stages.js';

export interface Root {
  path: string;
  backend: DeclaredBackend | undefined;
  usesWorkspaces: boolean;
  files: SettingFile[];
  /** The environment that its path suggests. */
  environment: string | undefined;
}

/** What `tfseal.yml` has to say about a root module's var files and backend files. */
export interface Variants {
  entries: DraftEntry[];
  /** Those that its files name. */
  environments: string[];
  notes: string[];
}

type Settings = Partial<Record<'var-files' | 'backend-config', string[]>>;

export function variantsOf(root: Root): Variants {
  const { path, files } = root;
  const named = root.environment ? [] : environmentsNamedBy(files);
  const environments = named.length > 0 ? named : [root.environment];
  const filesOf = (environment: string | undefined) => [
    ...files.filter(({ label }) => label === undefined),
    ...files.filter(({ label }) => label !== undefined && sameEnvironment(label, environment)),
  ];
  const unused = (rest: SettingFile[], why: string) =>
    rest.length > 0
      ? [
          `${labelOf(path)} has ${few(rest.map((file) => file.path))}, ${why}. If its plans need that, add it as \`var-files\` or \`backend-config\` under \`units\` in tfseal.yml.`,
        ]
      : [];
  const none = (why: string) => ({ entries: [], environments: [], notes: unused(files, why) });
  if (environments.some((name) => areRivals(filesOf(name))))
    return none('and their names do not tell which belong together');

  const used = new Set(environments.flatMap(filesOf));
  const notes = unused(
    files.filter((file) => !used.has(file)),
    'which belongs to no environment',
  );
  if (named.length < 2) {
    const settings = settingsOf([...used]);
    const entries = used.size > 0 ? [{ path, environment: named[0], ...settings }] : [];
    return { entries, environments: named, notes };
  }

  const each = new Map(named.map((name) => [name, settingsOf(filesOf(name))]));
  const lacking = named.filter(
    (name) => !filesOf(name).some(({ kind, label }) => kind === 'backend' && label !== undefined),
  );
  const split = splitOf(root, each, lacking);
  if (!split) return none('but nothing gives each environment a state of its own');
  return { entries: split.entries, environments: named, notes: [...split.notes, ...notes] };
}

/** A name such as `secrets` is no environment, unless it has both kinds of file. */
function environmentsNamedBy(files: SettingFile[]): string[] {
  const has = (kind: SettingFile['kind'], name: string) =>
    files.some((file) => file.kind === kind && sameEnvironment(file.label, name));
  const labels = environmentsOf(files.map(({ label }) => ({ environment: label })));
  const hasStages = labels.some(namesStage);
  return labels.filter(
    (name) =>
      namesStage(name) ||
      (has('backend', name) && (hasStages || has('variables', name))) ||
      (hasStages && name === 'live'),
  );
}

/** Two files of one environment that set the same thing are choices, such as regions. */
function areRivals(files: SettingFile[]): boolean {
  const settings = files.flatMap(({ kind, label = '', sets }) =>
    sets.map((name) => `${kind} ${label} ${name}`),
  );
  return new Set(settings).size < settings.length;
}

function settingsOf(files: SettingFile[]): Settings {
  const pathsOf = (wanted: SettingFile['kind']) => {
    const paths = files.filter(({ kind }) => kind === wanted).map(({ path }) => path);
    return paths.length > 0 ? paths : undefined;
  };
  return { 'var-files': pathsOf('variables'), 'backend-config': pathsOf('backend') };
}

/** `lacking` are the environments that have no backend file. */
function splitOf(root: Root, each: Map<string, Settings>, lacking: string[]) {
  const { path, backend, files } = root;
  const names = [...each.keys()];
  const guess = (what: string) => [
    `${labelOf(path)} has no backend file for ${few(lacking)}, so tfseal.yml has a guess: ${what}. Make it name the states that you have, or each plan will create everything anew.`,
  ];
  if (lacking.length === 0) return { entries: byEnvironment(path, each), notes: [] };

  const place = path === '.' ? '${environment}' : `${path}/\${environment}`;
  const setting = Object.entries(stateSettingOf(backend?.type ?? '', place) ?? {})[0];
  const isGiven = (name: string) =>
    backend?.body?.attributes.has(name) === true ||
    files.some(({ kind, label, sets }) => kind === 'backend' && !label && sets.includes(name));
  if (setting && !isGiven(setting[0]) && !root.usesWorkspaces) {
    const withState = [...each].map(([name, settings]): [string, Settings] => [
      name,
      lacking.includes(name)
        ? { ...settings, 'backend-config': [...(settings['backend-config'] ?? []), setting.join('=')] }
        : settings,
    ]);
    return { entries: byEnvironment(path, new Map(withState)), notes: guess(`\`${setting.join('=')}\``) };
  }
  if (backend?.type === 'http' || lacking.length < names.length) return undefined;
  const entries = [...each].map(([name, settings]) => ({
    path: `${path}@${name}`,
    environment: name,
    ...settings,
  }));
  return { entries: [{ path, workspaces: names }, ...entries], notes: guess('a workspace for each') };
}

/** One entry with `${environment}` where the files follow a pattern, and otherwise one for each environment. */
function byEnvironment(path: string, each: Map<string, Settings>): DraftEntry[] {
  const environments = [...each.keys()];
  const patterns = [...each].map(([name, settings]): Settings => {
    const general = (text: string) =>
      text
        .split(/(\$\{environment\})/)
        .map((part, index) => (index % 2 ? part : part.replaceAll(name, '${environment}')))
        .join('');
    return {
      'var-files': settings['var-files']?.map(general),
      'backend-config': settings['backend-config']?.map(general),
    };
  });
  if (new Set(patterns.map((pattern) => JSON.stringify(pattern))).size === 1)
    return [{ path, environments, ...patterns[0] }];
  return [
    { path, environments },
    ...[...each].map(([name, settings]) => ({ path: `${path}:${name}`, ...settings })),
  ];
}
