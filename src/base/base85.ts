// Printable ASCII, without what could end an HTML comment or mean something to GitHub or to `replace`.
const digits = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!"%\'()*+,./:;=?[]^_{|}~';
const weights = [4, 3, 2, 1, 0].map((power) => 85 ** power);

/** Five characters for every four bytes. The bytes are filled up with zeros, which `fromBase85` gives back. */
export function toBase85(bytes: Buffer): string {
  const filled = Buffer.concat([bytes], Math.ceil(bytes.length / 4) * 4);
  let text = '';
  for (let at = 0; at < filled.length; at += 4)
    for (const weight of weights) text += digits.charAt(Math.floor(filled.readUInt32BE(at) / weight) % 85);
  return text;
}

export function fromBase85(text: string): Buffer {
  const words = text.match(/.{5}/g) ?? [];
  const bytes = Buffer.alloc(words.length * 4);
  for (const [index, word] of words.entries()) {
    const value = weights.reduce((sum, weight, at) => sum + digits.indexOf(word.charAt(at)) * weight, 0);
    bytes.writeUInt32BE(value, index * 4);
  }
  return bytes;
}
