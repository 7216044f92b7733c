import { megabyte } from './text.js';

const largeText = 32 * megabyte;

/** V8 lets a busy heap grow fourfold between collections. For a large plan, that is memory the engine may need. */
export function spareMemoryFor(text: string): string {
  if (text.length > largeText)
    process.getBuiltinModule('node:v8').setFlagsFromString('--heap-growing-percent=20');
  return text;
}
