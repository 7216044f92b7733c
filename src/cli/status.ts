import type { Runtime } from '../config/job.js';
import { Subcommand } from './command.js';

export function statusCommand(_runtime: Runtime): Subcommand {
  return new Subcommand('status', 'To be written.', []);
}
