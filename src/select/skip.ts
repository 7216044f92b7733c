/** Whether every subject is a conventional commit, `type(scope)!: …`, of one of the types. */
export function areSkippable(subjects: string[], types: string[]): boolean {
  const wanted = new Set(
    types.flatMap((list) => list.split(/[,\n]/)).map((type) => type.trim().toLowerCase()),
  );
  const typeOf = (subject: string) => /^([\w-]+)\s*(?:\([^)]*\)\s*)?(?:!\s*)?:/.exec(subject.trim())?.[1];
  return subjects.length > 0 && subjects.map(typeOf).every((type) => type && wanted.has(type.toLowerCase()));
}
