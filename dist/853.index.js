export const id = 853;
export const ids = [853];
export const modules = {

/***/ 4853:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  driftAction: () => (/* binding */ driftAction)
});

// EXTERNAL MODULE: ./src/base/events.ts
var events = __webpack_require__(71128);
// EXTERNAL MODULE: ./src/base/wording.ts
var wording = __webpack_require__(40697);
// EXTERNAL MODULE: ./src/config/to-request.ts
var to_request = __webpack_require__(98017);
// EXTERNAL MODULE: ./src/drift/drift.ts + 1 modules
var drift = __webpack_require__(45792);
// EXTERNAL MODULE: ./src/github/context.ts
var context = __webpack_require__(19556);
// EXTERNAL MODULE: ./src/report/drift/wording.ts
var drift_wording = __webpack_require__(16806);
// EXTERNAL MODULE: ./src/report/fold/fold.ts + 5 modules
var fold = __webpack_require__(91343);
// EXTERNAL MODULE: ./src/github/marker.ts
var github_marker = __webpack_require__(14329);
// EXTERNAL MODULE: ./src/kinds/unit.ts
var kinds_unit = __webpack_require__(38873);
// EXTERNAL MODULE: ./src/report/markdown/attention.ts
var attention = __webpack_require__(40372);
// EXTERNAL MODULE: ./src/report/markdown/budget.ts
var budget = __webpack_require__(14821);
// EXTERNAL MODULE: ./src/report/markdown/diffs.ts
var diffs = __webpack_require__(97318);
// EXTERNAL MODULE: ./src/report/markdown/escape.ts
var markdown_escape = __webpack_require__(19587);
// EXTERNAL MODULE: ./src/report/markdown/overview.ts
var overview = __webpack_require__(66167);
// EXTERNAL MODULE: ./src/report/markdown/section.ts
var section = __webpack_require__(72857);
// EXTERNAL MODULE: ./src/report/wording.ts
var report_wording = __webpack_require__(25594);
// EXTERNAL MODULE: ./src/report/drift/sections.ts
var sections = __webpack_require__(5888);
;// CONCATENATED MODULE: ./src/report/drift/issue.ts









const named = (addresses) => (0,wording/* few */.H$)(addresses.map(markdown_escape/* code */.aY), 10);
const driftText = {
    lead: (name) => `${name} does not match its code.`,
    advice: ({ drift }) => {
        const atRisk = drift?.atRisk ?? [];
        const stop = atRisk.length > 0
            ? `**Stop. This plan destroys data** in ${named(atRisk)}. Do not apply it before the owners of that data agree and it has a backup. The gate denies it without an exception.`
            : '**Stop**, if the plan would destroy data, and ask its owners first. Nothing that tfseal knows to hold data is destroyed here.';
        const answers = [
            '**Revert**, if the code is right: apply the plan below. If the repository has the workflow for it, add the label `terraform/apply`, then close this issue.',
            '**Codify**, if the change is right: open a pull request that puts it into the code. The first clean check closes this issue.',
        ];
        const ordered = atRisk.length > 0 ? [stop, ...answers] : [...answers, stop];
        return `### What to do\n\n${ordered.map((answer) => `- ${answer}`).join('\n')}`;
    },
};
const driftErrorText = {
    lead: (name) => `${name} could not be checked, so nobody knows whether it has drifted.`,
    advice: () => 'The first check that succeeds closes this issue.',
};
/** The comment on an open issue whose finding has grown by these addresses. */
function growthText({ objects, atRisk }) {
    const others = objects.filter((address) => !atRisk.includes(address));
    return (0,section/* paragraphs */.qN)(atRisk.length > 0 ? `**Stop. The plan now destroys data** in ${named(atRisk)}.` : undefined, others.length > 0 ? `The plan now also changes ${named(others)}.` : undefined, 'The text of this issue has the whole plan.');
}
/** The body of the issue about one unit of a report, in at most `limit` characters. */
function renderIssue(report, unit, text, limit) {
    const alone = { ...report, units: [unit] };
    const environment = unit.environment ?? report.environment;
    const plan = (0,report_wording/* planLineOf */.nX)(unit);
    const lead = (0,section/* fixed */.Zu)([
        text.lead((0,markdown_escape/* code */.aY)((0,wording/* labelOf */.Wy)(unit.name))),
        plan && `**Plan: ${plan}.**`,
        environment && `Environment ${(0,markdown_escape/* code */.aY)(environment)}.`,
        report.commit && `Found at commit ${(0,markdown_escape/* code */.aY)(report.commit.slice(0, 7))}.`,
    ]
        .filter(Boolean)
        .join(' '));
    const advice = (0,section/* fixed */.Zu)(text.advice(unit));
    const { cause, detail } = (0,overview/* failure */.V2)(unit.error);
    const [objects, losses, concerns] = [(0,sections/* driftedObjects */.J1)(alone), (0,attention/* destroys */.o8)(alone), (0,attention/* otherConcerns */.sf)(alone)];
    const diff = (0,diffs/* diffs */.J)(alone, limit);
    const cost = (part) => (part === '' ? 0 : part.length + 2);
    const layout = (0,budget/* byPriority */.mu)([lead, advice, cause, losses, objects, concerns, detail, ...diff], limit, cost);
    const inOrder = [lead, cause, detail, objects, losses, concerns, advice, ...diff];
    return (0,section/* paragraphs */.qN)(...inOrder.map((section) => layout.get(section)));
}

// EXTERNAL MODULE: ./src/report/publish.ts
var publish = __webpack_require__(4617);
// EXTERNAL MODULE: ./src/base/digest.ts
var digest = __webpack_require__(42857);
// EXTERNAL MODULE: ./src/base/refusal.ts
var refusal = __webpack_require__(36069);
// EXTERNAL MODULE: ./src/config/engine-settings.ts
var engine_settings = __webpack_require__(27810);
// EXTERNAL MODULE: ./src/base/memo.ts
var memo = __webpack_require__(59987);
// EXTERNAL MODULE: ./src/config/values.ts
var values = __webpack_require__(73750);
;// CONCATENATED MODULE: ./src/github/issues/allowance.ts
// GitHub allows 80 creations a minute and 500 an hour. The rest is left to roll-ups and to other workflows.
const creationsAtOnce = 20;
const creationsInHour = 100;
// The client sends one edit a second.
const mostEdits = 100;
const minuteMs = 60_000;
/** How much one run may still write. The legs of a matrix share GitHub's limits, but cannot talk to each other. */
class Allowance {
    #creations;
    #edits = mostEdits;
    #lastNumber;
    constructor({ issues, rollUps }, now) {
        const within = (ms) => [...issues, ...rollUps].filter(({ createdAt }) => now - createdAt < ms).length;
        this.#creations = Math.min(creationsAtOnce - within(minuteMs), creationsInHour - within(60 * minuteMs));
    }
    get mayCreate() {
        return this.#creations > 0;
    }
    /** A gap in the numbers shows what other legs have created meanwhile. */
    created(number) {
        this.#creations -= Math.max(1, number - (this.#lastNumber ?? number));
        this.#lastNumber = number;
    }
    commented() {
        this.#creations -= 1;
    }
    takeEdit() {
        return this.#edits-- > 0;
    }
    /** After a failed write, more would most likely fail too. */
    exhaust() {
        this.#creations = 0;
        this.#edits = 0;
    }
}

// EXTERNAL MODULE: ./src/github/client.ts
var client = __webpack_require__(96584);
// EXTERNAL MODULE: ./src/github/issues/write.ts
var write = __webpack_require__(71831);
;// CONCATENATED MODULE: ./src/github/issues/growth.ts





// Each costs about 6 characters of the body.
const mostTold = 500;
/** What a finding adds to all that its open issue has held, and the marker's record of both. */
function growthOf(now, issue) {
    const before = issue?.open ? issue.marker.told : undefined;
    if (!now)
        return { told: before };
    const [objects, atRisk] = [added(now.objects, before?.objects), added(now.atRisk, before?.atRisk)];
    const told = { objects: objects.told, atRisk: atRisk.told };
    // GitHub itself announces an issue that is opened or reopened.
    if (!issue?.open)
        return { told };
    // With no record, any object may be an old one. A loss of data is worth the risk of saying it again.
    const news = { objects: before ? objects.fresh : [], atRisk: atRisk.fresh };
    return { told, news: news.objects.length + news.atRisk.length > 0 ? news : undefined };
}
/** What cannot be recorded is not news, or it would be news again with every edit. */
function added(addresses, before = []) {
    const markOf = (address) => (0,digest/* sha256Of */.B)(address).slice(0, 8);
    const known = new Set(before);
    const unknown = [...new Set(addresses)].filter((address) => !known.has(markOf(address)));
    const fresh = unknown.slice(0, Math.max(0, mostTold - before.length));
    return { fresh, told: [...before, ...fresh.map(markOf)] };
}
/** GitHub announces a comment, and no edit. A run that failed after it leaves the body as it was, so that names it. */
async function announce(github, issue, news, notify) {
    const { api, repo } = github;
    const on = { ...repo, issue_number: issue.number };
    const marker = (0,github_marker/* writeMarker */.en)('growth', { of: (0,digest/* sha256Of */.B)(JSON.stringify([issue.body, news])).slice(0, 16) });
    const body = marker + growthText(news) + (0,write/* footerOf */.V$)(github, notify);
    const find = async () => {
        for (const comment of await api.paginate(api.issues.listComments, { ...on, per_page: 100 }))
            if (comment.body?.startsWith(marker.trim()) && (await github.isSelf(comment.user?.login)))
                return comment;
        return undefined;
    };
    await (0,client/* ask */.kA)('comment on an issue', 'issues: write', async () => {
        if (await find())
            return;
        await (0,client/* createOnce */.Ur)((once) => api.issues.createComment({ ...on, body, ...once }), find).catch((error) => {
            // A locked issue takes no comment, and must still be edited. A missing permission shows in that edit.
            if (!(0,client/* isForbidden */.US)(error))
                throw error;
        });
    });
}

// EXTERNAL MODULE: ./src/github/issues/own.ts
var issues_own = __webpack_require__(54868);
;// CONCATENATED MODULE: ./src/github/issues/roll-up.ts






// So many lines and their marker fit into one body.
const mostLines = 200;
/** Lists the findings that got no issue of their own, and strikes those that need no line any more. */
async function keepRollUps(github, rollUps, subjects, kept, { rollUp: kind, notify }) {
    const checked = new Map(subjects.map((subject) => [(0,issues_own/* keyOf */.TN)(subject.kind.name, subject.id), subject]));
    const subjectOf = (line) => checked.get((0,issues_own/* keyOf */.TN)(line.kind, line.id));
    const isSettled = (line) => Boolean(subjectOf(line)?.finding ?? subjectOf(line)?.resolution);
    const draftOf = (scope, lines) => ({
        markerKind: 'roll-up',
        marker: { scope, lines },
        notify,
        text: (limit) => textOf(lines, limit),
    });
    const update = async (issue, lines) => {
        const { scope, lines: before } = issue.marker;
        if (lines.length === 0) {
            const body = `${(0,github_marker/* writeMarker */.en)('roll-up', { scope, lines })}> ✅ Each finding has its own issue now, or is gone.\n`;
            if (issue.open || before.length > 0)
                await (0,write/* closeIssue */.wS)(github, issue.number, body);
        }
        else if (JSON.stringify(lines) !== JSON.stringify(before) || (!issue.open && scope === kind.scope)) {
            await (0,write/* rewriteIssue */.iB)(github, issue.number, issue.labels, draftOf(scope, lines));
        }
    };
    const own = rollUps.filter(({ marker }) => marker.scope === kind.scope);
    const undecided = own
        .flatMap(({ marker }) => marker.lines)
        .filter((line) => subjectOf(line) && !isSettled(line));
    const waiting = kept.postponed.flatMap(({ kind: { name }, id, unit, finding }) => finding ? { kind: name, id, unit, summary: finding.summary } : []);
    const lines = [...waiting, ...undecided].toSorted((a, b) => a.unit.localeCompare(b.unit, 'en') || a.kind.localeCompare(b.kind, 'en'));
    for (let page = 0; page < own.length || page * mostLines < lines.length; page += 1) {
        const part = lines.slice(page * mostLines, (page + 1) * mostLines);
        const existing = own[page];
        if (existing)
            await update(existing, part);
        const issue = existing ?? (await (0,write/* createIssue */.Ko)(github, kind.title, kind.labels, draftOf(kind.scope, part)));
        for (const subject of part.flatMap((line) => subjectOf(line) ?? []))
            kept.links.set(subject, issue);
    }
    // The units of a leg change as units come and go, so a finding may stand in the roll-up of another scope.
    for (const issue of rollUps.filter((other) => other.open && !own.includes(other))) {
        const left = issue.marker.lines.filter((line) => !isSettled(line));
        if (left.length < issue.marker.lines.length)
            await update(issue, left);
    }
}
function textOf(lines, limit) {
    const lead = "There were more findings at once than GitHub's limits leave room for. Later runs give each its own issue, and close this one. The run's summary has the details.";
    const rows = lines.map(({ unit, kind, summary }) => (0,markdown_escape/* row */.nM)([(0,markdown_escape/* code */.aY)((0,wording/* labelOf */.Wy)(unit)), (0,markdown_escape/* prose */.CS)(kind), (0,markdown_escape/* prose */.CS)(summary)]));
    const table = (0,section/* list */.p_)(rows, (shown) => `${lead}\n\n${(0,markdown_escape/* tableHead */.PP)(['Unit', 'Kind', 'Finding'])}\n${shown.join('\n')}`);
    return table.whole.length <= limit ? table.whole : table.cut((text) => text.length <= limit);
}

;// CONCATENATED MODULE: ./src/github/issues/keeper.ts









/** Brings the issues of these subjects up to date, the first first, and closes those of removed units. */
async function keepIssues(github, subjects, options) {
    const own = await (0,issues_own/* ownIssues */.J7)(github);
    const allowance = new Allowance(own, Date.now());
    const known = new Map();
    for (const issue of own.issues)
        (0,memo/* addTo */.DN)(known, (0,issues_own/* keyOf */.TN)(issue.marker.kind, issue.marker.id), issue);
    const taken = new Set(subjects.map(({ id }) => id));
    // Only the check that wrote an issue under a former ID is known to mean the same state.
    const inherited = ({ kind, formerId = '' }) => (taken.has(formerId) ? [] : (known.get((0,issues_own/* keyOf */.TN)(kind.name, formerId)) ?? [])).filter(({ marker }) => !marker.exact && (marker.seen?.by ?? options.check) === options.check);
    const kept = { links: new Map(), postponed: [] };
    const fail = (error) => {
        kept.error ??= (0,refusal/* toFailure */.w2)(error);
        allowance.exhaust();
    };
    const findingsFirst = subjects.toSorted((a, b) => Number(!a.finding) - Number(!b.finding));
    for (const subject of [...findingsFirst, ...removedSubjects(own.issues, subjects, options)]) {
        if (options.signal?.aborted)
            return kept;
        const issues = [...inherited(subject), ...(known.get((0,issues_own/* keyOf */.TN)(subject.kind.name, subject.id)) ?? [])];
        const { finding, resolution } = subject;
        try {
            if (finding) {
                const link = await report(github, subject, finding, issues, allowance, options);
                if (link)
                    kept.links.set(subject, link);
                else
                    kept.postponed.push(subject);
                if (link && subject.applied)
                    await (0,write/* resolveIssue */.oy)(github, link, 'The plan was applied.', [...link.labels, values/* applyLabel */.dr]);
            }
            else if (resolution) {
                for (const issue of issues.filter(({ open }) => open)) {
                    if (allowance.takeEdit())
                        await (0,write/* resolveIssue */.oy)(github, issue, resolution, withoutApproval(issue));
                    else
                        kept.postponed.push(subject);
                }
            }
        }
        catch (error) {
            fail(error);
            kept.postponed.push(subject);
        }
    }
    await keepRollUps(github, own.rollUps, subjects, kept, options).catch(fail);
    return kept;
}
function removedSubjects(issues, subjects, { check, isRemoved }) {
    const checked = new Set(subjects.map(({ id }) => id));
    const resolution = 'The unit is no longer in the repository. Its state and resources were left as they are.';
    return issues.flatMap(({ open, marker: { kind, id, unit, seen } }) => open && seen?.by === check && !checked.has(id) && isRemoved?.(unit, seen.path)
        ? { kind: { name: kind, prefix: '', labels: [] }, id, unit, resolution }
        : []);
}
async function report(github, { kind, id, isUnplaced, unit, path, environment }, { key, text, reviewed, addresses }, issues, allowance, { notify, check }) {
    const issue = issues.find(({ open }) => open) ?? issues.at(-1);
    if (issue?.marker.id === id && issue.marker.finding === key && (0,issues_own/* isPending */.mm)(issue))
        return issue;
    const { told, news } = growthOf(addresses, issue);
    const marker = {
        kind: kind.name,
        id,
        exact: !isUnplaced,
        unit,
        environment,
        finding: key,
        reviewed: reviewed && { [id]: reviewed },
        seen: path === undefined ? undefined : { by: check, path },
        told,
    };
    const draft = { markerKind: 'issue', marker, text, notify };
    if (!issue) {
        if (!allowance.mayCreate)
            return undefined;
        const created = await (0,write/* createIssue */.Ko)(github, `${kind.prefix} ${(0,wording/* labelOf */.Wy)(unit)}`, kind.labels, draft);
        allowance.created(created.number);
        return created;
    }
    if ((news && !allowance.mayCreate) || !allowance.takeEdit())
        return undefined;
    // The edit records the news as told, so it comes last.
    if (news) {
        await announce(github, issue, news, notify);
        allowance.commented();
    }
    const fitting = withoutApproval(issue).filter((label) => !(0,issues_own/* hasLabel */.RX)(kind.drops ?? [], label));
    const labels = [...new Set([...fitting, ...kind.labels])];
    const { data } = await (0,write/* rewriteIssue */.iB)(github, issue.number, labels, draft);
    return (0,issues_own/* ownIssueOf */.tN)(data, marker);
}
/** The label was given to the finding as it was. `approval: issue` relies on its going whenever that changes. */
function withoutApproval({ labels }) {
    return labels.filter((label) => !(0,issues_own/* hasLabel */.RX)([label], values/* applyLabel */.dr));
}

// EXTERNAL MODULE: ./src/kinds/assembled.ts
var assembled = __webpack_require__(45795);
// EXTERNAL MODULE: ./src/base/paths.ts
var base_paths = __webpack_require__(75997);
// EXTERNAL MODULE: ./src/git/git.ts
var git = __webpack_require__(10308);
// EXTERNAL MODULE: ./src/kinds/code/checkout.ts + 1 modules
var code_checkout = __webpack_require__(54672);
// EXTERNAL MODULE: ./src/kinds/registry.ts + 44 modules
var registry = __webpack_require__(81188);
;// CONCATENATED MODULE: ./src/actions/removed-units.ts




/** Tells the units that are gone from the repository, unless this run may have missed some that are there. */
async function removalFinder({ job, settings, github: { origin } }, outcome, found) {
    if (!found || found.mayHideUnits || outcome.error || settings['working-directory']?.length)
        return undefined;
    if (found.notes.some(({ level }) => level === 'warning'))
        return undefined;
    // An older commit lacks the units that were added since.
    if (origin.run.attempt > 1 || outcome.commit !== origin.commit)
        return undefined;
    const checkout = await (0,code_checkout/* openCheckout */.H)(job.root, job);
    if (await checkout.git?.isSparse())
        return undefined;
    const names = new Set(found.all.map(({ name }) => name));
    const paths = new Set(found.all.map(({ path }) => path));
    // A syntax error can hide the `backend` block that made a directory a unit.
    const holdsStrayCode = (path) => !paths.has(path) && (0,registry/* holdsCode */.Gu)(checkout, path);
    const excluded = (0,base_paths/* matcherOf */.Ke)(settings.file.exclude);
    const isExcluded = (path) => [path, ...(0,base_paths/* ancestorsOf */.Gw)(path).slice(0, -1)].some(excluded);
    return (name, path) => !names.has(name) && !holdsStrayCode(path) && !isExcluded(path);
}
/** Only these can be seen to go. One that a step generates, or a submodule holds, may be missing from any run. */
async function committedDirectories(job) {
    const tracked = await (await (0,git/* findGit */.Ct)(job.root, job))?.tracked();
    return new Set([...(tracked?.keys() ?? [])].map(base_paths/* parentOf */.gN));
}

;// CONCATENATED MODULE: ./src/actions/filing.ts











/** Keeps the issue of each subject, and tells their links, or what went wrong. */
async function fileIssues(step, filing, findRemoved) {
    const { job, settings, github } = step;
    if (filing.subjects.length === 0 || job.cancellation.requested.aborted)
        return [];
    const filter = [
        settings.environment,
        settings.workspace ?? (0,engine_settings/* namedIn */.$P)(settings.engine),
        settings.units,
        settings['working-directory'],
    ];
    const scope = digestOf([filing.name, github.workflow, github.origin.job, filter]);
    const keep = async () => {
        const committed = await committedDirectories(job);
        const subjects = filing.subjects.map(({ path, ...subject }) => path !== undefined && committed.has(path) ? { ...subject, path } : subject);
        return keepIssues(github, subjects, {
            notify: settings.notify ?? [],
            rollUp: { ...filing.rollUp, scope },
            check: digestOf([scope, settings.config]),
            isRemoved: await findRemoved(),
            signal: job.cancellation.requested,
        });
    };
    const { links, postponed, error } = await keep().catch((cause) => ({
        links: [],
        postponed: [],
        error: (0,refusal/* toFailure */.w2)(cause),
    }));
    const filed = [...links].flatMap(([{ unit: name, finding }, { number, url }]) => finding ? [{ kind: 'filed', name, issue: { number, url } }] : []);
    if (error) {
        const remedy = `${error.remedy} Or set \`issues: false\`; this report has every finding.`;
        return [...filed, { kind: 'failed', failure: { ...error, remedy } }];
    }
    const later = `To stay inside GitHub's limits, ${(0,wording/* plural */.LS)(postponed.length, 'issue')} will be written by later runs. Until then a roll-up issue lists any finding among them.`;
    return postponed.length > 0 ? [...filed, (0,events/* noticed */.hj)(later)] : filed;
}
function findingFor(published, report, text, key) {
    return {
        key: digestOf(key),
        summary: (0,drift_wording/* findingOf */.hD)(report),
        addresses: report.drift && {
            objects: report.drift.objects.map(({ address }) => address),
            atRisk: report.drift.atRisk,
        },
        text: (limit) => renderIssue(published, report, text, limit),
    };
}
function aboutUnit(unit, { settings }) {
    const formerId = (0,kinds_unit/* formerIdOf */.Gc)(unit, settings.environment);
    const id = (0,assembled/* lacksCode */.UL)(unit) ? formerId : (0,kinds_unit/* idOf */.TH)(unit, settings.environment);
    return {
        id: (0,assembled/* standsIn */.Bl)(unit) ? unit.path : id,
        formerId,
        isUnplaced: (0,assembled/* lacksCode */.UL)(unit),
        unit: unit.name,
        path: unit.path,
        environment: unit.environment ?? settings.environment,
    };
}
/** Once such a ref is mended its stand-in is gone, so the modules below it close its issue. */
function mendedRefs(units, kind) {
    const above = units.flatMap(assembled/* standInPathsOf */.d2);
    const broken = new Set(units.filter(assembled/* standsIn */.Bl).map(({ path }) => path));
    return [...new Set(above)]
        .filter((path) => !broken.has(path))
        .map((path) => ({ kind, id: path, unit: path, resolution: 'The `.tf-ref` can be followed again.' }));
}
const digestOf = (value) => (0,digest/* sha256Of */.B)(JSON.stringify(value)).slice(0, 16);
/** Request IDs, times, ports and temporary paths differ each time that the same thing goes wrong. */
const gistOf = ({ code, message }) => [code, message.replace(/\S*\d\S*/g, '')];

;// CONCATENATED MODULE: ./src/actions/drift-issues.ts





const driftKind = { name: 'drift', prefix: '[Drift]', labels: ['drift'] };
const errorKind = { name: 'drift-error', prefix: '[Drift Error]', labels: ['drift-error'] };
function driftFiling({ units }, outcome, step) {
    const published = (0,publish/* publish */.m)(outcome, step.job.redactor);
    const subjects = units.flatMap((checked, index) => {
        const { unit } = checked;
        const id = (0,kinds_unit/* idOf */.TH)(unit, step.settings.environment);
        const facts = checked.kind === 'drifted' ? checked.facts : undefined;
        const report = published.units[index];
        if (!report)
            return [];
        const { status, drift, error } = report;
        const reviewed = (0,github_marker/* reviewedOf */.DD)([{ id, status: 'changes', plan: facts }])[id];
        const optedOut = unit.drift ? undefined : 'The unit has `drift: false`, and is no longer checked.';
        // When not all fit into this run, those that could lose data come first.
        const about = { ...aboutUnit(unit, step), rank: drift?.atRisk.length ? 0 : drift ? 1 : 2 };
        return [
            {
                ...about,
                kind: driftKind,
                finding: drift && {
                    ...findingFor(published, report, driftText, [reviewed?.fingerprint, drift]),
                    reviewed,
                },
                resolution: status === 'no-changes' ? 'The unit matches its code again.' : optedOut,
            },
            {
                ...about,
                kind: errorKind,
                finding: error && findingFor(published, report, driftErrorText, gistOf(error)),
                resolution: status === 'no-changes' || status === 'changes' ? 'The unit can be checked again.' : optedOut,
            },
        ];
    });
    const mended = mendedRefs(units.map(({ unit }) => unit), errorKind);
    return {
        name: driftKind.name,
        subjects: [...subjects.toSorted((a, b) => a.rank - b.rank), ...mended],
        rollUp: { title: '[Drift] Findings that wait for an issue of their own', labels: ['drift'] },
    };
}

// EXTERNAL MODULE: ./src/actions/plan.ts + 3 modules
var plan = __webpack_require__(30780);
// EXTERNAL MODULE: ./src/actions/step.ts
var actions_step = __webpack_require__(67521);
// EXTERNAL MODULE: ./src/changes/drift.ts
var changes_drift = __webpack_require__(37010);
;// CONCATENATED MODULE: ./src/report/drift/sync.ts

const syncText = {
    lead: (name) => `${name} is not in step with the source that its \`.tf-ref\` names.`,
    advice: (unit) => [
        '### What to do',
        ...warnings(unit),
        'To apply the plan below, add the label `terraform/apply`, then close this issue; the repository needs the workflow for that. The target stays pending until it is applied or needs no change.',
    ].join('\n\n'),
};
function warnings({ drift }) {
    const undoes = drift?.objects.some(changes_drift/* isOutside */._);
    return [
        ...(drift?.atRisk.length
            ? ['**Stop. This plan destroys data.** Ask its owners first. The gate denies it without an exception.']
            : []),
        ...(undoes
            ? [
                '**This plan would undo a change made by hand.** If that change is right, put it into the code first.',
            ]
            : []),
    ];
}
const automaticText = {
    lead: (name) => `${name} follows its source with \`mode: sync\`, so nobody reviewed this plan.`,
    advice: ({ status }) => status === 'applied'
        ? 'This issue is a record. There is nothing to do.'
        : 'The plan was not applied in full, and the next sync tries again. Closing this issue applies nothing.',
};
const syncErrorText = {
    lead: (name) => `${name} could not be synced with its source.`,
    advice: () => 'Each sync tries again, and the first that succeeds closes this issue.',
};

// EXTERNAL MODULE: ./src/sync/synced.ts
var sync_synced = __webpack_require__(65009);
;// CONCATENATED MODULE: ./src/actions/sync-issues.ts







const forReview = {
    name: issues_own/* syncKind */.ag,
    prefix: '[Ref Sync]',
    labels: ['ref-sync'],
    drops: [issues_own/* automaticLabel */.Eu],
};
const asRecord = { ...forReview, labels: ['ref-sync', issues_own/* automaticLabel */.Eu], drops: [] };
const failure = { name: issues_own/* syncErrorKind */.kW, prefix: '[Ref Sync Error]', labels: ['ref-sync-error'] };
const inStep = 'The target is in step with its source.';
function syncFiling({ units, idle }, outcome, step) {
    const published = (0,publish/* publish */.m)(outcome, step.job.redactor);
    const run = units.flatMap((synced, index) => {
        const { unit } = synced;
        const id = (0,kinds_unit/* idOf */.TH)(unit, step.settings.environment);
        const automatic = synced.kind === 'attempt' && synced.automatic;
        const report = published.units[index];
        if (!report)
            return [];
        const { status, drift, error, diff } = report;
        const about = aboutUnit(unit, step);
        const resolution = (0,sync_synced/* isSynced */.x3)(synced) ? inStep : undefined;
        const reviewed = (0,github_marker/* reviewedOf */.DD)([{ id, status: 'changes', plan: (0,sync_synced/* factsOf */.xS)(synced) }])[id];
        const plan = automatic
            ? {
                ...about,
                kind: asRecord,
                // It holds no fingerprint, so it approves nothing even if its label is taken off.
                finding: findingFor(published, { ...report, error: undefined }, automaticText, [status, diff]),
                applied: status === 'applied',
            }
            : {
                ...about,
                kind: forReview,
                finding: drift && {
                    ...findingFor(published, report, syncText, [reviewed?.fingerprint, drift]),
                    reviewed,
                },
                resolution,
            };
        return [
            {
                ...about,
                kind: failure,
                finding: error && findingFor(published, report, syncErrorText, gistOf(error)),
                resolution: status === 'changes' ? 'The target can be planned again.' : resolution,
            },
            plan,
        ];
    });
    // A target also gets in step when its source is reverted, or when another workflow applies it.
    const rest = idle.flatMap((unit) => [forReview, failure].map((kind) => ({
        ...aboutUnit(unit, step),
        kind,
        resolution: (0,sync_synced/* isTarget */.Ex)(unit) ? inStep : 'Ref sync no longer follows this unit.',
    })));
    const mended = mendedRefs([...units.map(({ unit }) => unit), ...idle], failure);
    return {
        name: forReview.name,
        subjects: [
            ...run.toSorted((a, b) => Number(a.applied ?? 0) - Number(b.applied ?? 0)),
            ...rest,
            ...mended,
        ],
        rollUp: { title: '[Ref Sync] Findings that wait for an issue of their own', labels: ['ref-sync'] },
    };
}

// EXTERNAL MODULE: ./src/select/choose.ts + 24 modules
var choose = __webpack_require__(72011);
// EXTERNAL MODULE: ./src/sync/sync.ts + 3 modules
var sync = __webpack_require__(85213);
// EXTERNAL MODULE: ./src/actions/gate.ts
var gate = __webpack_require__(97860);
// EXTERNAL MODULE: ./src/actions/rescue.ts
var rescue = __webpack_require__(41574);
;// CONCATENATED MODULE: ./src/actions/sync.ts











async function runSync(step) {
    const { job, settings, github } = step;
    const { origin, payload } = github;
    const ledger = (0,actions_step/* ledgerFor */.b)(step);
    // A schedule always runs on the default branch, and its event does not name that.
    const ref = origin.event === 'schedule' ? origin.ref : `refs/heads/${payload.repository?.default_branch ?? ''}`;
    const aside = await whyAside(job, github, ref);
    const host = {
        origin,
        ledger,
        now: Date.now,
        gate: await (0,gate/* gateSourceOf */.y)(step),
        standing: aside === undefined,
        records: aside === undefined,
        keepState: (id, encrypted) => (0,rescue/* rescue */.i)(github, id, encrypted),
        select: async (found) => ledger && found.selected.some(sync_synced/* isTarget */.Ex)
            ? (0,choose/* chooseUnits */.Jl)((0,to_request/* selectRequest */.W9)(settings), { kind: 'ledger', read: () => ledger.read(), ref }, job, {
                keepGoing: true,
            })
            : found,
    };
    const { outcome, result } = await (0,fold/* conclude */.Ep)('sync', job, async (emit) => (0,sync/* syncRefs */.k)(job, (0,to_request/* syncRequest */.Nn)(settings, actions_step/* onRunner */.o), host, emit));
    const why = aside ? [(0,events/* noticed */.hj)(`Nothing is applied or recorded, as ${aside}.`)] : [];
    return { outcome: (0,fold/* fold */.AU)(outcome, why), result, isTracked: aside === undefined };
}
/** `mode: sync` approves only what was merged. Anyone who can push a branch could set it there. */
async function whyAside(job, { origin }, tracked) {
    if ((0,context/* isPullRequestEvent */.T5)(origin.event))
        return 'this run is of a pull request';
    if (origin.ref !== tracked)
        return 'this is not the default branch';
    const head = await (0,git/* headOf */.Uo)(job.root, job);
    return head?.commit === origin.commit
        ? undefined
        : 'the checkout is not of the commit that started this run';
}

;// CONCATENATED MODULE: ./src/actions/drift.ts














const driftAction = { name: 'drift', command: 'drift', run, outputsOf };
async function checkAll(step) {
    const { job, settings, github } = step;
    const { outcome, result } = await (0,fold/* conclude */.Ep)('drift', job, async (emit) => (0,drift/* checkDrift */.o)(job, (0,to_request/* driftRequest */.Z2)(settings, actions_step/* onRunner */.o), (0,actions_step/* ledgerFor */.b)(step), emit));
    const filing = () => result && driftFiling(result, outcome, step);
    return { outcome, found: result?.found, filing, isTracked: isOfDefaultBranch(github) };
}
async function checkRefs(step) {
    const { outcome, result, isTracked } = await runSync(step);
    return {
        outcome,
        found: result?.found,
        filing: () => result && syncFiling(result, outcome, step),
        isTracked,
    };
}
async function run(step) {
    const { settings } = step;
    (0,plan.assertTrustedCode)(step.github);
    const checkup = await (settings.scope === 'refs' ? checkRefs(step) : checkAll(step));
    const outcome = (0,fold/* fold */.AU)(checkup.outcome, await keepRecord(step, checkup));
    if (!settings['fail-on-drift'] || !outcome.changes || outcome.error)
        return { outcome };
    const failure = {
        code: 'needs-review',
        message: `There is drift in ${(0,wording/* plural */.LS)((0,drift_wording/* unitsWith */.Ow)(outcome, 'drift').length, 'unit')}, and \`fail-on-drift\` is set.`,
        remedy: 'Apply the code to revert it, or put the change into the code.',
    };
    return { outcome: (0,fold/* fold */.AU)(outcome, [{ kind: 'failed', failure }]) };
}
async function keepRecord(step, { outcome, found, filing, isTracked }) {
    const { issues } = step.settings;
    if (issues === false)
        return [];
    if (issues === undefined && !isTracked)
        return [
            (0,events/* noticed */.hj)('Issues are left alone, as this is not the default branch. `issues: true` overrides that.'),
        ];
    const toFile = filing();
    return toFile
        ? fileIssues(step, toFile, async () => (isTracked ? removalFinder(step, outcome, found) : undefined))
        : [];
}
/** Any other branch differs from the world by its own edits. A schedule always runs on the default branch. */
function isOfDefaultBranch(github) {
    const { origin, payload } = github;
    if (origin.event === 'schedule')
        return true;
    return !(0,context/* isUnmerged */.sg)(github) && (0,wording/* branchOf */.W0)(origin.ref) === payload.repository?.default_branch;
}
function outputsOf(report) {
    const named = (status) => JSON.stringify((0,drift_wording/* unitsWith */.Ow)(report, status).map(({ name }) => name));
    const checked = report.units.length > 0 || (report.command === 'sync' && !report.error);
    const applied = JSON.stringify(report.units.flatMap(({ name, status }) => (status === 'applied' ? name : [])));
    return {
        drift: checked ? report.changes : undefined,
        drifted: named('drift'),
        errored: named('error'),
        applied,
    };
}


/***/ }),

/***/ 41574:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ rescue)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var age_encryption__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86662);
/* harmony import */ var _github_artifacts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4616);
/* harmony import */ var _runner_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3197);





const rescueRetentionDays = 30;
async function rescue(github, id, encrypted) {
    const { run: thisRun, repository } = github.origin;
    const [name, file] = [`tfseal-errored-${id}-${thisRun.attempt}`, 'errored.tfstate.age'];
    // The disk may be full, the upload may fail, and "Re-run all jobs" discards the artifacts of earlier attempts.
    (0,_runner_js__WEBPACK_IMPORTED_MODULE_4__/* .printInert */ .C6)(age_encryption__WEBPACK_IMPORTED_MODULE_2__/* .armor.encode */ .yE.encode(encrypted));
    try {
        const directory = (0,_runner_js__WEBPACK_IMPORTED_MODULE_4__/* .keptDirectory */ .Un)('errored');
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, file), encrypted);
        await (0,_github_artifacts_js__WEBPACK_IMPORTED_MODULE_3__/* .uploadArtifact */ .mz)(github, name, directory, [file], rescueRetentionDays);
        return {
            where: `the artifact ${name}, and in this job's log`,
            file,
            fetch: `gh run download ${thisRun.id} --repo ${repository} --name ${name}`,
        };
    }
    catch {
        return {
            where: `this job's log, as it could not be uploaded: save the AGE ENCRYPTED FILE block as ${file}`,
            file,
        };
    }
}


/***/ }),

/***/ 4617:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ publish)
/* harmony export */ });
/* harmony import */ var _base_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40697);
/* harmony import */ var _secrets_clean_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36196);


const published = Symbol('published');
function publish(outcome, redactor) {
    const { text: clean, ...cleaner } = (0,_secrets_clean_js__WEBPACK_IMPORTED_MODULE_0__/* .cleanerOf */ .i)(redactor);
    const { approval, error, gate } = outcome;
    return {
        [published]: true,
        command: outcome.command,
        changes: outcome.changes,
        commit: outcome.commit,
        environment: outcome.environment,
        seal: outcome.seal,
        preview: outcome.preview && clean(outcome.preview),
        units: outcome.units.map((unit) => cleanUnit(unit, redactor)),
        gate: { allowed: gate.allowed, findings: gate.findings.map(cleaner.finding) },
        checks: outcome.checks.map((check) => ({ ...check, detail: clean(check.detail) })),
        approval: approval && { ...approval, approver: approval.approver && clean(approval.approver) },
        notes: [...outcome.notes, ...withheldOutputs(outcome, redactor)].map(cleaner.note),
        nextSteps: outcome.nextSteps.map(({ text, command }) => ({
            text: clean(text),
            command: command && clean(command),
        })),
        error: error && cleaner.failure(error),
    };
}
const isSecret = (output, redactor) => output.some((part) => redactor.holdsSecret(part));
function withheldOutputs({ units }, redactor) {
    return units.flatMap(({ name, outputs = {} }) => {
        const names = Object.entries(outputs).flatMap((output) => (isSecret(output, redactor) ? output[0] : []));
        const message = `These outputs of ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .labelOf */ .Wy)(name)} hold a secret, and are left out: ${names.join(', ')}.`;
        return names.length > 0 ? [{ level: 'notice', message }] : [];
    });
}
function cleanUnit(unit, redactor) {
    const { text: clean, ...cleaner } = (0,_secrets_clean_js__WEBPACK_IMPORTED_MODULE_0__/* .cleanerOf */ .i)(redactor);
    return {
        name: unit.name,
        path: unit.path,
        environment: unit.environment,
        status: unit.status,
        dependsOn: unit.dependsOn,
        reasons: unit.reasons.map(clean),
        counts: unit.counts,
        continues: unit.continues,
        engine: unit.engine,
        planSha256: unit.planSha256,
        diff: unit.diff && clean(unit.diff),
        concerns: unit.concerns.map(cleaner.concern),
        drift: unit.drift && {
            objects: unit.drift.objects.map((object) => ({
                ...object,
                address: clean(object.address),
                attributes: object.attributes.map(clean),
            })),
            atRisk: unit.drift.atRisk.map(clean),
        },
        issue: unit.issue,
        resources: unit.resources?.map((resource) => ({ ...resource, address: clean(resource.address) })),
        outputs: unit.outputs &&
            Object.fromEntries(Object.entries(unit.outputs).filter((output) => !isSecret(output, redactor))),
        error: unit.error && cleaner.failure(unit.error),
    };
}


/***/ })

};
