import type { Surveyed } from '../kinds/survey.js';
import { inputsOf } from './inputs.js';
import type { Takes } from './touched.js';

/** Whether every subject is a conventional commit, `type(scope)!: …`, of one of the types. */
export function areSkippable(subjects: string[], types: string[]): boolean {
  const wanted = new Set(
    types.flatMap((list) => list.split(/[,\n]/)).map((type) => type.trim().toLowerCase()),
  );
  const typeOf = (subject: string) => /^([\w-]+)\s*(?:\([^)]*\)\s*)?(?:!\s*)?:/.exec(subject.trim())?.[1];
  return subjects.length > 0 && subjects.map(typeOf).every((type) => type && wanted.has(type.toLowerCase()));
}

/** The files that no commit type can skip: a unit's inputs, and those beside them that a job or the engine may take. */
export function unskippableFor(item: Surveyed): Takes {
  const isInput = inputsOf(item);
  return (file, read) => isInput(file, read) || /\.(tfvars|tfbackend|hcl)(\.json)?$/.test(file);
}
