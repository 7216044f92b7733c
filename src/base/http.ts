import { z } from 'zod';
import { once } from './memo.js';

const loadProxying = once(async () => {
  const [{ HttpClient }, undici] = await Promise.all([import('@actions/http-client'), import('undici')]);
  // Node's types and undici's describe the same function, each with classes of its own.
  const send = z.custom<(...args: Parameters<typeof fetch>) => Promise<Response>>().parse(undici.fetch);
  return { client: new HttpClient(), send };
});

const hasProxy = () => Object.keys(process.env).some((name) => /^https?_proxy$/i.test(name));

/**
 * `fetch`, through the proxy of `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY`, which Node's own ignores. The toolkit
 * chooses the route, as it does for the OIDC token and for artifacts, so one setting means the same to every request.
 * It never sends loopback to a proxy, where a plan would cross the network in clear.
 */
export const request: typeof fetch = async (url, options) => {
  const proxying = hasProxy() ? await loadProxying() : undefined;
  const dispatcher = proxying?.client.getAgentDispatcher(url instanceof Request ? url.url : url.toString());
  if (!proxying || !dispatcher) return globalThis.fetch(url, options);
  return proxying.send(url, Object.assign({ ...options }, { dispatcher }));
};
