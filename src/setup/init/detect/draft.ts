/** What `init` writes to `tfseal.yml` about the repository. */
export interface Draft {
  layout?: 'accounts';
  promotion?: string[];
  units: DraftEntry[];
}

export interface DraftEntry {
  path: string;
  environment?: string;
  environments?: string[];
  workspaces?: string[];
  'var-files'?: string[];
  'backend-config'?: Record<string, string> | string[];
}

/** The setting that names a state, in the backends that keep many states side by side. */
export function stateSettingOf(type: string, name: string): Record<string, string> | undefined {
  if (type === 's3' || type === 'azurerm') return { key: `${name}/terraform.tfstate` };
  if (type === 'gcs') return { prefix: name };
  return type === 'consul' ? { path: name } : undefined;
}
