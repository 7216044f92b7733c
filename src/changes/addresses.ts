/** Only `*` is special: brackets, quotes and slashes are ordinary parts of an address. */
export function wildcard(pattern: string): RegExp {
  const pieces = pattern.split(/\*+/).map((piece) => piece.replace(/[\\^$.|?+()[\]{}]/g, '\\$&'));
  return new RegExp(`^${pieces.join('.*')}$`, 's');
}

const instanceKey = /\[(?:\d+|"(?:[^"\\]|\\.)*")\]/;
const step = new RegExp(`[^.[]+|${instanceKey.source}`, 'g');
const addressLike = new RegExp(`(?<![\\w-])[\\w-]+(?:${instanceKey.source}|\\.[\\w-]+)+`, 'g');

/** The address of the block that an instance comes from. */
export function withoutKeys(address: string): string {
  return address.replace(new RegExp(instanceKey, 'g'), '');
}

/** An address and all that contains it, longest first: `module.a.b.c[0]`, `module.a.b.c`, … */
export function prefixesOf(address: string): string[] {
  return [...address.matchAll(step)]
    .map(({ 0: text, index }) => address.slice(0, index + text.length))
    .reverse();
}

/** The first of the addresses that a text mentions. */
export function addressIn(text: string, addresses: Set<string>): string | undefined {
  return [...text.matchAll(addressLike)]
    .flatMap(([found]) => prefixesOf(found))
    .find((a) => addresses.has(a));
}

/** The names and instance keys in an address: `module.a["x"].b.c[0]` gives `module`, `a`, `["x"]`, `b`, `c`, `[0]`. */
export const stepsOf = (address: string): string[] => address.match(step) ?? [];
