export const id = 262;
export const ids = [262];
export const modules = {

/***/ 16208:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  X: () => (/* binding */ announcePlan)
});

// EXTERNAL MODULE: ./src/base/events.ts
var events = __webpack_require__(71128);
// EXTERNAL MODULE: ./src/base/refusal.ts
var refusal = __webpack_require__(36069);
// EXTERNAL MODULE: ./src/config/values.ts
var values = __webpack_require__(73750);
// EXTERNAL MODULE: ./src/github/client.ts
var client = __webpack_require__(96584);
// EXTERNAL MODULE: ./src/github/context.ts
var context = __webpack_require__(19556);
// EXTERNAL MODULE: ./src/github/marker.ts + 1 modules
var marker = __webpack_require__(34309);
// EXTERNAL MODULE: ./src/report/fold/fold.ts + 4 modules
var fold = __webpack_require__(20707);
// EXTERNAL MODULE: ./src/reviews/model.ts
var model = __webpack_require__(24432);
// EXTERNAL MODULE: ./src/actions/comment.ts + 5 modules
var comment = __webpack_require__(77630);
// EXTERNAL MODULE: ./src/actions/coverage.ts + 1 modules
var coverage = __webpack_require__(91684);
// EXTERNAL MODULE: ./src/actions/publication.ts
var publication = __webpack_require__(82065);
// EXTERNAL MODULE: ./src/github/approval/merges.ts
var merges = __webpack_require__(22890);
// EXTERNAL MODULE: ./src/base/wording.ts
var wording = __webpack_require__(40697);
// EXTERNAL MODULE: ./src/reviews/at-apply.ts
var at_apply = __webpack_require__(28145);
// EXTERNAL MODULE: ./src/reviews/decide.ts
var decide = __webpack_require__(19197);
// EXTERNAL MODULE: ./src/reviews/match.ts
var match = __webpack_require__(63276);
// EXTERNAL MODULE: ./src/reviews/tally.ts
var tally = __webpack_require__(50927);
// EXTERNAL MODULE: ./src/reviews/wording.ts
var reviews_wording = __webpack_require__(42005);
// EXTERNAL MODULE: ./src/seal/consent.ts
var consent = __webpack_require__(35347);
// EXTERNAL MODULE: ./src/github/comments.ts
var github_comments = __webpack_require__(66645);
// EXTERNAL MODULE: ./src/github/pulls.ts
var pulls = __webpack_require__(74487);
// EXTERNAL MODULE: ./src/github/reviews/before.ts
var reviews_before = __webpack_require__(57758);
// EXTERNAL MODULE: ./src/github/reviews/published.ts
var reviews_published = __webpack_require__(60615);
;// CONCATENATED MODULE: ./src/github/reviews/queue-entries.ts


/** The event does not name the pull request, but its branch does. */
function entryOf(branch, commit) {
    const [, number, base] = /^(?:refs\/heads\/)?gh-readonly-queue\/.+\/pr-(\d+)-([0-9a-f]{40,64})$/.exec(branch) ?? [];
    return base ? { number: Number(number), commit, base } : undefined;
}
const mostMerged = 30;
/** The entries ahead of a commit in the queue, and then the latest merges. The nearest is first. */
async function* entriesFrom(github, start) {
    const { api, repo } = github;
    let tip = start;
    for (;;) {
        const commit_sha = tip;
        const { data } = await (0,client/* ask */.kA)('find the pull requests ahead in the queue', 'contents: read', () => api.repos.listBranchesForHeadCommit({ ...repo, commit_sha }));
        const [entry] = data.flatMap(({ name }) => entryOf(name, commit_sha) ?? []);
        if (!entry || entry.base === tip)
            break;
        yield entry;
        tip = entry.base;
    }
    const { data } = await (0,client/* ask */.kA)('list the commits of the branch', 'contents: read', () => api.repos.listCommits({ ...repo, sha: tip, per_page: 100 }));
    const parents = new Map(data.map((commit) => [commit.sha, commit.parents[0]?.sha]));
    const line = [];
    for (let at = tip; at && line.length < mostMerged; at = parents.get(at))
        line.push(at);
    const finder = (0,pulls/* pullFinder */.YU)(github);
    await finder.expect(line);
    const seen = new Set();
    for (const commit of line) {
        for (const number of (await finder.of(commit, line)).filter((one) => !seen.has(one))) {
            seen.add(number);
            yield { number, commit };
        }
    }
}

// EXTERNAL MODULE: ./src/github/reviews/reviews.ts
var reviews = __webpack_require__(97664);
;// CONCATENATED MODULE: ./src/github/reviews/queue.ts














/** Holds the plan of a queue's entry to what was published and approved. */
async function judgeEntry(entry, { commentId, units }, sources) {
    const own = await readQueued(entry, sources);
    const planned = new Set(units.map(({ id }) => id));
    const markers = own.plans.map(({ marker }) => marker);
    const covered = markers.filter(({ id, reviewed = {}, unchanged = [] }) => id === commentId || [...Object.keys(reviewed), ...unchanged].every((unit) => planned.has(unit)));
    const share = { expected: markers.map(({ id }) => id), covered: covered.map(({ id }) => id) };
    const failure = (description, reasons) => ({
        ...share,
        status: { state: 'failure', description },
        reasons,
    });
    const [flaw] = own.flaws;
    if (flaw)
        return failure(flaw.cause, own.flaws.map(({ cause, remedy }) => `${cause} ${remedy}`));
    const changing = units.flatMap((unit) => unit.status === 'changes' && unit.plan
        ? [{ unit, review: unit.plan.review, applies: sources.appliesOf(unit) }]
        : []);
    const queued = await withEarlier(own, entry.base, changing, sources);
    const moved = changing.flatMap((fresh) => {
        const ruling = rulingOn(fresh, queued);
        return ruling.kind === 'held'
            ? { name: (0,wording/* labelOf */.Wy)(fresh.unit.name), details: ruling.obstacles.flatMap(({ details }) => details) }
            : [];
    });
    if (moved[0]) {
        return failure(`The plan of ${moved[0].name} is not the one that was reviewed`, [
            ...moved.map(({ name, details }) => `The plan of ${name} is not the one that was reviewed: ${details.join('; ')}.`),
            `Update the branch of pull request ${entry.number}, have its new plan reviewed, and queue it again.`,
        ]);
    }
    const pulls = queued.map(({ pull }) => pull);
    const people = await sources.people(pulls.flatMap(({ votes }) => (0,decide/* whoMatters */.TG)((0,model/* knownOf */.bz)(votes))), pulls.flatMap(({ rules }) => (0,model/* knownOf */.bz)(rules)));
    const decision = (0,tally/* joinDecisions */.A3)([
        (0,decide/* decidePull */.OD)(own.pull, people),
        ...changing.map(({ unit, applies }) => {
            const showing = queued.flatMap((one) => publicationOf(one, unit).map((publication) => ({ pull: one.pull, publication })));
            return (0,at_apply/* decideApply */.B)({
                subject: (0,match/* subjectOf */.et)(unit, sources),
                pulls: showing,
                commits: [],
                present: [],
                approvers: [],
                applies,
            }, people);
        }),
    ]);
    // Nobody can review an entry in the queue, so there is nothing to wait for.
    if (!(0,tally/* isMet */.TD)(decision))
        return failure((0,reviews_wording/* statusLine */.Bs)(decision), (0,reviews_wording/* unmetLines */.$q)(decision, { pulls: true }));
    return { ...share, status: { state: 'success', description: (0,reviews_wording/* statusLine */.Bs)(decision) }, reasons: [] };
}
/** The plan also has what the entries ahead change, and what earlier merges left unapplied. */
async function withEarlier(own, base, changing, sources) {
    const queued = [own];
    const unexplained = () => changing.filter((fresh) => rulingOn(fresh, queued).kind === 'held');
    let open = unexplained();
    if (open.length === 0)
        return queued;
    for await (const entry of entriesFrom(sources.github, base)) {
        const comments = await (0,github_comments/* ownComments */.D5)(sources.github, entry.number);
        if (!open.some(({ unit }) => comments.some(({ marker }) => marker.reviewed?.[unit.id])))
            continue;
        queued.push(await readQueued(entry, sources));
        open = unexplained();
        if (open.length === 0)
            break;
    }
    return queued;
}
function rulingOn({ unit, review, applies }, queued) {
    const publications = queued.flatMap((one) => publicationOf(one, unit));
    // What a merged pull request showed may have been applied since, and a job in the queue need not see the ledger.
    const settled = queued
        .filter(({ isMerged }) => isMerged)
        .flatMap((one) => publicationOf(one, unit))
        .map(({ reviewed }) => ({ at: Infinity, digests: reviewed?.digests ?? [] }));
    return (0,consent/* ruleOn */.Y)(review, publications, applies, settled);
}
function publicationOf({ pull, plans }, { id }) {
    const plan = plans.findLast(({ marker }) => marker.reviewed?.[id]);
    if (!plan)
        return [];
    const { publishedAt, marker } = plan;
    return [
        { pull: pull.number, standing: 'granting', reviewed: marker.reviewed?.[id], publishedAt, builtOn: [] },
    ];
}
async function readQueued({ number, commit, base }, { github, configPath }) {
    const data = await (0,pulls/* getPull */.Cs)(github, number);
    const head = data.head.sha;
    const before = base ?? (await (0,reviews_before/* commitBefore */.X)(github, { number, mergeCommit: commit }));
    const facts = await (0,reviews/* readPull */.Es)(github, { number, author: data.user.login, head, before, after: commit }, configPath);
    const published = await (0,reviews_published/* readPublished */.D)(github, { number, head }, (0,model/* knownOf */.bz)(facts.votes));
    const mergedAt = data.merged_at ? Date.parse(data.merged_at) : Infinity;
    const plans = published.plans
        .filter(({ publishedAt }) => publishedAt <= mergedAt)
        .sort((a, b) => a.publishedAt - b.publishedAt);
    return { pull: { ...facts, showings: plans }, plans, flaws: published.flaws, isMerged: data.merged };
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/github/reviews/status.ts
var reviews_status = __webpack_require__(511);
;// CONCATENATED MODULE: ./src/github/reviews/queue-status.ts



/**
 * Several jobs can each plan a part of one entry, and the queue merges as soon as the status is green. So each job
 * leaves its finding on the commit, and writes the status that follows from all of them.
 */
async function reportFinding(github, commentId, finding) {
    const { commit } = github.origin;
    const { state, description } = finding.status;
    for (const id of new Set([commentId, ...finding.covered])) {
        const signed = `In queue ${(0,reviews_status/* tagOf */.cO)(commentId)} ${(0,reviews_status/* tagOf */.cO)(id)}: ${description}`;
        await (0,reviews_status/* writeStatus */.Kn)(github, commit, reviews_status/* planContext */.nV, { state, description: signed });
    }
    // Another job can finish between this one's reading and its writing.
    let written;
    for (;;) {
        const status = await jointStatus(github, (0,reviews_status/* tagOf */.cO)(commentId), finding);
        if ((0,external_node_util_.isDeepStrictEqual)(status, written))
            return;
        await (0,reviews_status/* writeReviewStatus */.uJ)(github, commit, status);
        written = status;
    }
}
async function jointStatus(github, ownTag, finding) {
    if (finding.status.state !== 'success')
        return finding.status;
    const { api, repo, origin } = github;
    const statuses = await (0,client/* ask */.kA)("read the statuses of the queue's commit", 'statuses: read', () => api.paginate(api.repos.listCommitStatusesForRef, { ...repo, ref: origin.commit, per_page: 100 }));
    const done = new Set(finding.covered.map(reviews_status/* tagOf */.cO));
    const failures = new Map();
    for (const { context, state, description, creator } of statuses.toSorted((a, b) => a.id - b.id)) {
        const [, job, comment, text] = /^In queue (\w+) (\w+): (.*)/.exec(description ?? '') ?? [];
        if (context !== reviews_status/* planContext */.nV || !job || !comment || job === ownTag)
            continue;
        if (!(await github.isSelf(creator?.login)))
            continue;
        done.add(comment);
        if (state === 'success')
            failures.delete(job);
        else
            failures.set(job, text ?? '');
    }
    const [failure] = failures.values();
    if (failure !== undefined)
        return { state: 'failure', description: failure };
    return finding.expected.every((id) => done.has((0,reviews_status/* tagOf */.cO)(id)))
        ? finding.status
        : {
            state: 'pending',
            description: "Waiting for the pull request's other plans. Each of their jobs must run on merge_group",
        };
}

// EXTERNAL MODULE: ./src/github/reviews/rules.ts
var rules = __webpack_require__(55402);
// EXTERNAL MODULE: ./src/ledger/marks.ts
var marks = __webpack_require__(17891);
// EXTERNAL MODULE: ./src/ledger/record.ts
var record = __webpack_require__(97016);
// EXTERNAL MODULE: ./src/plan/briefing.ts + 1 modules
var briefing = __webpack_require__(69284);
// EXTERNAL MODULE: ./src/actions/step.ts
var actions_step = __webpack_require__(67521);
;// CONCATENATED MODULE: ./src/actions/queue.ts














const plain = (state, description, reasons = []) => ({
    status: { state, description },
    expected: [],
    covered: [],
    reasons,
});
/** In a merge queue the status says whether the apply would refuse, while the merge can still be stopped. */
async function announceInQueue(step, commentId, outcome, units) {
    const { github, job } = step;
    const judged = await judge(step, commentId, outcome, units).catch((error) => {
        if (!(error instanceof refusal/* Refusal */.P_))
            throw error;
        return plain('failure', `The reviews cannot be checked. ${error.message}`, [
            `${error.message} ${error.remedy}`,
        ]);
    });
    if (!judged)
        return { outcome };
    const { status, reasons } = judged;
    const description = job.redactor.scrub(status.description);
    const notes = reasons.length > 0
        ? [{ level: 'warning', message: ['`tfseal/review` fails.', ...reasons].join(' ') }]
        : [];
    return {
        outcome: (0,fold/* fold */.AU)(outcome, notes.map(events/* noted */.ZT)),
        announce: () => reportFinding(github, commentId, { ...judged, status: { ...status, description } }).then(() => undefined, (error) => {
            const { message, remedy } = (0,refusal/* toFailure */.w2)(error);
            return {
                level: 'warning',
                message: `The queue did not get the status \`tfseal/review\`. ${message} ${remedy}`,
            };
        }),
    };
}
/** Nothing, in a repository without rules. */
async function judge(step, commentId, outcome, units) {
    const { github, settings } = step;
    const { ref, commit } = github.origin;
    const base = github.payload.merge_group?.base_sha;
    const written = base ? await (0,rules/* rulesAt */.h)(github, base, settings.config) : undefined;
    const isRead = written !== undefined && !(0,model/* isUnknown */.t8)(written);
    if (!(isRead && written.rules.length > 0)) {
        if (!settings.file.reviews)
            return undefined;
        if (isRead)
            return plain('success', publication/* noRulesYet */.Ny);
    }
    if (outcome.error)
        return plain('failure', 'The plan failed or was denied');
    const entry = entryOf(ref, commit);
    if (!entry)
        return plain('failure', `The branch ${ref} names no pull request of the queue`);
    const history = await (0,actions_step/* ledgerFor */.b)(step)?.read().catch(briefing/* unlessOutOfReach */.JP);
    const marksOfState = (0,marks/* stateFinder */.UW)((0,marks/* marksOf */.Ok)(history?.entries ?? []));
    return judgeEntry(entry, { commentId, units }, {
        github,
        ...(0,publication/* reviewingOf */.KR)(step),
        environment: settings.environment,
        appliesOf: (unit) => marksOfState((0,record/* stateOf */.L4)(unit)).filter(marks/* isAttempt */.k).map(merges/* pastApplyOf */.Qu),
    });
}

// EXTERNAL MODULE: ./src/report/markdown/escape.ts
var markdown_escape = __webpack_require__(19587);
// EXTERNAL MODULE: ./src/report/markdown/section.ts
var markdown_section = __webpack_require__(72857);
;// CONCATENATED MODULE: ./src/report/markdown/since.ts



const labels = { new: 'New', different: 'Different', gone: 'Gone' };
const mostListed = 50;
function lineOf({ kind, address, units }) {
    const where = (0,wording/* few */.H$)(units.map((name) => (0,markdown_escape/* code */.aY)((0,wording/* labelOf */.Wy)(name))), 3);
    if (address === '')
        return `- ${labels[kind]}: the plan of ${where}, which is too large to compare in detail`;
    return `- ${labels[kind]}: ${(0,markdown_escape/* code */.aY)(address)}${units.join() === '.' ? '' : ` in ${where}`}`;
}
function sectionOf({ commit, reviewers, differences }, uncompared) {
    const since = reviewers.length > 0
        ? `**Since the review by ${(0,wording/* few */.H$)(reviewers.map(markdown_escape/* code */.aY))}** of ${(0,markdown_escape/* code */.aY)((0,wording/* short */.h0)(commit))}`
        : `**Since the last plan**, of ${(0,markdown_escape/* code */.aY)((0,wording/* short */.h0)(commit))}`;
    const counts = Object.keys(labels).flatMap((wanted) => {
        const count = differences.reduce((sum, { kind, units }) => sum + (kind === wanted ? units.length : 0), 0);
        return count > 0 ? `${count} ${wanted}` : [];
    });
    const names = (0,wording/* few */.H$)(uncompared.map((name) => (0,markdown_escape/* code */.aY)((0,wording/* labelOf */.Wy)(name))));
    const title = `${since}: ${counts.join(', ') || 'the changes are the same'}.${names && ` Not compared: ${names}.`}`;
    if (differences.length === 0)
        return (0,markdown_section/* fixed */.Zu)(title);
    const unlisted = differences.length - mostListed;
    const rest = unlisted > 0 ? [`- And ${(0,wording/* plural */.LS)(unlisted, 'other')}`] : [];
    return (0,markdown_section/* shortList */.pg)(title, [...differences.slice(0, mostListed).map(lineOf), ...rest]);
}
/** `uncompared` names the units that have no fingerprint to go by. */
function sinceSection(comparisons, uncompared) {
    const sections = comparisons.map((one) => sectionOf(one, uncompared));
    const [only] = sections;
    if (only && sections.length === 1)
        return only;
    const cut = (fits) => sections.reduce((text, section) => {
        const fitsBelow = (next) => fits((0,markdown_section/* paragraphs */.qN)(text, next));
        return (0,markdown_section/* paragraphs */.qN)(text, fitsBelow(section.whole) ? section.whole : section.cut(fitsBelow));
    }, '');
    return { whole: (0,markdown_section/* paragraphs */.qN)(...sections.map(({ whole }) => whole)), cut };
}

// EXTERNAL MODULE: ./src/reviews/since.ts
var reviews_since = __webpack_require__(4247);
;// CONCATENATED MODULE: ./src/actions/since.ts




/** These digests only word the comment. Whole ones decide what a review counts for. */
const brief = (digest) => digest.slice(0, 8);
function snapshotOf({ reviewed = {}, since }) {
    const snapshot = new Map();
    for (const [place, { fingerprint, digests = [] }] of Object.values(reviewed).entries()) {
        const [unit = '', ...addresses] = since?.names[place] ?? [];
        snapshot.set((0,reviews_since/* keyOf */.TN)(unit), brief(fingerprint));
        // Two addresses are the same once a secret in them is hidden.
        for (const [index, key] of addresses.map((address) => (0,reviews_since/* keyOf */.TN)(unit, address)).entries())
            snapshot.set(key, (snapshot.get(key) ?? '') + brief(digests[index] ?? ''));
    }
    return snapshot;
}
/** Compares the plan of an open pull request with those that its comment has shown. */
function comparerFor({ github, job }, pull, reviewed, units) {
    const byId = new Map(units.map((unit) => [unit.id, unit]));
    const names = Object.entries(reviewed ?? {}).map(([id, { digests }]) => {
        const { name = '', plan } = byId.get(id) ?? {};
        const addresses = digests ? Object.keys(plan?.review.changes ?? {}) : [];
        return [name, ...addresses.map((address) => job.redactor.scrub(address))];
    });
    const uncompared = units.flatMap(({ id, name, status }) => status === 'no-changes' || reviewed?.[id] ? [] : name);
    return async (before) => {
        const found = await (0,reviews/* votesOn */.dT)(github, pull.number);
        const votes = (0,model/* isUnknown */.t8)(found) ? undefined : found;
        const { since, head = '' } = before ?? {};
        const shown = snapshotOf(before ?? {});
        const baselines = (0,reviews_since/* baselinesAfter */.Pu)(since?.baselines.map((one) => (0,reviews_since/* restored */.v0)(one, shown)) ?? [], since && before?.reviewed ? { commit: head, snapshot: shown } : undefined, votes?.slice(since?.votes ?? votes.length) ?? [], pull.head.sha).map((one) => ({ ...one, snapshot: (0,reviews_since/* scrubbed */.fG)(one.snapshot, (text) => job.redactor.scrub(text)) }));
        const bare = { names, votes: votes?.length, baselines: [] };
        const now = snapshotOf({ reviewed, since: bare });
        const all = baselines.map((one) => (0,reviews_since/* stored */.su)(one, now));
        const comparisons = (reviewed ? baselines : [])
            .map(({ snapshot, ...rest }) => ({
            ...rest,
            differences: (0,reviews_since/* differences */.tX)(snapshot, now, new Set(uncompared)),
        }))
            .filter((one) => one.commit !== pull.head.sha || one.differences.length > 0);
        return {
            section: sinceSection(comparisons, uncompared),
            forms: [
                { ...bare, baselines: all },
                { ...bare, baselines: all.slice(0, 1) },
                bare,
                { ...bare, names: names.map((own) => own.slice(0, 1)) },
            ],
        };
    };
}

;// CONCATENATED MODULE: ./src/actions/announce.ts














async function announcePlan(step, id, outcome, units) {
    const { settings, github } = step;
    if (github.origin.event === 'merge_group')
        return announceInQueue(step, id, outcome, units);
    const pull = github.payload.pull_request;
    const review = {
        slot: 'review',
        head: pull?.head.sha,
        base: pull?.base.sha,
        stages: settings.file.promotion?.filter((stage) => changesIn(stage, outcome)),
        ...(!outcome.error && { reviewed: (0,marker/* reviewedOf */.DD)(units), unchanged: (0,marker/* unchangedOf */.p1)(units) }),
    };
    const unmerged = (0,context/* isUnmerged */.sg)(github);
    const merged = unmerged && (await isMergedSince(github));
    if ((0,model/* isUnknown */.t8)(merged))
        return { outcome: (0,fold/* fold */.AU)(outcome, [(0,events/* warned */.k9)(merged.cannotTell)]) };
    if (merged)
        return { outcome };
    // A preview that is sent to a pull request is no stage of its rollout.
    const isAside = !unmerged && settings['pr-number'] !== undefined && settings.seal === false;
    const heading = unmerged ? review : isAside ? { slot: 'deploy' } : undefined;
    const commentId = unmerged ? id : isAside ? `${id}/preview` : (0,comment/* deployCommentId */.mD)(settings);
    const { audience, notes } = await (0,coverage/* coverageOf */._)(step).of(outcome, commentId);
    const ledger = unmerged ? undefined : (0,actions_step/* ledgerFor */.b)(step);
    const told = (0,fold/* fold */.AU)(outcome, notes.map(events/* noted */.ZT));
    const open = unmerged ? pull : undefined;
    const comparer = open && comparerFor(step, open, review.reviewed, units);
    if (open && comparer && (await (0,publication/* isRuled */.bf)(step, open))) {
        if (settings['comment-pr'] === 'never')
            return {
                outcome: (0,fold/* fold */.AU)(told, [{ kind: 'failed', failure: told.error ?? (0,refusal/* toFailure */.w2)((0,publication/* commentIsNeeded */.DA)()) }]),
            };
        const marker = { ...review, id, run: github.origin.run };
        return {
            outcome: told,
            announce: (report) => (0,publication/* publishPlan */.JL)(step, open, { marker, units, report, comparer }),
        };
    }
    return {
        outcome: told,
        announce: async (report) => {
            const note = await (0,comment/* comment */.Im)(github, settings, report, { audience, heading, ledger, comparer });
            return note ?? (open && settings.file.reviews ? (0,publication/* passUnruled */.z)(step, open) : undefined);
        },
    };
}
const changesIn = (stage, { units, environment }) => units.some((unit) => unit.status !== 'no-changes' && (0,values/* sameEnvironment */.iE)(unit.environment ?? environment, stage));
/** A re-run, or a plan that the merge overtook, has the event of an open pull request. The merged plan must stay. */
async function isMergedSince({ api, repo, origin, payload }) {
    if (!payload.pull_request)
        return false;
    try {
        return (await api.pulls.get({ ...repo, pull_number: payload.pull_request.number })).data.merged;
    }
    catch (error) {
        // A first attempt has no comment of its commit to lose, and a token that may not read cannot write one.
        if (origin.run.attempt === 1 || (0,client/* isForbidden */.US)(error))
            return false;
        return {
            cannotTell: 'The comment was left as it is, because GitHub did not say whether the pull request is merged. Re-run this job to update it.',
        };
    }
}


/***/ }),

/***/ 91684:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _: () => (/* binding */ coverageOf)
});

// EXTERNAL MODULE: ./src/base/memo.ts
var memo = __webpack_require__(59987);
// EXTERNAL MODULE: ./src/base/wording.ts
var wording = __webpack_require__(40697);
// EXTERNAL MODULE: ./src/config/to-request.ts
var to_request = __webpack_require__(98017);
// EXTERNAL MODULE: ./src/git/run.ts
var run = __webpack_require__(73073);
// EXTERNAL MODULE: ./src/github/audience.ts
var audience = __webpack_require__(50249);
// EXTERNAL MODULE: ./src/github/client.ts
var client = __webpack_require__(96584);
// EXTERNAL MODULE: ./src/github/context.ts
var context = __webpack_require__(19556);
// EXTERNAL MODULE: ./src/github/coverage.ts
var coverage = __webpack_require__(57857);
// EXTERNAL MODULE: ./src/plan/briefing.ts + 1 modules
var briefing = __webpack_require__(69284);
// EXTERNAL MODULE: ./src/seal/coverage.ts
var seal_coverage = __webpack_require__(58243);
// EXTERNAL MODULE: ./src/base/group-by.ts
var group_by = __webpack_require__(39338);
// EXTERNAL MODULE: ./src/base/paths.ts
var base_paths = __webpack_require__(75997);
// EXTERNAL MODULE: ./src/git/history.ts
var git_history = __webpack_require__(10528);
// EXTERNAL MODULE: ./src/kinds/unit.ts
var kinds_unit = __webpack_require__(38873);
// EXTERNAL MODULE: ./src/ledger/marks.ts
var marks = __webpack_require__(17891);
// EXTERNAL MODULE: ./src/ledger/standing.ts
var standing = __webpack_require__(97589);
// EXTERNAL MODULE: ./src/select/config-change.ts
var config_change = __webpack_require__(99449);
// EXTERNAL MODULE: ./src/select/inputs.ts
var inputs = __webpack_require__(45283);
// EXTERNAL MODULE: ./src/select/touched.ts
var touched = __webpack_require__(41182);
// EXTERNAL MODULE: ./src/select/version-change.ts
var version_change = __webpack_require__(32581);
;// CONCATENATED MODULE: ./src/select/trail.ts












/** How far back a unit with no base is followed. A shallow clone gets that many with its second fetch. */
const mostWithoutBase = 64;
const longestLine = 2000;
/** Finds the commits that changed the inputs of each chosen unit since its base. */
async function trailOf(choice, request, scope) {
    const { survey, selected, followers } = choice;
    const git = survey?.code.checkout.git;
    const chosen = new Set([...selected, ...followers].map(({ name }) => name));
    if (!survey || !git || chosen.size === 0)
        return undefined;
    const items = survey.items.filter(({ unit }) => chosen.has(unit.name));
    const pastOf = pastFinder(choice.all, request.environment, scope);
    const bases = new Set(items.map(({ unit }) => pastOf(unit).base));
    const lookBack = scope.entries ? mostWithoutBase : 1;
    const before = scope.before && !/^0+$/.test(scope.before) ? scope.before : undefined;
    const history = new git_history/* GitHistory */.ZY(git);
    const reaches = (line, base) => base ? line.includes(base) : line.length > lookBack && (!before || line.includes(before));
    const { commits, isCut } = await history.line((line) => [...bases].every((base) => reaches(line, base)));
    const line = isCut ? commits.slice(0, -1) : commits;
    /** How many commits came after one. Of one that was force-pushed away, after the last that the two lines share. */
    const countSince = (0,memo/* memo */.ph)(async (base) => {
        if (base && commits.includes(base))
            return commits.indexOf(base);
        const found = base && !isCut ? await history.find(base) : undefined;
        const count = typeof found === 'string' ? (await git.firstParents('HEAD', found)).length : line.length;
        return count < line.length ? count : undefined;
    });
    const pushed = (await countSince(before)) ?? 1;
    const ranges = new Map();
    for (const item of items) {
        const count = await countSince(pastOf(item.unit).base);
        ranges.set(item, { sure: count ?? pushed, all: count ?? Math.max(pushed, lookBack) });
    }
    const range = line.slice(0, Math.max(...[...ranges.values()].map(({ all }) => all)));
    const concerns = await concernFinder(git, commits, range.length, survey, request);
    const units = [...ranges].map(([item, { sure, all }]) => {
        const touches = concerns(item);
        const lists = {
            commits: range.slice(0, sure).filter(touches),
            older: range.slice(sure, all).filter(touches),
        };
        return [item.unit.name, { ...pastOf(item.unit), ...lists }];
    });
    const isShort = isCut && ![...bases].every((base) => reaches(commits, base));
    return {
        line: commits.slice(0, Math.min(Math.max(range.length, 1), longestLine)),
        units: Object.fromEntries(units),
        doubt: isShort
            ? 'Git could not fetch the earlier commits of this shallow checkout. Check out with `fetch-depth: 0`.'
            : undefined,
    };
}
/** What the ledger knows of a unit: its base, and the pull requests that an earlier run left it with. */
function pastFinder(all, environment, { entries = [], ref }) {
    const byId = (0,group_by/* groupBy */.$)((0,marks/* marksOf */.Ok)(entries), ({ unit }) => unit.id);
    const ids = new Map(all.map((unit) => [unit.name, (0,kinds_unit/* idOf */.TH)(unit, environment)]));
    const marksOfUnit = (name) => byId.get(ids.get(name) ?? '') ?? [];
    return (0,memo/* memo */.ph)((unit) => {
        const { base, pending } = (0,standing/* standingOf */.YP)(marksOfUnit(unit.name), ref);
        const isUnseen = (change) => base !== undefined && !(0,standing/* follows */.pk)(base, change);
        const changes = (0,kinds_unit/* upstreamsOf */._O)(unit).flatMap((name) => (0,standing/* outputChangeIn */.To)(marksOfUnit(name)) ?? []);
        const marks = [...pending, ...changes.filter(isUnseen)];
        return {
            id: (0,kinds_unit/* idOf */.TH)(unit, environment),
            base: base?.entry.commit,
            pulls: (0,seal_coverage/* ascending */.V_)(marks.flatMap((mark) => mark.unit.pulls ?? [])),
        };
    });
}
/** Tells which of the first `count` commits concern a unit, by the rules that select it. */
async function concernFinder(git, commits, count, { code, items }, request) {
    const changed = count > 0 ? await git.pathsChangedBy('HEAD', count) : new Map();
    const pathsOf = (commit) => changed.get(commit) ?? [];
    const isIgnored = (0,memo/* memo */.ph)((0,base_paths/* matcherOf */.Ke)(request.config.ignore));
    const reconfigures = new Map();
    let { config } = request;
    for (const [index, commit] of commits.slice(0, count).entries()) {
        const base = commits[index + 1];
        if (!base)
            break;
        const diff = diffOf(git, base, pathsOf(commit));
        const settings = await (0,config_change/* configChangeIn */.E)(diff, code, { ...request, config });
        const version = await (0,version_change/* versionChangeIn */.U)(diff, code.checkout, isIgnored);
        reconfigures.set(commit, (unit) => (settings?.reasonFor(unit) ?? version?.(unit)) !== undefined);
        config = settings?.before ?? config;
    }
    const [configPaths, ownFilesOf] = [(0,config_change/* configPathsOf */.Y)(request), (0,inputs/* ownFilesFinder */.s)(items)];
    const paths = [...new Set([...changed.values()].flat())].filter((path) => !configPaths.includes(path));
    const touchOf = (0,touched/* toucher */.r)(paths, code.boundaries, isIgnored);
    return (item) => {
        const { files, reasons } = touchOf(item, ownFilesOf(item));
        const own = new Set(files.map(({ file }) => file));
        // Its code could not be followed, so any change may concern it.
        const isBlind = files.length === 0 && reasons.length > 0;
        return (commit) => pathsOf(commit).some((path) => own.has(path) || (isBlind && !isIgnored(path))) ||
            reconfigures.get(commit)?.(item.unit) === true;
    };
}
const diffOf = (git, base, paths) => ({
    ...{ base, paths, tracked: paths, before: paths },
    renamed: new Map(),
    droppedSubmodules: [],
    filesBefore: (files) => git.filesAt(base, files),
});

// EXTERNAL MODULE: ./src/actions/step.ts
var step = __webpack_require__(67521);
;// CONCATENATED MODULE: ./src/actions/coverage.ts












/** The pull requests that the plan of one step covers. Only a plan of merged code covers any. */
class Coverage {
    step;
    #coverer;
    #trail = () => Promise.resolve(undefined);
    constructor(step) {
        this.step = step;
        this.#coverer = new coverage/* Coverer */.v4(step.github);
    }
    get #isOfBranch() {
        return !(0,context/* isUnmerged */.sg)(this.step.github) && !this.step.settings['pr-number'];
    }
    /** For a step that has the history. Its trail is what `discover` hands on. */
    follow(choice) {
        const { settings, github } = this.step;
        const find = async () => {
            const history = await (0,step/* ledgerFor */.b)(this.step)?.read({ reuse: true }).catch(briefing/* unlessOutOfReach */.JP);
            const scope = { ref: github.origin.ref, before: github.payload.before, entries: history?.entries };
            return trailOf(choice, (0,to_request/* selectRequest */.W9)(settings), scope).catch((error) => {
                if (!(error instanceof run/* GitFailure */.Xi))
                    throw error;
                return { line: [], units: {}, doubt: error.message };
            });
        };
        if (this.#isOfBranch)
            this.#trail = (0,memo/* once */.Oo)(find);
        return this.#trail();
    }
    /** For a step that gets the trail from `discover`. */
    adopt(trail) {
        this.#trail = (0,memo/* once */.Oo)(trail);
    }
    cover = async (commit, units) => {
        if (!this.#isOfBranch)
            return undefined;
        const found = await this.#trail();
        // The units can be in another repository than the workflow's, whose commits are of none of its pull requests.
        const trail = found?.line[0] === commit ? found : undefined;
        return { line: trail?.line, units: await this.#coverer.cover(commit, units, trail) };
    };
    /** Who is to hear of a plan, and what its report says of them. */
    async of(outcome, id) {
        const { github, settings, job } = this.step;
        const commit = outcome.commit ?? github.origin.commit;
        const hasTime = !job.cancellation.requested.aborted;
        if (outcome.units.length === 0 || !hasTime) {
            const isNews = outcome.error !== undefined || outcome.notes.some(({ level }) => level === 'warning');
            const commits = isNews && this.#isOfBranch && (0,coverage/* isAboutItsCommit */.TN)(github) ? [commit] : [];
            return { audience: { id, pulls: [], commits }, notes: [] };
        }
        const covered = (await this.cover(commit, outcome.units))?.units ?? new Map();
        const { failure } = this.#coverer;
        // A revert reports to its issue, so its job needs no access to pull requests.
        const needsPulls = settings['comment-pr'] !== 'never' && github.origin.event !== 'issues';
        const isUnwanted = failure instanceof client/* NotPermitted */.Cn && !needsPulls;
        const doubts = [
            (await this.#trail())?.doubt,
            failure && !isUnwanted && `${failure.message} ${failure.remedy}`,
        ];
        const warnings = doubts.flatMap((doubt) => doubt
            ? [
                {
                    level: 'warning',
                    message: `Some pull requests of this change may not be listed, and get no comment. ${doubt}`,
                },
            ]
            : []);
        return {
            audience: {
                id,
                pulls: (0,audience/* pullsWithUnits */.m)([...covered].map(([name, { pulls = [] }]) => [name, pulls])),
                commits: [],
            },
            notes: [...warnings, ...listOf(covered, !failure)],
        };
    }
}
const coverageOf = (0,memo/* memo */.ph)((step) => new Coverage(step));
function listOf(covered, areDirect) {
    const unitsWith = (has) => (0,wording/* few */.H$)([...covered].flatMap(([name, one]) => (has(one) ? (0,wording/* labelOf */.Wy)(name) : [])));
    const pulls = (0,seal_coverage/* pullsIn */.yI)(covered.values());
    const pushes = areDirect
        ? [...new Set([...covered.values()].flatMap(({ unmatched = [] }) => unmatched))]
        : [];
    const rows = [
        ...pulls.map((number) => [`#${number}`, unitsWith((one) => one.pulls?.includes(number))]),
        ...pushes.map((commit) => [
            `none: ${(0,wording/* short */.h0)(commit)} was pushed`,
            unitsWith((one) => one.unmatched?.includes(commit)),
        ]),
    ];
    const crowded = unitsWith((one) => one.hasMorePulls);
    const notes = [];
    if (pulls.length > 0)
        notes.push({
            level: 'notice',
            message: `This run includes the changes of ${(0,seal_coverage/* pullsLabel */.Rd)(pulls)}.`,
            table: [['Pull request', 'Units'], ...rows],
        });
    if (crowded)
        notes.push({
            level: 'warning',
            message: `More than ${seal_coverage/* mostPulls */.cu} pull requests have changed ${crowded} since the last apply. Only the newest are listed, and their merges cannot approve this plan.`,
        });
    return notes;
}


/***/ }),

/***/ 97860:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ gateSourceOf)
/* harmony export */ });
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36069);
/* harmony import */ var _config_to_request_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98017);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89403);
/* harmony import */ var _github_context_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19556);
/* harmony import */ var _runner_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3197);





/** A pull request is graded by the rules of its base, so that it cannot loosen them for itself. */
async function gateSourceOf({ job, settings, github }) {
    const { pull_request: pull, merge_group: queue, sender, before } = github.payload;
    const asked = (0,_config_to_request_js__WEBPACK_IMPORTED_MODULE_1__/* .waiverOf */ .Ci)(settings);
    const waiver = asked && { ...asked, by: sender?.login };
    if (waiver && github.origin.event !== 'workflow_dispatch') {
        throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .invalidInput */ .aY)('`allow-destroy` counts only in a run that a person starts by hand.', 'Pass it from a workflow_dispatch input, or add an exception to tfseal.exceptions.yml.');
    }
    const base = (0,_github_context_js__WEBPACK_IMPORTED_MODULE_3__/* .isUnmerged */ .sg)(github) ? (pull?.base.sha ?? queue?.base_sha) : undefined;
    if ((0,_github_context_js__WEBPACK_IMPORTED_MODULE_3__/* .isUnmerged */ .sg)(github) && !base) {
        throw new _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_('denied', 'This event names no commit of the base branch, so tfseal cannot read the policy to check the plan against.', {
            remedy: 'Run the plan on pull_request or merge_group.',
        });
    }
    // A manual run or a comment can check out a pull request. The run's own commit is then its base.
    const { commit } = github.origin;
    const isOtherCode = settings['pr-number'] && (await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_2__/* .headOf */ .Uo)(job.root, job))?.commit !== commit;
    return {
        base: base ?? (isOtherCode ? commit : undefined),
        // A new branch has only zeros there.
        previous: settings.since ?? (before && /[^0]/.test(before) ? before : undefined),
        waiver,
        idToken: (0,_runner_js__WEBPACK_IMPORTED_MODULE_4__/* .idTokenSource */ .kn)(),
    };
}


/***/ }),

/***/ 96868:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ Handover)
/* harmony export */ });
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70370);
/* harmony import */ var _base_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42857);
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36069);
/* harmony import */ var _config_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73750);
/* harmony import */ var _github_artifacts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4616);
/* harmony import */ var _seal_part_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58620);






// Long enough for a failed leg to be re-run while the other parts are still within their age limit.
const retentionDaysOf = ({ settings }) => Math.ceil((settings['max-age-minutes'] ?? _config_values_js__WEBPACK_IMPORTED_MODULE_2__/* .defaultMaxAgeMinutes */ .kr) / _config_values_js__WEBPACK_IMPORTED_MODULE_2__/* .minutesInDay */ .F6);
/** How the jobs of a matrix reach each other: artifacts of the run, named by attempt because they cannot be replaced. */
class Handover {
    step;
    #listed;
    #limit = (0,p_limit__WEBPACK_IMPORTED_MODULE_5__/* ["default"] */ .A)(8);
    constructor(step) {
        this.step = step;
    }
    async storeSelection(tag, selection) {
        const directory = this.step.job.scratch.directory('selection');
        await (0,_seal_part_js__WEBPACK_IMPORTED_MODULE_4__/* .writeHandover */ .lN)(directory, selection);
        await this.#store(`selection-${this.#stage}-${tag}`, directory, [_seal_part_js__WEBPACK_IMPORTED_MODULE_4__/* .handoverFile */ .AN]);
    }
    /** The selection that a leg came from. A matrix written by hand has none. */
    async selection(leg) {
        const found = await this.#selectionOf(leg);
        return found && this.#read(found);
    }
    /** The selection of the one `discover` that had this step's `environment`. It throws why that failed, if it did. */
    async selectionOfStage() {
        const { environment } = this.step.settings;
        const which = environment ? `\`environment: ${environment}\`` : 'no `environment`';
        const found = await this.#stored((kind) => kind.startsWith(`selection-${this.#stage}-`));
        const [newest] = found;
        if (!newest) {
            throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .invalidInput */ .aY)(`No \`discover\` with ${which} has stored its list of units in this run, and \`matrix\` is empty.`, 'If that job failed, look at its log. Otherwise give `collect` the same `environment` as `discover`, and let it wait for that job with `needs`. If the run is days old, re-run all jobs.');
        }
        if (found.some(({ kind }) => kind !== newest.kind)) {
            throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .invalidInput */ .aY)(`This run has several \`discover\` steps with ${which}, and \`matrix\` is empty.`, 'Pass the `matrix` output of the right one, and look at that job if it failed. GitHub drops a job output that contains a masked value.');
        }
        const selection = await this.#read(newest);
        const { error } = selection;
        if (error)
            throw new _base_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_(error.code, error.message, error);
        return selection;
    }
    storePart(leg, directory, files) {
        return this.#store(`part-${leg}`, directory, files);
    }
    async part(leg) {
        const [part] = await this.#stored((kind) => kind === `part-${leg}`);
        const selection = await this.#selectionOf(leg);
        // After "Re-run all jobs", an earlier part must not stand in for a leg that has died since.
        return part && part.attempt >= (selection?.attempt ?? 0) ? this.#download(part) : undefined;
    }
    async #store(kind, directory, files) {
        const name = `tfseal-${kind}-${this.step.github.origin.run.attempt}`;
        await (0,_github_artifacts_js__WEBPACK_IMPORTED_MODULE_3__/* .uploadArtifact */ .mz)(this.step.github, name, directory, files, retentionDaysOf(this.step));
    }
    /** All that `collect` and its `discover` are sure to have in common. */
    get #stage() {
        return (0,_base_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256Of */ .B)(this.step.settings.environment?.toLowerCase() ?? '').slice(0, 8);
    }
    async #selectionOf(leg) {
        return (await this.#stored((kind) => kind.startsWith('selection-') && tagOf(kind) === tagOf(leg)))[0];
    }
    /** Newest first. */
    async #stored(isWanted) {
        this.#listed ??= (0,_github_artifacts_js__WEBPACK_IMPORTED_MODULE_3__/* .artifactsOfRun */ .Ye)(this.step.github);
        return (await this.#listed)
            .flatMap((artifact) => {
            const [, kind, attempt] = /^tfseal-(.+)-(\d+)$/.exec(artifact.name) ?? [];
            return kind && isWanted(kind) ? { ...artifact, kind, attempt: Number(attempt) } : [];
        })
            .sort((a, b) => b.attempt - a.attempt);
    }
    async #read(artifact) {
        const what = `The artifact ${artifact.name}, with the units that discover chose,`;
        return (0,_seal_part_js__WEBPACK_IMPORTED_MODULE_4__/* .readHandover */ .IY)(await this.#download(artifact), _seal_part_js__WEBPACK_IMPORTED_MODULE_4__/* .selectionSchema */ .UE, what);
    }
    async #download(artifact) {
        const directory = this.step.job.scratch.directory('artifact');
        await this.#limit(() => (0,_github_artifacts_js__WEBPACK_IMPORTED_MODULE_3__/* .downloadArtifact */ .bk)(this.step.github, artifact, directory));
        return directory;
    }
}
const tagOf = (leg) => leg.slice(leg.lastIndexOf('-') + 1);


/***/ }),

/***/ 28570:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  D: () => (/* binding */ chooseForEvent)
});

// EXTERNAL MODULE: ./src/base/refusal.ts
var refusal = __webpack_require__(36069);
// EXTERNAL MODULE: ./src/base/wording.ts
var wording = __webpack_require__(40697);
// EXTERNAL MODULE: ./src/config/to-request.ts
var to_request = __webpack_require__(98017);
// EXTERNAL MODULE: ./src/config/values.ts
var values = __webpack_require__(73750);
// EXTERNAL MODULE: ./src/github/approval/issue.ts
var approval_issue = __webpack_require__(69632);
// EXTERNAL MODULE: ./src/github/issues/own.ts
var own = __webpack_require__(54868);
;// CONCATENATED MODULE: ./src/github/issues/turn.ts



/** Refuses the plan of a ref sync issue while one of the units with these IDs is not in step with its source. */
async function assertInTurn(github, { number, marker }, before) {
    if (before.size === 0)
        return;
    const { issues, rollUps } = await (0,own/* ownIssues */.J7)(github);
    const pending = [
        ...issues.filter(own/* isPending */.mm).map((issue) => ({ ...issue.marker, at: issue.number })),
        ...rollUps.flatMap((rollUp) => rollUp.open ? rollUp.marker.lines.map((line) => ({ ...line, at: rollUp.number })) : []),
    ];
    const awaited = pending
        .filter(({ kind, id }) => (kind === own/* syncKind */.ag || kind === own/* syncErrorKind */.kW) && before.has(id))
        .map(({ unit, at }) => `${(0,wording/* labelOf */.Wy)(unit)} (issue ${at})`);
    if (awaited.length === 0)
        return;
    throw new refusal/* Refusal */.P_('needs-review', `Issue ${number} is about ${(0,wording/* labelOf */.Wy)(marker.unit)}, which has to wait for ${(0,wording/* few */.H$)(awaited)}.`, {
        remedy: 'Nothing was applied. Have those applied first, then re-run this job. To go ahead without them, close their issues without the label, and re-run it.',
    });
}

// EXTERNAL MODULE: ./src/github/marker.ts + 1 modules
var github_marker = __webpack_require__(34309);
// EXTERNAL MODULE: ./src/kinds/unit.ts
var kinds_unit = __webpack_require__(38873);
// EXTERNAL MODULE: ./src/plan/graph.ts
var graph = __webpack_require__(39619);
// EXTERNAL MODULE: ./src/select/choose.ts + 13 modules
var choose = __webpack_require__(14830);
// EXTERNAL MODULE: ./src/select/promotion.ts
var promotion = __webpack_require__(62437);
// EXTERNAL MODULE: ./src/actions/scope.ts
var scope = __webpack_require__(94703);
;// CONCATENATED MODULE: ./src/actions/issue.ts













/** The units that the event asks for. */
function chooseForEvent(step) {
    return (0,own/* isIssueClosing */.pP)(step.github)
        ? chooseForIssue(step)
        : (0,choose/* chooseUnits */.Jl)((0,to_request/* selectRequest */.W9)(step.settings), (0,scope/* scopeOf */.Od)(step), step.job);
}
const nothing = (why, level = 'notice') => ({
    all: [],
    selected: [],
    followers: [],
    notes: [{ level, message: `Nothing is planned. ${why}` }],
});
/** The marker only picks among the units that the checkout has. No text of the issue becomes a path or a glob. */
async function chooseForIssue(step) {
    const { job, settings, github } = step;
    const issue = await (0,own/* issueOfEvent */.zK)(github);
    if (!issue && (0,github_marker/* readMarker */.t7)('issue', own/* issueMarkerSchema */.Pj, github.payload.issue?.body)) {
        const why = 'The closed issue looks like one that tfseal opened, but this token did not write it. If the drift check has its own `token`, give the same to the steps that apply from an issue.';
        return nothing(why, 'warning');
    }
    if (!issue)
        return nothing('The closed issue is not one that tfseal opened for a unit.');
    const why = (0,approval_issue/* whyNoPlan */.j)(issue);
    if (why)
        return nothing(why);
    const { number, marker } = issue;
    const choice = await (0,choose/* chooseUnits */.Jl)((0,to_request/* selectRequest */.W9)(settings), { kind: 'all', reason: `issue ${number} was closed`, earlier: (0,scope/* occasionOf */.zC)(step).earlier }, job, { keepGoing: true });
    const known = (naming) => choice.selected.find((candidate) => naming(candidate, settings.environment) === marker.id);
    const unit = known(kinds_unit/* idOf */.TH) ?? (marker.exact ? undefined : known(kinds_unit/* formerIdOf */.Gc));
    if (unit) {
        if (marker.kind === own/* syncKind */.ag) {
            const before = new graph/* Graph */.T(choice.all)
                .above(unit)
                .map((upstream) => (0,kinds_unit/* idOf */.TH)(upstream, settings.environment));
            await assertInTurn(github, issue, new Set(before));
        }
        const turn = (0,promotion/* stageOf */.g)(settings.file, unit.environment);
        const behind = choice.behind?.filter(({ stage }) => (0,promotion/* stageOf */.g)(settings.file, stage) < turn);
        return { all: choice.all, selected: [unit], followers: [], notes: [], behind, survey: choice.survey };
    }
    const broken = choice.broken?.find((target) => target.unit.name === marker.unit || marker.unit.startsWith(`${target.unit.name}/`));
    if (broken)
        throw broken.error;
    const namesake = choice.selected.find(({ name }) => name === marker.unit);
    const isForAnother = namesake
        ? settings.environment && marker.environment && !(0,values/* sameEnvironment */.iE)(settings.environment, marker.environment)
        : (settings.units ?? settings.environment ?? settings.workspace ?? settings['working-directory']);
    if (isForAnother)
        return nothing(`The unit of issue ${number} is not among those that this step is given.`);
    throw (0,refusal/* invalidInput */.aY)(`Issue ${number} is about ${(0,wording/* labelOf */.Wy)(marker.unit)}, ${namesake ? 'but with other settings than it has here' : 'which is no unit of this commit'}.`, 'Give this step the same `working-directory`, `environment`, `workspace`, `var-file` and `backend-config` as the drift check. If the unit was changed or removed, run that check again.');
}


/***/ }),

/***/ 37610:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QA: () => (/* binding */ deployLedgerFor),
/* harmony export */   bL: () => (/* binding */ withBases),
/* harmony export */   v$: () => (/* binding */ ledgerHostFor)
/* harmony export */ });
/* harmony import */ var _config_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73750);
/* harmony import */ var _github_context_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19556);
/* harmony import */ var _plan_briefing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69284);
/* harmony import */ var _select_bases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75194);
/* harmony import */ var _coverage_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(91684);
/* harmony import */ var _step_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67521);






/** Only a plan of merged code has one. */
const deployLedgerFor = (step) => (0,_github_context_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnmerged */ .sg)(step.github) || step.settings['pr-number'] ? undefined : (0,_step_js__WEBPACK_IMPORTED_MODULE_5__/* .ledgerFor */ .b)(step);
/** The ledger's part in a plan. */
function ledgerHostFor(step) {
    const { job, settings, github } = step;
    const ledger = deployLedgerFor(step);
    const { cover } = (0,_coverage_js__WEBPACK_IMPORTED_MODULE_4__/* .coverageOf */ ._)(step);
    if (!ledger)
        return { cover };
    const waiting = {
        patienceMs: (0,_config_values_js__WEBPACK_IMPORTED_MODULE_0__/* .millisecondsOf */ .W$)(settings['lock-timeout']),
        cancellation: job.cancellation,
        progress: (text) => job.log.progress(text),
    };
    return {
        ledger,
        brief: (choice, committedAt, emit) => (0,_plan_briefing_js__WEBPACK_IMPORTED_MODULE_2__/* .briefingOf */ .yk)(choice, settings.environment, { ledger, code: { ...github.origin, committedAt }, ...waiting }, emit),
        cover,
    };
}
/** Units that are named, or chosen by `all`, were not looked up in the ledger. Their rules may have changed all the same. */
async function withBases(choice, step) {
    const { settings, github } = step;
    const ledger = deployLedgerFor(step);
    if (!ledger || choice.bases?.size || choice.selected.length === 0)
        return choice;
    const scope = { kind: 'ledger', read: () => ledger.read({ reuse: true }), ref: github.origin.ref };
    const found = await (0,_select_bases_js__WEBPACK_IMPORTED_MODULE_3__/* .basesOf */ .c)(choice.all, choice.all, scope, settings.environment).catch(_plan_briefing_js__WEBPACK_IMPORTED_MODULE_2__/* .unlessOutOfReach */ .JP);
    return {
        ...choice,
        bases: new Map([...(found ?? [])].flatMap(([{ name }, { last }]) => (last ? [[name, last]] : []))),
    };
}


/***/ }),

/***/ 38107:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ pastFor),
/* harmony export */   s: () => (/* binding */ pastScopeOf)
/* harmony export */ });
/* harmony import */ var _config_to_request_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98017);
/* harmony import */ var _github_reviews_rules_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55402);
/* harmony import */ var _reviews_model_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24432);
/* harmony import */ var _select_past_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50781);




/** Where the change of this run starts, as its event tells. */
function pastScopeOf({ github, job }, { base }) {
    const { before } = github.payload;
    return {
        // A new branch has only zeros there.
        before: base ?? (before && /[^0]/.test(before) ? before : undefined),
        async elsewhere(commit) {
            const written = await (0,_github_reviews_rules_js__WEBPACK_IMPORTED_MODULE_1__/* .rulesAt */ .h)(github, commit, job.configPath);
            return (0,_reviews_model_js__WEBPACK_IMPORTED_MODULE_3__/* .isUnknown */ .t8)(written) ? {} : { config: written.config, hasRules: written.rules.length > 0 };
        },
    };
}
function pastFor(step, choice, gate, trail) {
    return (0,_select_past_js__WEBPACK_IMPORTED_MODULE_2__/* .pastOf */ .C)(choice, (0,_config_to_request_js__WEBPACK_IMPORTED_MODULE_0__/* .selectRequest */ .W9)(step.settings), { ...pastScopeOf(step, gate), trail });
}


/***/ }),

/***/ 13262:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  assertTrustedCode: () => (/* binding */ assertTrustedCode),
  currencyCheckFor: () => (/* binding */ currencyCheckFor),
  planAction: () => (/* binding */ planAction),
  planOutputs: () => (/* binding */ planOutputs),
  sealHostFor: () => (/* binding */ sealHostFor),
  unlessOutdated: () => (/* binding */ unlessOutdated)
});

// EXTERNAL MODULE: ./src/base/memo.ts
var memo = __webpack_require__(59987);
// EXTERNAL MODULE: ./src/base/refusal.ts
var refusal = __webpack_require__(36069);
// EXTERNAL MODULE: ./src/changes/counts.ts
var counts = __webpack_require__(35269);
// EXTERNAL MODULE: ./src/config/to-request.ts
var to_request = __webpack_require__(98017);
// EXTERNAL MODULE: ./src/config/values.ts
var values = __webpack_require__(73750);
// EXTERNAL MODULE: ./src/gate/verdict.ts
var verdict = __webpack_require__(15950);
// EXTERNAL MODULE: ./src/github/artifacts.ts
var artifacts = __webpack_require__(4616);
// EXTERNAL MODULE: ./src/github/context.ts
var context = __webpack_require__(19556);
// EXTERNAL MODULE: ./src/github/issues/own.ts
var own = __webpack_require__(54868);
// EXTERNAL MODULE: ./src/base/cancellation.ts
var cancellation = __webpack_require__(88586);
// EXTERNAL MODULE: ./src/seal/part.ts
var part = __webpack_require__(58620);
// EXTERNAL MODULE: ./src/seal/seal.ts
var seal_seal = __webpack_require__(68368);
// EXTERNAL MODULE: ./src/secrets/clean.ts + 1 modules
var secrets_clean = __webpack_require__(51355);
// EXTERNAL MODULE: ./src/secrets/hook-report.ts
var hook_report = __webpack_require__(97825);
// EXTERNAL MODULE: ./src/select/choose.ts + 13 modules
var choose = __webpack_require__(14830);
// EXTERNAL MODULE: ./src/select/order.ts
var order = __webpack_require__(82824);
// EXTERNAL MODULE: ./src/plan/seal-change.ts
var seal_change = __webpack_require__(56283);
// EXTERNAL MODULE: ./src/plan/matrix/legs.ts
var legs = __webpack_require__(15252);
;// CONCATENATED MODULE: ./src/plan/matrix/leg.ts











/** Plans one leg of a matrix. It stores a part even if it fails, so that the one report can say why. */
async function planLeg(job, leg, plan, store, emit) {
    const notes = [];
    const listen = (event) => {
        if (event.kind === 'note')
            notes.push(event.note);
        emit(event);
    };
    const { draft, failure } = await plan(listen).then((made) => ({ draft: made, failure: (0,verdict/* failureIn */.Q6)(made.verdict) }), (error) => ({ draft: undefined, failure: (0,cancellation/* failureOf */.g5)(error, job) }));
    if (job.cancellation.requested.aborted)
        return { failure };
    try {
        const clean = (0,secrets_clean/* cleanerOf */.i)(job.redactor);
        const directory = draft?.directory ?? job.scratch.directory('part');
        const manifest = draft && {
            ...draft.manifest,
            gate: { ...draft.manifest.gate, allowed: false },
            units: draft.manifest.units.map((unit) => (failure ? { ...unit, archive: undefined } : unit)),
        };
        const seal = manifest && (await (0,seal_change/* writeDraft */.d$)({ directory, manifest, diffs: draft.diffs }, job));
        const failed = (draft?.planned ?? [])
            .filter((planned) => planned.kind === 'failed')
            .map(({ unit: { name, path, environment, dependsOn }, reasons, error, hookReport }) => ({
            ...{ name, path, environment, dependsOn: [...dependsOn] },
            reasons: reasons.map(clean.text),
            error: clean.failure(error),
            hookReport: (0,hook_report/* cleanReport */.Y)(hookReport, job.redactor),
        }));
        await (0,part/* writeHandover */.lN)(directory, {
            format: 1,
            leg,
            sha256: seal?.sha256,
            preview: draft?.preview,
            error: failure && clean.failure(failure),
            notes: notes.map(clean.note),
            failed,
            leftOut: draft?.leftOut,
            wiring: draft?.wiring ?? {},
        });
        await store(directory, [part/* handoverFile */.AN, ...(seal ? (0,seal_seal/* filesOf */.R8)(seal) : [])]);
        emit({
            kind: 'preview',
            why: draft?.preview ??
                'This is one job of a matrix. `collect` joins the plans of all into the one to approve.',
        });
        return { failure };
    }
    catch (error) {
        return { failure: failure ?? (0,cancellation/* failureOf */.g5)(error, job) };
    }
}
function assertNoPassphrase(key) {
    if (!key || !('passphrase' in key))
        return;
    throw (0,refusal/* invalidInput */.aY)('The jobs of a matrix cannot share a passphrase.', 'Make a key pair with `tfseal keygen`, and give each job `recipients`.');
}
/** A leg plans the units that it was given. Selecting again could disagree with `discover`. */
async function chooseForLeg(job, given, legName, selection) {
    // A leg of many units that depend on each other can outgrow an input.
    const stored = (0,legs/* unitsOfLeg */.Nj)(selection?.legs?.find(({ leg }) => leg === legName) ?? {});
    const request = given.units.length > 0 ? given : { ...given, units: stored };
    if (request.units.length === 0 && request.directories.length === 0) {
        throw (0,refusal/* invalidInput */.aY)('`leg` is set, but `units` is empty.', 'Pass `units: ${{ matrix.units }}`.');
    }
    const choice = await (0,choose/* chooseUnits */.Jl)(request, { kind: 'all', reason: 'in this matrix job' }, job);
    // `units` also matches paths and globs, but discover lists exact names.
    const listed = choice.selected.filter(({ name }) => !selection || request.units.includes(name));
    const isChosen = (name) => !selection || Object.hasOwn(selection.reasons, name);
    const units = (0,order/* bridged */.Id)(listed, choice.all, isChosen).map((unit) => ({
        ...unit,
        reasons: selection?.reasons[unit.name] ?? unit.reasons,
    }));
    const here = new Set(units.map(({ name }) => name));
    // Whether an output changes in another leg is not known here, so a follower of that leg is planned in any case.
    const isElsewhere = (name) => !here.has(name) && selection?.reasons[name] !== undefined;
    const isOptional = ({ name, links }) => selection?.followers.includes(name) === true && !links.some(({ upstream }) => isElsewhere(upstream));
    return {
        ...choice,
        notes: [],
        discoveredBases: new Map(Object.entries(selection?.bases ?? {})),
        selected: units.filter((unit) => !isOptional(unit)),
        followers: units.filter(isOptional),
    };
}

// EXTERNAL MODULE: ./src/plan/plan.ts + 21 modules
var plan = __webpack_require__(16230);
// EXTERNAL MODULE: ./src/plan/superseded.ts
var superseded = __webpack_require__(84191);
// EXTERNAL MODULE: ./src/report/fold/fold.ts + 4 modules
var fold = __webpack_require__(20707);
// EXTERNAL MODULE: ./src/report/outcome.ts
var report_outcome = __webpack_require__(85066);
// EXTERNAL MODULE: ./src/actions/announce.ts + 6 modules
var announce = __webpack_require__(16208);
// EXTERNAL MODULE: ./src/actions/comment.ts + 5 modules
var comment = __webpack_require__(77630);
// EXTERNAL MODULE: ./src/actions/coverage.ts + 1 modules
var coverage = __webpack_require__(91684);
// EXTERNAL MODULE: ./src/actions/gate.ts
var actions_gate = __webpack_require__(97860);
// EXTERNAL MODULE: ./src/actions/handover.ts
var actions_handover = __webpack_require__(96868);
// EXTERNAL MODULE: ./src/actions/issue.ts + 1 modules
var issue = __webpack_require__(28570);
// EXTERNAL MODULE: ./src/actions/ledger.ts
var actions_ledger = __webpack_require__(37610);
// EXTERNAL MODULE: ./src/actions/past.ts
var actions_past = __webpack_require__(38107);
// EXTERNAL MODULE: ./src/actions/runner.ts
var runner = __webpack_require__(3197);
// EXTERNAL MODULE: ./src/actions/step.ts
var step = __webpack_require__(67521);
;// CONCATENATED MODULE: ./src/actions/plan.ts


























const planAction = { name: 'plan', command: 'plan', run, outputsOf: planOutputs };
async function run(step) {
    const { job, settings, github } = step;
    if (settings.leg)
        return runLeg(step, settings.leg);
    const commentId = settings['comment-id'] ?? (0,comment/* defaultCommentId */.Wx)(github, settings);
    const { outcome, result } = await (0,fold/* conclude */.Ep)('plan', job, async (emit) => {
        emit({ kind: 'subject', environment: settings.environment });
        const host = {
            ...(await hostFor(step)),
            commentId: (0,comment/* deployCommentId */.mD)(settings),
            assertCurrent: currencyCheckFor(step),
        };
        return (0,plan/* planChange */.A)(job, requestOf(step), host, emit);
    });
    return unlessOutdated(step, await (0,announce/* announcePlan */.X)(step, commentId, outcome, result?.units ?? []));
}
function currencyCheckFor(step) {
    const { settings, github } = step;
    const ledger = (0,actions_ledger/* deployLedgerFor */.QA)(step);
    if (!ledger || settings.seal === false)
        return undefined;
    return (choice, head) => (0,superseded/* assertCurrentChoice */.N)(choice, settings.environment, { ...github.origin, ...head }, ledger);
}
/** The run that superseded this one has reported to the pull request, and that report stays. */
function unlessOutdated({ github }, result) {
    const isOutdated = result.outcome.error?.code === 'superseded' && !(0,own/* isIssueClosing */.pP)(github);
    return isOutdated ? { ...result, announce: undefined } : result;
}
const requestOf = ({ settings, github }) => ({
    ...(0,to_request/* planRequest */.NX)(settings, step/* onRunner */.o),
    isProposal: (0,context/* isUnmerged */.sg)(github),
});
async function runLeg(step, leg) {
    if ((0,legs/* isEmptyLeg */.ep)(leg))
        return { outcome: (0,fold/* fold */.AU)((0,report_outcome/* emptyOutcome */.w)('plan'), [{ kind: 'graded', verdict: (0,verdict/* verdictOf */.Vj)([]) }]) };
    const { job, settings } = step;
    const handover = new actions_handover/* Handover */.w(step);
    const selection = (0,memo/* once */.Oo)(() => handover.selection(leg));
    const choose = async () => chooseForLeg(job, (0,to_request/* selectRequest */.W9)(settings), leg, await selection());
    // A leg has no permission for the ledger. `discover` has read it and compared the rules, and `collect` writes it.
    const whole = await hostFor(step);
    const past = async (choice) => (await selection())?.past ?? (0,actions_past/* pastFor */.K)(step, choice, whole.gate);
    const host = { ...whole, choose, past, brief: undefined, gate: { ...whole.gate, previous: undefined } };
    const draft = async (emit) => {
        assertNoPassphrase(host.key);
        return (0,plan/* draftChange */.C)(job, requestOf(step), host, emit);
    };
    const store = (directory, files) => handover.storePart(leg, directory, files);
    const { outcome } = await (0,fold/* conclude */.Ep)('plan', job, (emit) => planLeg(job, leg, draft, store, emit));
    return { outcome };
}
function assertTrustedCode(github) {
    if (github.origin.event !== 'pull_request_target' || !(0,context/* isFork */.B0)(github))
        return;
    throw (0,refusal/* invalidInput */.aY)("Under pull_request_target, a plan would run a fork's code with this repository's secrets.", 'Use the pull_request event, or push the reviewed commits to a branch of this repository.');
}
async function hostFor(step) {
    const { job, settings, github } = step;
    assertTrustedCode(github);
    const unmerged = (0,context/* isUnmerged */.sg)(github);
    if (!unmerged && settings.upload !== false && settings.seal !== false)
        (0,artifacts/* assertArtifactsExist */.Rs)(github);
    const gate = await (0,actions_gate/* gateSourceOf */.y)(step);
    return {
        gate,
        ...sealHostFor(step),
        choose: async () => (0,actions_ledger/* withBases */.bL)(await (0,issue/* chooseForEvent */.D)(step), step),
        past: async (choice) => (0,actions_past/* pastFor */.K)(step, choice, gate, await (0,coverage/* coverageOf */._)(step).follow(choice)),
        key: await (0,runner/* keyFrom */.S)(settings.key, job),
        withoutKey: () => {
            if (unmerged)
                return Promise.resolve({ preview: 'It shows what the merge would change.' });
            throw (0,refusal/* invalidInput */.aY)('There is no key to encrypt the plan with: `recipients` and `key` are both empty.', 'Make a key pair with `tfseal keygen`, and give its public half as `recipients`. To only report, set `seal: false`.');
        },
    };
}
function sealHostFor(step) {
    return { origin: step.github.origin, store: (seal) => storeSeal(step, seal), ...(0,actions_ledger/* ledgerHostFor */.v$)(step) };
}
async function storeSeal({ settings, github }, seal) {
    const name = (0,artifacts/* sealArtifactName */.NM)(seal.sha256);
    const directory = (0,runner/* keptDirectory */.Un)('seal');
    await (0,seal_seal/* copySeal */.RY)(seal, directory);
    const days = Math.ceil(seal.manifest.maxAgeMinutes / values/* minutesInDay */.F6);
    if (settings.upload !== false)
        await (0,artifacts/* uploadArtifact */.mz)(github, name, directory, (0,seal_seal/* filesOf */.R8)(seal), days);
    return directory;
}
function planOutputs({ seal, units, changes, error, environment }) {
    if (error)
        return {};
    const totals = (0,counts/* sumCounts */.W_)(units.map(({ counts }) => counts));
    const environments = new Set(units.map((unit) => unit.environment ?? environment));
    return {
        sha256: seal?.sha256,
        'created-at': seal?.createdAt,
        'expires-at': seal?.expiresAt,
        changes,
        'to-add': totals.add,
        'to-change': totals.change,
        'to-destroy': totals.destroy,
        'engine-version': units.find(({ engine }) => engine)?.engine?.version,
        environment: environments.size === 1 ? [...environments][0] : undefined,
        'seal-path': seal?.path,
    };
}


/***/ }),

/***/ 82065:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DA: () => (/* binding */ commentIsNeeded),
/* harmony export */   JL: () => (/* binding */ publishPlan),
/* harmony export */   KR: () => (/* binding */ reviewingOf),
/* harmony export */   Ny: () => (/* binding */ noRulesYet),
/* harmony export */   ZT: () => (/* binding */ isReadOnlyFork),
/* harmony export */   bf: () => (/* binding */ isRuled),
/* harmony export */   vB: () => (/* binding */ noteOnReviews),
/* harmony export */   z: () => (/* binding */ passUnruled)
/* harmony export */ });
/* harmony import */ var _base_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42857);
/* harmony import */ var _base_memo_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(59987);
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36069);
/* harmony import */ var _github_client_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96584);
/* harmony import */ var _github_comments_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66645);
/* harmony import */ var _github_context_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19556);
/* harmony import */ var _github_reviews_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8722);
/* harmony import */ var _github_reviews_open_pull_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(88669);
/* harmony import */ var _github_reviews_people_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(54342);
/* harmony import */ var _github_reviews_published_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(60615);
/* harmony import */ var _github_reviews_rules_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(55402);
/* harmony import */ var _github_reviews_status_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(511);
/* harmony import */ var _github_ruled_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(21649);
/* harmony import */ var _reviews_model_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(24432);














const reviewingOf = ({ github, settings }) => ({
    configPath: settings.config,
    people: (0,_github_reviews_people_js__WEBPACK_IMPORTED_MODULE_7__/* .peopleReader */ .R)(github, settings['teams-token']),
});
/** A repository without rules needs no access to them, so where they cannot be read the checkout has the say. */
async function isRuled({ github, settings }, pull) {
    const written = await (0,_github_reviews_rules_js__WEBPACK_IMPORTED_MODULE_9__/* .rulesAt */ .h)(github, (0,_github_reviews_open_pull_js__WEBPACK_IMPORTED_MODULE_6__/* .baseOf */ .bx)(pull), settings.config);
    return (0,_reviews_model_js__WEBPACK_IMPORTED_MODULE_12__/* .isUnknown */ .t8)(written) ? settings.file.reviews !== undefined : written.rules.length > 0;
}
const commentIsNeeded = () => (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .invalidInput */ .aY)('`comment-pr: never` leaves reviewers no plan to approve, and the base branch has `reviews`.', "Remove `comment-pr` from the pull request's job.");
/** Runs end in any order, and a re-run has the event of its first attempt. */
async function isCurrent(github, { number, head, base }) {
    const open = await (0,_github_reviews_open_pull_js__WEBPACK_IMPORTED_MODULE_6__/* .openPull */ .Q_)(github, number);
    return open?.head === head.sha && open.into.includes(base.ref);
}
const overtaken = {
    level: 'notice',
    message: 'This plan is not on the pull request, which was closed or has got another commit, base branch or plan since this run began. To plan it again, re-run its latest run, or close and reopen it.',
};
/** Writes the comment, then the status that attests it, then who must review it. It does not throw. */
async function publishPlan(step, pull, { marker, units, report, comparer }) {
    const { github, settings } = step;
    const address = { number: pull.number, head: pull.head.sha, before: (0,_github_reviews_open_pull_js__WEBPACK_IMPORTED_MODULE_6__/* .baseOf */ .bx)(pull) };
    const diffs = new Map(report.units.map(({ name, diff = '' }) => [name, diff]));
    const draftOf = ({ name }) => (0,_base_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256Of */ .B)(diffs.get(name) || address.head).slice(0, 32);
    const historyOf = (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_13__/* .memo */ .ph)((existing) => (0,_github_reviews_published_js__WEBPACK_IMPORTED_MODULE_8__/* .verifiedHistory */ .h)(github, pull.number, existing));
    const isVoid = async (existing) => existing.marker.head !== address.head ||
        existing.marker.ruled?.into !== pull.base.ref ||
        (await historyOf(existing)).length === 0;
    try {
        if (!(await isCurrent(github, pull)))
            return overtaken;
        const guarded = marker.reviewed && (await (0,_github_reviews_files_js__WEBPACK_IMPORTED_MODULE_5__/* .guardedIn */ .K)(github, address, settings.config));
        const ruledAfter = async (existing) => {
            const earlier = await historyOf(existing);
            const ruledWith = (shown) => {
                const fingerprint = (0,_reviews_model_js__WEBPACK_IMPORTED_MODULE_12__/* .isUnknown */ .t8)(guarded) ? undefined : guarded?.fingerprint;
                const ruled = { history: [], into: pull.base.ref, units: shown, guarded: fingerprint };
                return { ...ruled, ...(0,_github_ruled_js__WEBPACK_IMPORTED_MODULE_11__/* .historyBefore */ .qu)(earlier, (0,_github_ruled_js__WEBPACK_IMPORTED_MODULE_11__/* .fingerprintsIn */ .pX)({ ...marker, ruled })) };
            };
            const ruled = ruledWith(marker.reviewed && (0,_github_ruled_js__WEBPACK_IMPORTED_MODULE_11__/* .ruledUnitsOf */ .dg)(units, report, marker.reviewed, draftOf));
            return (0,_github_comments_js__WEBPACK_IMPORTED_MODULE_3__/* .markerLine */ .B_)({ ...marker, ruled }).length <= _github_comments_js__WEBPACK_IMPORTED_MODULE_3__/* .markerLimit */ .qH ? ruled : ruledWith(undefined);
        };
        const written = await (0,_github_comments_js__WEBPACK_IMPORTED_MODULE_3__/* .keepComment */ .Xz)(github, pull.number, marker, report, {
            create: true,
            isVoid,
            ruledAfter,
            // An edited comment could make the next one say that nothing has changed.
            compare: async (existing) => comparer((await historyOf(existing)).length > 0 ? existing?.marker : undefined),
        });
        if (!written)
            return overtaken;
        const fingerprints = (0,_github_ruled_js__WEBPACK_IMPORTED_MODULE_11__/* .fingerprintsIn */ .pX)(written.marker);
        const attested = { id: marker.id, body: written.body, fingerprints, isFailed: !marker.reviewed };
        // Without that status no review counts, and the comment is to say so.
        await (0,_github_reviews_status_js__WEBPACK_IMPORTED_MODULE_10__/* .attest */ .st)(github, address, attested).finally(async () => {
            const open = await (0,_github_reviews_open_pull_js__WEBPACK_IMPORTED_MODULE_6__/* .openPull */ .Q_)(github, pull.number);
            if (open?.head === address.head)
                await (0,_github_reviews_open_pull_js__WEBPACK_IMPORTED_MODULE_6__/* .refreshReviews */ .Px)(github, open, reviewingOf(step));
        });
        return undefined;
    }
    catch (error) {
        return noteOnReviews(github, error);
    }
}
const noRulesYet = 'The base branch has no review rules yet';
/** The status may be required already, and must not hold back the pull request that brings the first rules. */
async function passUnruled({ github }, pull) {
    try {
        if (await isCurrent(github, pull))
            await (0,_github_reviews_status_js__WEBPACK_IMPORTED_MODULE_10__/* .writeReviewStatus */ .uJ)(github, pull.head.sha, { state: 'success', description: noRulesYet });
        return undefined;
    }
    catch (error) {
        return noteOnReviews(github, error);
    }
}
const isReadOnlyFork = (github, error) => (0,_github_context_js__WEBPACK_IMPORTED_MODULE_4__/* .isFork */ .B0)(github) && error instanceof _github_client_js__WEBPACK_IMPORTED_MODULE_2__/* .NotPermitted */ .Cn;
function noteOnReviews(github, error) {
    if (isReadOnlyFork(github, error)) {
        const message = 'A pull request from a fork gets a read-only token, so it has no comment and no status `tfseal/review`, and no review of it counts. Push its commits to a branch of this repository, and open a pull request from that.';
        return { level: 'notice', message };
    }
    const { message, remedy } = (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .toFailure */ .w2)(error);
    return { level: 'warning', message: `Reviews of this plan may not count. ${message} ${remedy}` };
}


/***/ }),

/***/ 94703:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Od: () => (/* binding */ scopeOf),
/* harmony export */   cJ: () => (/* binding */ withTrueBase),
/* harmony export */   zC: () => (/* binding */ occasionOf)
/* harmony export */ });
/* harmony import */ var _config_arguments_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(34066);
/* harmony import */ var _config_plan_arguments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60298);
/* harmony import */ var _config_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73750);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89403);
/* harmony import */ var _github_context_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19556);
/* harmony import */ var _ledger_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37610);
/* harmony import */ var _step_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67521);







/** The event's `base.sha` can be older than the commit that the pull request was merged onto for this run. */
async function withTrueBase(context, host) {
    const pull = context.payload.pull_request;
    // In a stack, the first parent is the layer below, and the base is the trunk.
    if (!pull || pull.isUpperLayer || !(0,_github_context_js__WEBPACK_IMPORTED_MODULE_3__/* .isUnmerged */ .sg)(context))
        return context;
    const git = await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_2__/* .findGit */ .Ct)(context.workspace, host);
    const head = await git?.commitOf('HEAD');
    const [first, second] = (head && (await git?.parentsOf(head))) ?? [];
    if (!first || second !== pull.head.sha)
        return context;
    const corrected = { ...pull, base: { ...pull.base, sha: first } };
    return { ...context, payload: { ...context.payload, pull_request: corrected } };
}
/** What the event says about where to look for changes. */
const scopeOf = (step) => ({ ...extentOf(step), ...occasionOf(step) });
function occasionOf(step) {
    const { settings, github } = step;
    const { environment, all, units, file, seal } = settings;
    const isManual = github.origin.event === 'workflow_dispatch';
    const isChosen = (value) => typeof value === 'string' && (0,_config_values_js__WEBPACK_IMPORTED_MODULE_1__/* .sameEnvironment */ .iE)(value, environment);
    const ledger = file.promotion && seal !== false ? (0,_ledger_js__WEBPACK_IMPORTED_MODULE_4__/* .deployLedgerFor */ .QA)(step) : undefined;
    return {
        isManual,
        isAimed: isManual && Object.values(github.payload.inputs ?? {}).some(isChosen),
        unaimed: all || units?.length ? undefined : surgeryIn(argumentsOf(step)),
        earlier: ledger && { ledger, origin: github.origin },
    };
}
const argumentsOf = ({ settings }) => (0,_config_plan_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .withMode */ .cq)(settings.engine, (0,_config_plan_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .planArguments */ .up)(settings));
function surgeryIn(args) {
    if ((0,_config_arguments_js__WEBPACK_IMPORTED_MODULE_6__/* .modeOf */ .VV)(args).destroy)
        return 'destroy';
    if ((0,_config_plan_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .replaces */ .gx)(args))
        return 'replace';
    return (0,_config_arguments_js__WEBPACK_IMPORTED_MODULE_6__/* .valuesOfFlag */ .sD)(args, 'target').length > 0 ? 'target' : undefined;
}
function extentOf(step) {
    const { settings, github } = step;
    const { all, since, units = [] } = settings;
    const { pull_request: pull, merge_group: queue } = github.payload;
    if (all)
        return { kind: 'all', reason: '`all` is set' };
    const args = argumentsOf(step);
    // Such a plan is asked for by hand, and is not about what was edited.
    if ((0,_config_plan_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .replaces */ .gx)(args) || !(0,_config_arguments_js__WEBPACK_IMPORTED_MODULE_6__/* .isWhole */ .wP)((0,_config_arguments_js__WEBPACK_IMPORTED_MODULE_6__/* .modeOf */ .VV)(args)))
        return { kind: 'all', reason: 'asked for' };
    if (github.origin.event === 'workflow_dispatch' && units.some((glob) => !glob.startsWith('!')))
        return { kind: 'all', reason: 'named in `units` of a manual run' };
    if (pull && (0,_github_context_js__WEBPACK_IMPORTED_MODULE_3__/* .isUnmerged */ .sg)(github))
        return { kind: 'since', base: pull.base.sha, head: pull.head.sha, skippable: true, proposal: true };
    if (queue)
        return { kind: 'since', base: queue.base_sha, skippable: false, proposal: true };
    const ledger = (0,_step_js__WEBPACK_IMPORTED_MODULE_5__/* .ledgerFor */ .b)(step);
    if (ledger)
        return { kind: 'ledger', read: () => ledger.read(), ref: github.origin.ref, since };
    return since
        ? { kind: 'since', base: since, skippable: false, proposal: false }
        : { kind: 'all', reason: '`record` is false, and `since` is not set' };
}


/***/ }),

/***/ 88669:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Px: () => (/* binding */ refreshReviews),
/* harmony export */   Q_: () => (/* binding */ openPull),
/* harmony export */   bx: () => (/* binding */ baseOf)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36069);
/* harmony import */ var _report_markdown_needs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5007);
/* harmony import */ var _reviews_decide_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19197);
/* harmony import */ var _reviews_model_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(24432);
/* harmony import */ var _reviews_tally_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(50927);
/* harmony import */ var _reviews_wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(42005);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(96584);
/* harmony import */ var _comments_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(66645);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(19556);
/* harmony import */ var _pulls_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(74487);
/* harmony import */ var _published_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(60615);
/* harmony import */ var _reviews_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(97664);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(511);














const baseOf = ({ base }) => `refs/heads/${base.ref}`;
/** The pull request as it is now, which an event may no longer say. Nothing, if it is closed. */
async function openPull(github, number) {
    const { origin, payload } = github;
    const data = await (0,_pulls_js__WEBPACK_IMPORTED_MODULE_9__/* .getPull */ .Cs)(github, number);
    if (data.state !== 'open')
        return undefined;
    const head = data.head.sha;
    const isOnMerge = origin.ref === `refs/pull/${number}/merge` && payload.pull_request?.head.sha === head;
    const pull = _context_js__WEBPACK_IMPORTED_MODULE_8__/* .pullSchema */ .lW.parse(data);
    const [before, after] = [baseOf(pull), isOnMerge ? origin.commit : undefined];
    return { number, author: data.user.login, head, before, after, into: [pull.base.ref, data.base.ref] };
}
/** All that `decidePull` takes, and the plans that approve nothing. */
async function readOpenPull(github, address, { configPath, people }) {
    const facts = await (0,_reviews_js__WEBPACK_IMPORTED_MODULE_11__/* .readPull */ .Es)(github, address, configPath);
    const votes = (0,_reviews_model_js__WEBPACK_IMPORTED_MODULE_13__/* .knownOf */ .bz)(facts.votes);
    const published = await (0,_published_js__WEBPACK_IMPORTED_MODULE_10__/* .readPublished */ .D)(github, address, votes);
    return {
        ...published,
        pull: { ...facts, showings: published.plans },
        people: await people((0,_reviews_decide_js__WEBPACK_IMPORTED_MODULE_3__/* .whoMatters */ .TG)(votes), (0,_reviews_model_js__WEBPACK_IMPORTED_MODULE_13__/* .knownOf */ .bz)(facts.rules)),
    };
}
const isAwaited = ({ kind }) => kind === 'missing' || kind === 'outdated';
const bodiesIn = ({ plans, flaws }) => new Map([...plans, ...flaws.flatMap(({ comment }) => comment ?? [])].map(({ id, body }) => [id, body]));
async function standingOf(github, address, reviewing) {
    const read = await readOpenPull(github, address, reviewing);
    const { flaws, plans } = read;
    const decision = (0,_reviews_decide_js__WEBPACK_IMPORTED_MODULE_3__/* .decidePull */ .OD)(read.pull, read.people);
    const lines = [...flaws.map(({ cause, remedy }) => `${cause} ${remedy}`), ...(0,_reviews_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .unmetLines */ .$q)(decision)];
    const standing = (state, title, description) => ({
        ...{ state, title, description, lines },
        bodies: bodiesIn(read),
    });
    const broken = flaws.find((flaw) => !isAwaited(flaw));
    if (broken)
        return standing('failure', 'No review can approve this yet', broken.cause);
    if (flaws[0])
        return standing('pending', 'Waiting for a plan', flaws[0].cause);
    if (decision.unmet.some(({ kind }) => kind === 'unknown'))
        return standing('failure', 'The reviews cannot be checked', (0,_reviews_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .statusLine */ .Bs)(decision));
    if (!(0,_reviews_tally_js__WEBPACK_IMPORTED_MODULE_4__/* .isMet */ .TD)(decision))
        return standing('pending', 'Reviews are needed', (0,_reviews_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .statusLine */ .Bs)(decision));
    const isEmpty = decision.counted.length === 0 && plans.every(({ units }) => units.length === 0);
    const verdict = isEmpty ? 'No changes, so no review is needed' : (0,_reviews_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .statusLine */ .Bs)(decision);
    return standing('success', verdict, verdict);
}
/** An earlier success must not stay while nobody can tell whether it still holds. */
function untold(error) {
    if (!(error instanceof _base_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_))
        throw error;
    const title = 'The reviews cannot be checked';
    const lines = [`${error.message} ${error.remedy}`];
    return { state: 'failure', title, description: `${title}. ${error.message}`, lines, bodies: new Map() };
}
async function show(github, number, standing) {
    const { api, repo } = github;
    const { bodies } = standing;
    for (const { id, body, marker } of await (0,_comments_js__WEBPACK_IMPORTED_MODULE_7__/* .ownComments */ .D5)(github, number)) {
        // To write over a plan that came in the meantime would put the old one back.
        if (!marker.ruled || (bodies.size > 0 && bodies.get(id) !== body))
            continue;
        const refreshed = (0,_report_markdown_needs_js__WEBPACK_IMPORTED_MODULE_2__/* .withNeeds */ .Y)(body, standing);
        if (refreshed === body)
            continue;
        await (0,_client_js__WEBPACK_IMPORTED_MODULE_6__/* .ask */ .kA)('comment on the pull request', 'pull-requests: write', () => api.issues.updateComment({ ...repo, comment_id: id, body: refreshed }));
    }
}
const mostRounds = 3;
/**
 * Says who is still needed, in the comments and then in the status. Jobs do this at once and the last one wins, so
 * each looks again after it has written.
 */
async function refreshReviews(github, pull, reviewing) {
    const look = () => standingOf(github, pull, reviewing).catch(untold);
    let standing = await look();
    for (let round = 1;; round++) {
        const told = standing;
        await show(github, pull.number, told).finally(() => (0,_status_js__WEBPACK_IMPORTED_MODULE_12__/* .writeReviewStatus */ .uJ)(github, pull.head, told));
        if (round === mostRounds)
            return told;
        standing = await look();
        if ((0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)([standing.description, standing.lines], [told.description, told.lines]))
            return told;
    }
}


/***/ }),

/***/ 58620:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AN: () => (/* binding */ handoverFile),
/* harmony export */   DO: () => (/* binding */ partSchema),
/* harmony export */   IY: () => (/* binding */ readHandover),
/* harmony export */   UE: () => (/* binding */ selectionSchema),
/* harmony export */   lN: () => (/* binding */ writeHandover)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(57697);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23659);
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36069);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40766);
/* harmony import */ var _base_way_out_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(40611);
/* harmony import */ var _coverage_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(58243);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(28833);









const texts = zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP());
const failureSchema = zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
    code: zod__WEBPACK_IMPORTED_MODULE_8__/* ["enum"] */ .k5n(_base_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .failureCodes */ .Nc),
    message: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(),
    remedy: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(),
    detail: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP().optional(),
    way: _base_way_out_js__WEBPACK_IMPORTED_MODULE_5__/* .wayOutSchema */ .r.optional(),
});
const notesSchema = zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
    level: zod__WEBPACK_IMPORTED_MODULE_8__/* ["enum"] */ .k5n(['warning', 'notice']),
    message: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(),
    table: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(texts).optional(),
    way: _base_way_out_js__WEBPACK_IMPORTED_MODULE_5__/* .wayOutSchema */ .r.optional(),
}));
const wiringSchema = zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
    /** The unit's own outputs that its plan changes. Missing if that is not known. */
    changing: texts.optional(),
    /** The outputs that it reads, by upstream unit. `null` stands for all of them. */
    reads: zod__WEBPACK_IMPORTED_MODULE_8__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), texts.nullable()),
});
/** What a leg tells `collect`, beside a seal whose gate is shut so that nobody can apply it. */
const partSchema = zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_8__/* .literal */ .euz(1),
    /** The name of the matrix job. */
    leg: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(),
    /** The hash of the seal beside it, which nobody can apply before `collect` has joined it. */
    sha256: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP().optional(),
    /** Why it was not sealed. */
    preview: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP().optional(),
    error: failureSchema.optional(),
    notes: notesSchema,
    failed: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
        ...{ name: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), path: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), environment: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP().optional() },
        ...{ dependsOn: texts, reasons: texts, error: failureSchema.optional() },
        hookReport: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP().optional(),
    })),
    /** The units of the leg that their code turned out to exclude. */
    leftOut: texts.optional(),
    /** By unit, the outputs that it reads and those that it changes. */
    wiring: zod__WEBPACK_IMPORTED_MODULE_8__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), wiringSchema),
});
const briefingSchema = zod__WEBPACK_IMPORTED_MODULE_8__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), after: zod__WEBPACK_IMPORTED_MODULE_8__/* .number */ .aig().optional() }));
const pastSchema = zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({ ruled: zod__WEBPACK_IMPORTED_MODULE_8__/* .boolean */ .zMY(), formerly: zod__WEBPACK_IMPORTED_MODULE_8__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(_manifest_js__WEBPACK_IMPORTED_MODULE_7__/* .identitySchema */ .g1)) });
/** What `discover` tells the legs and `collect`. */
const selectionSchema = zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_8__/* .literal */ .euz(1),
    /** By unit, why it was chosen. */
    reasons: zod__WEBPACK_IMPORTED_MODULE_8__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), texts),
    /** Units that are planned only if an output that they read changes. */
    followers: texts,
    /** By a unit's name, the commit of its last success. */
    bases: zod__WEBPACK_IMPORTED_MODULE_8__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()).optional(),
    /** By unit, its ID and the last ledger entry about it. */
    briefing: briefingSchema.optional(),
    /** The commits that changed each unit. */
    trail: _coverage_js__WEBPACK_IMPORTED_MODULE_6__/* .trailSchema */ .I$.optional(),
    /** What becomes `ruled` and `formerly` in the manifest. */
    past: pastSchema.optional(),
    /** The matrix, which can be too large for an input. */
    legs: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP())).optional(),
    /** Why `discover` failed. */
    error: failureSchema.optional(),
    notes: notesSchema,
});
const handoverFile = 'handover.json';
async function writeHandover(directory, content) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, handoverFile), JSON.stringify(content));
}
/** `what` names it in the refusal, at the start of a sentence. */
async function readHandover(directory, schema, what) {
    const text = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, handoverFile), 'utf8').catch(_base_text_js__WEBPACK_IMPORTED_MODULE_4__/* .unlessMissing */ .F2);
    const { data, error } = schema.safeParse(text && (0,_base_json_js__WEBPACK_IMPORTED_MODULE_2__/* .tryParseJson */ .Bl)(text));
    if (!error)
        return data;
    throw new _base_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P_('plan-missing', `${what} is damaged, or another release of tfseal wrote it.`, {
        remedy: 'Use one release of tfseal in all jobs of the workflow, and re-run all jobs.',
    });
}


/***/ }),

/***/ 50781:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ pastOf),
  z: () => (/* binding */ recentRules)
});

// EXTERNAL MODULE: ./src/base/memo.ts
var memo = __webpack_require__(59987);
// EXTERNAL MODULE: ./src/base/paths.ts
var base_paths = __webpack_require__(75997);
// EXTERNAL MODULE: ./src/base/refusal.ts
var refusal = __webpack_require__(36069);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/config/file.ts
var file = __webpack_require__(11974);
// EXTERNAL MODULE: ./src/config/yaml.ts + 1 modules
var yaml = __webpack_require__(62985);
// EXTERNAL MODULE: ./src/git/history.ts
var git_history = __webpack_require__(10528);
// EXTERNAL MODULE: ./src/git/run.ts
var run = __webpack_require__(73073);
// EXTERNAL MODULE: ./src/select/config-change.ts
var config_change = __webpack_require__(99449);
// EXTERNAL MODULE: ./src/config/values.ts
var values = __webpack_require__(73750);
// EXTERNAL MODULE: ./src/kinds/configure.ts
var configure = __webpack_require__(86919);
// EXTERNAL MODULE: ./src/kinds/registry.ts + 38 modules
var registry = __webpack_require__(92382);
// EXTERNAL MODULE: ./src/select/places.ts
var places = __webpack_require__(86350);
;// CONCATENATED MODULE: ./src/select/identities.ts







/** By a unit's name, the units that it may have been: under any of the configs, in its directory or one that moved there. */
function formerIdentities(units, { all, code, request }, configs, changes) {
    const byPath = new Map();
    for (const unit of all)
        (0,memo/* addTo */.DN)(byPath, unit.path, unit);
    const origins = new Map();
    for (const { path, to } of changes)
        if (to && (0,registry/* isAnyCode */.IJ)(path) && !code.boundaries.has((0,base_paths/* parentOf */.gN)(path)))
            (0,memo/* addTo */.DN)(origins, (0,base_paths/* parentOf */.gN)(to), (0,base_paths/* parentOf */.gN)(path));
    const formerly = new Map();
    for (const config of new Map(configs.map((one) => [JSON.stringify([one.layout, one.units]), one])).values()) {
        const then = { ...request, config };
        const [build, placesOf] = [(0,configure/* unitBuilder */.y)(then), (0,places/* placeFinder */.a)(code.checkout, then)];
        for (const { name, path: here, kind, workspace } of units) {
            for (const path of new Set([here, ...(origins.get(here) ?? [])])) {
                const olds = ((0,refusal/* unlessRefused */.J0)(() => placesOf({ path, kind })) ?? [{ path, kind, workspace }]).map(build);
                for (const old of olds.filter((one) => heirsOf(one, olds, byPath.get(here) ?? []).includes(name))) {
                    const environment = old.environment ?? request.environment;
                    (0,memo/* addTo */.DN)(formerly, name, { name: old.name, path: path === here ? undefined : path, environment });
                }
            }
        }
    }
    return Object.fromEntries(formerly);
}
/** Where it is in doubt which unit an old one has become, each that may be it is held to its rules. */
function heirsOf(old, olds, there) {
    if (there.some(({ name }) => name === old.name))
        return [old.name];
    const fresh = there.filter(({ name }) => !olds.some((one) => one.name === name));
    const alike = fresh.filter(({ workspace, environment }) => workspace === old.workspace && (0,values/* sameEnvironment */.iE)(environment, old.environment));
    return (alike.length > 0 ? alike : fresh).map(({ name }) => name);
}

;// CONCATENATED MODULE: ./src/select/past.ts










/**
 * Whether review rules hold for a change, and what its units were called before. A change can remove the rules that it
 * is held to, so the apply job cannot tell that from its checkout.
 */
async function pastOf(choice, request, scope) {
    const units = [...choice.selected, ...choice.followers];
    const code = choice.survey?.code;
    const git = code?.checkout.git;
    const hasRules = request.config.reviews !== undefined;
    if (!code || !git || units.length === 0)
        return { ruled: hasRules, formerly: {} };
    const line = scope.trail?.line ?? [];
    const [edited, [oldest] = []] = await Promise.all([
        beforeEdits(git, line, (0,config_change/* configPathsOf */.Y)(request)),
        git.parentsOf(line.at(-1) ?? 'HEAD').catch(run/* unlessGitFailed */.Ul),
    ]);
    const byBase = new Map();
    for (const unit of units)
        (0,memo/* addTo */.DN)(byBase, choice.bases?.get(unit.name), unit);
    const versionAt = versionFinder(git, request, scope);
    const groups = [];
    let hadRules = false;
    for (const [base, own] of byBase) {
        const since = line.includes(base ?? '') ? line.slice(0, line.indexOf(base ?? '') + 1) : line;
        const ends = [scope.before, base, since === line ? oldest : undefined];
        const starts = [...new Set(ends)].filter((commit) => commit !== undefined);
        // The config of any other commit of the line is that of the one after it.
        const distinct = [
            ...edited.filter((one) => since.includes(one)),
            ...starts.filter((one) => !line.includes(one)),
        ];
        const versions = [];
        for (const commit of distinct) {
            const version = await versionAt(commit);
            // The apply job looks for itself at what could not be read here. But a base can be gone for good.
            hadRules ||= version.hasRules ?? (commit !== base || commit === scope.before);
            versions.push(version);
        }
        groups.push({ own, starts, versions });
    }
    if (!hasRules && !hadRules)
        return { ruled: false, formerly: {} };
    const changesSince = (0,memo/* memo */.ph)(async (commit) => (await git.changesSince(commit).catch(run/* unlessGitFailed */.Ul)) ?? []);
    const formerly = {};
    for (const { own, starts, versions } of groups) {
        const configs = [request.config, ...versions.flatMap(({ config }) => config ?? [])];
        const changes = (await Promise.all(starts.map(changesSince))).flat();
        Object.assign(formerly, formerIdentities(own, { all: choice.all, code, request }, configs, changes));
    }
    return { ruled: true, formerly };
}
/** The commits of a line whose successor changed one of the files. */
async function beforeEdits(git, line, paths) {
    if (line.length < 2)
        return [];
    const changed = await git.pathsChangedBy('HEAD', line.length - 1).catch(run/* unlessGitFailed */.Ul);
    const edits = (commit = '') => changed?.get(commit)?.some((path) => paths.includes(path)) ?? true;
    return line.slice(1).filter((_, index) => edits(line[index]));
}
function versionFinder(git, request, { elsewhere }) {
    const history = new git_history/* GitHistory */.ZY(git);
    const paths = (0,config_change/* configPathsOf */.Y)(request).filter((path) => (0,base_paths/* relativeTo */.Mf)(request.root, path));
    const read = async (commit) => {
        const found = await history.find(commit);
        return typeof found === 'string' ? git.filesAt(found, paths) : undefined;
    };
    return (0,memo/* memo */.ph)(async (commit) => {
        const files = await read(commit).catch(run/* unlessGitFailed */.Ul);
        if (!files)
            return (await elsewhere?.(commit)) ?? {};
        const [[name, bytes] = ['', undefined]] = files;
        const text = bytes ? (0,base_text/* decodeText */.g7)(bytes) : '';
        const config = (0,refusal/* unlessRefused */.J0)(() => (0,yaml/* parseYaml */.hN)(text, name, file/* configSchema */.Q));
        return { config, hasRules: config ? config.reviews !== undefined : /\breviews\b/.test(text) };
    });
}
/** The rules of this commit, and those from just before it, so that a push cannot free itself of them. */
async function recentRules(git, request, scope) {
    const rules = [...(request.config.reviews ?? [])];
    if (!git)
        return rules;
    const versionAt = versionFinder(git, request, scope);
    const [parent] = (await git.parentsOf('HEAD').catch(run/* unlessGitFailed */.Ul)) ?? [];
    for (const commit of [scope.before, parent]) {
        const { config, hasRules = true } = commit ? await versionAt(commit) : { hasRules: false };
        // Rules that cannot be read may match anything.
        if (hasRules)
            rules.push(...(config?.reviews ?? [{ count: 1 }]));
    }
    return rules;
}


/***/ })

};
