export const id = 76;
export const ids = [76];
export const modules = {

/***/ 20076:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  applyAction: () => (/* binding */ applyAction)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/base/events.ts
var base_events = __webpack_require__(71128);
// EXTERNAL MODULE: ./src/base/json.ts
var json = __webpack_require__(23659);
// EXTERNAL MODULE: ./src/base/memo.ts
var memo = __webpack_require__(59987);
// EXTERNAL MODULE: ./src/base/refusal.ts
var refusal = __webpack_require__(36069);
// EXTERNAL MODULE: ./src/config/to-request.ts
var to_request = __webpack_require__(98017);
// EXTERNAL MODULE: ./src/config/values.ts
var values = __webpack_require__(73750);
// EXTERNAL MODULE: ./src/base/wording.ts
var wording = __webpack_require__(40697);
// EXTERNAL MODULE: ./src/github/client.ts
var client = __webpack_require__(96584);
// EXTERNAL MODULE: ./src/github/context.ts
var context = __webpack_require__(19556);
// EXTERNAL MODULE: ./src/github/deployments.ts + 5 modules
var deployments = __webpack_require__(41767);
;// CONCATENATED MODULE: ./src/github/approval/dispatch.ts





/** `storedBy` gives the run that uploaded the seal, unless the user carried it. */
function dispatchApprover(github, storedBy) {
    const { api, repo, origin, payload } = github;
    const planAgain = 'Plan on this branch, review that plan, and dispatch with its hash.';
    return async ({ sha256, manifest }) => {
        const typed = Object.values(payload.inputs ?? {}).some((value) => typeof value === 'string' && value.toLowerCase().includes(sha256));
        if (origin.event !== 'workflow_dispatch' || !typed) {
            throw (0,refusal/* notApproved */.f3)('Nobody typed this SHA-256 into a manual run.', 'Start the workflow by hand with the hash from the reviewed plan as an input, and pass that input on as `sha256`.');
        }
        if (payload.sender?.type !== 'User') {
            throw (0,refusal/* notApproved */.f3)('This run was started by a bot, not by a person.', 'Have a person review the plan and start the run.');
        }
        const runId = manifest.run?.id;
        if (runId === undefined || runId !== ((await storedBy()) ?? runId)) {
            throw (0,refusal/* notApproved */.f3)('The seal was not stored by the run that it names.', planAgain);
        }
        // The manifest is the planning job's own word, and a pull request can change what that job does.
        const { data: run } = await (0,client/* ask */.kA)("read the plan's run", 'actions: read', () => api.actions.getWorkflowRun({ ...repo, run_id: runId }));
        if ((0,context/* isPullRequestEvent */.T5)(run.event)) {
            throw (0,refusal/* notApproved */.f3)('The plan is of a pull request, whose code was not merged.', planAgain);
        }
        if (run.head_branch !== (0,wording/* branchOf */.W0)(origin.ref) || manifest.ref !== origin.ref) {
            throw (0,refusal/* notApproved */.f3)(`The plan is of ${run.head_branch ?? 'no branch'}, and this run of ${(0,wording/* branchOf */.W0)(origin.ref)}.`, planAgain);
        }
        const isLater = run.head_sha !== origin.commit;
        const isBehind = async () => (await (0,deployments/* placeCommit */.j)(github, origin.commit, run.head_sha)) === 'later';
        if (manifest.commit !== run.head_sha || (isLater && !(await isBehind()))) {
            throw (0,refusal/* notApproved */.f3)(`The plan is of commit ${(0,wording/* short */.h0)(manifest.commit ?? run.head_sha)}, which does not lead to this run's ${(0,wording/* short */.h0)(origin.commit)}.`, planAgain);
        }
        return {
            mode: 'dispatch',
            promise: 'exact',
            laterCommit: isLater ? origin.commit : undefined,
            approver: payload.sender.login,
            evidence: `the hash from run ${runId} was typed into this one`,
        };
    };
}

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 11 modules
var core = __webpack_require__(91659);
// EXTERNAL MODULE: ./node_modules/jose/dist/webapi/util/base64url.js
var base64url = __webpack_require__(71445);
// EXTERNAL MODULE: ./node_modules/jose/dist/webapi/lib/buffer_utils.js
var buffer_utils = __webpack_require__(77410);
// EXTERNAL MODULE: ./node_modules/jose/dist/webapi/lib/validate.js
var validate = __webpack_require__(47784);
// EXTERNAL MODULE: ./node_modules/jose/dist/webapi/util/errors.js
var errors = __webpack_require__(5674);
;// CONCATENATED MODULE: ./node_modules/jose/dist/webapi/util/decode_jwt.js




function decodeJwt(jwt) {
  if (typeof jwt != "string")
    throw new errors/* JWTInvalid */.Dp("JWTs must use Compact JWS serialization, JWT must be a string");
  const { 1: encodedPayload, length } = jwt.split(".");
  if (length === 5)
    throw new errors/* JWTInvalid */.Dp("Only JWTs using Compact JWS serialization can be decoded");
  if (length !== 3)
    throw new errors/* JWTInvalid */.Dp("Invalid JWT");
  if (!encodedPayload)
    throw new errors/* JWTInvalid */.Dp("JWTs must contain a payload");
  let claimsSetBytes;
  try {
    claimsSetBytes = (0,base64url/* decode */.D)(encodedPayload);
  } catch (cause) {
    throw new errors/* JWTInvalid */.Dp("Failed to base64url decode the payload", { cause });
  }
  let claimsSet;
  try {
    claimsSet = JSON.parse(buffer_utils/* strictDecoder */.u8.decode(claimsSetBytes));
  } catch (cause) {
    throw new errors/* JWTInvalid */.Dp("Failed to parse the decoded payload as JSON", { cause });
  }
  if (!(0,validate/* isObject */.Gv)(claimsSet))
    throw new errors/* JWTInvalid */.Dp("Invalid JWT Claims Set");
  return claimsSet;
}


// EXTERNAL MODULE: ./src/github/approval/run.ts
var run = __webpack_require__(7954);
;// CONCATENATED MODULE: ./src/github/approval/environment.ts






function environmentApprover(github, environment) {
    if (!environment) {
        throw (0,refusal/* invalidInput */.aY)('`approval: environment` needs the `environment` input.', "Set it to the name in the job's own `environment:` line, or choose another `approval`.");
    }
    return async ({ manifest }) => {
        await assertProtected(github, environment);
        assertEarlierJob(github, manifest);
        const approver = await approverOf(github, environment);
        const claimed = await assertRunsIn(github, environment);
        const evidence = `${environment} was approved in this run${claimed ? ', and the OIDC token puts this job in it' : ''}`;
        return { mode: 'environment', promise: 'exact', approver, evidence };
    };
}
const unreadable = (what) => (0,refusal/* notApproved */.f3)(`The token may not read ${what}, so no approval can be proved.`, "Add `actions: read` to the job's permissions.");
async function assertProtected({ api, repo }, name) {
    const { data } = await (0,client/* ask */.kA)('read the environment', 'actions: read', () => api.repos.getEnvironment({ ...repo, environment_name: name }).catch((error) => {
        if ((0,client/* statusOf */.c2)(error) !== 404)
            throw (0,client/* isForbidden */.US)(error) ? unreadable(`the environment ${name}`) : error;
        throw (0,refusal/* notApproved */.f3)(`The repository has no environment ${name}.`, 'Check the spelling, or create it under Settings → Environments, with required reviewers. If your GitHub plan has none, use `approval: dispatch`.');
    }));
    if (data.protection_rules?.some((rule) => 'reviewers' in rule && rule.reviewers?.length))
        return;
    throw (0,refusal/* notApproved */.f3)(`The environment ${name} has no required reviewers, so nobody had to approve this job.`, 'Add required reviewers to it. On a private repository that takes GitHub Enterprise; without it, use `approval: dispatch` or `approval: merge`.');
}
function assertEarlierJob(github, manifest) {
    (0,run/* assertThisRun */.g)(github, manifest);
    if (manifest.job !== github.origin.job)
        return;
    throw (0,refusal/* notApproved */.f3)('The plan was made in this job, after the job was approved, so the reviewer cannot have seen it.', 'Plan in a job of its own, with another ID, and let this one `need` it.');
}
async function approverOf({ api, repo, origin }, name) {
    const { data } = await (0,client/* ask */.kA)("read the run's approvals", 'actions: read', () => api.actions.getReviewsForRun({ ...repo, run_id: origin.run.id }).catch((error) => {
        throw (0,client/* isForbidden */.US)(error) ? unreadable("this run's approvals") : error;
    }));
    const logins = data
        .filter(({ state, environments }) => state === 'approved' && environments.some((one) => (0,values/* sameEnvironment */.iE)(one.name, name)))
        .map(({ user }) => user.login);
    if (logins.length > 0)
        return [...new Set(logins)].join(', ');
    throw (0,refusal/* notApproved */.f3)(`Nobody approved ${name} in this run.`, `Give the apply job the line \`environment: ${name}\`, and have a reviewer approve it. Bypassing the rule is no approval.`);
}
/** An approval names neither job nor attempt. Only the token shows that this job had to wait for one. */
async function assertRunsIn({ origin }, name) {
    if (!process.env.ACTIONS_ID_TOKEN_REQUEST_URL) {
        if (origin.run.attempt === 1)
            return false;
        throw (0,refusal/* notApproved */.f3)('In a re-run, the approval could be that of an earlier attempt, and this job has no OIDC token to show otherwise.', "Add `id-token: write` to the job's permissions, or start a new run.");
    }
    const token = await core.getIDToken('tfseal').catch((error) => {
        throw new refusal/* Refusal */.P_('github-failed', `GitHub gave this job no OIDC token: ${(0,refusal/* messageOf */.bD)(error).replace(/\s+/g, ' ')}`, {
            remedy: 'Re-run the job.',
        });
    });
    const claim = decodeJwt(token).environment;
    if (typeof claim === 'string' && (0,values/* sameEnvironment */.iE)(claim, name))
        return true;
    throw (0,refusal/* notApproved */.f3)(`This job runs ${typeof claim === 'string' ? `in the environment ${claim}` : 'in no environment'}, not in ${name}.`, `Give the job the line \`environment: ${name}\`.`);
}

// EXTERNAL MODULE: ./src/github/approval/issue.ts
var issue = __webpack_require__(69632);
// EXTERNAL MODULE: ./src/base/retry.ts
var retry = __webpack_require__(77435);
// EXTERNAL MODULE: ./src/select/skip.ts
var skip = __webpack_require__(34837);
// EXTERNAL MODULE: ./src/github/comments.ts
var comments = __webpack_require__(66645);
;// CONCATENATED MODULE: ./src/github/approval/merge.ts







const nothingCovered = (evidence) => ({
    mode: 'merge',
    promise: 'equivalent',
    evidence,
    reviewed: new Map(),
});
function mergeApprover(github, label, skipTypes) {
    const { api, repo, origin } = github;
    const otherwise = 'Review the fresh plan in this report and apply it with `approval: dispatch`, or open a new pull request.';
    return async ({ manifest }, units) => {
        (0,run/* assertThisRun */.g)(github, manifest);
        const commit = manifest.commit ?? origin.commit;
        if (!units.some(({ status }) => status === 'changes'))
            return nothingCovered('there is nothing to approve');
        // For some seconds after a merge, GitHub may not yet know the pull request of its commit.
        const number = await (0,retry/* awaitVisible */.J)(() => (0,comments/* pullOfCommit */.oM)(github, commit));
        if (number === undefined)
            throw (0,refusal/* notApproved */.f3)(`Commit ${commit.slice(0, 7)} is not the merge of a pull request.`, `If it was merged a moment ago, re-run this job. ${otherwise}`);
        const { data: pull } = await (0,client/* ask */.kA)('read the pull request', 'pull-requests: read', () => api.pulls.get({ ...repo, pull_number: number }));
        if (pull.base.ref !== (0,wording/* branchOf */.W0)(origin.ref)) {
            throw (0,refusal/* notApproved */.f3)(`Pull request ${number} was merged into ${pull.base.ref}, not into this branch.`, otherwise);
        }
        if (await isSkipped(github, number, skipTypes))
            return nothingCovered(`\`skip-commit-types\` skips pull request ${number}, so nothing is applied`);
        if (label && !pull.labels.some(({ name }) => name.toLowerCase() === label.toLowerCase())) {
            throw (0,refusal/* notApproved */.f3)(`Pull request ${number} does not have the label ${label}.`, 'To apply it, add the label and re-run this job.');
        }
        const ofHead = (await (0,comments/* ownComments */.D5)(github, number)).filter(({ marker }) => marker.slot === 'review' && marker.head === pull.head.sha && marker.reviewed);
        const reviews = ofHead.filter(({ updatedAt }) => Date.parse(updatedAt) <= Date.parse(pull.merged_at ?? ''));
        if (reviews.length === 0) {
            throw (0,refusal/* notApproved */.f3)(ofHead.length > 0
                ? `The plan on pull request ${number} was written after the merge, so the merge did not approve it.`
                : `Pull request ${number} has no comment with a successful plan of its last commit.`, `${otherwise} Make the plan a required check, so that no merge comes before it.`);
        }
        return {
            mode: 'merge',
            promise: 'equivalent',
            approver: pull.merged_by?.login,
            grant: `pull/${number}`,
            evidence: `pull request ${number} was merged with an equivalent plan`,
            reviewed: new Map(reviews.flatMap(({ marker }) => Object.entries(marker.reviewed ?? {}))),
        };
    };
}
const mostListedCommits = 250;
async function isSkipped({ api, repo }, number, types) {
    if (types.length === 0)
        return false;
    const commits = await (0,client/* ask */.kA)("read the pull request's commits", 'pull-requests: read', () => api.paginate(api.pulls.listCommits, { ...repo, pull_number: number, per_page: 100 }));
    const subjects = commits
        .filter(({ parents }) => parents.length < 2)
        .map(({ commit }) => commit.message.split('\n')[0] ?? '');
    return commits.length < mostListedCommits && (0,skip/* areSkippable */.e)(subjects, types);
}

// EXTERNAL MODULE: ./src/github/artifacts.ts
var artifacts = __webpack_require__(4616);
// EXTERNAL MODULE: ./src/github/workflows.ts
var workflows = __webpack_require__(17665);
// EXTERNAL MODULE: ./src/report/fold/fold.ts + 5 modules
var fold = __webpack_require__(91343);
// EXTERNAL MODULE: ./src/rollout/rollout.ts + 25 modules
var rollout = __webpack_require__(97011);
// EXTERNAL MODULE: ./src/actions/comment.ts
var comment = __webpack_require__(14054);
// EXTERNAL MODULE: ./src/actions/rescue.ts
var rescue = __webpack_require__(41574);
// EXTERNAL MODULE: ./src/actions/runner.ts
var runner = __webpack_require__(3197);
// EXTERNAL MODULE: ./src/actions/step.ts
var actions_step = __webpack_require__(67521);
;// CONCATENATED MODULE: ./src/actions/apply.ts



















const applyAction = { name: 'apply', command: 'apply', run: apply_run, outputsOf };
async function apply_run(step) {
    const { job, settings, github } = step;
    const { sha256, 'seal-path': sealPath } = settings;
    if (!sha256) {
        throw (0,refusal/* invalidInput */.aY)('`sha256` is empty.', "Pass the plan step's `sha256` output through the plan job's `outputs`. A preview has none, and GitHub drops a job output that contains a masked value: look for a short secret.");
    }
    if (github.origin.event === 'merge_group') {
        throw (0,refusal/* notApproved */.f3)('A merge queue tests code that may never be merged, so nothing is applied there.', 'Apply in the run that the push to the branch starts.');
    }
    const key = await (0,runner/* keyFrom */.S)(settings.key, job);
    const request = { ...(0,to_request/* applyRequest */.CG)(settings), sha256 };
    const artifact = (0,memo/* once */.Oo)(() => findArtifact(step, (0,artifacts/* sealArtifactName */.NM)(sha256)));
    const approver = approverFor(step, async () => (sealPath ? undefined : (await artifact()).runId));
    const host = {
        origin: github.origin,
        fetchSeal: async () => {
            if (sealPath)
                return (0,external_node_path_.resolve)(job.root, sealPath);
            const directory = job.scratch.directory('artifact');
            await (0,artifacts/* downloadArtifact */.bk)(github, await artifact(), directory);
            return directory;
        },
        key: () => (key ? Promise.resolve(key) : Promise.reject(missingKey())),
        approver,
        ledger: (0,actions_step/* ledgerFor */.b)(step),
        now: Date.now,
        idToken: (0,runner/* idTokenSource */.kn)(),
        holdsLogs: false,
        keepState: (id, encrypted) => (0,rescue/* rescue */.i)(github, id, encrypted),
    };
    const { outcome, events } = await (0,fold/* conclude */.Ep)('apply', job, (emit) => (0,rollout/* rollOut */.O)(job, request, host, emit));
    const code = outcome.error?.code;
    const isByHash = settings.approval === 'merge' && (code === 'needs-review' || code === 'not-approved');
    const steps = isByHash ? await (0,workflows/* dispatchSteps */.w)(github, sha256, outcome) : [];
    const id = settings['comment-id'] ??
        commentIdFor(step, events.find((event) => event.kind === 'opened')?.seal.manifest);
    return {
        outcome: (0,fold/* fold */.AU)(outcome, steps.map(base_events/* advised */.BZ)),
        commentId: id,
        announce: (report) => (0,comment/* comment */.I)(github, settings, report, { id, slot: 'deploy' }),
    };
}
function approverFor({ settings, github }, storedBy) {
    const mode = settings.approval ?? 'environment';
    if (settings.label && mode !== 'merge') {
        throw (0,refusal/* invalidInput */.aY)(`\`label\` is set, but \`approval: ${mode}\` does not look at labels.`, 'Set `approval: merge`, or remove `label`.');
    }
    switch (mode) {
        case 'environment':
            return environmentApprover(github, settings.environment);
        case 'dispatch':
            return dispatchApprover(github, storedBy);
        case 'merge':
            return mergeApprover(github, settings.label, settings.file['skip-commit-types']);
        case 'issue':
            return (0,issue/* issueApprover */.r)(github);
        case 'none':
            return () => Promise.resolve({ mode, promise: 'unreviewed', evidence: '`approval` is none' });
    }
}
async function findArtifact({ settings, github }, name) {
    const own = settings.approval === 'dispatch'
        ? undefined
        : (await (0,artifacts/* artifactsOfRun */.Ye)(github)).find((one) => one.name === name);
    const anyRun = settings.approval === 'dispatch' || settings.approval === 'none';
    const found = own ?? (anyRun ? await (0,artifacts/* findInRepository */.xm)(github, name) : undefined);
    if (found)
        return found;
    throw new refusal/* Refusal */.P_('plan-missing', `${anyRun ? 'The repository' : 'This run'} has no artifact ${name}.`, {
        remedy: 'Check the hash. If the artifact has expired or was deleted, plan again. A plan made with `upload: false` needs `seal-path` here.',
    });
}
function missingKey() {
    return (0,refusal/* invalidInput */.aY)('`key` is empty.', "Pass the secret that holds the private key. An environment's secrets reach only a job that names it under `environment:`.");
}
/** Takes over the plan's comment, unless other jobs apply other parts of the seal. */
function commentIdFor({ settings, github }, manifest) {
    const planned = manifest?.commentId;
    if (planned === undefined)
        return (0,comment/* defaultCommentId */.W)(github, settings);
    const shared = settings.units !== undefined ||
        manifest?.units.some(({ environment }) => environment && !(0,values/* sameEnvironment */.iE)(environment, settings.environment));
    return shared ? [planned, settings.environment ?? '', ...(settings.units ?? [])].join('/') : planned;
}
function outputsOf({ units, approval }) {
    const named = (wanted) => JSON.stringify(units.filter(({ status }) => status === wanted).map(({ name }) => name));
    return {
        applied: named('applied'),
        remaining: named('remaining'),
        approver: approval?.approver,
        outputs: (0,json/* stringifyJson */.sd)(Object.fromEntries(units.flatMap(({ name, outputs }) => (outputs ? [[name, outputs]] : [])))),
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

/***/ 77410:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D0: () => (/* binding */ decoder),
/* harmony export */   lF: () => (/* binding */ encode),
/* harmony export */   u8: () => (/* binding */ strictDecoder),
/* harmony export */   xW: () => (/* binding */ concat),
/* harmony export */   y4: () => (/* binding */ decodeBase64)
/* harmony export */ });
/* unused harmony exports digest, encodeBase64, encoder, uint32be, uint64be */
const encoder = new TextEncoder(), decoder = new TextDecoder(), strictDecoder = new TextDecoder("utf-8", { fatal: !0 }), UINT32_RANGE = (/* unused pure expression or super */ null && (2 ** 32));
function concat(...buffers) {
  const size = buffers.reduce((acc, { length }) => acc + length, 0), buf = new Uint8Array(size);
  let i = 0;
  for (const buffer of buffers)
    buf.set(buffer, i), i += buffer.length;
  return buf;
}
function writeUInt32BE(buf, value, offset) {
  if (value < 0 || value >= UINT32_RANGE)
    throw new RangeError(`value must be >= 0 and <= ${UINT32_RANGE - 1}. Received ${value}`);
  buf.set([value >>> 24, value >>> 16, value >>> 8, value & 255], offset);
}
function uint64be(value) {
  const high = Math.floor(value / UINT32_RANGE), low = value % UINT32_RANGE, buf = new Uint8Array(8);
  return writeUInt32BE(buf, high, 0), writeUInt32BE(buf, low, 4), buf;
}
function uint32be(value) {
  const buf = new Uint8Array(4);
  return writeUInt32BE(buf, value), buf;
}
const NON_ASCII = /[^\x00-\x7f]/;
function encode(string) {
  if (typeof string == "string" && string.length >= 128) {
    if (NON_ASCII.test(string))
      throw new TypeError("non-ASCII string encountered in encode()");
    return encoder.encode(string);
  }
  const bytes = new Uint8Array(string.length);
  for (let i = 0; i < string.length; i++) {
    const code = string.charCodeAt(i);
    if (code > 127)
      throw new TypeError("non-ASCII string encountered in encode()");
    bytes[i] = code;
  }
  return bytes;
}
function encodeBase64(input, url = !1) {
  if (Uint8Array.prototype.toBase64)
    return input.toBase64({ alphabet: url ? "base64url" : "base64", omitPadding: url });
  const CHUNK_SIZE = 32768, arr = [];
  for (let i = 0; i < input.length; i += CHUNK_SIZE)
    arr.push(String.fromCharCode.apply(null, input.subarray(i, i + CHUNK_SIZE)));
  const encoded = btoa(arr.join(""));
  return url ? encoded.replace(/=/g, "").replace(/\+/g, "-").replace(/\//g, "_") : encoded;
}
function decodeBase64(encoded, url = !1) {
  if (Uint8Array.fromBase64)
    return Uint8Array.fromBase64(encoded, { alphabet: url ? "base64url" : "base64" });
  if (url) {
    if (encoded.includes("+") || encoded.includes("/"))
      throw new TypeError("Invalid base64url");
    encoded = encoded.replace(/-/g, "+").replace(/_/g, "/");
  }
  const binary = atob(encoded), bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++)
    bytes[i] = binary.charCodeAt(i);
  return bytes;
}
async function digest(algorithm, data) {
  return new Uint8Array(await crypto.subtle.digest(algorithm, data));
}



/***/ }),

/***/ 47784:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fw: () => (/* binding */ validateAlgorithms),
/* harmony export */   Gv: () => (/* binding */ isObject),
/* harmony export */   J0: () => (/* binding */ validateB64),
/* harmony export */   MV: () => (/* binding */ encodeAsciiMember),
/* harmony export */   OX: () => (/* binding */ parseJoseHeader),
/* harmony export */   fV: () => (/* binding */ isJwkSet),
/* harmony export */   fz: () => (/* binding */ isDisjoint),
/* harmony export */   h2: () => (/* binding */ decodeBase64url),
/* harmony export */   nI: () => (/* binding */ validateCrit),
/* harmony export */   qc: () => (/* binding */ JWS_RECOGNIZED)
/* harmony export */ });
/* unused harmony exports JWE_RECOGNIZED, assertNotSet, assertUint8Array, serializeJoseHeader, validateCritDuplicates */
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5674);
/* harmony import */ var _util_base64url_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71445);
/* harmony import */ var _buffer_utils_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77410);



function assertUint8Array(input, label) {
  if (!(input instanceof Uint8Array))
    throw new TypeError(`${label} must be an instance of Uint8Array`);
}
function isObject(input) {
  if (typeof input != "object" || input === null || Object.prototype.toString.call(input) !== "[object Object]")
    return !1;
  const prototype = Object.getPrototypeOf(input);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}
function isJwkSet(input) {
  return isObject(input) && Array.isArray(input.keys) && Array.from(input.keys).every(isObject);
}
function isDisjoint(...headers) {
  const parameters = /* @__PURE__ */ new Set();
  for (const header of headers)
    if (header)
      for (const parameter of Object.keys(header)) {
        if (parameters.has(parameter))
          return !1;
        parameters.add(parameter);
      }
  return !0;
}
function assertNotSet(value, name) {
  if (value !== void 0)
    throw new TypeError(`${name} can only be called once`);
}
function decodeBase64url(value, label, ErrorClass) {
  try {
    return (0,_util_base64url_js__WEBPACK_IMPORTED_MODULE_0__/* .decode */ .D)(value);
  } catch (cause) {
    throw new ErrorClass(`Failed to base64url decode the ${label}`, { cause });
  }
}
function encodeAsciiMember(value, label, ErrorClass) {
  try {
    return (0,_buffer_utils_js__WEBPACK_IMPORTED_MODULE_1__/* .encode */ .lF)(value);
  } catch (cause) {
    throw new ErrorClass(`The ${label} is not a valid base64url string`, { cause });
  }
}
function parseJoseHeader(encodedProtectedHeader, ErrorClass, message) {
  let parsed;
  try {
    parsed = JSON.parse(_buffer_utils_js__WEBPACK_IMPORTED_MODULE_1__/* .strictDecoder */ .u8.decode((0,_util_base64url_js__WEBPACK_IMPORTED_MODULE_0__/* .decode */ .D)(encodedProtectedHeader)));
  } catch (cause) {
    throw new ErrorClass(message, { cause });
  }
  if (!isObject(parsed))
    throw new ErrorClass(message);
  return parsed;
}
const JWS_RECOGNIZED = { __proto__: null, b64: !0 }, JWE_RECOGNIZED = { __proto__: null };
function validateAlgorithms(option, algorithms) {
  if (algorithms !== void 0 && (!Array.isArray(algorithms) || algorithms.some((s) => typeof s != "string")))
    throw new TypeError(`"${option}" option must be an array of strings`);
  return algorithms === void 0 ? void 0 : new Set(algorithms);
}
function validateCritDuplicates(Err, protectedHeader) {
  const { crit } = protectedHeader ?? {};
  if (Array.isArray(crit) && new Set(crit).size !== crit.length)
    throw new Err('"crit" (Critical) Header Parameter MUST NOT contain duplicate values');
}
function validateCrit(Err, recognizedDefault, recognizedOption, protectedHeader, joseHeader) {
  if (joseHeader.crit !== void 0 && protectedHeader?.crit === void 0)
    throw new Err('"crit" (Critical) Header Parameter MUST be integrity protected');
  if (!protectedHeader || protectedHeader.crit === void 0)
    return [];
  if (!Array.isArray(protectedHeader.crit) || protectedHeader.crit.length === 0 || protectedHeader.crit.some((input) => typeof input != "string" || input.length === 0))
    throw new Err('"crit" (Critical) Header Parameter MUST be an array of non-empty strings when present');
  const recognized = recognizedOption === void 0 ? recognizedDefault : { __proto__: null, ...recognizedOption, ...recognizedDefault };
  for (const parameter of protectedHeader.crit) {
    if (!(parameter in recognized))
      throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .JOSENotSupported */ .T0(`Extension Header Parameter "${parameter}" is not recognized`);
    if (!Object.hasOwn(joseHeader, parameter) || joseHeader[parameter] === void 0)
      throw new Err(`Extension Header Parameter "${parameter}" is missing`);
    if (recognized[parameter] && (!Object.hasOwn(protectedHeader, parameter) || protectedHeader[parameter] === void 0))
      throw new Err(`Extension Header Parameter "${parameter}" MUST be integrity protected`);
  }
  return protectedHeader.crit;
}
function validateB64(protectedHeader, extensions) {
  if (extensions.includes("b64")) {
    const b64 = protectedHeader.b64;
    if (typeof b64 != "boolean")
      throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .JWSInvalid */ .Ye('The "b64" (base64url-encode payload) Header Parameter must be a boolean');
    return b64;
  }
  return !0;
}
function serializeJoseHeader(Err, header) {
  let serialized, parsed;
  try {
    serialized = JSON.stringify(header), parsed = JSON.parse(serialized);
  } catch (cause) {
    throw new Err("JOSE Header is not valid JSON", { cause });
  }
  if (!isObject(parsed))
    throw new Err("JOSE Header is not a JSON object");
  return [parsed, serialized];
}



/***/ }),

/***/ 71445:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ decode)
/* harmony export */ });
/* unused harmony export encode */
/* harmony import */ var _lib_buffer_utils_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77410);

const invalid = "The input to be decoded is not correctly encoded.";
function decode(input) {
  try {
    return (0,_lib_buffer_utils_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeBase64 */ .y4)(typeof input == "string" ? input : _lib_buffer_utils_js__WEBPACK_IMPORTED_MODULE_0__/* .decoder */ .D0.decode(input), !0);
  } catch (cause) {
    throw new TypeError(invalid, { cause });
  }
}
function encode(input) {
  return encodeBase64(typeof input == "string" ? encoder.encode(input) : input, !0);
}



/***/ }),

/***/ 5674:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $4: () => (/* binding */ JWKSMultipleMatchingKeys),
/* harmony export */   BT: () => (/* binding */ JWKSNoMatchingKey),
/* harmony export */   Dm: () => (/* binding */ JWKSInvalid),
/* harmony export */   Dp: () => (/* binding */ JWTInvalid),
/* harmony export */   Rb: () => (/* binding */ JOSEAlgNotAllowed),
/* harmony export */   T0: () => (/* binding */ JOSENotSupported),
/* harmony export */   Ye: () => (/* binding */ JWSInvalid),
/* harmony export */   h2: () => (/* binding */ JWSSignatureVerificationFailed),
/* harmony export */   i4: () => (/* binding */ JOSEError),
/* harmony export */   ie: () => (/* binding */ JWTClaimValidationFailed),
/* harmony export */   n: () => (/* binding */ JWTExpired),
/* harmony export */   xb: () => (/* binding */ JWKSTimeout)
/* harmony export */ });
/* unused harmony exports JWEDecryptionFailed, JWEInvalid, JWKInvalid */
class JOSEError extends Error {
  static code = "ERR_JOSE_GENERIC";
  code = "ERR_JOSE_GENERIC";
  constructor(message, options) {
    super(message, options), this.name = this.constructor.name, Error.captureStackTrace?.(this, this.constructor);
  }
}
class JWTClaimValidationFailed extends JOSEError {
  static code = "ERR_JWT_CLAIM_VALIDATION_FAILED";
  code = "ERR_JWT_CLAIM_VALIDATION_FAILED";
  claim;
  reason;
  payload;
  constructor(message, payload, claim = "unspecified", reason = "unspecified") {
    super(message, { cause: { claim, reason, payload } }), this.claim = claim, this.reason = reason, this.payload = payload;
  }
}
class JWTExpired extends JOSEError {
  static code = "ERR_JWT_EXPIRED";
  code = "ERR_JWT_EXPIRED";
  claim;
  reason;
  payload;
  constructor(message, payload, claim = "unspecified", reason = "unspecified") {
    super(message, { cause: { claim, reason, payload } }), this.claim = claim, this.reason = reason, this.payload = payload;
  }
}
class JOSEAlgNotAllowed extends JOSEError {
  static code = "ERR_JOSE_ALG_NOT_ALLOWED";
  code = "ERR_JOSE_ALG_NOT_ALLOWED";
}
class JOSENotSupported extends JOSEError {
  static code = "ERR_JOSE_NOT_SUPPORTED";
  code = "ERR_JOSE_NOT_SUPPORTED";
}
class JWEDecryptionFailed extends JOSEError {
  static code = "ERR_JWE_DECRYPTION_FAILED";
  code = "ERR_JWE_DECRYPTION_FAILED";
  constructor(message = "decryption operation failed", options) {
    super(message, options);
  }
}
class JWEInvalid extends (/* unused pure expression or super */ null && (JOSEError)) {
  static code = (/* unused pure expression or super */ null && ("ERR_JWE_INVALID"));
  code = "ERR_JWE_INVALID";
}
class JWSInvalid extends JOSEError {
  static code = "ERR_JWS_INVALID";
  code = "ERR_JWS_INVALID";
}
class JWTInvalid extends JOSEError {
  static code = "ERR_JWT_INVALID";
  code = "ERR_JWT_INVALID";
}
class JWKInvalid extends (/* unused pure expression or super */ null && (JOSEError)) {
  static code = (/* unused pure expression or super */ null && ("ERR_JWK_INVALID"));
  code = "ERR_JWK_INVALID";
}
class JWKSInvalid extends JOSEError {
  static code = "ERR_JWKS_INVALID";
  code = "ERR_JWKS_INVALID";
}
class JWKSNoMatchingKey extends JOSEError {
  static code = "ERR_JWKS_NO_MATCHING_KEY";
  code = "ERR_JWKS_NO_MATCHING_KEY";
  constructor(message = "no applicable key found in the JSON Web Key Set", options) {
    super(message, options);
  }
}
class JWKSMultipleMatchingKeys extends JOSEError {
  [Symbol.asyncIterator] = async function* () {
  };
  static code = "ERR_JWKS_MULTIPLE_MATCHING_KEYS";
  code = "ERR_JWKS_MULTIPLE_MATCHING_KEYS";
  constructor(message = "multiple matching keys found in the JSON Web Key Set", options) {
    super(message, options);
  }
}
class JWKSTimeout extends JOSEError {
  static code = "ERR_JWKS_TIMEOUT";
  code = "ERR_JWKS_TIMEOUT";
  constructor(message = "request timed out", options) {
    super(message, options);
  }
}
class JWSSignatureVerificationFailed extends JOSEError {
  static code = "ERR_JWS_SIGNATURE_VERIFICATION_FAILED";
  code = "ERR_JWS_SIGNATURE_VERIFICATION_FAILED";
  constructor(message = "signature verification failed", options) {
    super(message, options);
  }
}



/***/ })

};
