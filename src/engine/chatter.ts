import { child, tryParseJson } from '../base/json.js';
import type { Finished } from '../base/process.js';

/** The start of a line that opens an object, also behind the colour codes that the line before left. */
// eslint-disable-next-line no-control-regex
const opening = /^(?:\u001b\[[\d;?]*[A-Za-z])*\{/gm;

const isLogLine = (line: string) => {
  const entry = line.length < 2000 ? tryParseJson(line) : undefined;
  return ['level', 'msg', 'message'].some((key) => typeof child(entry, key) === 'string');
};

/**
 * The JSON that a command printed, without the lines that a version manager or a log put around it. The engines
 * print one line, or indent all but the outer braces. JSON that is cut short stays so, and does not parse.
 */
function documentIn(printed: string): string | undefined {
  for (const { index, 0: match } of printed.matchAll(opening)) {
    const rest = printed.slice(index + match.length - 1);
    const lineEnd = rest.indexOf('\n');
    const line = (lineEnd < 0 ? rest : rest.slice(0, lineEnd)).trimEnd();
    if (!/^\{\s*("|\}|$)/.test(line) || isLogLine(line)) continue;
    if (line.endsWith('}')) return line;
    const end = rest.indexOf('\n}');
    return end < 0 ? rest : rest.slice(0, end + 2);
  }
  return undefined;
}

export const jsonIn = (printed: string) => documentIn(printed) ?? printed;

const linesIn = (text: string) => text.split('\n').filter((line) => line.trim() !== '');

/**
 * What `state pull` printed, which is nothing for a state that was never written. Text with no JSON passes for that
 * only if the same program is seen to add as many lines to another command's answer.
 */
export async function stateIn(
  printed: string,
  run: (args: string[]) => Promise<Pick<Finished, 'stdout'>>,
): Promise<string> {
  const document = documentIn(printed);
  if (document !== undefined || printed.trim() === '') return document ?? '';
  const lines = linesIn(printed);
  if (lines.some((line) => !isLogLine(line) && /":|\{\s*$/.test(line))) return printed;
  const { stdout } = await run(['version', '-json']);
  const answer = documentIn(stdout);
  const added = answer === undefined ? 0 : linesIn(stdout).length - linesIn(answer).length;
  return lines.length <= added ? '' : printed;
}
