import { createInterface } from 'node:readline/promises';
import type { Runtime } from '../config/job.js';

/** One line from the terminal. It is empty if the user ends the input or interrupts. */
export async function answerTo(
  question: string,
  { cancellation }: Pick<Runtime, 'cancellation'>,
): Promise<string> {
  const prompt = createInterface({ input: process.stdin, output: process.stderr });
  // While it reads, Ctrl-C is a key and not a signal.
  prompt.on('SIGINT', () => cancellation.request());
  try {
    const closed = new Promise<string>((resolve) => prompt.once('close', () => resolve('')));
    const asked = prompt.question(question, { signal: cancellation.requested });
    return (await Promise.race([asked.catch(() => ''), closed])).trim();
  } finally {
    prompt.close();
  }
}
