import { environment } from './api.js';
import { couldNotLook, judged, leftOut } from './finding.js';

const digits = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!"%\'()*+,./:;=?[]^_{|}~';

/** The marker has every character that a real one can have, but tfseal cannot read it and so ignores the comment. */
export const commentBody = `<!-- tfseal:comment:2 ${digits}-${digits} -->
A check of tfseal wrote this comment, and deletes it at once: é, e\u0301, →, ✅, 🔒, &amp;, <b>bold</b>.

\`\`\`diff
+ a tab\tand two spaces at the end${'  '}
\`\`\``;

export async function probeComment({ api, env }) {
  const given = env.ISSUE?.trim();
  if (!given) return leftOut('Give the number of an issue or pull request as `issue`.');
  const number = /^#?(\d+)$/.exec(given)?.[1];
  if (!number) return couldNotLook(`\`issue\` must be a number, and is "${given}".`);
  const { data } = await api.send('POST', `issues/${number}/comments`, { body: commentBody });
  try {
    const { body } = await api.get(`issues/comments/${data.id}`);
    if (body === commentBody) return judged(true, `All ${Buffer.byteLength(body)} bytes came back.`);
    let at = 0;
    while (body[at] === commentBody[at]) at += 1;
    const from = (text) => JSON.stringify(text.slice(at, at + 20));
    return judged(false, `At character ${at}, ${from(commentBody)} came back as ${from(body)}.`);
  } finally {
    await api.send('DELETE', `issues/comments/${data.id}`);
  }
}

export async function probeStatus({ api, env }) {
  const list = () => api.send('GET', `commits/${env.GITHUB_SHA}/statuses?per_page=100`);
  const description = `Written by run ${env.GITHUB_RUN_ID}. Its summary has the results.`;
  const before = await list();
  const status = { context: environment, state: 'success', description };
  const { data } = await api.send('POST', `statuses/${env.GITHUB_SHA}`, status);
  const after = await list();
  const found = after.data.find(({ id }) => id === data.id);
  if (!found) return couldNotLook('The list did not show the status that was written.');
  if (Number.isNaN(before.date + after.date)) return couldNotLook("GitHub's replies did not give its time.");
  // The times are whole seconds, and come from different servers.
  const time = Date.parse(found.created_at);
  const isTimely = time >= before.date - 2000 && time <= after.date + 2000;
  const author = found.creator?.login;
  return judged(
    isTimely && author === 'github-actions[bot]',
    `It is by ${author}, and its time of ${found.created_at} is ${isTimely ? 'when' : 'not when'} GitHub took it.`,
  );
}
