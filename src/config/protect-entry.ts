import { word } from './values.js';

const key = /\[(?:[\d*]+|\*?"(?:[^"\\]|\\.)*"\*?)\]/g;
/** A wildcard may stand for one end of an instance key. */
const halfKey = /\["?[^\]]*\*$|\*[^[.]*\]/g;
const name = String.raw`[\p{L}\p{N}_-]+`;
const exact = new RegExp(String.raw`^(module\.${name}(\.|$))*(${name}(\.${name})?)?(?<!\.)$`, 'u');
const withWildcards = /^[\p{L}\p{N}_*-]+(\.[\p{L}\p{N}_*-]+)*$/u;

/** An entry without its `!` and its instance keys, which is all that code can tell of an object. */
export const blockOfEntry = (entry: string) => entry.replace(/^!/, '').replace(key, '').replace(halfKey, '*');

function faultOf(entry: string): string | undefined {
  const block = blockOfEntry(entry);
  if (/[,;\s]/.test(block)) return 'must be one type or address. Write several as a list: `[a, b]`';
  if (block.includes('[')) return 'has an instance key that is neither a number nor in double quotes';
  if (/^(module\.[^.]+\.)*data\./.test(block)) return 'names a data source, which is never destroyed';
  const isSound = block !== '' && (block.includes('*') ? withWildcards : exact).test(block);
  return isSound ? undefined : 'must be a type or an address as a plan prints it. `*` is the only wildcard';
}

/** One that no object could ever match would leave its author sure of a protection that is not there. */
export const protectEntry = word.superRefine((entry, context) => {
  const fault = faultOf(entry);
  if (fault) context.addIssue({ code: 'custom', message: `"${entry}" ${fault}` });
});
