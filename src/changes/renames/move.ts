import { z } from 'zod';

/** The addresses of a `moved` block in the root module. */
export const moveSchema = z.object({ from: z.string(), to: z.string() });
export type Move = z.output<typeof moveSchema>;

// A comment may not hold `<!--`, and in a key HCL reads this escape as the same text.
const endpoint = (address: string) => address.replaceAll('<!--', '\\u003c!--');

export const movedBlock = ({ from, to }: Move) =>
  `moved {\n  from = ${endpoint(from)}\n  to   = ${endpoint(to)}\n}`;

/** Splits a text at its `moved` blocks, which are then the pieces at odd places. */
export const splitAtBlocks = (text: string) => text.split(/^(moved \{\n {2}from = .+\n {2}to {3}= .+\n\})$/m);
