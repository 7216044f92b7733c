import type { Names } from '../../hcl/evaluate.js';
import type { Given } from '../code/settings.js';
import type { Trace } from '../code/trace.js';

/** What all files of one unit are evaluated with. */
export interface Surroundings {
  trace: Trace;
  /** The unit's directory. */
  origin: string;
  env: Given['env'];
}

/** The file in which an expression stands. */
export interface Caller extends Names {
  reading: Surroundings;
  file: string;
  via: string[];
  /** Its names, for the path of a file that is read. */
  wide(): Names;
  /** The directory of the included file. */
  parent(label: string | undefined): string;
}
