const pieceLength = 1024 * 1024;

/** Cuts a text after line ends. Writing a large one whole would take a second copy of it. */
export function* piecesOf(text: string): Generator<string> {
  for (let start = 0; start < text.length;) {
    const end = text.indexOf('\n', start + pieceLength) + 1 || text.length;
    yield text.slice(start, end);
    start = end;
  }
}
