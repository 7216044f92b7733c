/** A run of text in which quotes and brackets keep commas and spaces, as in `a.b["x, y"]`. */
const address = /(?:\[(?:"(?:\\.|[^"\\])*"|[^\]"])*\]|\s+(?=[.[])|\.\s*|[^\s,])+/g;

/** The addresses on one line. A manual run's text box has no second line. */
export function addressesIn(line: string): string[] {
  const found = line.match(address) ?? [];
  const comment = found.findIndex((item) => item.startsWith('#'));
  return comment === -1 ? found : found.slice(0, comment);
}
