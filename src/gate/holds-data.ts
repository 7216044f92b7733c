import { once } from '../base/memo.js';
import { wildcard } from '../changes/addresses.js';
import type { ResourceChange } from '../changes/model.js';
import { isEmpty, type Path, valueAt } from '../changes/values.js';
import { dataKinds, dataTypes, listedProviders } from './data-types.js';

const anyOf = (words: string) => `(${words.trim().split(/\s+/).join('|')})`;
const listed = once(() => new RegExp(dataTypes.map((type) => wildcard(type).source).join('|')));

const engines = anyOf(`
  cassandra database db elasticsearch kafka kvstore mariadb mongodb mysql opensearch postgres postgresql rds
  redis`);
const endings = anyOf(`
  backup block_storage bucket cluster data_store dataset datastore disk dns_zone file_storage file_system
  filesystem hosted_zone keyspace kinesis_stream kms_key kv_store log_group object_storage queue registry repo
  repository secretsmanager_secret snapshot storage_account table topic vault volume`);
const dataEnding = new RegExp(`_(${engines}(_instance)?|${endings})(_v\\d+)?$`);

/** These have such an ending, but only point at data, route traffic or compute. */
const falseFriends = [
  /_(rout(e|er|ing)|lookup|reference|external|dynamic|nat|flow|transit_router_route)_(table|volume)/,
  /_(virtual|remote)_(\w+_)?repository$/,
  /_(team|installation|secret|variable|permissions?|grant|integration|connection|link|source)_(repository|repo|database|table|bucket)$/,
  new RegExp(`_(source|destination|connector|logging)_${engines}$`),
  /_(serviceendpoint|credential_library|credential_store)_/,
  /_(attach|attached|attachment|on|to|from|for)_[a-z]+(_v\d+)?$/,
  /_(compute|datastore|ecs|edge|host|ksql|flink|job|connect|spark|drs|ha)_cluster(_v\d+)?$/,
  /_(agent|routing|job|call|build)_queue$/,
  /_(schema|model|service|type)_registry$/,
  /_(scheduled?|auto|automatic)_(backup|snapshot)$/,
  /^(argocd|castai|codefresh|datadog|dbtcloud|flux|helm|newrelic|okta|pagerduty|sentry|spacelift|teleport)_/,
  /^(databricks_(cluster|repo)|harbor_registry|portainer_registry|rancher2_registry|snowflake_shared_database)$/,
];

export function isDataType(type: string): boolean {
  if (listed().test(type)) return true;
  if (listedProviders.some((provider) => type.startsWith(`${provider}_`))) return false;
  return dataEnding.test(type) && !falseFriends.some((pattern) => pattern.test(type));
}

type Attributes = (...path: Path) => ReturnType<typeof valueAt>;

const isOneOf = (value: unknown, ...options: unknown[]) => options.includes(value);

/** Types that stand for many kinds of object. */
const holdsBy: Record<string, (at: Attributes) => boolean> = {
  aws_ssm_parameter: (at) => at('type') === 'SecureString',
  kubernetes_manifest: (at) => isOneOf(at('manifest', 'kind'), ...dataKinds),
  kubectl_manifest: (at) => isOneOf(at('kind'), ...dataKinds),
  azapi_resource: (at) => {
    const type = at('type');
    return typeof type === 'string' && azureData.test(type);
  },
};
const azureData =
  /\/(storageAccounts|containers|shares|vaults|databases|databaseAccounts|flexibleServers|servers|disks|registries|resourceGroups|managedClusters)@/i;

const keepers = ['skip_destroy', 'skip_delete', 'archive_on_destroy', 'keep_on_destroy', 'retain_on_delete'];

const staysBy: [type: RegExp, stays: (at: Attributes) => boolean][] = [
  [/./, (at) => keepers.some((name) => at(name) === true) || at('deletion_policy') === 'ABANDON'],
  [
    /^google_bigquery_table$/,
    (at) =>
      isEmpty(at('type'))
        ? ['view', 'materialized_view', 'external_data_configuration'].some(
            (name) => at(name, 0) !== undefined,
          )
        : isOneOf(at('type'), 'VIEW', 'MATERIALIZED_VIEW', 'EXTERNAL'),
  ],
  [/^google_logging_project_bucket_config$/, (at) => isOneOf(at('bucket_id'), '_Default', '_Required')],
  // A replica that was promoted no longer names its source.
  [/^aws_db_instance$/, (at) => !isEmpty(at('replicate_source_db'))],
  [/^google_sql_database_instance$/, (at) => at('instance_type') === 'READ_REPLICA_INSTANCE'],
  [/^aws_glue_catalog_database$/, (at) => at('target_database', 0) !== undefined],
  [
    /^databricks_(sql_table|volume)$/,
    (at) => isOneOf(at('table_type') ?? at('volume_type'), 'VIEW', 'EXTERNAL'),
  ],
  [
    /^kubernetes_persistent_volume(_v1)?$/,
    (at) => at('spec', 0, 'persistent_volume_reclaim_policy') === 'Retain',
  ],
  [
    /^kubernetes_stateful_set(_v1)?$/,
    (at) => at('spec', 0, 'persistent_volume_claim_retention_policy', 0, 'when_deleted') === 'Retain',
  ],
  [
    /^kubernetes_manifest$/,
    (at) =>
      at('manifest', 'spec', 'persistentVolumeReclaimPolicy') === 'Retain' ||
      at('manifest', 'spec', 'persistentVolumeClaimRetentionPolicy', 'whenDeleted') === 'Retain',
  ],
];

/**
 * Whether destroying the object loses data. A provider destroys by the values in the state, in a replacement too, so
 * a `skip_destroy` that only this change sets does not count.
 */
export function losesData({ type, before }: ResourceChange): boolean {
  const at: Attributes = (...path) => valueAt(before, path);
  const holds = isDataType(type) || (Object.hasOwn(holdsBy, type) && holdsBy[type]?.(at) === true);
  return holds && !staysBy.some(([types, stays]) => types.test(type) && stays(at));
}
