export const id = 89;
export const ids = [89];
export const modules = {

/***/ 8722:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ guardedIn)
/* harmony export */ });
/* harmony import */ var _base_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42857);
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75997);
/* harmony import */ var _reviews_model_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(24432);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96584);
/* harmony import */ var _known_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86626);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(55402);






const mostListedFiles = 3000;
const workflows = '.github/workflows';
/** What a pull request edits of the files that decide what is checked and by whom. Nothing, if it edits none. */
async function guardedIn(github, { number, head, before, after = head }, configPath) {
    const { api, repo } = github;
    const written = await (0,_rules_js__WEBPACK_IMPORTED_MODULE_4__/* .rulesAt */ .h)(github, before, configPath);
    if ((0,_reviews_model_js__WEBPACK_IMPORTED_MODULE_5__/* .isUnknown */ .t8)(written))
        return written;
    const listed = await (0,_client_js__WEBPACK_IMPORTED_MODULE_2__/* .ask */ .kA)(`list the files of pull request ${number}`, 'pull-requests: read', () => api.paginate(api.pulls.listFiles, { ...repo, pull_number: number, per_page: 100 }, ({ data }) => data.flatMap(({ filename, previous_filename, status, sha }) => ({
        ...{ filename, previous_filename },
        blob: status === 'removed' ? null : sha,
    })))).catch(_known_js__WEBPACK_IMPORTED_MODULE_3__/* .asUnknown */ .p);
    if ((0,_reviews_model_js__WEBPACK_IMPORTED_MODULE_5__/* .isUnknown */ .t8)(listed))
        return listed;
    const edits = listed.flatMap(({ filename: path, previous_filename, blob }) => [
        { path, blob },
        ...(previous_filename ? [{ path: previous_filename, blob: null }] : []),
    ]);
    // An entry above a guarded path is a link or a submodule, which brings other contents with it.
    const editsOf = (paths) => edits.filter(({ path }) => paths.some((guarded) => (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnder */ .Jo)(guarded, path) || (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnder */ .Jo)(path, guarded)));
    const guarded = editsOf([...written.configPaths, ...written.gatePaths, workflows]);
    const isWhole = listed.length < mostListedFiles;
    if (isWhole && guarded.length === 0)
        return undefined;
    const keepsConfig = isWhole && editsOf(written.configPaths).length === 0;
    const left = keepsConfig ? written : await (0,_rules_js__WEBPACK_IMPORTED_MODULE_4__/* .rulesAt */ .h)(github, after, configPath);
    if ((0,_reviews_model_js__WEBPACK_IMPORTED_MODULE_5__/* .isUnknown */ .t8)(left))
        return left;
    const rulesAfter = keepsConfig || !left.fault ? left.rules : [];
    const files = [...new Set(guarded.map(({ path }) => path))].sort();
    if (!isWhole)
        return { files: [...files, 'more files than GitHub lists'], head, rulesAfter };
    const lines = guarded.map(({ path, blob }) => JSON.stringify([path, blob])).sort();
    return { files, fingerprint: (0,_base_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256Of */ .B)(lines.join('\n')), head, rulesAfter };
}


/***/ }),

/***/ 86626:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ asUnknown)
/* harmony export */ });
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36069);

/** A `catch` handler. A failed request refuses only where its answer could change a decision. */
function asUnknown(error) {
    if (error instanceof _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_)
        return { cannotTell: `${error.message} ${error.remedy}` };
    throw error;
}


/***/ }),

/***/ 54342:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ peopleReader)
/* harmony export */ });
/* harmony import */ var _base_memo_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(59987);
/* harmony import */ var _base_pool_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58583);
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36069);
/* harmony import */ var _reviews_match_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63276);
/* harmony import */ var _reviews_model_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(24432);
/* harmony import */ var _reviews_votes_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(23136);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96584);
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8112);
/* harmony import */ var _known_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(86626);









const requestsAtOnce = 4;
const needs = "`teams-token` must be a token that may read the organisation's members";
/** It asks about each person and each team once. */
function peopleReader(github, teamsToken) {
    const organisation = teamsToken ? (0,_client_js__WEBPACK_IMPORTED_MODULE_3__/* .connect */ .Ng)(github, teamsToken) : undefined;
    const accessOf = (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_6__/* .memo */ .ph)((login) => readAccess(github, login).catch(_known_js__WEBPACK_IMPORTED_MODULE_5__/* .asUnknown */ .p));
    const membersOf = (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_6__/* .memo */ .ph)((team) => readMembers(organisation, team));
    async function personOf(login, rules) {
        const name = (0,_reviews_votes_js__WEBPACK_IMPORTED_MODULE_7__/* .loginKey */ .H$)(login);
        if (name.endsWith('[bot]'))
            return { login, isBot: true, canWrite: false, teams: {} };
        const access = await accessOf(name);
        const { isBot, canWrite } = (0,_reviews_model_js__WEBPACK_IMPORTED_MODULE_8__/* .isUnknown */ .t8)(access) ? { isBot: false, canWrite: access } : access;
        const teams = {};
        for (const team of canWrite === false ? [] : (0,_reviews_match_js__WEBPACK_IMPORTED_MODULE_2__/* .teamsIn */ .ON)(rules)) {
            const members = await membersOf(team);
            teams[team] = (0,_reviews_model_js__WEBPACK_IMPORTED_MODULE_8__/* .isUnknown */ .t8)(members) ? members : members.has(name);
        }
        return { login, isBot, canWrite, teams };
    }
    return (logins, rules) => (0,_base_pool_js__WEBPACK_IMPORTED_MODULE_0__/* .mapPool */ .P)([...new Set(logins)], requestsAtOnce, () => ({ uses: [] }), (login) => personOf(login, rules));
}
function readAccess({ api, repo }, username) {
    return (0,_client_js__WEBPACK_IMPORTED_MODULE_3__/* .ask */ .kA)(`say whether ${username} has write access`, 'metadata: read', async () => {
        try {
            const { data } = await api.repos.getCollaboratorPermissionLevel({ ...repo, username });
            // `permission` is the base role, also for maintainers and for an organisation's own roles.
            return { isBot: data.user?.type === 'Bot', canWrite: ['admin', 'write'].includes(data.permission) };
        }
        catch (error) {
            // Such as Copilot, whose reviews have a login that is no account.
            if ((0,_client_js__WEBPACK_IMPORTED_MODULE_3__/* .statusOf */ .c2)(error) === 404 && /is not a user/.test((0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)))
                return { isBot: false, canWrite: false };
            throw error;
        }
    });
}
/** Asked about one person, GitHub answers 404 both for a stranger and for a team that is hidden. The list does not. */
async function readMembers(client, team) {
    if (!client)
        return { cannotTell: `The job's own token cannot see who is in ${team}. ${needs}, and is not set.` };
    const [org = '', team_slug = ''] = team.slice(1).split('/');
    const { api } = client;
    try {
        const members = await api.paginate(api.teams.listMembersInOrg, { org, team_slug, per_page: 100 });
        return new Set(members.map(({ login }) => (0,_reviews_votes_js__WEBPACK_IMPORTED_MODULE_7__/* .loginKey */ .H$)(login)));
    }
    catch (error) {
        if ((0,_client_js__WEBPACK_IMPORTED_MODULE_3__/* .statusOf */ .c2)(error) === 401)
            return {
                cannotTell: `GitHub rejects \`teams-token\`, so it cannot list ${team}. Replace it: it has expired or was revoked.`,
            };
        if ((0,_client_js__WEBPACK_IMPORTED_MODULE_3__/* .isForbidden */ .US)(error))
            return {
                cannotTell: `The team ${team} does not exist, or is hidden from \`teams-token\`. Check its name; ${needs}.`,
            };
        return (0,_known_js__WEBPACK_IMPORTED_MODULE_5__/* .asUnknown */ .p)((0,_failures_js__WEBPACK_IMPORTED_MODULE_4__/* .failedTo */ .Z2)(`list the members of ${team}`, error));
    }
}


/***/ }),

/***/ 60615:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ readPublished),
/* harmony export */   h: () => (/* binding */ verifiedHistory)
/* harmony export */ });
/* harmony import */ var _base_memo_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59987);
/* harmony import */ var _base_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40697);
/* harmony import */ var _reviews_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61677);
/* harmony import */ var _comments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66645);
/* harmony import */ var _ruled_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21649);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(511);






const attesting = (statuses, { marker }) => statuses.filter(({ tag }) => tag === (0,_status_js__WEBPACK_IMPORTED_MODULE_3__/* .tagOf */ .cO)(marker.id));
/** All that a comment has shown, or nothing if it is not as its newest status says. */
async function verifiedHistory(github, number, comment) {
    if (!comment?.marker.ruled || !comment.marker.head)
        return [];
    const status = attesting((await (0,_status_js__WEBPACK_IMPORTED_MODULE_3__/* .planStatuses */ .EN)(github, number, comment.marker.head)) ?? [], comment).at(-1);
    return status?.body === (0,_status_js__WEBPACK_IMPORTED_MODULE_3__/* .digestOfBody */ .UX)(comment.body) ? (0,_ruled_js__WEBPACK_IMPORTED_MODULE_2__/* .publicationsIn */ .fV)(comment.marker, status.at) : [];
}
const planAgain = 'Re-run the plan, or push a commit.';
const ifAbandoned = 'If no job plans this any more, delete its comment and re-run another plan.';
function flawOf({ number, head, into }, comment, status) {
    const { marker, body } = comment;
    const flaw = (kind, fact, remedy) => ({
        kind,
        cause: `The plan on pull request ${number} ${fact}.`,
        remedy,
        comment,
    });
    if (marker.head !== head)
        return flaw('outdated', `is of ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .short */ .h0)(marker.head ?? '')}, and its last commit is ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .short */ .h0)(head)}`, `Wait for the new plan, or re-run it if it has ended. ${ifAbandoned}`);
    const planned = marker.ruled?.into;
    if (into && planned !== undefined && !into.includes(planned))
        return flaw('outdated', `was made for the base branch ${planned}`, `If no new plan is running, push a commit, or close and reopen the pull request. ${ifAbandoned}`);
    if (!status || !marker.ruled)
        return flaw('unattested', 'has no status `tfseal/plan`', `${planAgain} Its job needs \`statuses: write\`.`);
    if (status.body !== (0,_status_js__WEBPACK_IMPORTED_MODULE_3__/* .digestOfBody */ .UX)(body))
        return flaw('edited', 'was edited after it was published', `${planAgain} Then approve again.`);
    if (!marker.reviewed)
        return flaw('failed', 'failed or was denied', 'Correct what its comment names.');
    if (!marker.ruled.units)
        return flaw('too-large', 'changes more units than a comment can list', 'Split the pull request.');
    return undefined;
}
/** The plans that a pull request shows for its last commit. `votes` are the reviews that will be asked about. */
async function readPublished(github, address, votes) {
    const { number, head } = address;
    const statusesOn = (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_5__/* .memo */ .ph)((commit) => (0,_status_js__WEBPACK_IMPORTED_MODULE_3__/* .planStatuses */ .EN)(github, number, commit));
    const comments = (await (0,_comments_js__WEBPACK_IMPORTED_MODULE_1__/* .ownComments */ .D5)(github, number)).filter(({ marker }) => marker.slot === 'review');
    const ofHead = (await statusesOn(head)) ?? [];
    const latest = new Map(votes.filter(({ state }) => state === 'approved').map((vote) => [vote.login, vote]));
    const result = { plans: [], flaws: [] };
    const tags = new Set();
    for (const comment of comments) {
        // Two jobs can each create the comment at once, and only the first is kept up to date.
        if (tags.has((0,_status_js__WEBPACK_IMPORTED_MODULE_3__/* .tagOf */ .cO)(comment.marker.id)))
            continue;
        tags.add((0,_status_js__WEBPACK_IMPORTED_MODULE_3__/* .tagOf */ .cO)(comment.marker.id));
        const status = attesting(ofHead, comment).at(-1);
        const flaw = flawOf(address, comment, status);
        if (flaw)
            result.flaws.push(flaw);
        if (flaw || !status)
            continue;
        const attestations = new Map();
        for (const { commit } of latest.values()) {
            const statuses = commit === '' ? undefined : await statusesOn(commit);
            if (statuses)
                attestations.set(commit, attesting(statuses, comment));
        }
        const history = { publications: (0,_ruled_js__WEBPACK_IMPORTED_MODULE_2__/* .publicationsIn */ .fV)(comment.marker, status.at), attestations };
        result.plans.push({
            ...comment,
            publishedAt: status.at,
            units: (0,_ruled_js__WEBPACK_IMPORTED_MODULE_2__/* .shownIn */ .fz)(comment.marker),
            seenBy: (vote) => (0,_reviews_history_js__WEBPACK_IMPORTED_MODULE_0__/* .seenBy */ .D)(history, vote).map(({ fingerprints }) => fingerprints),
        });
    }
    if (ofHead.some(({ tag }) => !tags.has(tag))) {
        const cause = `A comment with a plan of pull request ${number} was deleted, or its first line was edited.`;
        result.flaws.push({ kind: 'deleted', cause, remedy: `${planAgain} Then approve again.` });
    }
    else if (comments.length === 0) {
        const cause = `Pull request ${number} has no comment with a plan.`;
        const remedy = 'Wait for the plan. If its comment is there, give this job the same `token` as the plan.';
        result.flaws.push({ kind: 'missing', cause, remedy });
    }
    return result;
}


/***/ }),

/***/ 97664:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Es: () => (/* binding */ readPull),
/* harmony export */   dT: () => (/* binding */ votesOn),
/* harmony export */   kN: () => (/* binding */ readCommit)
/* harmony export */ });
/* unused harmony export committersOf */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57697);
/* harmony import */ var _reviews_model_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(24432);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96584);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8722);
/* harmony import */ var _pulls_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74487);
/* harmony import */ var _known_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86626);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(55402);







/** A deleted account is null, and an address that belongs to no account is null or empty. */
const account = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional() }).nullish();
const states = new Map([
    ['APPROVED', 'approved'],
    ['CHANGES_REQUESTED', 'changes-requested'],
    ['DISMISSED', 'dismissed'],
]);
/** The reviews that take a side, or once did, oldest first. */
async function votesOn({ api, repo }, number) {
    const reviews = await (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .ask */ .kA)(`list the reviews of pull request ${number}`, 'pull-requests: read', () => api.paginate(api.pulls.listReviews, { ...repo, pull_number: number, per_page: 100 })).catch(_known_js__WEBPACK_IMPORTED_MODULE_3__/* .asUnknown */ .p);
    if ((0,_reviews_model_js__WEBPACK_IMPORTED_MODULE_6__/* .isUnknown */ .t8)(reviews))
        return reviews;
    const votes = reviews.flatMap(({ user, state: given, submitted_at, commit_id }) => {
        const state = states.get(given);
        if (!user || !state || !submitted_at)
            return [];
        return { login: user.login, state, at: Date.parse(submitted_at), commit: commit_id ?? '' };
    });
    // A review has its place in the list from when it was begun, which may be long before it was submitted.
    return votes.sort((a, b) => a.at - b.at);
}
/** The accounts that wrote or committed a commit. GitHub itself commits as `web-flow`. */
function makersOf({ author, committer }) {
    return [author, committer]
        .flatMap((one) => account.parse(one)?.login ?? [])
        .filter((login) => login !== 'web-flow');
}
/** Everyone who has a commit in a pull request. Bringing it up to date with its base is no part in it. */
async function committersOf({ api, repo }, number) {
    const pull = { ...repo, pull_number: number };
    return (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .ask */ .kA)(`list the commits of pull request ${number}`, 'pull-requests: read', async () => {
        const commits = await api.paginate(api.pulls.listCommits, { ...pull, per_page: 100 });
        if (commits.length >= _pulls_js__WEBPACK_IMPORTED_MODULE_2__/* .mostListedCommits */ .VT && (await api.pulls.get(pull)).data.commits !== commits.length) {
            return {
                cannotTell: `Pull request ${number} has more than the ${_pulls_js__WEBPACK_IMPORTED_MODULE_2__/* .mostListedCommits */ .VT} commits that GitHub lists, so its committers are not known. Squash them, or split the pull request.`,
            };
        }
        const own = new Set(commits.map(({ sha }) => sha));
        const isUpdate = ({ parents }) => parents.length > 1 && parents.filter(({ sha }) => own.has(sha)).length === 1;
        return [...new Set(commits.filter((commit) => !isUpdate(commit)).flatMap(makersOf))];
    }).catch(_known_js__WEBPACK_IMPORTED_MODULE_3__/* .asUnknown */ .p);
}
/** The makers of a commit that came through no pull request, and the commit before it. */
async function readCommit({ api, repo }, sha) {
    return (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .ask */ .kA)(`read commit ${sha}`, 'contents: read', async () => {
        const { data } = await api.repos.getCommit({ ...repo, ref: sha, per_page: 1 });
        return { authors: [...new Set(makersOf(data))], parent: data.parents[0]?.sha };
    }).catch(_known_js__WEBPACK_IMPORTED_MODULE_3__/* .asUnknown */ .p);
}
/** All that a decision needs of a pull request but what was published on it. Without rules it asks nothing more. */
async function readPull(github, { author, before, ...sides }, configPath) {
    const { number, head } = sides;
    const bare = { number, author, committers: [], votes: [] };
    // With files that may be guarded, a decision refuses even if no plan has changes.
    const undecidable = (rules) => ({
        ...bare,
        rules,
        guarded: { files: ['its files'], head, rulesAfter: [] },
    });
    if ((0,_reviews_model_js__WEBPACK_IMPORTED_MODULE_6__/* .isUnknown */ .t8)(before))
        return undecidable(before);
    const written = await (0,_rules_js__WEBPACK_IMPORTED_MODULE_4__/* .rulesAt */ .h)(github, before, configPath);
    if ((0,_reviews_model_js__WEBPACK_IMPORTED_MODULE_6__/* .isUnknown */ .t8)(written))
        return undecidable(written);
    const { rules } = written;
    if (rules.length === 0)
        return { ...bare, rules };
    const [votes, committers, guarded] = await Promise.all([
        votesOn(github, number),
        committersOf(github, number),
        (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .guardedIn */ .K)(github, { ...sides, before }, configPath),
    ]);
    return (0,_reviews_model_js__WEBPACK_IMPORTED_MODULE_6__/* .isUnknown */ .t8)(guarded) ? undecidable(guarded) : { ...bare, rules, votes, committers, guarded };
}


/***/ }),

/***/ 55402:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ rulesAt)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(57697);
/* harmony import */ var _base_memo_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(59987);
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75997);
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36069);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40766);
/* harmony import */ var _config_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11974);
/* harmony import */ var _config_reviews_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(21611);
/* harmony import */ var _config_values_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(73750);
/* harmony import */ var _config_yaml_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(62985);
/* harmony import */ var _gate_exceptions_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(12933);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(96584);
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(8112);
/* harmony import */ var _known_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(86626);














const readers = (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_12__/* .memo */ .ph)((github) => (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_12__/* .memo */ .ph)((configPath) => (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_12__/* .memo */ .ph)((commit) => readWritten(github, commit, configPath).catch(_known_js__WEBPACK_IMPORTED_MODULE_11__/* .asUnknown */ .p))));
/** Reads through the API, so that it needs no checkout and no history. Each commit is read once. */
const rulesAt = (github, commit, configPath) => readers(github)(configPath)(commit);
async function readWritten(github, commit, configPath) {
    const named = configPath && (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .relativeTo */ .Mf)(github.workspace, configPath);
    const file = await configAt(github, commit, configPath);
    const config = (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .attempt */ .CD)(() => configIn(file));
    const isValid = !(config instanceof _base_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P_);
    const { gate, ...read } = isValid
        ? { rules: config.reviews ?? [], config, gate: [config.gate] }
        : { ...(await salvage(github, commit, file)), fault: config.message };
    const inRepository = (paths) => [
        ...new Set(paths.flatMap((one) => (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .relativeTo */ .Mf)(github.workspace, one) ?? [])),
    ];
    return {
        ...read,
        configPaths: inRepository([...(named ? [named] : []), ..._config_file_js__WEBPACK_IMPORTED_MODULE_4__/* .configFiles */ .a, file.path]),
        gatePaths: inRepository([
            ...gate.flatMap(({ policy = [], data = [] }) => [...policy, ...data]),
            ..._gate_exceptions_js__WEBPACK_IMPORTED_MODULE_8__/* .exceptionFiles */ .Ng,
        ]),
    };
}
const configIn = ({ path, text }) => (0,_config_yaml_js__WEBPACK_IMPORTED_MODULE_7__/* .parseYaml */ .hN)(text, path, _config_file_js__WEBPACK_IMPORTED_MODULE_4__/* .configSchema */ .Q);
async function configAt(github, commit, configPath) {
    if (configPath) {
        const named = (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .relativeTo */ .Mf)(github.workspace, configPath);
        const file = named && (await fileAt(github, commit, named));
        if (file)
            return file;
        // A file that the workflow puts there, as from a second checkout, is in no commit and no pull request can edit it.
        if (!named || !(await fileAt(github, github.origin.commit, named))) {
            const text = await (0,_base_text_js__WEBPACK_IMPORTED_MODULE_3__/* .readText */ .yR)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(github.workspace, configPath), { label: configPath });
            return { path: configPath, text };
        }
    }
    for (const name of _config_file_js__WEBPACK_IMPORTED_MODULE_4__/* .configFiles */ .a) {
        const file = await fileAt(github, commit, name);
        if (file)
            return file;
    }
    // A commit that GitHub does not have, or does not show to this token, gives 404 for every file too.
    await (0,_client_js__WEBPACK_IMPORTED_MODULE_9__/* .ask */ .kA)(`read commit ${commit}`, 'contents: read', () => github.api.repos.listCommits({ ...github.repo, sha: commit, per_page: 1 }));
    return { path: 'tfseal.yml', text: '' };
}
const content = zod__WEBPACK_IMPORTED_MODULE_13__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_13__/* .string */ .YjP(), encoding: zod__WEBPACK_IMPORTED_MODULE_13__/* .literal */ .euz('base64'), content: zod__WEBPACK_IMPORTED_MODULE_13__/* .string */ .YjP() });
/** For a link, GitHub gives the file that it leads to, with that one's path. */
function fileAt({ api, repo }, ref, path) {
    return (0,_client_js__WEBPACK_IMPORTED_MODULE_9__/* .ask */ .kA)(`read ${path} at commit ${ref}`, 'contents: read', async () => {
        const reply = await api.repos.getContent({ ...repo, path, ref }).catch((0,_failures_js__WEBPACK_IMPORTED_MODULE_10__/* .unless */ .NJ)(404));
        if (!reply)
            return undefined;
        const file = content.safeParse(reply.data).data;
        if (!file) {
            throw new _base_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P_('invalid-input', `At commit ${ref}, ${path} is not a file of at most 1 MB.`, {
                remedy: 'Keep the config in a plain file of this repository.',
            });
        }
        return { path: file.path, text: (0,_base_text_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeText */ .g7)(Buffer.from(file.content, 'base64')) };
    });
}
const paths = (0,_config_yaml_js__WEBPACK_IMPORTED_MODULE_7__/* .listOf */ .c3)(_config_values_js__WEBPACK_IMPORTED_MODULE_6__/* .path */ .Ae).optional().catch(undefined);
const parts = zod__WEBPACK_IMPORTED_MODULE_13__/* .object */ .Ikc({
    reviews: _config_reviews_js__WEBPACK_IMPORTED_MODULE_5__/* .reviewsSchema */ .FU.catch(undefined),
    gate: zod__WEBPACK_IMPORTED_MODULE_13__/* .object */ .Ikc({ policy: paths, data: paths }).catch({}),
});
const mostVersions = 10;
/**
 * To refuse would also stop the pull request that mends the file. So the rules of its last valid version hold, with
 * those that can still be read. If it has rules that cannot be, or no valid version is in reach, one review is needed.
 */
async function salvage(github, commit, file) {
    const own = (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .unlessRefused */ .J0)(() => (0,_config_yaml_js__WEBPACK_IMPORTED_MODULE_7__/* .parseYaml */ .hN)(file.text, file.path, parts));
    const { data: versions } = await (0,_client_js__WEBPACK_IMPORTED_MODULE_9__/* .ask */ .kA)(`list the versions of ${file.path}`, 'contents: read', () => github.api.repos.listCommits({ ...github.repo, sha: commit, path: file.path, per_page: mostVersions }));
    let config;
    for (const { sha } of versions.slice(1)) {
        const earlier = await fileAt(github, sha, file.path);
        config = (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .unlessRefused */ .J0)(() => configIn(earlier ?? { ...file, text: '' }));
        if (config)
            break;
    }
    const isDoubtful = /^[^#\n]*\breviews["']?\s*:/m.test(file.text) || (!config && versions.length === mostVersions);
    const rules = [...(config?.reviews ?? []), ...(own?.reviews ?? (isDoubtful ? [{ count: 1 }] : []))];
    const distinct = new Map(rules.map((rule) => [JSON.stringify(rule), rule]));
    return { rules: [...distinct.values()], config, gate: [config?.gate ?? {}, own?.gate ?? {}] };
}


/***/ }),

/***/ 511:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EN: () => (/* binding */ planStatuses),
/* harmony export */   Kn: () => (/* binding */ writeStatus),
/* harmony export */   OG: () => (/* binding */ reviewContext),
/* harmony export */   UX: () => (/* binding */ digestOfBody),
/* harmony export */   cO: () => (/* binding */ tagOf),
/* harmony export */   nV: () => (/* binding */ planContext),
/* harmony export */   st: () => (/* binding */ attest),
/* harmony export */   uJ: () => (/* binding */ writeReviewStatus)
/* harmony export */ });
/* harmony import */ var _base_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42857);
/* harmony import */ var _base_printable_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76954);
/* harmony import */ var _report_markdown_needs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5007);
/* harmony import */ var _reviews_history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61677);
/* harmony import */ var _reviews_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42005);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96584);






const planContext = 'tfseal/plan';
const reviewContext = 'tfseal/review';
const tagOf = (commentId) => (0,_base_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256Of */ .B)(commentId).slice(0, 12);
/** Covers the marker and the text, but for the section that changes with each review. */
const digestOfBody = (body) => (0,_base_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256Of */ .B)((0,_report_markdown_needs_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutNeeds */ .Uz)(body.replaceAll('\r\n', '\n')).trim()).slice(0, 32);
async function writeStatus(github, sha, context, status) {
    const { api, repo, runUrl } = github;
    const description = (0,_base_printable_js__WEBPACK_IMPORTED_MODULE_5__/* .head */ .d5)(status.description, _reviews_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .longestStatus */ .Le);
    await (0,_client_js__WEBPACK_IMPORTED_MODULE_4__/* .ask */ .kA)(`set the status ${context}`, 'statuses: write', () => api.repos.createCommitStatus({
        ...repo,
        sha,
        context,
        state: status.state,
        description,
        target_url: runUrl,
    }));
}
const writeReviewStatus = (github, commit, status) => writeStatus(github, commit, reviewContext, status);
/** A comment can be edited and a status cannot, so the status says what the comment held, and since when. */
function attest(github, pull, comment) {
    const digests = [tagOf(comment.id), digestOfBody(comment.body), (0,_reviews_history_js__WEBPACK_IMPORTED_MODULE_2__/* .digestOf */ .o)(comment.fingerprints)];
    return writeStatus(github, pull.head, planContext, {
        state: comment.isFailed ? 'failure' : 'success',
        description: `Published on #${pull.number}: ${digests.join(' ')}`,
    });
}
/** What was attested on a commit for the comments of one pull request, oldest first. Nothing if the commit is gone. */
async function planStatuses(github, number, commit) {
    const { api, repo } = github;
    const all = await (0,_client_js__WEBPACK_IMPORTED_MODULE_4__/* .ask */ .kA)("read the statuses of the pull request's commits", 'statuses: read', () => api
        .paginate(api.repos.listCommitStatusesForRef, { ...repo, ref: commit, per_page: 100 })
        .catch((error) => {
        // A commit that was pushed away can be collected. A token that lacks the permission gets a 403.
        if ([404, 422].includes((0,_client_js__WEBPACK_IMPORTED_MODULE_4__/* .statusOf */ .c2)(error) ?? 0))
            return undefined;
        throw error;
    }));
    if (!all)
        return undefined;
    const own = [];
    for (const { context, description, creator, created_at: at } of all.toSorted((a, b) => a.id - b.id)) {
        const [, pull, tag, body, digest] = /^Published on #(\d+): (\w+) (\w+) (\w+)$/.exec(description ?? '') ?? [];
        if (context !== planContext || Number(pull) !== number || !tag || !body || !digest)
            continue;
        if (await github.isSelf(creator?.login))
            own.push({ at: Date.parse(at), tag, body, digest });
    }
    return own;
}


/***/ }),

/***/ 19197:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $s: () => (/* binding */ decideGuarded),
/* harmony export */   OD: () => (/* binding */ decidePull),
/* harmony export */   SA: () => (/* binding */ aboutUnit),
/* harmony export */   TG: () => (/* binding */ whoMatters),
/* harmony export */   fG: () => (/* binding */ voicesOn)
/* harmony export */ });
/* harmony import */ var _match_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63276);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24432);
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50927);
/* harmony import */ var _votes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23136);




/** The reviewers whose access and teams can change a decision. */
const whoMatters = (votes) => (0,_votes_js__WEBPACK_IMPORTED_MODULE_2__/* .inForce */ .Nm)(votes).flatMap(({ login, state }) => (state === 'dismissed' ? [] : login));
const aboutUnit = ({ identities }, pull) => ({
    kind: 'unit',
    name: identities[0]?.name ?? '',
    pull,
});
const voicesOn = ({ votes }, ofApproval) => (0,_model_js__WEBPACK_IMPORTED_MODULE_3__/* .isUnknown */ .t8)(votes) ? votes : (0,_votes_js__WEBPACK_IMPORTED_MODULE_2__/* .voicesOf */ .fu)(votes, ofApproval);
/** Whether a pull request, as it was last published, has the reviews that it needs. */
function decidePull(pull, people, approvers = []) {
    const { number, rules, author, committers } = pull;
    const units = pull.showings.flatMap((showing) => showing.units.map((unit) => {
        const about = aboutUnit(unit, number);
        if ((0,_model_js__WEBPACK_IMPORTED_MODULE_3__/* .isUnknown */ .t8)(rules))
            return (0,_tally_js__WEBPACK_IMPORTED_MODULE_1__/* .undecided */ .oo)(about, rules.cannotTell);
        const voices = voicesOn(pull, (vote) => (0,_votes_js__WEBPACK_IMPORTED_MODULE_2__/* .bindingOf */ .hJ)(vote, [showing], unit.id, unit.fingerprint));
        return (0,_tally_js__WEBPACK_IMPORTED_MODULE_1__/* .tally */ .N4)((0,_match_js__WEBPACK_IMPORTED_MODULE_0__/* .rulesFor */ .NP)(rules, unit), {
            about,
            voices,
            approvers,
            authors: [author],
            committers,
            people,
        });
    }));
    return (0,_tally_js__WEBPACK_IMPORTED_MODULE_1__/* .joinDecisions */ .A3)([...units, decideGuarded(pull, approvers, people)]);
}
/** The files that say what is checked, and by whom, need a review even if no plan changes. */
function decideGuarded(pull, approvers, people) {
    const { number, rules, author, committers, guarded, showings } = pull;
    if (!guarded)
        return (0,_tally_js__WEBPACK_IMPORTED_MODULE_1__/* .joinDecisions */ .A3)([]);
    const about = { kind: 'files', files: guarded.files, pull: number };
    if ((0,_model_js__WEBPACK_IMPORTED_MODULE_3__/* .isUnknown */ .t8)(rules))
        return (0,_tally_js__WEBPACK_IMPORTED_MODULE_1__/* .undecided */ .oo)(about, rules.cannotTell);
    const voices = voicesOn(pull, (vote) => vote.commit === guarded.head ? 'approves' : (0,_votes_js__WEBPACK_IMPORTED_MODULE_2__/* .bindingOf */ .hJ)(vote, showings, _model_js__WEBPACK_IMPORTED_MODULE_3__/* .guardedId */ .YM, guarded.fingerprint));
    const hearing = { about, voices, approvers, authors: [author], committers, people };
    return (0,_tally_js__WEBPACK_IMPORTED_MODULE_1__/* .tally */ .N4)(rulesOnFiles(rules, guarded.rulesAfter), hearing);
}
/** One reviewer for each rule that is removed or altered, or else one whom any rule entitles. */
function rulesOnFiles(before, after) {
    if (before.length === 0)
        return [];
    const kept = new Set(after.map(meaningOf));
    const lost = before.filter((rule) => !kept.has(meaningOf(rule)));
    if (lost.length > 0)
        return lost.map(({ from }) => ({ count: 1, from }));
    const anyOf = before.every(({ from }) => from) ? before.flatMap(({ from = [] }) => from) : undefined;
    return [{ count: 1, from: anyOf && [...new Set(anyOf)] }];
}
function meaningOf({ count, from, environment, units, types, actions }) {
    const lists = [from, environment?.map((name) => name.toLowerCase()), units, types, actions];
    return JSON.stringify([count, ...lists.map((list) => list && [...new Set(list)].sort())]);
}


/***/ }),

/***/ 61677:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ seenBy),
/* harmony export */   o: () => (/* binding */ digestOf)
/* harmony export */ });
/* harmony import */ var _base_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42857);

const digestOf = (fingerprints) => (0,_base_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256Of */ .B)(JSON.stringify(Object.entries(fingerprints).sort(([a], [b]) => (a < b ? -1 : 1)))).slice(0, 32);
/** GitHub counts in seconds, so what came in the same second may have come before or after. */
function around(events, at) {
    const before = events.findLast((event) => event.at < at);
    return [...(before ? [before] : []), ...events.filter((event) => event.at === at)];
}
/** Every publication that a reviewer may have been reading. None if it may have been something else, or nothing. */
function seenBy({ publications, attestations }, { at, commit }) {
    const ofCommit = attestations.get(commit);
    if (!ofCommit || !publications.some((one) => one.at < at))
        return [];
    const seen = new Set(around(publications, at));
    // A page that was loaded before a push still shows the plan of its own commit.
    for (const { digest } of around(ofCommit, at)) {
        const stale = publications.findLast((one) => one.at <= at && digestOf(one.fingerprints) === digest);
        if (!stale)
            return [];
        seen.add(stale);
    }
    return [...seen];
}


/***/ }),

/***/ 50927:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A3: () => (/* binding */ joinDecisions),
/* harmony export */   N4: () => (/* binding */ tally),
/* harmony export */   TD: () => (/* binding */ isMet),
/* harmony export */   oo: () => (/* binding */ undecided)
/* harmony export */ });
/* harmony import */ var _config_reviews_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21611);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24432);
/* harmony import */ var _votes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23136);



const isMet = ({ unmet }) => unmet.length === 0;
function joinDecisions(decisions) {
    const counted = new Map(decisions.flatMap((one) => one.counted.map((login) => [(0,_votes_js__WEBPACK_IMPORTED_MODULE_1__/* .loginKey */ .H$)(login), login])));
    const unmet = new Map(decisions.flatMap((one) => one.unmet.map((each) => [JSON.stringify(each), each])));
    return { counted: [...counted.values()].sort(), unmet: [...unmet.values()] };
}
const undecided = (about, cause) => ({
    counted: [],
    unmet: [{ about, kind: 'unknown', cause }],
});
/** Holds one thing to the rules that match it. What cannot be told is named only where it could change the result. */
function tally(rules, hearing) {
    const { about, voices, committers, approvers, authors } = hearing;
    if (rules.length === 0)
        return { counted: [], unmet: [] };
    if ((0,_model_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnknown */ .t8)(voices))
        return undecided(about, voices.cannotTell);
    if ((0,_model_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnknown */ .t8)(committers))
        return undecided(about, committers.cannotTell);
    const direct = approvers.map((login) => ({ login, says: 'approves' }));
    const heard = [...new Map([...voices, ...direct].map((voice) => [(0,_votes_js__WEBPACK_IMPORTED_MODULE_1__/* .loginKey */ .H$)(voice.login), voice])).values()];
    const makers = new Map([
        ...committers.map((login) => [(0,_votes_js__WEBPACK_IMPORTED_MODULE_1__/* .loginKey */ .H$)(login), 'committer']),
        ...authors.map((login) => [(0,_votes_js__WEBPACK_IMPORTED_MODULE_1__/* .loginKey */ .H$)(login), 'author']),
    ]);
    const involved = new Set(hearing.involved?.map(_votes_js__WEBPACK_IMPORTED_MODULE_1__/* .loginKey */ .H$));
    const people = new Map(hearing.people.map((person) => [(0,_votes_js__WEBPACK_IMPORTED_MODULE_1__/* .loginKey */ .H$)(person.login), person]));
    const personOf = (login) => people.get((0,_votes_js__WEBPACK_IMPORTED_MODULE_1__/* .loginKey */ .H$)(login)) ?? {
        login,
        isBot: false,
        canWrite: { cannotTell: `The access of ${login} to the repository is not known.` },
        teams: {},
    };
    const blocks = heard.flatMap(({ login, says }) => {
        const { isBot, canWrite } = personOf(login);
        if (says !== 'objects' || isBot || canWrite === false)
            return [];
        return [
            (0,_model_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnknown */ .t8)(canWrite)
                ? { about, kind: 'unknown', cause: canWrite.cannotTell }
                : { about, kind: 'blocked', by: login },
        ];
    });
    const weigh = (rule) => {
        const [counted, doubts, discounted] = [[], [], []];
        for (const { login, says } of heard) {
            if (says === 'objects')
                continue;
            const standing = makers.get((0,_votes_js__WEBPACK_IMPORTED_MODULE_1__/* .loginKey */ .H$)(login)) ?? standingOf(personOf(login), rule);
            if (standing !== 'entitled' && !(0,_model_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnknown */ .t8)(standing))
                discounted.push({ login, why: standing });
            else if (says !== 'approves')
                discounted.push({ login, why: says });
            else if ((0,_model_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnknown */ .t8)(standing))
                doubts.push(standing.cannotTell);
            else
                counted.push(login);
        }
        const missing = rule.count - counted.length;
        const outsiders = counted.filter((login) => !involved.has((0,_votes_js__WEBPACK_IMPORTED_MODULE_1__/* .loginKey */ .H$)(login)));
        if (missing <= 0)
            return { counted: outsiders.length >= rule.count ? outsiders : counted, unmet: [] };
        const unable = discounted.filter(({ why }) => why === 'reader' || why === 'bot');
        const barred = [
            ...new Set([...makers.keys(), ...counted, ...unable.map(({ login }) => login)].map(_votes_js__WEBPACK_IMPORTED_MODULE_1__/* .loginKey */ .H$)),
        ];
        const candidates = rule.from?.filter((entry) => !barred.includes(entry));
        const short = { about, kind: 'short', rule, missing, candidates, barred, discounted };
        const causes = doubts.map((cause) => ({ about, kind: 'unknown', cause }));
        return { counted, unmet: [...causes, short] };
    };
    return joinDecisions([{ counted: [], unmet: blocks }, ...rules.map(weigh)]);
}
function standingOf({ login, isBot, canWrite, teams }, { from }) {
    if (isBot)
        return 'bot';
    if (canWrite === false)
        return 'reader';
    const ways = from?.map((entry) => (0,_config_reviews_js__WEBPACK_IMPORTED_MODULE_0__/* .isTeam */ .IJ)(entry)
        ? (teams[entry] ?? { cannotTell: `Whether ${login} is in ${entry} is not known.` })
        : entry === (0,_votes_js__WEBPACK_IMPORTED_MODULE_1__/* .loginKey */ .H$)(login)) ?? [true];
    if (!ways.includes(true))
        return ways.find(_model_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnknown */ .t8) ?? 'not-named';
    return canWrite === true ? 'entitled' : canWrite;
}


/***/ }),

/***/ 23136:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H$: () => (/* binding */ loginKey),
/* harmony export */   Nm: () => (/* binding */ inForce),
/* harmony export */   fu: () => (/* binding */ voicesOf),
/* harmony export */   hJ: () => (/* binding */ bindingOf)
/* harmony export */ });
const loginKey = (login) => login.toLowerCase();
/** Each person's latest review that takes a side. A dismissed one brings back none before it. */
function inForce(votes) {
    const sided = votes.filter(({ state }) => state !== 'commented' && state !== 'pending');
    return [...new Map(sided.sort((a, b) => a.at - b.at).map((vote) => [loginKey(vote.login), vote])).values()];
}
/** An approval holds only if the reviewer cannot have been reading anything but this fingerprint. */
function bindingOf(vote, showings, id, fingerprint) {
    const seen = showings.map(({ seenBy }) => seenBy(vote).map((fingerprints) => fingerprints[id]));
    const isBound = (all) => all.length > 0 && all.every((one) => one === fingerprint);
    if (fingerprint !== undefined && seen.some(isBound))
        return 'approves';
    return seen.flat().some((one) => one !== undefined && one !== fingerprint) ? 'lapsed' : 'unseen';
}
function voicesOf(votes, ofApproval) {
    return inForce(votes).map((vote) => ({
        login: vote.login,
        says: vote.state === 'approved' ? ofApproval(vote) : vote.state === 'dismissed' ? 'dismissed' : 'objects',
    }));
}


/***/ }),

/***/ 42005:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $q: () => (/* binding */ unmetLines),
/* harmony export */   Bs: () => (/* binding */ statusLine),
/* harmony export */   Le: () => (/* binding */ longestStatus)
/* harmony export */ });
/* harmony import */ var _base_memo_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59987);
/* harmony import */ var _base_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40697);
/* harmony import */ var _config_reviews_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21611);



const reasons = {
    author: (login) => `${login} is the author, and does not count.`,
    committer: (login) => `${login} committed to the pull request, and does not count.`,
    bot: (login) => `${login} is a bot, and does not count.`,
    reader: (login) => `${login} has no write access, and does not count.`,
    'not-named': (login) => `${login} approved, but this rule asks for someone else.`,
    lapsed: (login) => `The approval of ${login} lapsed, because this has changed since.`,
    unseen: (login) => `${login} approved before this change was shown, so that approval does not count.`,
    spent: (login) => `The approval of ${login} was used by an earlier apply.`,
    dismissed: (login) => `The review of ${login} was dismissed.`,
};
const mostReasons = 5;
const longestStatus = 140;
const either = (items) => items.length > 8 ? (0,_base_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .few */ .H$)(items, 8) : new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(items);
const nameOf = (about) => about.kind === 'unit' ? (0,_base_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .labelOf */ .Wy)(about.name) : `the change to ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .few */ .H$)(about.files, 3) || 'guarded files'}`;
function scopeOf({ types, actions }) {
    if (!types && !actions)
        return '';
    return ` to ${actions ? either(actions) : 'change'} ${types ? either(types) : 'resources'}`;
}
function needOf({ rule, missing, candidates, barred }) {
    const amount = (0,_base_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(missing, missing < rule.count ? 'more approval' : 'approval');
    if (candidates)
        return candidates.length > 0 ? `${amount} from ${either(candidates)}` : amount;
    return `${amount} from anyone with write access${barred.length > 0 ? ` but ${either(barred)}` : ''}`;
}
const isHopeless = ({ candidates, missing }) => candidates !== undefined && !candidates.some(_config_reviews_js__WEBPACK_IMPORTED_MODULE_0__/* .isTeam */ .IJ) && candidates.length < missing;
/** A merged change keeps the rules from before it, so naming more people is too late for that one. */
const wayPastRule = (isMerged) => isMerged
    ? 'Revert the change. Once a run has found nothing to apply, have someone else make it again.'
    : 'Have someone else make the change, or first name more people in `reviews`.';
function detailOf(unmet, isMerged) {
    if (unmet.kind === 'unknown')
        return `the reviews cannot be checked. ${unmet.cause}`;
    if (unmet.kind === 'blocked')
        return `${unmet.by} requested changes, and has not approved since.`;
    const { rule, discounted } = unmet;
    const others = discounted.length - mostReasons;
    return [
        `needs ${needOf(unmet)}${scopeOf(rule) && `,${scopeOf(rule)}`}.`,
        ...discounted.slice(0, mostReasons).map(({ login, why }) => reasons[why](login)),
        ...(others > 0 ? [`The same goes for ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(others, 'other review')}.`] : []),
        ...(isHopeless(unmet)
            ? [
                `The rule names ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .few */ .H$)(rule.from ?? [])}, and too few of them can approve this. ${wayPastRule(isMerged)}`,
            ]
            : []),
    ].join(' ');
}
/**
 * One line of plain text for each thing that is needed, with all the units that need it. `pulls` adds the pull request,
 * for a reader who is not on its page.
 */
function unmetLines({ unmet }, { pulls = false, merged = false } = {}) {
    const groups = new Map();
    for (const one of unmet) {
        const { pull } = one.about;
        (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_2__/* .addTo */ .DN)(groups, `${pulls && pull !== undefined ? ` (#${pull})` : ''}: ${detailOf(one, merged)}`, nameOf(one.about));
    }
    return [...groups].map(([detail, names]) => `${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .few */ .H$)([...new Set(names)], 3)}${detail}`);
}
/** The description of a commit status. */
function statusLine({ counted, unmet }) {
    const gravest = unmet.find(({ kind }) => kind === 'unknown') ?? unmet.find(({ kind }) => kind === 'blocked') ?? unmet[0];
    if (!gravest)
        return fit(counted.length > 0 ? `Approved by ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .few */ .H$)(counted)}` : 'No rule asks for a review');
    if (gravest.kind === 'unknown')
        return fit(`Cannot check the reviews. ${gravest.cause}`);
    if (gravest.kind === 'blocked')
        return fit(`${gravest.by} requested changes`);
    const shortOf = (one) => (one.kind === 'short' ? needOf({ ...one, barred: [] }) : undefined);
    const alike = unmet.filter((one) => shortOf(one) === shortOf(gravest));
    const names = (0,_base_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .few */ .H$)([...new Set(alike.map(({ about }) => nameOf(about)))], 2);
    const more = alike.length < unmet.length ? '. The comment lists more' : '';
    return fit(`Needs ${shortOf(gravest) ?? ''} for ${names}${more}`);
}
/** GitHub refuses a description that is longer, or that holds a character of four bytes. */
function fit(text) {
    const plain = text.replace(/[\u{10000}-\u{10FFFF}]/gu, '?').replace(/\s+/g, ' ');
    return plain.length > longestStatus ? `${plain.slice(0, longestStatus - 1)}…` : plain;
}


/***/ })

};
