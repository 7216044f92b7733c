import type { Runtime } from '../config/job.js';
import { Subcommand } from './command.js';

export function historyCommand(_runtime: Runtime): Subcommand {
  return new Subcommand('history', 'To be written.', []);
}
