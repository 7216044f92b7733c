import { z } from 'zod';

/** Where a key is valid further down, nearest first: "under `gate`", "in an entry of `units`". */
export function placeBelow(shape: z.ZodRawShape, key: string): string | undefined {
  const sectionsIn = (fields: z.ZodRawShape, prefix = '') =>
    Object.entries(fields).flatMap(([name, schema]) => {
      const section = sectionOf(schema);
      return section ? { ...section, path: prefix + name } : [];
    });
  const sections = sectionsIn(shape);
  for (const { fields, isList, path } of sections) {
    if (Object.hasOwn(fields, key)) return `${isList ? 'in an entry of' : 'under'} \`${path}\``;
    sections.push(...sectionsIn(fields, `${path}${isList ? '[]' : ''}.`));
  }
  return undefined;
}

function sectionOf(
  schema: z.core.$ZodType,
  isList = false,
): { fields: z.ZodRawShape; isList: boolean } | undefined {
  if (schema instanceof z.ZodObject) return { fields: schema.shape, isList };
  if (schema instanceof z.ZodArray) return sectionOf(schema.element, true);
  if (schema instanceof z.ZodPipe) return sectionOf(schema.out, isList);
  const wraps =
    schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault;
  return wraps ? sectionOf(schema.unwrap(), isList) : undefined;
}

const spaceNames = new Map([
  ['\u00A0', 'a no-break space'],
  ['\u202F', 'a narrow no-break space'],
  ['\u200B', 'a zero-width space'],
]);

/** Text that was copied from a web page can have a look-alike where YAML needs a space: in the indent or around a key. */
export function falseSpaceIn(line: string): string | undefined {
  const [, found] = /^[ -]*(?:\w[\w.-]*(?:: *)?)?((?! )[\p{Zs}\u200B\u2060\uFEFF])/u.exec(line) ?? [];
  if (!found) return undefined;
  const code = found.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
  return `${spaceNames.get(found) ?? 'an unusual space'} (U+${code})`;
}
