import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { child, entriesOf, isObject, type Json, tryParseJson } from '../../base/json.js';
import { fileAt } from '../../base/walk.js';
import { usualDataDir } from '../../config/engine-settings.js';
import { backendFile, dataDirOf } from '../../engine/data-dir.js';
import { literalOf } from '../../hcl/query.js';
import type { Structure, Values } from '../../hcl/values.js';
import { earlierDataDir, settingsOf } from '../inherited.js';
import type { Unit } from '../unit.js';
import type { Code } from './trace.js';

function valuesOf(value: Json): Values {
  if (Array.isArray(value)) return value.flatMap(valuesOf);
  if (!isObject(value)) return value === null ? [] : [String(value)];
  return [new Map(entriesOf(value).map(([name, item]) => [name, () => valuesOf(item)]))];
}

/** The backend settings that an earlier `init` was given. An `init` that is given none keeps them. */
export function earlierBackend({ checkout, module }: Code, unit: Unit): Structure {
  const isUsed = unit.kind === 'plain' || dataDirOf(unit, settingsOf(unit).dataDir) !== usualDataDir;
  const directory = unit.inherited && isUsed ? earlierDataDir(unit, checkout.root) : undefined;
  const file = directory && join(directory, backendFile);
  if (!file || !fileAt(file)) return new Map();

  const { body } = module(checkout.realPath(unit.path)).backend() ?? {};
  const wasGiven = ([name, value]: [string, Json]) => {
    if (value === null || body?.blocks.some(({ type }) => type === name)) return false;
    if (!body?.attributes.has(name)) return true;
    // An expression may have another value today.
    const written = literalOf(body.attributes.get(name));
    return written !== undefined && !valuesOf(value).includes(String(written));
  };
  const recorded = child(child(tryParseJson(readFileSync(file, 'utf8')), 'backend'), 'config');
  return new Map(
    entriesOf(recorded)
      .filter(wasGiven)
      .map(([name, value]) => [name, () => valuesOf(value)]),
  );
}
