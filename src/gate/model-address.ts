import type { ModelConfig } from '../config/gate.js';

/** Where chat completions are asked for. Only Azure's older API has a `deployment` in its path. */
export interface ModelAddress {
  baseURL: string;
  query: Record<string, string>;
  deployment?: string;
}

/** Takes the endpoint, or the URL of any one call, as a portal shows both. */
export function modelAddress({ provider, url, name, ...config }: ModelConfig): ModelAddress {
  const { origin, pathname, searchParams } = new URL(url);
  const path = pathname.replace(/\/+$/, '').replace(/\/(chat\/completions|completions|responses)$/, '');
  const query = Object.fromEntries(searchParams);
  if (provider === 'openai') return { baseURL: origin + path, query };

  if (path.endsWith('/openai/v1')) return { baseURL: origin + path, query };
  // Foundry's own APIs lie beside that of OpenAI, and have other versions.
  const foundry = /\/(models|api\/projects\/[^/]+)$/;
  if (foundry.test(path)) return { baseURL: `${origin}${path.replace(foundry, '')}/openai/v1`, query: {} };
  const [, prefix = '', deployment = name] =
    /^(.*?)(?:\/openai(?:\/deployments(?:\/([^/]+))?)?)?$/.exec(path) ?? [];
  return {
    baseURL: `${origin}${prefix}/openai`,
    query: { 'api-version': config['api-version'], ...query },
    deployment,
  };
}
