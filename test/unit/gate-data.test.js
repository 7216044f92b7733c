import { expect, test } from 'vitest';
import { addressesOf, change, gateWith } from './gate-samples.js';

const words = (text) => text.trim().split(/\s+/);
const destroy = (type, before = {}, name = 'a') => change(`${type}.${name}`, 'delete', { before });
const deniedOf = async (changes, gate = {}) => addressesOf(await (await gateWith(gate)).grade(changes));

test('what holds data is known by its type, or by the ending of its name, and false friends are not', async () => {
  const held = words(`
    postgresql_database mongodbatlas_cluster mongodbatlas_advanced_cluster github_repository
    azurerm_key_vault_secret aws_acmpca_certificate_authority aws_s3vectors_index aws_msk_topic
    azurerm_data_protection_backup_instance_disk google_privateca_certificate_authority gitlab_project
    digitalocean_spaces_bucket digitalocean_database_db openstack_blockstorage_volume_v3 docker_volume
    snowflake_table kafka_topic vsphere_virtual_disk awscc_s3_bucket oci_file_storage_file_system vault_mount
    alicloud_rds_instance tencentcloud_mysql_instance awscc_logs_log_group digitalocean_domain`);
  const harmless = words(`
    aws_ecs_cluster aws_route_table aws_rds_cluster_instance aws_volume_attachment azurerm_route_table
    google_compute_backend_bucket google_compute_attached_disk oci_core_route_table ibm_is_vpc_routing_table
    databricks_cluster argocd_repository github_team_repository github_repository_file vsphere_compute_cluster
    artifactory_virtual_npm_repository snowflake_external_table snowflake_stream_on_table awscc_ecs_cluster
    airbyte_source_postgres fastly_logging_kafka boundary_credential_store_vault
    azuredevops_agent_queue github_actions_secret local_file terraform_data`);
  expect(await deniedOf([...held, ...harmless].map((type) => destroy(type)))).toEqual(
    held.map((type) => `${type}.a`),
  );
});

test.each([
  ['aws_cloudwatch_log_group', { skip_destroy: true }, { skip_destroy: false }],
  ['google_sql_database', { deletion_policy: 'ABANDON' }, { deletion_policy: 'DELETE' }],
  ['github_repository', { archive_on_destroy: true }, { archive_on_destroy: null, archived: true }],
  ['google_bigquery_table', { type: 'VIEW' }, { type: 'TABLE', view: [] }],
  ['google_bigquery_table', { view: [{ query: 'select 1' }] }, { view: [] }],
  [
    'aws_db_instance',
    { replicate_source_db: 'main' },
    { replicate_source_db: '', skip_final_snapshot: false },
  ],
  ['aws_ssm_parameter', { type: 'String' }, { type: 'SecureString' }],
  [
    'kubernetes_persistent_volume_v1',
    { spec: [{ persistent_volume_reclaim_policy: 'Retain' }] },
    { spec: [{ persistent_volume_reclaim_policy: 'Delete' }] },
  ],
])('%s may go with %j in the state, and not if only the change sets that', async (type, stays, goes) => {
  const changes = [
    destroy(type, stays, 'stays'),
    destroy(type, goes, 'goes'),
    change(`${type}.was_kept`, 'delete,create', { before: stays, after: goes }),
    change(`${type}.too_late`, 'delete,create', { before: goes, after: stays }),
  ];
  expect(await deniedOf(changes)).toEqual([`${type}.goes`, `${type}.too_late`]);
});

test('what the user lists is denied even if its data stays', async () => {
  const view = destroy('google_bigquery_table', { type: 'VIEW' });
  expect(await deniedOf([view], { protect: view.address })).toEqual([view.address]);
});
