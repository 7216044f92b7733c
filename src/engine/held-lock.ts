import { Refusal } from '../base/refusal.js';
import { labelOf } from '../base/wording.js';
import { howToUnlock } from './unlock.js';

const lockInfo = /^Lock Info:\r?\n(?: {2}\w+:.*(?:\r?\n|$))+/m;

/** The refusal for a command that found its state locked. A lock that could not be asked for is another failure. */
export function heldLock(unit: string, tool: string, text: string): Refusal | undefined {
  const flat = text.replace(/\s+/g, ' ');
  if (!flat.includes('Error acquiring the state lock')) return undefined;
  const printed = lockInfo.exec(text)?.[0] ?? '';
  const field = (name: string) => new RegExp(`^  ${name}: +(\\S.*)$`, 'm').exec(printed)?.[1]?.trim();
  // The http, remote and cloud backends give the true ID in the error itself.
  const named = /already locked(?:: ID=| \(lock ID: ")([^\s"]+)/.exec(flat)?.[1];
  // Some backends print the details of the run that asked. Those never have a path, which is set on taking a lock.
  const isHolders = named
    ? named === field('ID')
    : field('Path') !== undefined || /already locked by another \w+ client/.test(flat);
  const id = named ?? (isHolders ? field('ID') : undefined);
  if (!id && !flat.toLowerCase().includes('already locked')) return undefined;

  const holder = isHolders
    ? ` by ${field('Who') ?? 'an unknown holder'} since ${field('Created') ?? 'an unknown time'}`
    : '';
  const locked = `The state of ${labelOf(unit)} is locked${holder}${id ? `, with the ID ${id}` : ''}.`;
  const ifDead = id
    ? `Only if it is dead, ${howToUnlock(unit, tool, id)}`
    : /Workspace is already locked:|locked for workspace creation:/.test(flat)
      ? 'PostgreSQL releases the lock when the session that holds it ends; `pg_locks` lists that session.'
      : 'If it is dead, look up the lock in the backend itself.';
  return new Refusal(
    'state-locked',
    isHolders ? locked : `${locked} The backend does not say who holds it.`,
    {
      remedy: `Wait for the run that holds the lock to end, then plan again. ${ifDead}`,
      detail: isHolders ? text : text.replace(lockInfo, ''),
    },
  );
}
