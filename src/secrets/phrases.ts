export type Span = [start: number, end: number];

interface Node {
  label: string;
  ends: boolean;
  next?: Map<number, Node>;
}

const space = 0x20;
// Long phrases are kept as overlapping pieces. That bounds the work at each position of a text,
// however repetitive it is, and finds most of a value that an error message cut short.
const pieceLength = 256;
const pieceStride = 224;

function isBlank(code: number): boolean {
  return code === space || (code >= 0x09 && code <= 0x0d) || code === 0x2502;
}

/**
 * The end of the gap at `from`. A gap is what an engine may put in place of a space or a line break:
 * white space, the "│" gutter of a diagnostic, and the lone `+`, `-` or `~` of a diff.
 */
function endOfGap(text: string, from: number): number {
  let at = from;
  while (
    isBlank(text.charCodeAt(at)) ||
    ('+-~'.includes(text.charAt(at)) && isBlank(text.charCodeAt(at + 1)))
  )
    at++;
  return at;
}

function withPlainGaps(phrase: string): string {
  return ` ${phrase} `.replace(/[ \t-\r│](?:[ \t-\r│]|[-+~](?=[ \t-\r│]))*/g, ' ').slice(1, -1);
}

/** Finds many phrases in one pass, however their gaps were wrapped or indented. A radix tree. */
export class Phrases {
  private readonly roots = new Map<number, Node>();
  private readonly firstCodes = new Uint8Array(0x10000);
  /** Phrases that are nearly all gap: matched loosely, they would be found everywhere. */
  private readonly exact = new Set<string>();

  add(phrase: string): void {
    const plain = withPlainGaps(phrase);
    if (plain.length < 5) return void this.exact.add(phrase);
    for (let at = 0; at + pieceLength < plain.length; at += pieceStride) {
      this.insert(plain.slice(at, at + pieceLength));
    }
    this.insert(plain.slice(-pieceLength));
  }

  find(text: string): Span[] {
    const spans = this.findLoose(text);
    for (const phrase of this.exact) {
      for (let at = text.indexOf(phrase); at !== -1; at = text.indexOf(phrase, at + 1)) {
        spans.push([at, at + phrase.length]);
      }
    }
    return spans;
  }

  private insert(piece: string): void {
    let rest = piece.replace(/^ | $/g, '');
    this.firstCodes[rest.charCodeAt(0)] = 1;
    for (let siblings = this.roots; ;) {
      const node = siblings.get(rest.charCodeAt(0));
      if (!node) return void siblings.set(rest.charCodeAt(0), { label: rest, ends: true });
      let shared = 1;
      while (shared < node.label.length && node.label[shared] === rest[shared]) shared++;
      if (shared < node.label.length) split(node, shared);
      rest = rest.slice(shared);
      if (rest === '') return void (node.ends = true);
      siblings = node.next ??= new Map<number, Node>();
    }
  }

  private findLoose(text: string): Span[] {
    const spans: Span[] = [];
    for (let start = 0; start < text.length; start++) {
      if (this.firstCodes[text.charCodeAt(start)] === 0) continue;
      const end = this.longestAt(text, start);
      if (end === start) continue;
      const last = spans.at(-1);
      if (last && start < last[1]) last[1] = Math.max(last[1], end);
      else spans.push([start, end]);
    }
    return spans;
  }

  private longestAt(text: string, start: number): number {
    let longest = start;
    let at = start;
    let node = this.roots.get(text.charCodeAt(at));
    while (node) {
      for (let index = 0; index < node.label.length; index++) {
        const wanted = node.label.charCodeAt(index);
        const found = text.charCodeAt(at);
        if (wanted === space && isBlank(found)) at = endOfGap(text, at);
        else if (wanted === found) at++;
        else return longest;
      }
      if (node.ends) longest = at;
      const code = text.charCodeAt(at);
      node = node.next?.get(isBlank(code) ? space : code);
    }
    return longest;
  }
}

function split(node: Node, length: number): void {
  const tail = { ...node, label: node.label.slice(length) };
  node.label = node.label.slice(0, length);
  node.ends = false;
  node.next = new Map([[tail.label.charCodeAt(0), tail]]);
}
