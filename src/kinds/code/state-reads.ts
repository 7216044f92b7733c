import { evaluateBody, type Names, withEach } from '../../hcl/evaluate.js';
import type { Block } from '../../hcl/tree.js';
import { hole, textsOf, unknown, type Value, type Values } from '../../hcl/values.js';
import type { TracedBackend } from './state.js';

/** The backends that a `terraform_remote_state` or a `tfe_outputs` may read, and its fallback values. */
export function stateRead(
  { labels, body }: Block,
  names: Names,
): { backends: TracedBackend[]; defaults: Values } {
  const { directory } = names;
  const settings = evaluateBody(body, withEach(names, body.attributes.get('for_each')));
  const setting = (name: string, fallback: Values) => {
    const values = settings.get(name)?.() ?? [];
    return values.length > 0 ? values : fallback;
  };
  if (labels[0] === 'tfe_outputs') {
    // Its host, and its organization unless it names one, are the provider's.
    const config: Value = new Map([['organization', () => setting('organization', [])]]);
    const workspaces = textsOf(setting('workspace', unknown));
    return { backends: [{ type: 'remote', config, workspaces, directory }], defaults: [] };
  }
  const workspaces = textsOf(setting('workspace', ['default']));
  const backends = textsOf(setting('backend', [hole])).flatMap((type) =>
    setting('config', [new Map()]).map((config) => ({ type, config, workspaces, directory })),
  );
  return { backends, defaults: setting('defaults', []) };
}
