// A model labelled these from the providers' lists of resources: aws 6.46, azurerm 4.74 and google's documentation.
// Some types of earlier versions are kept.
const whole = {
  aws: `
    acmpca_certificate_authority ami_from_instance athena_database auditmanager_assessment
    backup_logically_air_gapped_vault backup_vault bedrock_custom_model bedrockagentcore_memory
    cloudfront_key_value_store cloudhsm_v2_cluster cloudsearch_domain cloudtrail_event_data_store
    cloudwatch_event_archive cloudwatch_log_group cloudwatch_log_stream codeartifact_domain
    codeartifact_repository codecatalyst_project codecatalyst_source_repository codecommit_repository
    cognito_identity_pool cognito_user_pool connect_instance customerprofiles_domain dataexchange_data_set
    datazone_domain db_cluster_snapshot db_instance db_instance_automated_backups_replication db_snapshot
    db_snapshot_copy directory_service_directory docdb_cluster docdb_cluster_snapshot docdb_global_cluster
    docdbelastic_cluster dsql_cluster dynamodb_global_table dynamodb_table ebs_snapshot ebs_snapshot_copy
    ebs_snapshot_import ebs_volume ebs_volume_copy ecr_repository ecrpublic_repository efs_file_system
    eks_cluster elasticache_cluster elasticache_replication_group elasticache_serverless_cache
    elasticsearch_domain finspace_kx_database finspace_kx_environment finspace_kx_volume fsx_*_file_system
    fsx_*_volume fsx_backup fsx_ontap_storage_virtual_machine fsx_openzfs_snapshot glacier_vault
    glue_catalog_database glue_registry grafana_workspace kendra_index keyspaces_keyspace keyspaces_table
    kinesis_stream kinesis_video_stream kinesisanalyticsv2_application_snapshot kms_custom_key_store
    kms_external_key kms_key kms_replica_external_key kms_replica_key lightsail_bucket lightsail_database
    lightsail_disk location_geofence_collection location_tracker media_store_container memorydb_cluster
    memorydb_multi_region_cluster memorydb_snapshot mq_broker msk_cluster msk_serverless_cluster msk_topic
    neptune_cluster neptune_cluster_snapshot neptune_global_cluster neptunegraph_graph
    odb_cloud_autonomous_vm_cluster odb_cloud_exadata_infrastructure odb_cloud_vm_cluster opensearch_domain
    opensearchserverless_collection organizations_account paymentcryptography_key prometheus_workspace
    qbusiness_application qldb_ledger quicksight_account_subscription rds_cluster rds_cluster_snapshot_copy
    rds_global_cluster rds_shard_group redshift_cluster redshift_cluster_snapshot
    redshiftserverless_namespace redshiftserverless_snapshot rekognition_collection route53_zone
    route53domains_domain s3_bucket s3_directory_bucket s3control_bucket s3files_file_system
    s3tables_namespace s3tables_table s3tables_table_bucket s3vectors_index s3vectors_vector_bucket
    sagemaker_domain sagemaker_feature_group sagemaker_mlflow_tracking_server sagemaker_model_package_group
    sagemaker_notebook_instance sagemaker_space secretsmanager_secret securitylake_data_lake
    sesv2_contact_list simpledb_domain sqs_queue storagegateway_cached_iscsi_volume
    storagegateway_stored_iscsi_volume timestreaminfluxdb_db_cluster timestreaminfluxdb_db_instance
    timestreamwrite_database timestreamwrite_table verifiedpermissions_policy_store workmail_organization
    workmail_user workspaces_workspace`,
  azurerm: `
    aadb2c_directory active_directory_domain_service ai_foundry app_configuration application_insights
    backup_protected_file_share backup_protected_vm confidential_ledger container_registry cosmosdb_account
    cosmosdb_cassandra_cluster cosmosdb_cassandra_datacenter cosmosdb_cassandra_keyspace
    cosmosdb_cassandra_table cosmosdb_gremlin_database cosmosdb_gremlin_graph cosmosdb_mongo_collection
    cosmosdb_mongo_database cosmosdb_postgresql_cluster cosmosdb_sql_container cosmosdb_sql_database
    cosmosdb_table dashboard_grafana data_lake_store data_protection_backup_instance_*
    data_protection_backup_vault databricks_workspace dedicated_hardware_security_module
    digital_twins_instance dns_zone elastic_cloud_elasticsearch elastic_san elastic_san_volume
    elastic_san_volume_group eventhub eventhub_cluster eventhub_namespace fluid_relay_server
    hdinsight_hbase_cluster hdinsight_kafka_cluster healthcare_dicom_service healthcare_fhir_service
    healthcare_service healthcare_workspace image iotcentral_application iothub key_vault
    key_vault_certificate key_vault_key key_vault_managed_hardware_security_module
    key_vault_managed_hardware_security_module_key key_vault_secret kubernetes_cluster kusto_cluster
    kusto_database log_analytics_cluster log_analytics_workspace log_analytics_workspace_table_custom_log
    machine_learning_workspace managed_disk managed_lustre_file_system managed_redis mariadb_database
    mariadb_server mongo_cluster monitor_workspace mssql_database mssql_managed_database
    mssql_managed_instance mssql_server mysql_database mysql_flexible_database mysql_flexible_server
    mysql_server netapp_account netapp_backup_vault netapp_pool netapp_snapshot netapp_volume
    netapp_volume_group_oracle netapp_volume_group_sap_hana oracle_autonomous_database
    oracle_autonomous_database_backup oracle_autonomous_database_clone_from_backup
    oracle_autonomous_database_clone_from_database oracle_cloud_vm_cluster oracle_exadata_infrastructure
    oracle_exascale_database_storage_vault postgresql_database postgresql_flexible_server
    postgresql_flexible_server_backup postgresql_flexible_server_database postgresql_server private_dns_zone
    purview_account qumulo_file_system recovery_services_vault redhat_openshift_cluster redis_cache
    redis_enterprise_cluster redis_enterprise_database resource_group restore_point_collection
    search_service servicebus_namespace servicebus_queue servicebus_subscription servicebus_topic
    shared_image_version snapshot sql_database sql_managed_database sql_managed_instance sql_server
    stack_hci_virtual_hard_disk storage_account storage_container storage_data_lake_gen2_filesystem
    storage_data_lake_gen2_path storage_queue storage_share storage_table subscription synapse_sql_pool
    synapse_workspace video_indexer_account virtual_machine_implicit_data_disk_from_source
    virtual_machine_restore_point virtual_machine_restore_point_collection vmware_cluster
    vmware_private_cloud`,
  google: `
    active_directory_domain alloydb_backup alloydb_cluster apigee_organization artifact_registry_repository
    backup_dr_backup_vault biglake_catalog biglake_database biglake_iceberg_catalog biglake_iceberg_table
    bigquery_dataset bigquery_table bigtable_instance bigtable_table chronicle_data_table cloud_tasks_queue
    clouddomains_registration compute_disk compute_instant_snapshot compute_machine_image
    compute_region_disk compute_region_instant_snapshot compute_snapshot compute_storage_pool
    container_aws_cluster container_azure_cluster container_cluster data_fusion_instance dataform_repository
    dataproc_metastore_service discovery_engine_data_store discovery_engine_user_store dns_managed_zone
    document_ai_warehouse_location filestore_backup filestore_instance filestore_snapshot
    firebase_database_instance firebase_storage_default_bucket firestore_database gke_backup_backup_plan
    healthcare_consent_store healthcare_dataset healthcare_dicom_store healthcare_fhir_store
    healthcare_hl7_v2_store identity_platform_tenant kms_crypto_key kms_crypto_key_version
    logging_project_bucket_config looker_instance lustre_instance managed_kafka_cluster managed_kafka_topic
    memorystore_instance netapp_backup netapp_backup_vault netapp_storage_pool netapp_volume
    netapp_volume_snapshot notebooks_instance oracle_database_autonomous_database
    oracle_database_cloud_exadata_infrastructure oracle_database_cloud_vm_cluster oracle_database_db_system
    oracle_database_exadb_vm_cluster oracle_database_exascale_db_storage_vault parallelstore_instance
    privateca_ca_pool privateca_certificate_authority project pubsub_lite_subscription pubsub_lite_topic
    pubsub_subscription pubsub_topic redis_cluster redis_instance secret_manager_regional_secret
    secret_manager_secret secure_source_manager_instance secure_source_manager_repository
    sourcerepo_repository spanner_database spanner_instance sql_database sql_database_instance
    storage_bucket storage_folder vector_search_collection vertex_ai_dataset vertex_ai_feature_online_store
    vertex_ai_featurestore vertex_ai_featurestore_entitytype vertex_ai_index vertex_ai_metadata_store
    vertex_ai_tensorboard vmwareengine_cluster vmwareengine_private_cloud workbench_instance
    workstations_workstation`,
};

/** Of other providers, only what the ending of its name does not tell. */
const partial = {
  hcloud: `server snapshot storage_box storage_box_snapshot volume zone`,
  cloudflare: `d1_database queue r2_bucket vectorize_index workers_kv_namespace zone`,
  kubernetes: `
    namespace namespace_v1 persistent_volume persistent_volume_claim persistent_volume_claim_v1
    persistent_volume_v1 stateful_set stateful_set_v1`,
  aiven: `clickhouse dragonfly pg project valkey`,
  algolia: `index`,
  auth0: `connection`,
  azuredevops: `feed project`,
  bitbucket: `project`,
  confluent: `environment`,
  databricks: `catalog metastore schema secret_scope`,
  digitalocean: `domain`,
  dnsimple: `zone`,
  ec: `deployment elasticsearch_project`,
  elasticsearch: `index`,
  elasticstack: `elasticsearch_data_stream elasticsearch_index`,
  gitlab: `group project`,
  harbor: `project`,
  heroku: `addon`,
  keycloak: `realm`,
  linode: `domain`,
  mongodbatlas: `online_archive project serverless_instance`,
  mssql: `schema`,
  neon: `branch project`,
  ns1: `zone`,
  oci: `database_db_system kms_key mysql_mysql_db_system psql_db_system vault_secret`,
  openstack: `keymanager_secret_v1 objectstorage_container_v1`,
  opensearch: `index`,
  pinecone: `collection index`,
  planetscale: `branch`,
  postgresql: `schema`,
  rabbitmq: `vhost`,
  redshift: `schema`,
  scaleway: `rdb_instance registry_namespace secret`,
  snowflake: `account schema stage`,
  supabase: `project`,
  tfe: `organization workspace`,
  vault: `generic_secret kv_secret kv_secret_v2 mount namespace transit_secret_backend_key`,
};

/** The providers for which a type that is not listed holds no data. */
export const listedProviders = Object.keys(whole);

/** Types whose destruction loses data that no apply brings back, or takes such objects with it. */
export const dataTypes = Object.entries({ ...whole, ...partial }).flatMap(([provider, names]) =>
  names
    .trim()
    .split(/\s+/)
    .map((name) => `${provider}_${name}`),
);

/** The same for the `kind` of a `kubernetes_manifest`. */
export const dataKinds = [
  'CustomResourceDefinition',
  'Namespace',
  'PersistentVolume',
  'PersistentVolumeClaim',
  'StatefulSet',
];
