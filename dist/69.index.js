export const id = 69;
export const ids = [69];
export const modules = {

/***/ 71069:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readCheckout: () => (/* binding */ readCheckout)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36069);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89403);
/* harmony import */ var _github_settings_read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38029);
/* harmony import */ var _kinds_code_checkout_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(54672);
/* harmony import */ var _kinds_code_trace_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57068);
/* harmony import */ var _key_file_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(39729);
/* harmony import */ var _pipeline_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(78823);
/* harmony import */ var _remote_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(97359);
/* harmony import */ var _stacks_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(40152);
/* harmony import */ var _needs_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(70492);











/** What the checkout says that GitHub should have, and where its key is. */
async function readCheckout(job, select, github, keyOut) {
    const { root, config } = job;
    const keyPath = keyOut
        ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(keyOut)
        : (0,_key_file_js__WEBPACK_IMPORTED_MODULE_6__/* .repositoryKeyPath */ .X)(root, await (0,_remote_js__WEBPACK_IMPORTED_MODULE_10__/* .remoteOf */ .e1)(await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_2__/* .findGit */ .Ct)(root, job)));
    (0,_key_file_js__WEBPACK_IMPORTED_MODULE_6__/* .assertOutside */ .Op)(root, keyPath);
    const { units } = await (0,_stacks_js__WEBPACK_IMPORTED_MODULE_8__/* .unitsWithStacks */ .t)((0,_kinds_code_trace_js__WEBPACK_IMPORTED_MODULE_5__/* .codeOf */ .$)(await (0,_kinds_code_checkout_js__WEBPACK_IMPORTED_MODULE_4__/* .openCheckout */ .H)(root, job)), select, job);
    const profile = await (0,_github_settings_read_js__WEBPACK_IMPORTED_MODULE_3__/* .readProfile */ .er)(github);
    const pipeline = await (0,_pipeline_js__WEBPACK_IMPORTED_MODULE_7__/* .loadPipeline */ .Bp)(root, units, profile.defaultBranch);
    const [broken] = pipeline.unreadable;
    if (broken)
        throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .invalidInput */ .aY)(`${(0,_pipeline_js__WEBPACK_IMPORTED_MODULE_7__/* .pathOf */ .XM)(broken.file)} cannot be read as a workflow, so what it needs is not known. ${broken.cause}`, 'Correct it; actionlint tells where.');
    if (pipeline.steps.length === 0)
        throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .invalidInput */ .aY)('No workflow in .github/workflows runs tfseal, so there is nothing to set up.', 'Run `tfseal init` first.');
    return { profile, keyPath, needs: (0,_needs_js__WEBPACK_IMPORTED_MODULE_9__/* .needsOf */ .hN)(pipeline, { units, config, configPath: (0,_pipeline_js__WEBPACK_IMPORTED_MODULE_7__/* .configPathOf */ .j$)(job) }) };
}


/***/ }),

/***/ 40152:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ unitsWithStacks)
/* harmony export */ });
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75997);
/* harmony import */ var _kinds_configure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86919);
/* harmony import */ var _kinds_terragrunt_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42607);
/* harmony import */ var _kinds_terragrunt_stack_layout_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24355);
/* harmony import */ var _kinds_terragrunt_stack_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13256);
/* harmony import */ var _select_choose_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14830);
/* harmony import */ var _select_discover_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6583);







/** Every unit that the workflows will see. They generate the stacks, which a workstation need not have done. */
async function unitsWithStacks(code, request, job) {
    const { directories: stacks, missing } = stacksOf(code, request);
    const { found } = (0,_select_discover_js__WEBPACK_IMPORTED_MODULE_6__/* .discover */ .k4)(code, request);
    const { all, notes } = found.length === 0 && missing.length > 0
        ? { all: [], notes: [] }
        : await (0,_select_choose_js__WEBPACK_IMPORTED_MODULE_5__/* .chooseUnits */ .Jl)(request, _select_choose_js__WEBPACK_IMPORTED_MODULE_5__/* .everyUnit */ .St, job);
    return { stacks, found, notes, present: all, units: [...all, ...missing] };
}
/** The Terragrunt stacks in use, and what can be told of the units that are not generated here. */
function stacksOf(code, request) {
    const { checkout } = code;
    const standingOf = (0,_select_discover_js__WEBPACK_IMPORTED_MODULE_6__/* .standingFinder */ .Vm)(checkout, request.config);
    const counts = (path) => standingOf(path) !== 'excluded';
    const { components } = (0,_kinds_terragrunt_stack_layout_js__WEBPACK_IMPORTED_MODULE_3__/* .layoutOf */ .a)(code, checkout.tree('.').filter(counts));
    const holders = [...new Set(components.map(({ config }) => config.directory))];
    const build = (0,_kinds_configure_js__WEBPACK_IMPORTED_MODULE_1__/* .unitBuilder */ .y)(request);
    const missing = components.flatMap((component) => component.targets
        .filter((path) => counts(path) && !holders.includes(path) && !(0,_kinds_terragrunt_files_js__WEBPACK_IMPORTED_MODULE_2__/* .terragruntFileIn */ .G_)(checkout, path))
        .filter((path) => component.block.type === 'unit' || checkout.entries(path).size === 0)
        .map((path) => ({
        ...build({ path, kind: 'terragrunt' }),
        reads: [...(0,_kinds_terragrunt_stack_js__WEBPACK_IMPORTED_MODULE_4__/* .sourceDirectories */ .Ls)(component), ...(0,_base_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .ancestorsOf */ .Gw)(path)],
    })));
    // Generating a stack also generates those below it.
    const isBelow = (path) => path !== '.' && holders.some((other) => (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnder */ .Jo)(other, (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .parentOf */ .gN)(path)));
    return { directories: holders.filter((path) => !isBelow(path)), missing };
}


/***/ })

};
