import { stringifyJson } from '../base/json.js';
import { driftStatusOf } from './drift/wording.js';
import type { Published } from './publish.js';

/** The kind of a way out is no part of the report's format. */
const inWords = (told: object) => ({ ...told, way: undefined });

export function renderJson(outcome: Published): string {
  const { seal } = outcome;
  return stringifyJson({
    ok: outcome.error === undefined,
    command: outcome.command,
    sha256: seal?.sha256,
    createdAt: seal?.createdAt,
    expiresAt: seal?.expiresAt,
    sealPath: seal?.path,
    commit: outcome.commit,
    environment: outcome.environment,
    preview: outcome.preview,
    changes: outcome.changes,
    units: outcome.units.map((unit) => ({
      ...unit,
      status: outcome.command === 'drift' ? driftStatusOf(unit) : unit.status,
      diff: undefined,
      changes: undefined,
      error: unit.error && inWords(unit.error),
    })),
    gate: outcome.gate,
    checks: outcome.checks,
    approval: outcome.approval,
    notes: outcome.notes.map(inWords),
    nextSteps: outcome.nextSteps.map(({ text, command }) => ({ text, command })),
    error: outcome.error && inWords(outcome.error),
  });
}
