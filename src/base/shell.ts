/** One word of a command that the user will paste into a POSIX shell. */
export const quote = (word: string) =>
  /^[\w./:@%=+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
