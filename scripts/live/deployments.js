import { randomBytes, randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { environment, Refused, refusalWith } from './api.js';
import { judged } from './finding.js';

/** A piece of a ledger entry, with its envelope. */
export const neededBytes = 60_200;
const largerBytes = [65_535, 70_000, 262_144, 1_048_576];
/** The pauses with which an apply looks for its own entry. */
const pausesMs = [0, 1000, 2000];

/** Deployments that are made as the ledger's are, but under another environment and a task of their own. */
function scratchList({ api, env }) {
  const scope = { environment, task: `${environment}-${randomUUID()}` };
  const fixed = {
    ref: env.GITHUB_SHA,
    auto_merge: false,
    required_contexts: [],
    production_environment: false,
  };
  const add = async (payload = {}) =>
    (await api.send('POST', 'deployments', { ...scope, ...fixed, payload })).data.id;
  const page = (query) => api.get('deployments', { ...scope, per_page: 100, ...query });
  async function showing(...ids) {
    for (const [tries, pause] of pausesMs.entries()) {
      await sleep(pause);
      const listed = await page();
      if (ids.every((id) => listed.some((one) => one.id === id))) return { listed, isAtOnce: tries === 0 };
    }
    return undefined;
  }
  async function settled(...ids) {
    const shown = await showing(...ids);
    if (!shown) throw new Error('The list did not show the deployments that were written.');
    return shown.listed;
  }
  return { add, page, showing, settled };
}

export async function probePayload(context) {
  const list = scratchList(context);
  const kept = [];
  async function faultAt(bytes) {
    const data = randomBytes(bytes)
      .toString('base64')
      .slice(0, bytes - '{"data":""}'.length);
    const id = await list.add({ data }).catch(refusalWith(400, 413, 422));
    if (id instanceof Refused) return id.message;
    const { payload } = (await list.settled(id)).find((one) => one.id === id);
    return payload.data === data ? undefined : 'It came back changed.';
  }
  const count = (bytes) => `${bytes.toLocaleString('en')} bytes`;
  const soFar = () => (kept.length > 0 ? `A payload of ${count(kept.at(-1))} came back whole. ` : '');
  for (const bytes of [neededBytes, ...largerBytes]) {
    // Past what tfseal needs, any error only marks the limit.
    const fault = await faultAt(bytes).catch((error) => {
      if (bytes === neededBytes) throw error;
      return error.message;
    });
    if (fault) return judged(kept.length > 0, `${soFar()}One of ${count(bytes)} did not. ${fault}`);
    kept.push(bytes);
  }
  return judged(true, `${soFar()}No larger one was tried.`);
}

export async function probeOrder(context) {
  const list = scratchList(context);
  const ids = [];
  while (ids.length < 5) ids.push(await list.add());
  // An order by the last change would now put the oldest first.
  await context.api.send('POST', `deployments/${ids[0]}/statuses`, { state: 'inactive' });
  await list.settled(...ids);
  const listed = [];
  for (const page of [1, 2, 3]) listed.push(...(await list.page({ per_page: 2, page })));
  const order = listed.map(({ id }) => ids.indexOf(id) + 1).join(', ');
  const isRising = ids.every((id, index) => index === 0 || id > ids[index - 1]);
  return judged(
    isRising && order === '5, 4, 3, 2, 1',
    `Five writes got ${isRising ? 'rising' : 'unordered'} IDs, and three pages listed them as ${order}.`,
  );
}

/** Two writers race, as two applies do. The one with the higher ID must see the other, or both would go on. */
export async function probeVisibility(context) {
  const list = scratchList(context);
  async function write() {
    const id = await list.add();
    return { id, ...(await list.showing(id)) };
  }
  const writes = [];
  while (writes.length < 6) writes.push(...(await Promise.all([write(), write()])));
  const unseen = writes.filter(({ listed }) => !listed);
  const blind = writes.filter(
    ({ id, listed }) =>
      listed && writes.some((other) => other.id < id && !listed.some((one) => one.id === other.id)),
  );
  const atOnce = writes.filter(({ isAtOnce }) => isAtOnce);
  return judged(
    unseen.length + blind.length === 0,
    `Of ${writes.length} writes in racing pairs, ${atOnce.length} showed at once, ${unseen.length} did not show in time, and ${blind.length} showed before one with a lower ID.`,
  );
}
