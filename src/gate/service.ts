import pRetry from 'p-retry';
import { request } from '../base/http.js';
import { stringifyJson, tryParseJson } from '../base/json.js';
import { megabyte } from '../base/text.js';
import type { Job } from '../config/job.js';
import { rootCauseOf, within } from './deadline.js';
import { decisionSchema, rejectionSchema } from './protocol.js';
import { redactJson } from './redact.js';
import { denial, type Remark, type Subject } from './subject.js';

export interface Service {
  url: string;
  seconds: number;
  idToken?: (audience: string) => Promise<string>;
}

const largestAnswer = 20 * megabyte;
const passing = [429, 502, 503, 504];
const retries = 2;

export async function askService(
  job: Job,
  service: Service,
  { unit, plan, mocks }: Subject,
): Promise<Remark[]> {
  const { origin } = new URL(service.url);
  const body = stringifyJson({ unit, mocks, plan: redactJson(plan.raw, job.redactor) });
  try {
    return await within(service.seconds, job, async (signal) => {
      const token = process.env.TFSEAL_GATE_TOKEN?.trim() || (await service.idToken?.(origin));
      if (token) job.redactor.add([token]);
      const headers = {
        'content-type': 'application/json',
        ...(token && { authorization: `Bearer ${token}` }),
      };
      // A redirect would take the plan to an address that nobody configured.
      return remarksOf(
        await post(service.url, { method: 'POST', headers, body, redirect: 'manual', signal }, signal),
      );
    });
  } catch (error) {
    return [
      denial('service', 'no-decision', `The service at ${origin} gave no decision: ${rootCauseOf(error)}.`),
    ];
  }
}

function post(url: string, options: RequestInit, signal: AbortSignal): Promise<Response> {
  const send = async (attempt: number) => {
    const response = await request(url, options);
    if (attempt > retries || !passing.includes(response.status)) return response;
    await response.body?.cancel();
    throw new Error(`it answered ${response.status}`);
  };
  return pRetry(send, { retries, minTimeout: 250, factor: 4, signal });
}

async function remarksOf(response: Response): Promise<Remark[]> {
  const answer = tryParseJson(await textOf(response));
  if (response.status !== 200) {
    const error = rejectionSchema.safeParse(answer).data?.error;
    throw new Error(
      `it answered ${response.status}${error ? `. ${error.message} ${error.remedy}`.trimEnd() : ''}`,
    );
  }
  const decision = decisionSchema.safeParse(answer).data;
  if (!decision) throw new Error('its answer is not JSON with `allow` set to true or false');
  const remarks = decision.findings.map(({ layer, rule, ...finding }): Remark => ({
    ...finding,
    layer: 'service',
    rule: layer === undefined || layer === rule ? rule : `${layer}/${rule}`,
  }));
  if (decision.allow || remarks.some(({ severity }) => severity === 'deny')) return remarks;
  return [...remarks, denial('service', 'decision', 'The service denied this unit, and gave no reason.')];
}

async function textOf({ body }: Response): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const stream: AsyncIterable<Uint8Array> | [] = body ?? [];
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > largestAnswer) throw new Error('its answer is larger than 20 MB');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}
