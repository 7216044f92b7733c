import { stringifyJson } from '../base/json.js';
import { driftStatusOf } from './drift/wording.js';
import type { Published } from './publish.js';

/** The kind of a way out is no part of the report's format. */
const inWords = (told: object) => ({ ...told, way: undefined });

export function renderJson(outcome: Published): string {
  const { seal } = outcome;
  return stringifyJson({
    /** False if there is an `error`. */
    ok: outcome.error === undefined,
    command: outcome.command,
    /** The hash of the seal, if there is one. */
    sha256: seal?.sha256,
    createdAt: seal?.createdAt,
    expiresAt: seal?.expiresAt,
    sealPath: seal?.path,
    commit: outcome.commit,
    environment: outcome.environment,
    /** Why a successful plan was not sealed. */
    preview: outcome.preview,
    /** Whether any unit has something to apply. */
    changes: outcome.changes,
    units: outcome.units.map((unit) => ({
      ...unit,
      status: outcome.command === 'drift' ? driftStatusOf(unit) : unit.status,
      diff: undefined,
      changes: undefined,
      error: unit.error && inWords(unit.error),
    })),
    /** It is not `allowed` after a denial, nor after a failure before the gate had passed the change. */
    gate: outcome.gate,
    /** The checks before an apply, in order. */
    checks: outcome.checks,
    approval: outcome.approval,
    /** Warnings about the whole change, each with a `level` and a `message`. */
    notes: outcome.notes.map(inWords),
    /** How to go on. */
    nextSteps: outcome.nextSteps.map(({ text, command }) => ({ text, command })),
    /** The failure's `code`, `message` and `remedy`, and the engine's text as `detail`. */
    error: outcome.error && inWords(outcome.error),
  });
}
