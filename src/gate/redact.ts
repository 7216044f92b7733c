import { child, entriesOf, isObject, type Json } from '../base/json.js';
import { hiddenText, isEmpty } from '../changes/values.js';
import type { Redactor } from '../secrets/redactor.js';
import { memo } from '../base/memo.js';

/** The members that hold the user's values, each with the member that marks its sensitive parts. */
const marksOf = new Map([
  ['before', 'before_sensitive'],
  ['after', 'after_sensitive'],
  ['values', 'sensitive_values'],
  ['config_values', 'config_sensitive'],
  ['value', 'sensitive'],
  ['default', 'sensitive'],
]);
const userShaped = new Set([
  ...marksOf.keys(),
  ...marksOf.values(),
  'after_unknown',
  'config_unknown',
  'constant_value',
]);

/** The engine's own words. A password that happens to be "delete" must not hide a deletion. */
const vocabulary = new Set([
  'actions',
  'mode',
  'type',
  'provider_name',
  'format_version',
  'terraform_version',
]);

/** Plan JSON that may leave the job: the same shape, without what is marked or known to be secret. */
export function redactJson(json: Json, redactor: Redactor): Json {
  const scrub = memo((text: string): string => redactor.scrub(text));

  const inValue = (value: Json, marks: Json | undefined): Json => {
    if (marks === true && !isEmpty(value)) return hiddenText;
    if (value === null || typeof value === 'boolean') return value;
    if (typeof value === 'string') return scrub(value);
    if (Array.isArray(value)) return value.map((item, index) => inValue(item, child(marks, index)));
    if (!isObject(value)) return scrub(value.toString()) === value.toString() ? value : hiddenText;
    return Object.fromEntries(
      entriesOf(value).map(([key, item]) => [scrub(key), inValue(item, child(marks, key))]),
    );
  };

  const inFrame = (frame: Json): Json => {
    if (Array.isArray(frame)) return frame.map(inFrame);
    if (!isObject(frame)) return inValue(frame, undefined);
    const members = entriesOf(frame).map(([key, item]): [string, Json] => {
      if (vocabulary.has(key) && [item].flat().every((word) => typeof word === 'string')) return [key, item];
      if (key === 'name' && typeof item === 'string' && child(frame, 'mode') !== undefined)
        return [key, item];
      // The `values` of a state hold modules and outputs; those of a resource stand beside its address.
      const isFrame = key === 'values' ? child(frame, 'address') === undefined : !userShaped.has(key);
      return [key, isFrame ? inFrame(item) : inValue(item, child(frame, marksOf.get(key) ?? ''))];
    });
    return Object.fromEntries(members);
  };
  return inFrame(json);
}
