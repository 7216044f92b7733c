export const environment = 'tfseal-live';

export class Refused extends Error {
  constructor(request, status, message) {
    super(`GitHub answered ${status} to ${request}: ${message}`);
    this.status = status;
  }
}

/** The REST API of the run's repository. It never retries or waits, as that would hide what GitHub does. */
export function apiOf({ GITHUB_API_URL, GITHUB_REPOSITORY, GITHUB_TOKEN }) {
  async function send(method, path, body) {
    const reply = await fetch(`${GITHUB_API_URL}/repos/${GITHUB_REPOSITORY}/${path}`, {
      method,
      body: body && JSON.stringify(body),
      headers: {
        accept: 'application/vnd.github+json',
        authorization: `Bearer ${GITHUB_TOKEN}`,
        'content-type': 'application/json',
        'x-github-api-version': '2022-11-28',
      },
      signal: AbortSignal.timeout(60_000),
    });
    const text = await reply.text();
    if (!reply.ok) throw new Refused(`${method} ${path.split('?')[0]}`, reply.status, text.slice(0, 200));
    return { data: text && JSON.parse(text), date: Date.parse(reply.headers.get('date')) };
  }
  const get = async (path, query) =>
    (await send('GET', query ? `${path}?${new URLSearchParams(query)}` : path)).data;
  return { send, get };
}

/** For `catch`: gives back a refusal with one of these statuses. A rate limit says nothing about the request. */
export const refusalWith =
  (...statuses) =>
  (error) => {
    if (statuses.includes(error.status) && !/rate limit/i.test(error.message)) return error;
    throw error;
  };
