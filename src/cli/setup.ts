import type { Runtime } from '../config/job.js';
import { Subcommand } from './command.js';

export function setupCommand(_runtime: Runtime): Subcommand {
  return new Subcommand('setup', 'To be written.', []);
}
