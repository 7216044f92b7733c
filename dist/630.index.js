export const id = 630;
export const ids = [630];
export const modules = {

/***/ 77630:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Im: () => (/* binding */ comment),
  Wx: () => (/* binding */ defaultCommentId),
  mD: () => (/* binding */ deployCommentId)
});

// EXTERNAL MODULE: ./src/base/refusal.ts
var refusal = __webpack_require__(36069);
// EXTERNAL MODULE: ./src/config/engine-settings.ts
var engine_settings = __webpack_require__(27810);
// EXTERNAL MODULE: ./src/github/client.ts
var client = __webpack_require__(96584);
// EXTERNAL MODULE: ./src/github/comments.ts
var github_comments = __webpack_require__(66645);
// EXTERNAL MODULE: ./src/github/context.ts
var context = __webpack_require__(19556);
// EXTERNAL MODULE: ./src/github/issues/own.ts
var issues_own = __webpack_require__(54868);
// EXTERNAL MODULE: ./src/github/issues/write.ts
var write = __webpack_require__(71831);
// EXTERNAL MODULE: ./src/github/pulls.ts
var pulls = __webpack_require__(74487);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/ledger/happenings.ts
var ledger_happenings = __webpack_require__(45536);
// EXTERNAL MODULE: ./src/report/markdown.ts + 6 modules
var markdown = __webpack_require__(39264);
// EXTERNAL MODULE: ./src/base/wording.ts
var wording = __webpack_require__(40697);
// EXTERNAL MODULE: ./src/report/markdown/escape.ts
var markdown_escape = __webpack_require__(19587);
// EXTERNAL MODULE: ./src/report/markdown/section.ts
var section = __webpack_require__(72857);
// EXTERNAL MODULE: ./src/base/memo.ts
var memo = __webpack_require__(59987);
// EXTERNAL MODULE: ./src/config/values.ts
var values = __webpack_require__(73750);
// EXTERNAL MODULE: ./src/report/wording.ts
var report_wording = __webpack_require__(25594);
;// CONCATENATED MODULE: ./src/report/stages/standing.ts


const isDone = ({ state }) => state === 'applied' || state === 'unchanged';
/** A plan job may name no environment where its apply job does. */
const mayBeSame = (one, other) => !one || !other || (0,values/* sameEnvironment */.iE)(one, other);
const isOlder = ({ run }, { run: other }) => run !== undefined && other !== undefined && (run.id - other.id || run.attempt - other.attempt) < 0;
/** An apply is always told, even that of an older run. A second try that is turned away is no news beside it. */
function replaces(state, by, there) {
    if ((0,ledger_happenings/* mayHaveChanged */.A7)(state))
        return true;
    if (isOlder(by, there.by))
        return false;
    if (!(0,ledger_happenings/* mayHaveChanged */.A7)(there.state))
        return true;
    if (there.state === 'applied')
        return state === 'waiting';
    if (by.command === 'plan')
        return true;
    return state === 'refused' && by.run?.id !== there.by.run?.id && by.code !== 'already-applied';
}
/** `happenings` start with the oldest. */
function standingsAfter(happenings) {
    const byName = new Map();
    const all = () => [...byName.values()].flat();
    for (const by of happenings) {
        const report = by.source === 'report' ? by.key : undefined;
        const isMoot = (one) => mayBeSame(one.environment, by.environment) && !isOlder(by, one.by) && !isDone(one);
        byName.set('', byName.get('')?.filter((one) => !isMoot(one)) ?? []);
        for (const [name, state] of by.units.length > 0 ? by.units : impliedBy(by, all())) {
            const namesakes = byName.get(name) ?? [];
            const there = namesakes.find(({ environment }) => mayBeSame(environment, by.environment));
            const next = { name, environment: by.environment ?? there?.environment, state, by, report };
            if (!there)
                byName.set(name, [...namesakes, next]);
            else if (replaces(state, by, there))
                Object.assign(there, next);
            // A job that died left no report, and that of the refused second try says how to go on.
            else if (state === 'refused' && (0,ledger_happenings/* mayHaveChanged */.A7)(there.state) && !isDone(there))
                there.report ??= report;
        }
    }
    return all();
}
/** A job that failed before it knew its units speaks for all that were still due in its environment. */
function impliedBy({ command, code, environment }, known) {
    if (code === undefined)
        return [['', 'unchanged']];
    const state = command === 'apply' ? 'refused' : 'plan-failed';
    const here = known.filter((one) => one.name !== '' && mayBeSame(one.environment, environment));
    return here.length > 0
        ? here.filter((one) => !isDone(one)).map(({ name }) => [name, state])
        : [['', state]];
}

;// CONCATENATED MODULE: ./src/report/stages/overview.ts








const words = {
    failed: { icon: '❌', text: 'Apply failed', at: 'in' },
    'plan-failed': { icon: '❌', text: 'Plan failed', at: 'in' },
    refused: { icon: '❌', text: 'Apply refused', at: 'in' },
    started: { icon: '⚠️', text: 'Apply started, with no result yet', at: 'in' },
    'not-started': { icon: '⚠️', text: 'Not applied', at: 'in' },
    remaining: { icon: '⚠️', text: 'Not applied yet', at: 'in' },
    waiting: { icon: '⏳', text: 'Waiting', at: 'in' },
    previewed: { icon: '📋', text: 'Planned as a preview', at: 'for' },
    applied: { icon: '✅', text: 'Applied', at: 'to' },
    unchanged: { icon: '✅', text: 'No changes', at: 'in' },
};
const rankOf = ({ state }) => ledger_happenings/* unitStates */.$1.indexOf(state);
const namesOf = (names) => (0,wording/* few */.H$)(names.filter(Boolean).map((name) => (0,markdown_escape/* code */.aY)((0,wording/* labelOf */.Wy)(name))), 3);
/** The standings of each environment, with the most pressing first. One that no job has come to has none. */
function byEnvironment({ standings, expected }) {
    const stages = new Map(expected.map((name) => [name, []]));
    for (const standing of standings) {
        const name = standing.environment ?? '';
        (0,memo/* addTo */.DN)(stages, [...stages.keys()].find((known) => (0,values/* sameEnvironment */.iE)(known, name)) ?? name, standing);
    }
    return [...stages].map(([name, own]) => {
        const changed = own.filter(({ state }) => state !== 'unchanged');
        return [name, (changed.length > 0 ? changed : own).toSorted((a, b) => rankOf(a) - rankOf(b))];
    });
}
function stagesHeadline(stages) {
    const all = byEnvironment(stages);
    const firsts = all.flatMap(([name, [first]]) => (first ? { name, state: first.state } : []));
    const [worst = { state: 'unchanged' }] = firsts.toSorted((a, b) => rankOf(a) - rankOf(b));
    const alike = firsts.flatMap(({ name, state }) => (state === worst.state && name ? (0,markdown_escape/* code */.aY)(name) : []));
    const ahead = all.flatMap(([name, own]) => (own.length === 0 ? (0,markdown_escape/* code */.aY)(name) : []));
    const { icon, text, at } = words[worst.state];
    const verdict = alike.length > 0 ? `${text} ${at} ${(0,wording/* few */.H$)(alike)}` : text;
    return isDone(worst) && ahead.length > 0
        ? `## ⏳ ${verdict}; not yet in ${(0,wording/* few */.H$)(ahead)}`
        : `## ${icon} ${verdict}`;
}
function runOf({ run, actor }, runsUrl) {
    if (!run)
        return `By hand${actor ? `, by ${(0,markdown_escape/* code */.aY)(actor)}` : ''}`;
    const attempt = run.attempt > 1 ? `, attempt ${run.attempt}` : '';
    return `[${run.id}${attempt}](${runsUrl}${run.id}/attempts/${run.attempt})`;
}
function stateText({ state, by }) {
    const { icon, text } = words[state];
    if (state === 'applied' && by.approvers)
        return `${icon} ${text}, approved by ${(0,markdown_escape/* code */.aY)(by.approvers)}`;
    if (state !== 'waiting')
        return `${icon} ${text}${by.code && !isDone({ state }) ? `: ${(0,markdown_escape/* code */.aY)(by.code)}` : ''}`;
    const awaited = by.awaits ? (0,markdown_escape/* prose */.CS)(`for ${by.awaits}`) : 'to be applied';
    return `${icon} ${text} ${awaited}<br>Planned ${(0,report_wording/* timeOf */.nR)(by.at)}<br>SHA-256 ${(0,markdown_escape/* code */.aY)(by.seal ?? '')}`;
}
function stagesTable(stages) {
    const all = byEnvironment(stages);
    const skipped = all.some(([name]) => name !== '') ? 0 : 1;
    const rows = all.flatMap(([name, own]) => {
        if (own.length === 0)
            return [[(0,markdown_escape/* code */.aY)(name), 'Not reached', '', '']];
        // The legs of a matrix are jobs of one run, and share a row.
        const alike = new Map();
        for (const one of own)
            (0,memo/* addTo */.DN)(alike, `${stateText(one)}\n${runOf(one.by, stages.runsUrl)}`, one);
        return [...alike].map(([cells, some]) => {
            const [state = '', run = ''] = cells.split('\n');
            return [(0,markdown_escape/* code */.aY)(name), state, namesOf(some.map((one) => one.name)), run];
        });
    });
    const head = (0,markdown_escape/* tableHead */.PP)(['Environment', 'State', 'Units', 'Run'].slice(skipped));
    return (0,section/* list */.p_)(rows, (shown) => [head, ...shown.map((cells) => (0,markdown_escape/* row */.nM)(cells.slice(skipped)))].join('\n'));
}
const results = { applied: 'Applied', failed: 'Failed', started: 'No result recorded' };
/** Every apply that may have changed something, newest first, unless the table of stages has them all. */
function appliesTable({ happenings, standings, runsUrl }) {
    const applies = happenings.filter(ledger_happenings/* isApply */.fA).reverse();
    const shown = new Set(standings.map(({ by, name }) => `${by.key} ${name}`));
    const isNews = applies.some(({ key, units }) => units.some(([name, state]) => state in results && !shown.has(`${key} ${name}`)));
    const rows = (isNews ? applies : []).map((one) => {
        const outcome = Object.entries(results).flatMap(([wanted, word]) => {
            const names = one.units.flatMap(([name, state]) => (state === wanted ? name : []));
            return names.length > 0 ? `${word}: ${namesOf(names)}` : [];
        });
        const who = (0,markdown_escape/* code */.aY)(one.approvers ?? '');
        return (0,markdown_escape/* row */.nM)([(0,report_wording/* timeOf */.nR)(one.at), (0,markdown_escape/* code */.aY)(one.environment ?? ''), outcome.join('<br>'), who, runOf(one, runsUrl)]);
    });
    const head = (0,markdown_escape/* tableHead */.PP)(['When', 'Environment', 'Result', 'Approved by', 'Run']);
    return (0,section/* list */.p_)(rows, (some) => (0,section/* paragraphs */.qN)(`**${(0,wording/* plural */.LS)(rows.length, 'attempt')} to apply this change**`, [head, ...some].join('\n')));
}

;// CONCATENATED MODULE: ./src/report/stages/page.ts





// No text of a plan can hold these, as `<!--` is defused in all of it.
const framed = (key, text) => `<!-- tfseal:report ${key} -->\n\n${text.trim()}\n\n<!-- /tfseal:report -->`;
/** The reports of the jobs in a comment, by key. */
function reportsIn(body) {
    const found = body
        .replaceAll('\r\n', '\n')
        .matchAll(/^<!-- tfseal:report ([\w-]+) -->\n\n([^]*?)\n\n<!-- \/tfseal:report -->$/gm);
    return [...found].map(([, key = '', text = '']) => [key, text]);
}
const tableLimit = 8000;
const frameLimit = 600;
const leftOut = '> ✂️ There is no room here for every report. Each is in the summary of its run.';
const fitted = ({ whole, cut }) => whole.length <= tableLimit ? whole : cut(({ length }) => length <= tableLimit);
function titleOf(own) {
    const environments = [...new Set(own.flatMap(({ environment }) => environment ?? []))];
    const names = own.flatMap(({ name }) => (name ? (0,wording/* labelOf */.Wy)(name) : []));
    const subject = [environments, names].flatMap((some) => (0,wording/* few */.H$)(some, 2) || []).join(': ');
    const what = own[0]?.by.command === 'apply' ? 'The apply' : 'The plan';
    return subject ? `${what} of ${(0,markdown_escape/* htmlCode */.h8)(subject.slice(0, 100))}` : what;
}
/** The comment after the merge: the stages, every apply, and the reports that still say how a unit stands. */
function renderStages(stages, reports, limit) {
    const top = (0,section/* paragraphs */.qN)(stagesHeadline(stages), fitted(stagesTable(stages)), fitted(appliesTable(stages)));
    const current = [...reports]
        .map(([key, report]) => {
        const own = stages.standings.filter((one) => one.report === key);
        // A report with no unit is there for its warning.
        const isOpen = own.some((one) => !isDone(one) || one.name === '');
        return { key, report, own, isOpen, place: stages.happenings.findIndex((one) => one.key === key) };
    })
        .filter(({ own }) => own.length > 0)
        .sort((a, b) => Number(b.isOpen) - Number(a.isOpen) || b.place - a.place);
    const whole = limit - top.length - leftOut.length - 8;
    const open = current.filter(({ isOpen }) => isOpen);
    const taken = open.reduce((sum, { report }) => sum + (typeof report === 'string' ? report.length : 0), 0);
    const share = Math.max(whole - taken - open.length * frameLimit, whole / (open.length + 1)) - frameLimit;
    let room = whole;
    const shown = current.flatMap(({ key, report, own, isOpen }) => {
        const text = framed(key, typeof report === 'string' ? report : report(share).replace(/^## /, '### '));
        const part = isOpen ? `---\n\n${text}` : (0,markdown_escape/* folded */.TM)(titleOf(own), text);
        if (part.length + 2 > room)
            return [];
        room -= part.length + 2;
        return part;
    });
    return `${(0,section/* paragraphs */.qN)(top, shown.length < current.length ? leftOut : undefined, ...shown)}\n`;
}

;// CONCATENATED MODULE: ./src/report/stages/told.ts


/** What a report says of some of its units, or of all, in each environment. */
function happeningsOf(report, origin, names) {
    const wanted = names && new Set(names);
    const byEnvironment = new Map();
    const isBegun = report.units.some(({ status }) => status === 'applied' || status === 'failed');
    for (const unit of report.units) {
        if (wanted && !wanted.has(unit.name))
            continue;
        (0,memo/* addTo */.DN)(byEnvironment, unit.environment ?? report.environment, [unit.name, stateOf(unit, report, isBegun)]);
    }
    if (byEnvironment.size === 0)
        byEnvironment.set(report.environment, []);
    const command = report.command === 'apply' ? 'apply' : 'plan';
    return [...byEnvironment].map(([environment, units]) => ({
        ...origin,
        source: 'report',
        command,
        at: (command === 'plan' ? report.seal?.createdAt : undefined) ?? origin.at,
        environment,
        seal: report.seal?.sha256,
        approvers: report.approval?.approver,
        awaits: report.nextSteps.find(({ awaits }) => awaits && awaits.environment === environment)?.awaits?.what,
        code: report.error?.code,
        units,
    }));
}
function stateOf({ status }, { command, error, seal }, isBegun) {
    if (status === 'no-changes')
        return 'unchanged';
    if (command !== 'apply')
        return error ? 'plan-failed' : seal ? 'waiting' : 'previewed';
    if (status === 'applied' || status === 'failed')
        return status;
    if (error && !isBegun)
        return 'refused';
    return status === 'remaining' ? status : 'not-started';
}
/** A job that finds its plan spent has started nothing, but the job before it has. */
function withEarlierResults(report, happenings) {
    const ofSeal = happenings.filter(({ seal }) => seal !== undefined && seal === report.seal?.sha256);
    const states = new Map(ofSeal.flatMap(({ units }) => units.filter(([, state]) => (0,ledger_happenings/* mayHaveChanged */.A7)(state))));
    const units = report.units.map((unit) => {
        const state = states.get(unit.name);
        if (!state || unit.status !== 'not-started')
            return unit;
        return { ...unit, status: state === 'applied' ? 'applied' : 'failed' };
    });
    return { ...report, units };
}

// EXTERNAL MODULE: ./src/github/failures.ts
var failures = __webpack_require__(8112);
// EXTERNAL MODULE: ./src/github/marker.ts + 1 modules
var marker = __webpack_require__(34309);
;// CONCATENATED MODULE: ./src/github/stages-comment.ts










/** The ID of the comment that all jobs share unless they have a `comment-id`. */
const sharedCommentId = 'all';
const mostWrites = 4;
const happeningsLimit = 30_000;
/**
 * Adds a report to the comment after the merge. GitHub has no conditional write, so a job can write over what another
 * has just written. Each therefore reads the comment and the ledger again, until it has nothing to add.
 */
function keepStages(github, number, telling) {
    const { api, repo } = github;
    const isIt = ({ marker }) => marker.slot === 'deploy' && marker.id === telling.id;
    const draft = new Draft(github, number, telling);
    return (0,client/* ask */.kA)('comment on the pull request', 'pull-requests: write', async () => {
        for (let writes = 0; writes < mostWrites; writes++) {
            const entries = await telling.entries({ reuse: writes === 0 });
            const comments = await (0,github_comments/* ownComments */.D5)(github, number);
            const [first, ...twins] = comments.filter(isIt).sort((a, b) => a.id - b.id);
            // A comment can be slow to show, and must not be created again.
            if (!first && (writes > 0 || !telling.create))
                return;
            const body = draft.bodyAfter(comments, first ? [first, ...twins] : [], entries);
            const isUpToDate = first !== undefined && (0,marker/* withoutMarker */.rR)(first.body).trim() === (0,marker/* withoutMarker */.rR)(body).trim();
            if (!first) {
                await (0,github_comments/* createComment */.eT)(github, number, body, async () => (await (0,github_comments/* ownComments */.D5)(github, number)).find(isIt));
            }
            else if (!isUpToDate) {
                await api.issues.updateComment({ ...repo, comment_id: first.id, body }).catch((0,failures/* unless */.NJ)(404));
            }
            for (const { id } of twins)
                await api.issues.deleteComment({ ...repo, comment_id: id }).catch((0,failures/* unless */.NJ)(404));
            if (isUpToDate)
                return;
        }
    });
}
/** All that one job has seen of the comment, so that what it writes next lacks none of it. */
class Draft {
    github;
    number;
    telling;
    #key = (0,external_node_crypto_.randomUUID)().slice(0, 8);
    #reports = new Map();
    #happenings;
    constructor(github, number, telling) {
        this.github = github;
        this.number = number;
        this.telling = telling;
    }
    bodyAfter(comments, copies, entries) {
        const { id } = this.telling;
        const { origin, runUrl } = this.github;
        const kept = copies.flatMap(({ marker }) => marker.happenings ?? []);
        const recorded = (0,ledger_happenings/* happeningsIn */.x3)(entries, this.number);
        const known = [...kept, ...(this.#happenings ?? this.#own(kept, recorded, entries))];
        const happenings = (0,ledger_happenings/* joinHappenings */.i4)([
            ...known,
            ...(id === sharedCommentId ? recorded : among(recorded, known)),
        ]);
        this.#happenings = happenings;
        for (const [key, text] of copies.flatMap(({ body }) => reportsIn(body)))
            this.#reports.set(key, text);
        const standings = standingsAfter(happenings);
        const reviews = comments.filter(({ marker }) => marker.slot === 'review' && (id === sharedCommentId || id === marker.id));
        const expected = [...new Set(reviews.flatMap(({ marker }) => marker.stages ?? []))];
        const current = new Set(standings.map(({ by }) => by));
        const lineOf = (some) => (0,github_comments/* markerLine */.B_)({ id, slot: 'deploy', run: origin.run, happenings: some });
        let some = happenings;
        if (lineOf(some).length > happeningsLimit)
            some = some.filter((one) => current.has(one) || (0,ledger_happenings/* isApply */.fA)(one));
        while (lineOf(some).length > happeningsLimit)
            some = some.slice(Math.ceil(some.length / 8));
        const head = lineOf(some);
        const stages = { happenings, standings, expected, runsUrl: runUrl.replace(/\d+$/, '') };
        return head + renderStages(stages, this.#reports, github_comments/* bodyLimit */.kR - head.length);
    }
    #own(kept, recorded, entries) {
        const { report, units } = this.telling;
        const { origin, runUrl } = this.github;
        const last = kept.reduce((most, { order }) => Math.max(most, order), entries[0]?.id ?? 0);
        const place = { key: this.#key, order: last + 1 / 1024, at: new Date().toISOString(), run: origin.run };
        const own = happeningsOf(report, place, units);
        // The plan of other pull requests' units would go on waiting here, as their apply does not report to this one.
        const isOfOthers = report.changes &&
            !report.error &&
            !report.notes.some(({ level }) => level === 'warning') &&
            own.every((one) => one.units.every(([, state]) => state === 'unchanged'));
        const told = withEarlierResults(report, (0,ledger_happenings/* joinHappenings */.i4)([...kept, ...recorded]));
        if (!isOfOthers)
            this.#reports.set(this.#key, (characters) => (0,markdown/* renderMarkdown */.G)(told, { limit: { characters }, runUrl }));
        return own;
    }
}
/** A comment with an ID of its own is about the plans that were reported in it. */
function among(recorded, known) {
    const seals = new Set(known.flatMap(({ seal }) => seal ?? []));
    return recorded.filter(({ seal }) => seal !== undefined && seals.has(seal));
}

// EXTERNAL MODULE: ./src/seal/coverage.ts
var coverage = __webpack_require__(58243);
;// CONCATENATED MODULE: ./src/actions/comment.ts










function defaultCommentId(github, settings) {
    const subject = settings['working-directory'] ?? settings.units ?? [];
    return [
        github.workflow,
        settings.environment ?? '',
        settings.workspace ?? (0,engine_settings/* namedIn */.$P)(settings.engine) ?? '',
        ...subject,
    ].join('/');
}
/** After the merge all jobs share one comment, unless they are told apart. */
const deployCommentId = (settings) => settings['comment-id'] ?? sharedCommentId;
/**
 * Keeps the report on each pull request of the audience: with a `heading` in a comment of its own, or else in the
 * comment after the merge. A failure is only a note: the summary remains.
 */
async function comment(github, settings, report, { audience, heading, ledger, comparer }) {
    const { origin, payload } = github;
    if (origin.event === 'issues' && !settings['pr-number'])
        return answerIssue(github, settings, report, audience.id);
    const when = settings['comment-pr'] ?? 'always';
    if (when === 'never' || origin.event === 'merge_group')
        return undefined;
    const isRemoval = report.notes.some(({ way }) => way?.kind === 'destroy-removed');
    const create = when === 'always' || report.changes || isRemoval || report.error !== undefined;
    const failures = [];
    const failed = (error) => void failures.push(error);
    const own = settings['pr-number'] ?? payload.pull_request?.number;
    const numbers = own === undefined ? [] : [own];
    for (const commit of own === undefined ? audience.commits : [])
        numbers.push(...((await (0,pulls/* pullFinder */.YU)(github).of(commit, audience.line).catch(failed)) ?? []));
    const failedLookups = failures.length;
    const places = new Map(numbers.map((number) => [number, undefined]));
    for (const { number, units } of audience.pulls)
        if (!places.has(number))
            places.set(number, units);
    const { id } = audience;
    const compare = comparer && ((existing) => comparer(existing?.marker));
    const entries = entriesOf(ledger);
    const newestFirst = [...places].sort(([a], [b]) => b - a);
    for (const [index, [number, units]] of newestFirst.entries()) {
        if (index > 0 && (0,github_comments/* isShortOfRequests */.ur)(github)) {
            const untold = (0,coverage/* pullsLabel */.Rd)(newestFirst.slice(index).map(([other]) => other));
            const message = `There is no comment on ${untold}, as the token has few requests left this hour. The job summary has the report.`;
            return { level: 'warning', message };
        }
        const keeping = heading
            ? (0,github_comments/* keepComment */.Xz)(github, number, { ...heading, id, run: origin.run }, report, { create, compare })
            : keepStages(github, number, { id, report, units, create, entries });
        // One pull request may be locked, and the others are still to hear.
        await keeping.catch(failed);
        if (failures.length - failedLookups >= mostFailures)
            break;
    }
    return failures.length > 0 ? noteOf(failures[0], github, places.size) : undefined;
}
const mostFailures = 3;
/** What the step read before it acted is too old. If the ledger cannot be read, the comment keeps what it has. */
function entriesOf(ledger) {
    let isFresh = false;
    return async ({ reuse }) => {
        const history = await ledger?.read({ reuse: reuse && isFresh }).catch(() => undefined);
        isFresh = true;
        return history?.entries ?? [];
    };
}
function noteOf(error, github, places) {
    const { message, remedy } = (0,refusal/* toFailure */.w2)(error);
    const restricted = (0,context/* isFork */.B0)(github)
        ? 'a fork'
        : github.payload.sender?.login === 'dependabot[bot]'
            ? 'Dependabot'
            : undefined;
    const lack = places > 1 ? 'Not every pull request has a comment.' : 'There is no comment.';
    return restricted && error instanceof client/* NotPermitted */.Cn
        ? {
            level: 'notice',
            message: `There is no comment, because a pull request from ${restricted} gets a read-only token. The job summary has the report.`,
        }
        : { level: 'warning', message: `${lack} ${message} ${remedy} Or set \`comment-pr: never\`.` };
}
/** Each closing of an issue of ours gets one comment, with the plan and then the result. */
async function answerIssue(github, settings, report, id) {
    const { run } = github.origin;
    try {
        const issue = await (0,issues_own/* issueOfEvent */.zK)(github);
        if (!issue)
            return undefined;
        // The same hand change may be made again, and a re-run must not revert that on the old approval.
        if (report.approval?.mode === 'issue' &&
            !issue.open &&
            report.units.some(({ status }) => status === 'applied'))
            await (0,write/* resolveIssue */.oy)(github, issue, 'The plan was applied.');
        if (settings['comment-pr'] === 'never' || (report.units.length === 0 && !report.error))
            return undefined;
        const own = { slot: 'deploy', id: `${id}/${run.id}`, run };
        await (0,github_comments/* keepComment */.Xz)(github, issue.number, own, report, { create: true, on: 'issue' });
        return undefined;
    }
    catch (error) {
        const { message, remedy } = (0,refusal/* toFailure */.w2)(error);
        return { level: 'warning', message: `The issue does not show this result. ${message} ${remedy}` };
    }
}


/***/ }),

/***/ 71831:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ko: () => (/* binding */ createIssue),
/* harmony export */   V$: () => (/* binding */ footerOf),
/* harmony export */   iB: () => (/* binding */ rewriteIssue),
/* harmony export */   oy: () => (/* binding */ resolveIssue),
/* harmony export */   wS: () => (/* binding */ closeIssue)
/* harmony export */ });
/* harmony import */ var _base_printable_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76954);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96584);
/* harmony import */ var _comments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66645);
/* harmony import */ var _marker_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34309);
/* harmony import */ var _own_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54868);





const titleLimit = 256;
const roomForResolution = 500;
const footerOf = ({ runUrl }, notify) => `\n\n${[`[Workflow run](${runUrl})`, notify.join(' ')].filter(Boolean).join(' · ')}\n`;
function bodyOf({ markerKind, marker, text, notify }, github) {
    const first = (0,_marker_js__WEBPACK_IMPORTED_MODULE_2__/* .writeMarker */ .en)(markerKind, marker);
    const last = footerOf(github, notify);
    return first + text(_comments_js__WEBPACK_IMPORTED_MODULE_1__/* .bodyLimit */ .kR - first.length - last.length - roomForResolution) + last;
}
function createIssue(github, title, labels, draft) {
    const { api, repo } = github;
    const body = bodyOf(draft, github);
    const find = async () => {
        const { issues, rollUps } = await (0,_own_js__WEBPACK_IMPORTED_MODULE_3__/* .ownIssues */ .J7)(github);
        const stored = [...issues, ...rollUps].find((issue) => issue.open && issue.body.trim() === body.trim());
        return stored && { ...stored, marker: draft.marker };
    };
    return (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .ask */ .kA)('open an issue', 'issues: write', () => (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .createOnce */ .Ur)(async (once) => {
        const { data } = await api.issues.create({
            ...repo,
            title: (0,_base_printable_js__WEBPACK_IMPORTED_MODULE_4__/* .head */ .d5)(title, titleLimit),
            body,
            labels,
            ...once,
        });
        return (0,_own_js__WEBPACK_IMPORTED_MODULE_3__/* .ownIssueOf */ .tN)(data, draft.marker);
    }, find));
}
/** Text, labels and state change in one request, so that no approval can fall between them. */
async function rewriteIssue(github, number, labels, draft) {
    const { api, repo } = github;
    return (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .ask */ .kA)('edit an issue', 'issues: write', () => api.issues.update({ ...repo, issue_number: number, state: 'open', labels, body: bodyOf(draft, github) }));
}
async function closeIssue(github, number, body, labels) {
    const { api, repo } = github;
    await (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .ask */ .kA)('close an issue', 'issues: write', () => api.issues.update({
        ...repo,
        issue_number: number,
        state: 'closed',
        state_reason: 'completed',
        body,
        labels,
    }));
}
/** Closes an issue and takes its fingerprint out. The finding stays readable below the resolution. */
function resolveIssue(github, issue, how, labels) {
    const marker = (0,_marker_js__WEBPACK_IMPORTED_MODULE_2__/* .writeMarker */ .en)('issue', { ...issue.marker, reviewed: undefined, resolved: true });
    const resolution = issue.marker.resolved ? '' : `> ✅ ${how} [Workflow run](${github.runUrl})\n\n`;
    return closeIssue(github, issue.number, (0,_base_printable_js__WEBPACK_IMPORTED_MODULE_4__/* .head */ .d5)(marker + resolution + (0,_marker_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutMarker */ .rR)(issue.body), _comments_js__WEBPACK_IMPORTED_MODULE_1__/* .bodyLimit */ .kR), labels);
}


/***/ })

};
