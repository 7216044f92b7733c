import type { Json } from '../base/json.js';
import type { Path } from './values.js';

export const plainActions = ['no-op', 'create', 'update', 'delete', 'forget', 'read', 'open'] as const;

export type Action = (typeof plainActions)[number] | 'replace' | 'unknown';

export interface ResourceChange {
  address: string;
  /** Set only when the object moves. */
  previousAddress?: string;
  deposed?: string;
  mode: string;
  type: string;
  name: string;
  moduleAddress?: string;
  /** Such as `registry.terraform.io/hashicorp/aws`. */
  provider?: string;
  action: Action;
  /** The engine's own list, which gives the order of a replacement. */
  steps: string[];
  importing: boolean;
  /** The ID or identity to import. */
  importSource: Json;
  before: Json;
  after: Json;
  afterUnknown: Json;
  beforeSensitive: Json;
  afterSensitive: Json;
  replacePaths: Path[];
  reason?: string;
}

export interface OutputChange {
  name: string;
  action: Action;
  before: Json;
  after: Json;
  /** `true`, `false`, or marks in the shape of a partly known value. */
  unknown: Json;
  sensitive: boolean;
}

export interface Invocation {
  address: string;
  type: string;
  name: string;
  triggeredBy?: string;
  values: Json;
  sensitive: Json;
  unknown: Json;
}

export interface PriorObject {
  address: string;
  deposed?: string;
  mode: string;
  type: string;
  values: Json;
  sensitiveValues: Json;
}

/** Deposed objects repeat an address. */
export const keyOf = ({ address, deposed = '' }: PriorObject | ResourceChange) => `${address} ${deposed}`;

export interface Plan {
  engineVersion: string;
  timestamp?: string;
  errored: boolean;
  /** False when the engine says that it left something out. OpenTofu never says so. */
  complete: boolean;
  resources: ResourceChange[];
  outputs: OutputChange[];
  drift: ResourceChange[];
  invocations: Invocation[];
  /** `reason` says why the change is deferred. */
  deferred: ResourceChange[];
  failedChecks: { address: string; problems: string[] }[];
  variables: Record<string, Json>;
  sensitiveVariables: string[];
  priorObjects: PriorObject[];
  configuration: Json;
  raw: Json;
}
