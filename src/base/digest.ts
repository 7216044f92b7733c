import { createHash, hash } from 'node:crypto';
import { chunksOf } from './chunks.js';

export function sha256Of(data: string | Uint8Array): string {
  return hash('sha256', data);
}

export async function sha256OfFile(path: string): Promise<string> {
  const digest = createHash('sha256');
  for await (const chunk of chunksOf(path)) digest.update(chunk);
  return digest.digest('hex');
}
