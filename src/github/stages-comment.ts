import { randomUUID } from 'node:crypto';
import type { LedgerEntry } from '../ledger/entry.js';
import { type Happening, happeningsIn, isApply, joinHappenings } from '../ledger/happenings.js';
import { renderMarkdown } from '../report/markdown.js';
import type { Published } from '../report/publish.js';
import { renderStages, type Report, reportsIn } from '../report/stages/page.js';
import { standingsAfter } from '../report/stages/standing.js';
import { happeningsOf, withEarlierResults } from '../report/stages/told.js';
import { ask, type GitHub } from './client.js';
import { bodyLimit, createComment, markerLine, type OwnComment, ownComments } from './comments.js';
import { unless } from './failures.js';
import { withoutMarker } from './marker.js';

/** The ID of the comment that all jobs share unless they have a `comment-id`. */
export const sharedCommentId = 'all';

export interface Telling {
  id: string;
  report: Published;
  /** The units of the report that this pull request changed, if that is known. */
  units?: readonly string[];
  create: boolean;
  /** The ledger's entries. With `reuse`, those of the last call will do. */
  entries: (options: { reuse: boolean }) => Promise<LedgerEntry[]>;
}

const mostWrites = 4;
const happeningsLimit = 30_000;

/**
 * Adds a report to the comment after the merge. GitHub has no conditional write, so a job can write over what another
 * has just written. Each therefore reads the comment and the ledger again, until it has nothing to add.
 */
export function keepStages(github: GitHub, number: number, telling: Telling): Promise<void> {
  const { api, repo } = github;
  const isIt = ({ marker }: OwnComment) => marker.slot === 'deploy' && marker.id === telling.id;
  const draft = new Draft(github, number, telling);
  return ask('comment on the pull request', 'pull-requests: write', async () => {
    for (let writes = 0; writes < mostWrites; writes++) {
      const entries = await telling.entries({ reuse: writes === 0 });
      const comments = await ownComments(github, number);
      const [first, ...twins] = comments.filter(isIt).sort((a, b) => a.id - b.id);
      // A comment can be slow to show, and must not be created again.
      if (!first && (writes > 0 || !telling.create)) return;
      const body = draft.bodyAfter(comments, first ? [first, ...twins] : [], entries);
      const isUpToDate =
        first !== undefined && withoutMarker(first.body).trim() === withoutMarker(body).trim();
      if (!first) {
        await createComment(github, number, body, async () => (await ownComments(github, number)).find(isIt));
      } else if (!isUpToDate) {
        await api.issues.updateComment({ ...repo, comment_id: first.id, body }).catch(unless(404));
      }
      for (const { id } of twins)
        await api.issues.deleteComment({ ...repo, comment_id: id }).catch(unless(404));
      if (isUpToDate) return;
    }
  });
}

/** All that one job has seen of the comment, so that what it writes next lacks none of it. */
class Draft {
  readonly #key = randomUUID().slice(0, 8);
  readonly #reports = new Map<string, Report>();
  #happenings?: Happening[];

  constructor(
    private readonly github: GitHub,
    private readonly number: number,
    private readonly telling: Telling,
  ) {}

  bodyAfter(comments: OwnComment[], copies: OwnComment[], entries: LedgerEntry[]): string {
    const { id } = this.telling;
    const { origin, runUrl } = this.github;
    const kept = copies.flatMap(({ marker }) => marker.happenings ?? []);
    const recorded = happeningsIn(entries, this.number);
    const known = [...kept, ...(this.#happenings ?? this.#own(kept, recorded, entries))];
    const happenings = joinHappenings([
      ...known,
      ...(id === sharedCommentId ? recorded : among(recorded, known)),
    ]);
    this.#happenings = happenings;
    for (const [key, text] of copies.flatMap(({ body }) => reportsIn(body))) this.#reports.set(key, text);

    const standings = standingsAfter(happenings);
    const reviews = comments.filter(
      ({ marker }) => marker.slot === 'review' && (id === sharedCommentId || id === marker.id),
    );
    const expected = [...new Set(reviews.flatMap(({ marker }) => marker.stages ?? []))];
    const current = new Set(standings.map(({ by }) => by));
    const lineOf = (some: Happening[]) =>
      markerLine({ id, slot: 'deploy', run: origin.run, happenings: some });
    let some = happenings;
    if (lineOf(some).length > happeningsLimit) some = some.filter((one) => current.has(one) || isApply(one));
    while (lineOf(some).length > happeningsLimit) some = some.slice(Math.ceil(some.length / 8));
    const head = lineOf(some);
    const stages = { happenings, standings, expected, runsUrl: runUrl.replace(/\d+$/, '') };
    return head + renderStages(stages, this.#reports, bodyLimit - head.length);
  }

  #own(kept: Happening[], recorded: Happening[], entries: LedgerEntry[]): Happening[] {
    const { report, units } = this.telling;
    const { origin, runUrl } = this.github;
    const last = kept.reduce((most, { order }) => Math.max(most, order), entries[0]?.id ?? 0);
    const place = { key: this.#key, order: last + 1 / 1024, at: new Date().toISOString(), run: origin.run };
    const own = happeningsOf(report, place, units);
    // The plan of other pull requests' units would go on waiting here, as their apply does not report to this one.
    const isOfOthers =
      report.changes &&
      !report.error &&
      !report.notes.some(({ level }) => level === 'warning') &&
      own.every((one) => one.units.every(([, state]) => state === 'unchanged'));
    const told = withEarlierResults(report, joinHappenings([...kept, ...recorded]));
    if (!isOfOthers)
      this.#reports.set(this.#key, (characters) => renderMarkdown(told, { limit: { characters }, runUrl }));
    return own;
  }
}

/** A comment with an ID of its own is about the plans that were reported in it. */
function among(recorded: Happening[], known: Happening[]): Happening[] {
  const seals = new Set(known.flatMap(({ seal }) => seal ?? []));
  return recorded.filter(({ seal }) => seal !== undefined && seals.has(seal));
}
