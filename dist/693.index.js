export const id = 693;
export const ids = [693];
export const modules = {

/***/ 50693:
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
// EXTERNAL MODULE: ./src/report/fold/fold.ts + 4 modules
var fold = __webpack_require__(20707);
// EXTERNAL MODULE: ./src/github/marker.ts + 1 modules
var github_marker = __webpack_require__(34309);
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
/** `howToApply` is Markdown. */
const driftText = (howToApply) => ({
    lead: (name) => `${name} does not match its code.`,
    advice: ({ drift }) => {
        const atRisk = drift?.atRisk ?? [];
        const stop = atRisk.length > 0
            ? `**Stop. This plan destroys data** in ${named(atRisk)}. Do not apply it before the owners of that data agree and it has a backup. The gate denies it without an exception.`
            : '**Stop**, if the plan would destroy data, and ask its owners first. Nothing that tfseal knows to hold data is destroyed here.';
        const answers = [
            `**Revert**, if the code is right. ${howToApply.replace(/\n(?=.)/g, '\n  ')}`,
            '**Codify**, if the change is right: open a pull request that puts it into the code. The first clean check closes this issue.',
        ];
        const ordered = atRisk.length > 0 ? [stop, ...answers] : [...answers, stop];
        return `### What to do\n\n${ordered.map((answer) => `- ${answer}`).join('\n')}`;
    },
});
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
// EXTERNAL MODULE: ./src/base/memo.ts
var memo = __webpack_require__(59987);
// EXTERNAL MODULE: ./src/base/refusal.ts
var refusal = __webpack_require__(36069);
// EXTERNAL MODULE: ./src/config/engine-settings.ts
var engine_settings = __webpack_require__(27810);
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
// EXTERNAL MODULE: ./src/github/comments.ts
var comments = __webpack_require__(66645);
// EXTERNAL MODULE: ./src/github/issues/own.ts
var issues_own = __webpack_require__(54868);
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
            if (comment.body?.startsWith(marker.trim()) && (await (0,issues_own/* isOwnAuthor */.sT)(github, comment.user?.login)))
                return comment;
        return undefined;
    };
    await (0,client/* ask */.kA)('comment on an issue', 'issues: write', async () => {
        if (await find())
            return;
        await (0,comments/* createComment */.eT)(github, issue.number, body, find).catch((error) => {
            // A locked issue takes no comment, and must still be edited. A missing permission shows in that edit.
            if (!(0,client/* isForbidden */.US)(error))
                throw error;
        });
    });
}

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
function removedSubjects(issues, subjects, { check, family = check, isRemoved }) {
    const checked = new Set(subjects.map(({ id }) => id));
    const resolution = 'The unit is no longer in the repository. Its state and resources were left as they are.';
    return issues.flatMap(({ open, marker: { kind, id, unit, seen } }) => open &&
        seen &&
        (seen.by === check || seen.among === family) &&
        !checked.has(id) &&
        isRemoved?.(unit, seen.path)
        ? { kind: { name: kind, prefix: '', labels: [] }, id, unit, resolution }
        : []);
}
async function report(github, { kind, id, isUnplaced, unit, path, environment }, { key, text, reviewed, addresses }, issues, allowance, { notify, check, family }) {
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
        seen: path === undefined ? undefined : { by: check, among: family, path },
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
// EXTERNAL MODULE: ./src/github/pipeline/pipeline.ts + 1 modules
var pipeline = __webpack_require__(1154);
// EXTERNAL MODULE: ./src/actions/advice/situation.ts
var advice_situation = __webpack_require__(34340);
;// CONCATENATED MODULE: ./src/actions/advice/revert.ts




/** How the plan in an issue gets applied, as Markdown. */
function howToApply(situation, stage) {
    const close = `add the label ${(0,markdown_escape/* code */.aY)(values/* applyLabel */.dr)}, then close this issue`;
    const steps = (0,pipeline/* stepsFor */.Rb)(situation.pipeline, { command: 'apply', event: 'issues' });
    const revert = steps.find((step) => step.approval === 'issue' && (0,advice_situation/* serves */.xu)(step, stage));
    if (revert) {
        const waits = revert.job.environment
            ? ` Any reviewers of its GitHub environment have to approve that first.`
            : '';
        return `To apply the plan below, ${close}. ${(0,markdown_escape/* code */.aY)(revert.job.entry.file)} then applies it, if a fresh plan does the same.${waits}`;
    }
    if (!(0,advice_situation/* seesAll */.cD)(situation) || steps.some(({ approval }) => approval === 'unknown'))
        return `Apply the plan below. If the repository has the workflow for it, ${close}.`;
    const none = 'Closing this issue applies nothing, as no workflow runs then.';
    const names = stage.units.map(({ name }) => name).join('\n');
    const run = (0,advice_situation/* toPlan */.DC)(situation, stage, { units: names, all: 'true' }) ??
        (0,advice_situation/* toPlan */.DC)(situation, stage, { all: 'true' }) ??
        (0,advice_situation/* toPlan */.DC)(situation, stage, { 'working-directory': names }) ??
        [(0,advice_situation/* toPlan */.DC)(situation, stage)].find((plain) => plain?.step.inputs['working-directory']);
    if (!run)
        return `${none} To apply from an issue, add a job with ${(0,markdown_escape/* code */.aY)('approval: issue')}; ${(0,markdown_escape/* code */.aY)('tfseal init')} writes one.`;
    const { text, command = '' } = (0,advice_situation/* stepFor */.y5)(situation, `${none} To apply the code, start this manual run. ${(0,advice_situation/* sequelOf */.hR)(situation, run, stage)}`, run);
    return `${(0,markdown_escape/* prose */.CS)(text)}\n\n${(0,markdown_escape/* fence */.EU)(command, 'sh')}`;
}

// EXTERNAL MODULE: ./src/actions/next-steps.ts + 5 modules
var next_steps = __webpack_require__(35971);
// EXTERNAL MODULE: ./src/base/paths.ts
var base_paths = __webpack_require__(75997);
// EXTERNAL MODULE: ./src/git/git.ts + 1 modules
var git = __webpack_require__(89403);
// EXTERNAL MODULE: ./src/kinds/code/checkout.ts + 1 modules
var code_checkout = __webpack_require__(54672);
// EXTERNAL MODULE: ./src/kinds/registry.ts + 38 modules
var registry = __webpack_require__(92382);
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
    if (job.cancellation.requested.aborted)
        return [];
    const found = filing.subjects(await (0,next_steps/* situationOf */._)(step, filing.outcome));
    if (found.length === 0)
        return [];
    const scopeOf = (units) => {
        const workspace = settings.workspace ?? (0,engine_settings/* namedIn */.$P)(settings.engine);
        const filter = [settings.environment, workspace, units, settings['working-directory']];
        return digestOf([filing.name, github.workflow, github.origin.job, filter]);
    };
    const scope = scopeOf(settings.units);
    const told = [];
    const keep = async () => {
        const committed = await committedDirectories(job);
        const subjects = found.map(({ path, ...subject }) => path !== undefined && committed.has(path) ? { ...subject, path } : subject);
        told.push(...(await unheardTeams(step)));
        return keepIssues(github, subjects, {
            notify: settings.notify ?? [],
            rollUp: { ...filing.rollUp, scope },
            check: digestOf([scope, settings.config]),
            family: digestOf([scopeOf(undefined), settings.config]),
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
    filed.push(...told);
    if (error) {
        const remedy = `${error.remedy} Or set \`issues: false\`; this report has every finding.`;
        return [...filed, { kind: 'failed', failure: { ...error, remedy } }];
    }
    const later = `To stay inside GitHub's limits, ${(0,wording/* plural */.LS)(postponed.length, 'issue')} will be written by later runs. Until then a roll-up issue lists any finding among them.`;
    return postponed.length > 0 ? [...filed, (0,events/* noticed */.hj)(later)] : filed;
}
/** The workflow's own token cannot see an organisation's teams, so its mention of one is plain text. */
async function unheardTeams({ settings, github }) {
    const teams = (settings.notify ?? []).filter((name) => name.includes('/'));
    if (teams.length === 0 || !(await github.isSelf(client/* workflowLogin */.r9)))
        return [];
    return [
        (0,events/* warned */.k9)(`GitHub notifies nobody in ${(0,wording/* few */.H$)(teams)}, because the workflow's own token cannot mention a team. Name people in \`notify\`, or give \`token\` a GitHub App's token that may read the organisation's members, both here and in the steps that apply from an issue. The issues that exist are kept.`),
    ];
}
/** An issue's text with the way to apply its plan, which is looked up only for an issue that gets written. */
function applying(situation, unit, text) {
    const stage = { environment: unit.environment ?? situation.outcome.environment, units: [unit] };
    const worded = (0,memo/* once */.Oo)(() => text(howToApply(situation, stage)));
    return { lead: (name) => worded().lead(name), advice: (about) => worded().advice(about) };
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
    const subjects = (situation) => units.flatMap((checked, index) => {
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
                    ...findingFor(published, report, applying(situation, report, driftText), [
                        reviewed?.fingerprint,
                        drift,
                    ]),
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
        outcome,
        subjects: (situation) => [...subjects(situation).toSorted((a, b) => a.rank - b.rank), ...mended],
        rollUp: { title: '[Drift] Findings that wait for an issue of their own', labels: ['drift'] },
    };
}

// EXTERNAL MODULE: ./src/actions/plan.ts + 1 modules
var plan = __webpack_require__(13262);
// EXTERNAL MODULE: ./src/github/record.ts
var record = __webpack_require__(65358);
// EXTERNAL MODULE: ./src/report/record/page.ts
var record_page = __webpack_require__(35459);
// EXTERNAL MODULE: ./src/report/record/status.ts
var record_status = __webpack_require__(84450);
// EXTERNAL MODULE: ./src/select/status.ts + 2 modules
var select_status = __webpack_require__(43918);
;// CONCATENATED MODULE: ./src/actions/status.ts








// A summary holds one megabyte, and the drift comes first.
const mostBytes = 200_000;
/** The status of the units that a drift check looked at, for its summary. It never fails the check. */
async function statusTable({ job, settings, github }, { selected }) {
    if (settings.record === false)
        return { events: [] };
    try {
        const request = (0,to_request/* selectRequest */.W9)(settings);
        const named = request.directories.length > 0 || request.workspace !== undefined;
        const units = named ? selected.map(({ name }) => name) : request.units;
        // Each leg of a matrix asks, and a schedule always runs on the default branch.
        const { origin, payload } = github;
        const defaultBranch = origin.event === 'schedule' ? (0,wording/* branchOf */.W0)(origin.ref) : payload.repository?.default_branch;
        const source = await (0,record.statusSource)(github, job, { compares: true, defaultBranch });
        const status = await (0,select_status/* statusOf */.c)({ ...request, units }, source, job);
        const page = (0,record_status/* statusPage */.w)({ ...status, notes: [...status.notes, ...source.notes] }, source.lead);
        return { appendix: `\n${(0,record_page/* pageAsMarkdown */.Vz)(page, job.redactor, mostBytes)}\n`, events: [] };
    }
    catch (error) {
        const { message, remedy } = (0,refusal/* toFailure */.w2)(error);
        return { events: [(0,events/* noticed */.hj)(`The summary has no status table. ${message} ${remedy}`)] };
    }
}

// EXTERNAL MODULE: ./src/actions/step.ts
var actions_step = __webpack_require__(67521);
// EXTERNAL MODULE: ./src/changes/drift.ts
var changes_drift = __webpack_require__(37010);
;// CONCATENATED MODULE: ./src/report/drift/sync.ts

const syncText = (howToApply) => ({
    lead: (name) => `${name} is not in step with the source that its \`.tf-ref\` names.`,
    advice: (unit) => [
        '### What to do',
        ...warnings(unit),
        howToApply,
        'The target stays pending until it is applied or needs no change.',
    ].join('\n\n'),
});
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
    const run = (situation) => units.flatMap((synced, index) => {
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
                    ...findingFor(published, report, applying(situation, report, syncText), [
                        reviewed?.fingerprint,
                        drift,
                    ]),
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
        outcome,
        subjects: (situation) => [
            ...run(situation).toSorted((a, b) => Number(a.applied ?? 0) - Number(b.applied ?? 0)),
            ...rest,
            ...mended,
        ],
        rollUp: { title: '[Ref Sync] Findings that wait for an issue of their own', labels: ['ref-sync'] },
    };
}

// EXTERNAL MODULE: ./src/select/choose.ts + 13 modules
var choose = __webpack_require__(14830);
// EXTERNAL MODULE: ./src/select/past.ts + 1 modules
var past = __webpack_require__(50781);
// EXTERNAL MODULE: ./src/sync/sync.ts + 3 modules
var sync = __webpack_require__(85213);
// EXTERNAL MODULE: ./src/actions/gate.ts
var actions_gate = __webpack_require__(97860);
// EXTERNAL MODULE: ./src/actions/past.ts
var actions_past = __webpack_require__(38107);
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
    const gate = await (0,actions_gate/* gateSourceOf */.y)(step);
    const host = {
        origin,
        ledger,
        now: Date.now,
        gate,
        reviewing: (0,memo/* memo */.ph)(async (choice) => {
            const git = choice.survey?.code.checkout.git;
            const rules = await (0,past/* recentRules */.z)(git, (0,to_request/* selectRequest */.W9)(settings), (0,actions_past/* pastScopeOf */.s)(step, gate));
            return { rules, past: rules.length > 0 ? await (0,actions_past/* pastFor */.K)(step, choice, gate) : undefined };
        }),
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
    const filed = await keepRecord(step, checkup);
    const { appendix, events } = checkup.found && settings.scope !== 'refs'
        ? await statusTable(step, checkup.found)
        : { appendix: undefined, events: [] };
    const outcome = (0,fold/* fold */.AU)(checkup.outcome, [...filed, ...events]);
    if (!settings['fail-on-drift'] || !outcome.changes || outcome.error)
        return { outcome, appendix };
    const failure = {
        code: 'needs-review',
        message: `There is drift in ${(0,wording/* plural */.LS)((0,drift_wording/* unitsWith */.Ow)(outcome, 'drift').length, 'unit')}, and \`fail-on-drift\` is set.`,
        remedy: 'Apply the code to revert it, or put the change into the code.',
    };
    return { outcome: (0,fold/* fold */.AU)(outcome, [{ kind: 'failed', failure }]), appendix };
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

/***/ 65358:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MD: () => (/* binding */ describeRepository),
/* harmony export */   O9: () => (/* binding */ commitOnGitHub),
/* harmony export */   o: () => (/* binding */ deploysOf),
/* harmony export */   statusSource: () => (/* binding */ statusSource)
/* harmony export */ });
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36069);
/* harmony import */ var _base_wording_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(40697);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89403);
/* harmony import */ var _ledger_attempts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20531);
/* harmony import */ var _ledger_paged_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19362);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96584);
/* harmony import */ var _deployments_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16887);
/* harmony import */ var _jobs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(20203);
/* harmony import */ var _pipeline_files_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(35413);
/* harmony import */ var _pipeline_pipeline_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1154);










// With one request for the repository and one for its branch, a report takes fifteen at most.
const mostPages = 10;
const mostLookUps = 3;
/** The repository's ledger, and the deploy branch as GitHub has it now. Only one who `compares` code needs its commit. */
async function statusSource(repository, job, { branch: named, compares, defaultBranch }) {
    const { owner, repo } = repository.repo;
    const { branch: usual, environments } = await deploysOf(job, defaultBranch ?? (await describeRepository(repository)).defaultBranch);
    const branch = (0,_base_wording_js__WEBPACK_IMPORTED_MODULE_9__/* .branchOf */ .W0)(named || usual);
    const [ledger, ref] = [ledgerReader(repository), `refs/heads/${branch}`];
    const lead = `This is the record of applies in ${owner}/${repo}`;
    if (!compares)
        return { ledger, ref, environments, lead: `${lead}.`, notes: [] };
    const tip = await commitOnGitHub(repository, ref).catch((error) => {
        if (error instanceof _client_js__WEBPACK_IMPORTED_MODULE_4__/* .NotPermitted */ .Cn)
            return error;
        throw error;
    });
    if (typeof tip === 'string')
        return { ledger, ref, tip, environments, lead: `${lead}, for ${branch} at ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_9__/* .short */ .h0)(tip)}.`, notes: [] };
    if (!tip && named)
        throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .invalidInput */ .aY)(`${owner}/${repo} has no branch ${branch}.`, 'Correct `--branch`.');
    const git = await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_1__/* .findGit */ .Ct)(job.root, job);
    const local = (await git?.commitOf(`refs/remotes/${await git.remote()}/${branch}`)) ?? (await git?.commitOf(ref));
    const message = `Units are compared with ${branch} as this clone has it. ${tip ? `${tip.message} ${tip.remedy}` : 'GitHub has no such branch.'}`;
    return {
        ledger,
        ref,
        tip: local,
        environments,
        lead: `${lead}, for ${branch}.`,
        notes: [{ level: 'notice', message }],
    };
}
function ledgerReader(repository) {
    const store = (0,_deployments_js__WEBPACK_IMPORTED_MODULE_5__/* .deploymentStore */ .hz)(repository, { permission: 'deployments: read' });
    const paged = new _ledger_paged_js__WEBPACK_IMPORTED_MODULE_3__/* .PagedLedger */ .p9(store, mostPages);
    let lookUps = 0;
    return {
        read: () => paged.read(),
        attempts: (query) => (0,_ledger_attempts_js__WEBPACK_IMPORTED_MODULE_2__/* .readAttempts */ .j)(store, query, mostPages),
        livenessOf: (entry) => entry.run && ++lookUps > mostLookUps
            ? Promise.resolve('unknown')
            : (0,_jobs_js__WEBPACK_IMPORTED_MODULE_6__/* .livenessOfWriter */ .q)(repository, entry, { mostPages: 1 }),
    };
}
async function describeRepository({ api, repo }) {
    const { data } = await (0,_client_js__WEBPACK_IMPORTED_MODULE_4__/* .ask */ .kA)('read the repository', 'metadata: read', () => api.repos.get(repo));
    return { defaultBranch: data.default_branch, mayPush: data.permissions?.push };
}
/** Nothing if GitHub does not have it. */
function commitOnGitHub({ api, repo }, ref) {
    return (0,_client_js__WEBPACK_IMPORTED_MODULE_4__/* .ask */ .kA)('read a commit', 'contents: read', () => api.repos.getCommit({ ...repo, ref, per_page: 1 }).then(({ data }) => data.sha, (error) => {
        if ((0,_client_js__WEBPACK_IMPORTED_MODULE_4__/* .statusOf */ .c2)(error) === 404 || (0,_client_js__WEBPACK_IMPORTED_MODULE_4__/* .statusOf */ .c2)(error) === 422)
            return undefined;
        throw error;
    }));
}
/** What the checkout's workflows say: the branch whose pushes they deploy, and the environments that they plan for. */
async function deploysOf({ root, config }, defaultBranch) {
    const where = { environments: config.promotion ?? [], branch: defaultBranch, defaultBranch };
    const { steps } = (0,_pipeline_pipeline_js__WEBPACK_IMPORTED_MODULE_8__/* .readPipeline */ .l9)(await (0,_pipeline_files_js__WEBPACK_IMPORTED_MODULE_7__/* .workflowFiles */ .BF)(root), where);
    const plans = steps.filter(({ command }) => command === 'plan');
    const pushed = plans.flatMap(({ triggers }) => triggers.flatMap(({ event, branch }) => (event === 'push' ? branch : [])));
    return {
        branch: pushed.includes(defaultBranch) ? defaultBranch : (pushed[0] ?? defaultBranch),
        environments: [...new Set(plans.flatMap(({ environment }) => environment?.value ?? []))],
    };
}


/***/ })

};
