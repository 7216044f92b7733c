/** The words of a line, or what is wrong with it. The problem never quotes the line, which may hold a secret. */
export type Split = { words: string[] } | { problem: string };

// The engine runs nothing in `$(…)` or in backticks. It keeps them as text, with any spaces inside.
const piece =
  /(?<space>[ \t\r\n]+)|'(?<single>[^']*)'|"(?<double>(?:[^"\\]|\\.)*)"|(?<bare>\$\((?:[^()\\]|\\.)*\)|`(?:[^`'"\\]|\\.)*`|\\.|[^'"\\`();&|<>])|(?<stray>.)/gs;

const unescaped = (text: string) => text.replace(/\\(.)/gs, '$1');

/**
 * Splits as the engines split TF_CLI_ARGS, which is not quite as a shell does: nothing is expanded, `#` is no
 * comment, and a backslash escapes any character, also between double quotes.
 */
export function splitWords(line: string): Split {
  const words: string[] = [];
  let isInWord = false;
  for (const { groups: { space, single, double, bare, stray } = {} } of line.matchAll(piece)) {
    if (stray) return { problem: problemWith(stray) };
    if (!space)
      words.push((isInWord ? (words.pop() ?? '') : '') + (single ?? unescaped(double ?? bare ?? '')));
    isInWord = !space;
  }
  return { words };
}

function problemWith(stray: string): string {
  if (stray === '\\') return 'ends with a backslash';
  if (`'"\``.includes(stray)) return 'has a quote that is not closed';
  return '()'.includes(stray)
    ? 'has a parenthesis outside quotes'
    : `has \`${stray}\` outside quotes, and the engine would drop all that follows it`;
}

/** A line that `splitWords` and the engines split into these words. */
export const joinWords = (words: readonly string[]) =>
  words.map((word) => `'${word.replaceAll("'", `'\\''`)}'`).join(' ');
