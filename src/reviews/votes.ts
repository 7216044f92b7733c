import type { Discounted, Showing, Vote } from './model.js';

/** What one person says of one thing: a unit's plan, or the guarded files. */
export interface Voice {
  login: string;
  says: 'approves' | 'objects' | Extract<Discounted['why'], 'lapsed' | 'unseen' | 'spent' | 'dismissed'>;
}

export const loginKey = (login: string) => login.toLowerCase();

/** Each person's latest review that takes a side. A dismissed one brings back none before it. */
export function inForce(votes: readonly Vote[]): Vote[] {
  const sided = votes.filter(({ state }) => state !== 'commented' && state !== 'pending');
  return [...new Map(sided.sort((a, b) => a.at - b.at).map((vote) => [loginKey(vote.login), vote])).values()];
}

/** An approval holds only if the reviewer cannot have been reading anything but this fingerprint. */
export function bindingOf(
  vote: Vote,
  showings: readonly Showing[],
  id: string,
  fingerprint: string | undefined,
): Voice['says'] {
  const seen = showings.map(({ seenBy }) => seenBy(vote).map((fingerprints) => fingerprints[id]));
  const isBound = (all: (string | undefined)[]) => all.length > 0 && all.every((one) => one === fingerprint);
  if (fingerprint !== undefined && seen.some(isBound)) return 'approves';
  return seen.flat().some((one) => one !== undefined && one !== fingerprint) ? 'lapsed' : 'unseen';
}

export function voicesOf(votes: readonly Vote[], ofApproval: (vote: Vote) => Voice['says']): Voice[] {
  return inForce(votes).map((vote) => ({
    login: vote.login,
    says: vote.state === 'approved' ? ofApproval(vote) : vote.state === 'dismissed' ? 'dismissed' : 'objects',
  }));
}
