/** JSON cannot tell a block from an attribute, or a label from a name. These tables can. */
export type Schema = ReadonlyMap<string, BlockSchema>;

export interface BlockSchema {
  labels: number;
  nested: Schema;
}

const schema = (blocks: Record<string, BlockSchema>) => new Map(Object.entries(blocks));
const block = (labels: number, nested: Record<string, BlockSchema> = {}) => ({
  labels,
  nested: schema(nested),
});

const conditions = { precondition: block(0), postcondition: block(0) };
const dynamic = block(1, { content: block(0) });
const resource = {
  lifecycle: block(0, conditions),
  connection: block(0),
  provisioner: block(1, { connection: block(0) }),
  dynamic,
};

const terraform = schema({
  terraform: block(0, {
    backend: block(1),
    cloud: block(0, { workspaces: block(0) }),
    required_providers: block(0),
    provider_meta: block(1),
    encryption: block(0, { key_provider: block(2), method: block(2), state: block(0), plan: block(0) }),
  }),
  resource: block(2, resource),
  data: block(2, resource),
  ephemeral: block(2, resource),
  action: block(2, { config: block(0) }),
  provider: block(1, { dynamic }),
  module: block(1),
  variable: block(1, { validation: block(0) }),
  output: block(1, conditions),
  check: block(1, { data: block(2, resource), assert: block(0) }),
  locals: block(0),
  moved: block(0),
  import: block(0),
  removed: block(0, resource),
});

const terragrunt = schema({
  terraform: block(0, { extra_arguments: block(1), before_hook: block(1), after_hook: block(1) }),
  remote_state: block(0),
  dependency: block(1),
  dependencies: block(0),
  generate: block(1),
  locals: block(0),
});

/** `undefined` for a variables file, which holds neither blocks nor templates. */
export function schemaOf(fileName: string): Schema | undefined {
  if (fileName.endsWith('.tf.json') || fileName.endsWith('.tofu.json')) return terraform;
  return fileName.endsWith('.hcl.json') ? terragrunt : undefined;
}
