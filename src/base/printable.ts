/* eslint-disable no-control-regex -- control characters are this file's subject */
const escapeSequences =
  /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b[()][0-9A-B]/g;
const controls = /[\x00-\x08\x0b-\x1f\x7f-\x9f]/g;
const invisible = /[\p{Default_Ignorable_Code_Point}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;

/** Removes colour codes and every control character but the line feed and the tab. */
export function stripControls(text: string): string {
  return text.replace(escapeSequences, '').replace(controls, '');
}

export function stripInvisible(text: string): string {
  return text.replace(invisible, '');
}

/** Spells out the characters that could hide or reorder what a reviewer reads. */
export function revealInvisible(text: string): string {
  return text.replace(invisible, (character) => {
    return `<U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}>`;
  });
}

/** Also safe for names, which `publish` leaves as they are because they are keys. */
export function oneLine(text: string): string {
  return revealInvisible(stripControls(text)).replace(/[\n\t]+/g, ' ');
}

/** The first `length` UTF-16 units, or one fewer where that would split a surrogate pair. */
export function head(text: string, length: number): string {
  const splitsPair = (text.codePointAt(length - 1) ?? 0) > 0xffff;
  return text.slice(0, Math.max(0, splitsPair ? length - 1 : length));
}
