export const id = 581;
export const ids = [581];
export const modules = {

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

/***/ 20083:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   reviewAction: () => (/* binding */ reviewAction)
/* harmony export */ });
/* harmony import */ var _base_events_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71128);
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36069);
/* harmony import */ var _github_reviews_open_pull_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88669);
/* harmony import */ var _github_reviews_rules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55402);
/* harmony import */ var _report_fold_fold_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20707);
/* harmony import */ var _report_outcome_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85066);
/* harmony import */ var _reviews_model_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(24432);
/* harmony import */ var _publication_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82065);








const reviewAction = { name: 'review', command: 'review', needsNoCheckout: true, run };
async function run(step) {
    const { settings, github } = step;
    const number = settings['pr-number'] ?? github.payload.pull_request?.number;
    if (number === undefined) {
        throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .invalidInput */ .aY)(`The event ${github.origin.event} names no pull request.`, 'Run this on pull_request_review, or give the number as `pr-number`.');
    }
    const empty = (0,_report_outcome_js__WEBPACK_IMPORTED_MODULE_4__/* .emptyOutcome */ .w)('review');
    const leftAlone = (why) => ({ outcome: (0,_report_fold_fold_js__WEBPACK_IMPORTED_MODULE_3__/* .fold */ .AU)(empty, [(0,_base_events_js__WEBPACK_IMPORTED_MODULE_6__/* .noticed */ .hj)(why)]) });
    const pull = await (0,_github_reviews_open_pull_js__WEBPACK_IMPORTED_MODULE_1__/* .openPull */ .Q_)(github, number);
    if (!pull)
        return leftAlone(`Pull request ${number} is closed, so its comment and status stay as they are.`);
    const written = await (0,_github_reviews_rules_js__WEBPACK_IMPORTED_MODULE_2__/* .rulesAt */ .h)(github, pull.before, settings.config);
    if (!(0,_reviews_model_js__WEBPACK_IMPORTED_MODULE_7__/* .isUnknown */ .t8)(written) && written.rules.length === 0)
        return leftAlone('The base branch has no `reviews` in its config, so there is nothing to check.');
    try {
        const { state, title, lines } = await (0,_github_reviews_open_pull_js__WEBPACK_IMPORTED_MODULE_1__/* .refreshReviews */ .Px)(github, pull, (0,_publication_js__WEBPACK_IMPORTED_MODULE_5__/* .reviewingOf */ .KR)(step));
        const level = state === 'failure' ? 'warning' : 'notice';
        const notes = [`${title}.`, ...lines].map((message) => ({ level, message }));
        return { outcome: (0,_report_fold_fold_js__WEBPACK_IMPORTED_MODULE_3__/* .fold */ .AU)(empty, notes.map(_base_events_js__WEBPACK_IMPORTED_MODULE_6__/* .noted */ .ZT)), outputs: { state } };
    }
    catch (error) {
        if (!(0,_publication_js__WEBPACK_IMPORTED_MODULE_5__/* .isReadOnlyFork */ .ZT)(github, error))
            throw error;
        return { outcome: (0,_report_fold_fold_js__WEBPACK_IMPORTED_MODULE_3__/* .fold */ .AU)(empty, [(0,_base_events_js__WEBPACK_IMPORTED_MODULE_6__/* .noted */ .ZT)((0,_publication_js__WEBPACK_IMPORTED_MODULE_5__/* .noteOnReviews */ .vB)(github, error))]) };
    }
}


/***/ }),

/***/ 4861:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ Locks)
/* harmony export */ });
/* harmony import */ var async_mutex__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8202);
/* harmony import */ var _memo_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59987);


// A sharer takes one place of a lock, and a user takes them all. The library counts through them at each release.
const allPlaces = 1024;
/** The one mechanism for "these may not run together". Waiters are served in the order in which they came. */
class Locks {
    #lockOf = (0,_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .memo */ .ph)(() => new async_mutex__WEBPACK_IMPORTED_MODULE_0__/* .Semaphore */ .jf(allPlaces));
    areFree(wants) {
        return [...placesOf(wants)].every(([name, places]) => this.#lockOf(name).getValue() >= places);
    }
    /**
     * Runs `work` once it holds all that it wants, which it may release early. It joins every queue in one step,
     * so two holders never wait for each other.
     */
    async hold(wants, work) {
        const asked = [...placesOf(wants)].map(async ([name, places]) => {
            const [, release] = await this.#lockOf(name).acquire(places);
            return [name, release];
        });
        const releases = new Map(await Promise.all(asked));
        try {
            return await work((names) => names.forEach((name) => releases.get(name)?.()));
        }
        finally {
            releases.forEach((release) => release());
        }
    }
}
function placesOf({ uses, shares = [] }) {
    return new Map([
        ...shares.map((name) => [name, 1]),
        ...uses.map((name) => [name, allPlaces]),
    ]);
}


/***/ }),

/***/ 58583:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ mapPool),
/* harmony export */   k: () => (/* binding */ runPool)
/* harmony export */ });
/* harmony import */ var _locks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4861);

/**
 * Runs tasks in the given order as far as `after` allows, at most `size` at once. No two running tasks share
 * a slot number. After a task throws, none starts, and the first error is thrown once the rest have ended.
 */
async function runPool(items, size, taskOf, work) {
    const waiting = items.map((item) => ({ item, ...taskOf(item) }));
    const unfinished = new Set(waiting.map(({ name }) => name));
    const running = new Map();
    const slots = Array.from({ length: Math.min(size, items.length) }, (_, slot) => slot).reverse();
    const errors = [];
    const locks = new _locks_js__WEBPACK_IMPORTED_MODULE_0__/* .Locks */ .b();
    const isReady = (task) => !task.after.some((name) => unfinished.has(name)) && locks.areFree(task);
    for (;;) {
        const index = slots.length > 0 && errors.length === 0 ? waiting.findIndex(isReady) : -1;
        const [task] = index < 0 ? [] : waiting.splice(index, 1);
        if (task) {
            const slot = slots.pop() ?? 0;
            const finished = locks
                .hold(task, () => work(task.item, slot))
                .catch((error) => void errors.push(error))
                .finally(() => {
                unfinished.delete(task.name);
                running.delete(task.name);
                slots.push(slot);
            });
            running.set(task.name, finished);
        }
        else if (running.size > 0) {
            await Promise.race(running.values());
        }
        else {
            break;
        }
    }
    if (errors.length > 0)
        throw errors[0];
    if (waiting.length > 0)
        throw new Error(`These units wait for each other: ${[...unfinished].join(', ')}.`);
}
/** The same for work that has no order. The results are in the order of the items. */
async function mapPool(items, size, wantsOf, work) {
    const results = [];
    const taskOf = ([index, item]) => ({ name: String(index), after: [], ...wantsOf(item) });
    await runPool([...items.entries()], size, taskOf, async ([index, item], slot) => {
        results[index] = await work(item, slot);
    });
    return results;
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

/***/ 8202:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   jf: () => (/* binding */ Semaphore)
/* harmony export */ });
/* unused harmony exports E_ALREADY_LOCKED, E_CANCELED, E_TIMEOUT, Mutex, tryAcquire, withTimeout */
const E_TIMEOUT = new Error('timeout while waiting for mutex to become available');
const E_ALREADY_LOCKED = new Error('mutex already locked');
const E_CANCELED = new Error('request for lock canceled');

var __awaiter$2 = ( false) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};
class Semaphore {
    constructor(_value, _cancelError = E_CANCELED) {
        this._value = _value;
        this._cancelError = _cancelError;
        this._queue = [];
        this._weightedWaiters = [];
    }
    acquire(weight = 1, priority = 0) {
        if (weight <= 0)
            throw new Error(`invalid weight ${weight}: must be positive`);
        return new Promise((resolve, reject) => {
            const task = { resolve, reject, weight, priority };
            const i = findIndexFromEnd(this._queue, (other) => priority <= other.priority);
            if (i === -1 && weight <= this._value) {
                // Needs immediate dispatch, skip the queue
                this._dispatchItem(task);
            }
            else {
                this._queue.splice(i + 1, 0, task);
            }
        });
    }
    runExclusive(callback_1) {
        return __awaiter$2(this, arguments, void 0, function* (callback, weight = 1, priority = 0) {
            const [value, release] = yield this.acquire(weight, priority);
            try {
                return yield callback(value);
            }
            finally {
                release();
            }
        });
    }
    waitForUnlock(weight = 1, priority = 0) {
        if (weight <= 0)
            throw new Error(`invalid weight ${weight}: must be positive`);
        if (this._couldLockImmediately(weight, priority)) {
            return Promise.resolve();
        }
        else {
            return new Promise((resolve) => {
                if (!this._weightedWaiters[weight - 1])
                    this._weightedWaiters[weight - 1] = [];
                insertSorted(this._weightedWaiters[weight - 1], { resolve, priority });
            });
        }
    }
    isLocked() {
        return this._value <= 0;
    }
    getValue() {
        return this._value;
    }
    setValue(value) {
        this._value = value;
        this._dispatchQueue();
    }
    release(weight = 1) {
        if (weight <= 0)
            throw new Error(`invalid weight ${weight}: must be positive`);
        this._value += weight;
        this._dispatchQueue();
    }
    cancel() {
        this._queue.forEach((entry) => entry.reject(this._cancelError));
        this._queue = [];
    }
    _dispatchQueue() {
        this._drainUnlockWaiters();
        while (this._queue.length > 0 && this._queue[0].weight <= this._value) {
            this._dispatchItem(this._queue.shift());
            this._drainUnlockWaiters();
        }
    }
    _dispatchItem(item) {
        const previousValue = this._value;
        this._value -= item.weight;
        item.resolve([previousValue, this._newReleaser(item.weight)]);
    }
    _newReleaser(weight) {
        let called = false;
        return () => {
            if (called)
                return;
            called = true;
            this.release(weight);
        };
    }
    _drainUnlockWaiters() {
        if (this._queue.length === 0) {
            for (let weight = this._value; weight > 0; weight--) {
                const waiters = this._weightedWaiters[weight - 1];
                if (!waiters)
                    continue;
                waiters.forEach((waiter) => waiter.resolve());
                this._weightedWaiters[weight - 1] = [];
            }
        }
        else {
            const queuedPriority = this._queue[0].priority;
            for (let weight = this._value; weight > 0; weight--) {
                const waiters = this._weightedWaiters[weight - 1];
                if (!waiters)
                    continue;
                const i = waiters.findIndex((waiter) => waiter.priority <= queuedPriority);
                (i === -1 ? waiters : waiters.splice(0, i))
                    .forEach((waiter => waiter.resolve()));
            }
        }
    }
    _couldLockImmediately(weight, priority) {
        return (this._queue.length === 0 || this._queue[0].priority < priority) &&
            weight <= this._value;
    }
}
function insertSorted(a, v) {
    const i = findIndexFromEnd(a, (other) => v.priority <= other.priority);
    a.splice(i + 1, 0, v);
}
function findIndexFromEnd(a, predicate) {
    for (let i = a.length - 1; i >= 0; i--) {
        if (predicate(a[i])) {
            return i;
        }
    }
    return -1;
}

var __awaiter$1 = ( false) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};
class Mutex {
    constructor(cancelError) {
        this._semaphore = new Semaphore(1, cancelError);
    }
    acquire() {
        return __awaiter$1(this, arguments, void 0, function* (priority = 0) {
            const [, releaser] = yield this._semaphore.acquire(1, priority);
            return releaser;
        });
    }
    runExclusive(callback, priority = 0) {
        return this._semaphore.runExclusive(() => callback(), 1, priority);
    }
    isLocked() {
        return this._semaphore.isLocked();
    }
    waitForUnlock(priority = 0) {
        return this._semaphore.waitForUnlock(1, priority);
    }
    release() {
        if (this._semaphore.isLocked())
            this._semaphore.release();
    }
    cancel() {
        return this._semaphore.cancel();
    }
}

var __awaiter = ( false) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};
function withTimeout(sync, timeout, timeoutError = E_TIMEOUT) {
    return {
        acquire: (weightOrPriority, priority) => {
            let weight;
            if (isSemaphore(sync)) {
                weight = weightOrPriority;
            }
            else {
                weight = undefined;
                priority = weightOrPriority;
            }
            if (weight !== undefined && weight <= 0) {
                throw new Error(`invalid weight ${weight}: must be positive`);
            }
            return new Promise((resolve, reject) => __awaiter(this, void 0, void 0, function* () {
                let isTimeout = false;
                const handle = setTimeout(() => {
                    isTimeout = true;
                    reject(timeoutError);
                }, timeout);
                try {
                    const ticket = yield (isSemaphore(sync)
                        ? sync.acquire(weight, priority)
                        : sync.acquire(priority));
                    if (isTimeout) {
                        const release = Array.isArray(ticket) ? ticket[1] : ticket;
                        release();
                    }
                    else {
                        clearTimeout(handle);
                        resolve(ticket);
                    }
                }
                catch (e) {
                    if (!isTimeout) {
                        clearTimeout(handle);
                        reject(e);
                    }
                }
            }));
        },
        runExclusive(callback, weight, priority) {
            return __awaiter(this, void 0, void 0, function* () {
                let release = () => undefined;
                try {
                    const ticket = yield this.acquire(weight, priority);
                    if (Array.isArray(ticket)) {
                        release = ticket[1];
                        return yield callback(ticket[0]);
                    }
                    else {
                        release = ticket;
                        return yield callback();
                    }
                }
                finally {
                    release();
                }
            });
        },
        release(weight) {
            sync.release(weight);
        },
        cancel() {
            return sync.cancel();
        },
        waitForUnlock: (weightOrPriority, priority) => {
            let weight;
            if (isSemaphore(sync)) {
                weight = weightOrPriority;
            }
            else {
                weight = undefined;
                priority = weightOrPriority;
            }
            if (weight !== undefined && weight <= 0) {
                throw new Error(`invalid weight ${weight}: must be positive`);
            }
            return new Promise((resolve, reject) => {
                const handle = setTimeout(() => reject(timeoutError), timeout);
                (isSemaphore(sync)
                    ? sync.waitForUnlock(weight, priority)
                    : sync.waitForUnlock(priority)).then(() => {
                    clearTimeout(handle);
                    resolve();
                });
            });
        },
        isLocked: () => sync.isLocked(),
        getValue: () => sync.getValue(),
        setValue: (value) => sync.setValue(value),
    };
}
function isSemaphore(sync) {
    return sync.getValue !== undefined;
}

// eslint-disable-next-lisne @typescript-eslint/explicit-module-boundary-types
function tryAcquire(sync, alreadyAcquiredError = E_ALREADY_LOCKED) {
    // eslint-disable-next-line @typescript-eslint/no-explicit-any
    return withTimeout(sync, 0, alreadyAcquiredError);
}




/***/ })

};
