import { quote } from '../base/shell.js';

/** Ends a sentence that says when. The engine's own command needs a directory that a fresh checkout does not have. */
export function howToUnlock(unit: string, tool: string, id = 'LOCK_ID'): string {
  const unlock = `force-unlock ${quote(id)}`;
  return [
    `run \`tfseal run ${quote(unit)} -- ${unlock}\`, with any \`tool\`, \`backend-config\` or \`workspace\` of the workflow as a flag before the \`--\`.`,
    `Without the CLI, run \`${tool} ${unlock}\` in a directory that is initialised with the unit's backend and workspace.`,
  ].join(' ');
}
