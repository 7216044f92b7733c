export const id = 596;
export const ids = [596];
export const modules = {

/***/ 11596:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   discoverAction: () => (/* binding */ discoverAction),
/* harmony export */   matrixOutput: () => (/* binding */ matrixOutput)
/* harmony export */ });
/* harmony import */ var _base_cancellation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88586);
/* harmony import */ var _base_events_js__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(71128);
/* harmony import */ var _config_to_request_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98017);
/* harmony import */ var _git_workflow_commit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7537);
/* harmony import */ var _github_artifacts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4616);
/* harmony import */ var _github_issues_own_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(54868);
/* harmony import */ var _plan_matrix_discover_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68550);
/* harmony import */ var _plan_matrix_legs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(15252);
/* harmony import */ var _plan_rule_notes_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(40859);
/* harmony import */ var _report_fold_fold_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(20707);
/* harmony import */ var _report_outcome_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(85066);
/* harmony import */ var _secrets_clean_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(51355);
/* harmony import */ var _select_behind_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(91898);
/* harmony import */ var _select_choose_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(14830);
/* harmony import */ var _coverage_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(91684);
/* harmony import */ var _gate_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(97860);
/* harmony import */ var _handover_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(96868);
/* harmony import */ var _issue_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(28570);
/* harmony import */ var _ledger_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(37610);
/* harmony import */ var _past_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(38107);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(13262);
/* harmony import */ var _scope_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(94703);






















const discoverAction = { name: 'discover', command: 'units', run };
async function run(step) {
    const { job, settings, github } = step;
    (0,_github_artifacts_js__WEBPACK_IMPORTED_MODULE_3__/* .assertArtifactsExist */ .Rs)(github);
    const request = { ...(0,_config_to_request_js__WEBPACK_IMPORTED_MODULE_1__/* .selectRequest */ .W9)(settings), maxUnits: settings['max-units'] };
    const [handover, clean] = [new _handover_js__WEBPACK_IMPORTED_MODULE_15__/* .Handover */ .w(step), (0,_secrets_clean_js__WEBPACK_IMPORTED_MODULE_10__/* .cleanerOf */ .i)(job.redactor)];
    const isCheckup = settings.all && settings.seal === false && !(0,_github_issues_own_js__WEBPACK_IMPORTED_MODULE_4__/* .isIssueClosing */ .pP)(github);
    const { choice, briefing, trail, past, ofRules, told } = await (isCheckup ? findForDrift(step) : findForPlan(step)).catch(async (error) => {
        // `collect` then reports this cause, and cannot take an earlier attempt's selection for this one's.
        const failed = { format: 1, reasons: {}, followers: [], notes: [] };
        if (!job.cancellation.requested.aborted)
            await handover
                .storeSelection((0,_plan_matrix_discover_js__WEBPACK_IMPORTED_MODULE_5__/* .tagOf */ .cO)(request, github.origin.job), {
                ...failed,
                error: clean.failure((0,_base_cancellation_js__WEBPACK_IMPORTED_MODULE_0__/* .failureOf */ .g5)(error, job)),
            })
                .catch(() => undefined);
        throw error;
    });
    const { legs, tag, selection } = (0,_plan_matrix_discover_js__WEBPACK_IMPORTED_MODULE_5__/* .matrixOf */ .lQ)(choice, request, github.origin.job, await (0,_plan_matrix_discover_js__WEBPACK_IMPORTED_MODULE_5__/* .versionFinder */ .lH)(job));
    const notes = [...ofRules, ...selection.notes].map(clean.note);
    await handover.storeSelection(tag, { ...selection, legs, briefing, trail, past, notes });
    const outcome = (0,_report_fold_fold_js__WEBPACK_IMPORTED_MODULE_8__/* .fold */ .AU)((0,_report_outcome_js__WEBPACK_IMPORTED_MODULE_9__/* .emptyOutcome */ .w)('units'), [
        ...[...ofRules, ...heldNotes(step, choice)].map(_base_events_js__WEBPACK_IMPORTED_MODULE_21__/* .noted */ .ZT),
        ...(0,_report_fold_fold_js__WEBPACK_IMPORTED_MODULE_8__/* .eventsOfChoice */ .Y4)(choice),
        ...told,
        ...(legs.length > 0 ? [(0,_base_events_js__WEBPACK_IMPORTED_MODULE_21__/* .noted */ .ZT)(tableOf(legs))] : []),
    ]);
    const behind = Boolean(choice.behind?.length);
    return { outcome, outputs: { matrix: matrixOutput(legs, tag), count: legs.length, behind } };
}
async function findForPlan(step) {
    const { job, settings, github } = step;
    const choice = await (0,_ledger_js__WEBPACK_IMPORTED_MODULE_17__/* .withBases */ .bL)(await (0,_issue_js__WEBPACK_IMPORTED_MODULE_16__/* .chooseForEvent */ .D)(step), step);
    const { brief } = (0,_ledger_js__WEBPACK_IMPORTED_MODULE_17__/* .ledgerHostFor */ .v$)(step);
    const [first] = choice.selected;
    const head = brief && first && (await (0,_git_workflow_commit_js__WEBPACK_IMPORTED_MODULE_2__/* .workflowCommit */ .v)(job.root, first.path, github.origin, job));
    // A scheduled run of all units may be a drift check. If it is not, `collect` refuses.
    if (!(settings.all && github.origin.event === 'schedule'))
        await (0,_plan_js__WEBPACK_IMPORTED_MODULE_19__.currencyCheckFor)(step)?.(choice, head);
    const told = [];
    const briefing = await brief?.(choice, head?.committedAt, (event) => told.push(event));
    const trail = await (0,_coverage_js__WEBPACK_IMPORTED_MODULE_13__/* .coverageOf */ ._)(step).follow(choice);
    const gate = await (0,_gate_js__WEBPACK_IMPORTED_MODULE_14__/* .gateSourceOf */ .y)(step);
    const past = await (0,_past_js__WEBPACK_IMPORTED_MODULE_18__/* .pastFor */ .K)(step, choice, gate, trail);
    return { choice, briefing, trail, past, told, ofRules: await (0,_plan_rule_notes_js__WEBPACK_IMPORTED_MODULE_7__/* .ruleNotesOf */ .n)(choice, job, gate) };
}
/** A drift check has no use for the ledger here, and reports a broken unit in that unit's own leg. */
async function findForDrift(step) {
    const options = { keepGoing: true, onlyPlans: true };
    const found = await (0,_select_choose_js__WEBPACK_IMPORTED_MODULE_12__/* .chooseUnits */ .Jl)((0,_config_to_request_js__WEBPACK_IMPORTED_MODULE_1__/* .selectRequest */ .W9)(step.settings), (0,_scope_js__WEBPACK_IMPORTED_MODULE_20__/* .scopeOf */ .Od)(step), step.job, options);
    const broken = (found.broken ?? []).map(({ unit }) => ({ ...unit, reasons: ['`all` is set'] }));
    const unlisted = broken.filter(({ name }) => !found.all.some((unit) => unit.name === name));
    const choice = { ...found, all: [...found.all, ...unlisted], selected: [...found.selected, ...broken] };
    return { choice, ofRules: [], told: [] };
}
function heldNotes(step, { behind = [], selected }) {
    const [first] = behind;
    if (!first || (0,_scope_js__WEBPACK_IMPORTED_MODULE_20__/* .occasionOf */ .zC)(step).isAimed)
        return [];
    const { environment = 'this stage' } = step.settings;
    const message = `The promotion to ${environment} has to wait, as this commit has changes that have not reached ${(0,_select_behind_js__WEBPACK_IMPORTED_MODULE_11__/* .stagesOf */ .ZL)(behind).join(' and ')}. ` +
        `Apply them in ${first.stage} first. To skip that order, start a manual run for ${environment} alone.`;
    // With units to plan, the warning that they are out of turn has the details.
    const table = selected.length > 0 ? undefined : (0,_select_behind_js__WEBPACK_IMPORTED_MODULE_11__/* .lagTable */ .HH)(behind);
    return [{ level: 'notice', message, table, way: { kind: 'plan-again', environment: first.stage } }];
}
function tableOf(legs) {
    const rows = legs.map((leg) => [
        leg.leg ?? '',
        leg.environment ?? '',
        leg['engine-version'] ?? '',
        String((0,_plan_matrix_legs_js__WEBPACK_IMPORTED_MODULE_6__/* .unitsOfLeg */ .Nj)(leg).length),
    ]);
    return {
        level: 'notice',
        message: 'The matrix:',
        table: [['Leg', 'Environment', 'Engine version', 'Units'], ...rows],
    };
}
function matrixOutput(legs, tag) {
    return JSON.stringify({ include: legs.length > 0 ? legs : [(0,_plan_matrix_legs_js__WEBPACK_IMPORTED_MODULE_6__/* .emptyLeg */ .y5)(tag)] });
}


/***/ })

};
