export const id = 47;
export const ids = [47];
export const modules = {

/***/ 77486:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   be: () => (/* binding */ describeChoice),
/* harmony export */   h$: () => (/* binding */ notesOf),
/* harmony export */   lQ: () => (/* binding */ matrixOf)
/* harmony export */ });
/* harmony import */ var _changes_counts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35269);
/* harmony import */ var _seal_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22153);
/* harmony import */ var _units_legs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92354);
/* harmony import */ var _units_order_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35871);




const defaultMaxUnits = 10;
/** The chosen units in their order. */
function listChoice({ all, selected, followers }) {
    const optional = followers.map((unit) => ({
        ...unit,
        reasons: unit.reasons.map((reason) => `${reason}; planned if they change`),
    }));
    const chosen = new Map([...selected, ...optional].map((unit) => [unit.name, unit]));
    return all.flatMap(({ name }) => chosen.get(name) ?? []);
}
function notesOf({ skipped, notes }) {
    return skipped ? [{ level: 'notice', message: skipped }, ...notes] : notes;
}
function describeChoice(choice, outcome) {
    outcome.notes.push(...notesOf(choice));
    outcome.units = listChoice(choice).map(({ name, path, environment, dependsOn, reasons }) => ({
        ...{ name, path, environment, dependsOn, reasons },
        status: 'selected',
        counts: _changes_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .noCounts */ .Yi,
        concerns: [],
    }));
}
/** `source` tells this step apart from other `discover` steps of the run. */
function matrixOf(choice, { settings }, source) {
    const listed = listChoice(choice);
    const chosen = new Set(listed.map(({ name }) => name));
    const units = (0,_units_order_js__WEBPACK_IMPORTED_MODULE_3__/* .bridged */ .Id)(listed, choice.all, (name) => chosen.has(name)).map((unit) => ({
        ...unit,
        environment: unit.environment ?? settings.environment,
    }));
    const tag = (0,_seal_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .sha256Of */ .B)(JSON.stringify([source, settings.environment, settings.workspace, settings.units])).slice(0, 6);
    const selection = {
        format: 1,
        reasons: Object.fromEntries(units.map(({ name, reasons }) => [name, reasons])),
        followers: choice.followers.map(({ name }) => name),
        notes: notesOf(choice),
    };
    return { legs: (0,_units_legs_js__WEBPACK_IMPORTED_MODULE_2__/* .splitIntoLegs */ ._2)(units, settings['max-units'] ?? defaultMaxUnits, tag), tag, selection };
}


/***/ }),

/***/ 13160:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ startJob),
/* harmony export */   _: () => (/* binding */ exportedVars)
/* harmony export */ });
/* harmony import */ var _config_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73750);
/* harmony import */ var _secrets_collect_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72179);


// The key, and the files through which a step speaks for its job, are not for the code under review.
const withheld = /^(INPUT_.*|TFSEAL_(KEY|GATE_TOKEN|MODEL_KEY)|ACTIONS_RUNTIME_TOKEN|GITHUB_(OUTPUT|STATE|STEP_SUMMARY|ENV|PATH))$/i;
function startJob(settings, runtime) {
    const variables = new Map(settings.variables?.map(_config_values_js__WEBPACK_IMPORTED_MODULE_0__/* .splitAssignment */ .ko).filter((pair) => pair !== undefined));
    const env = {
        CHECKPOINT_DISABLE: '1',
        ...Object.fromEntries(exportedVars(settings)),
        ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !withheld.test(name))),
        // OpenTofu reads variables in `init` and `show` too, for its backend and its own encryption.
        ...Object.fromEntries([...variables].map(([name, value]) => [`TF_VAR_${name}`, value])),
        TF_IN_AUTOMATION: '1',
        TF_INPUT: '0',
    };
    runtime.redactor.addPatterns(settings.file.redact.map((source) => new RegExp(source, 'g')));
    runtime.redactor.add((0,_secrets_collect_js__WEBPACK_IMPORTED_MODULE_1__/* .secretsOfEnvironment */ .O0)({ ...process.env, ...env }));
    runtime.redactor.add(exportedVars(settings).flatMap(([name, value]) => ((0,_secrets_collect_js__WEBPACK_IMPORTED_MODULE_1__/* .isSecretName */ .eh)(name) ? [value] : [])));
    return { ...runtime, settings, env, variables };
}
/** GitHub stores the names of variables in upper case, so each is exported in lower case as well. */
function exportedVars({ vars = {} }, { bothCases = true } = {}) {
    return Object.entries(vars).flatMap(([name, value]) => {
        if (!name.startsWith('TF_VAR_'))
            return [];
        const lower = `TF_VAR_${name.slice('TF_VAR_'.length).toLowerCase()}`;
        return bothCases && name === name.toUpperCase()
            ? [
                [name, value],
                [lower, value],
            ]
            : [[name, value]];
    });
}


/***/ }),

/***/ 4617:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ publish)
/* harmony export */ });
/* harmony import */ var _printable_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29073);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25594);


const published = Symbol('published');
function publish(outcome, redactor) {
    const clean = (text) => cleanText(text, redactor);
    const { approval, error, gate } = outcome;
    return {
        [published]: true,
        command: outcome.command,
        changes: outcome.changes,
        commit: outcome.commit,
        environment: outcome.environment,
        seal: outcome.seal,
        preview: outcome.preview && clean(outcome.preview),
        units: outcome.units.map((unit) => cleanUnit(unit, clean, redactor)),
        gate: {
            allowed: gate.allowed,
            findings: gate.findings.map((finding) => ({
                ...finding,
                rule: clean(finding.rule),
                address: finding.address && clean(finding.address),
                message: clean(finding.message),
            })),
        },
        checks: outcome.checks.map((check) => ({ ...check, detail: clean(check.detail) })),
        approval: approval && { ...approval, approver: approval.approver && clean(approval.approver) },
        notes: [...outcome.notes, ...withheldOutputs(outcome, redactor)].map(({ level, message, table }) => ({
            level,
            message: clean(message),
            table: table?.map((row) => row.map(clean)),
        })),
        nextSteps: outcome.nextSteps.map(({ text, command }) => ({
            text: clean(text),
            command: command && clean(command),
        })),
        error: error && cleanFailure(error, clean),
    };
}
const isSecret = (output, redactor) => output.some((part) => redactor.holdsSecret(part));
function withheldOutputs({ units }, redactor) {
    return units.flatMap(({ name, outputs = {} }) => {
        const names = Object.entries(outputs).flatMap((output) => (isSecret(output, redactor) ? output[0] : []));
        const message = `These outputs of ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .labelOf */ .Wy)(name)} hold a secret, and are left out: ${names.join(', ')}.`;
        return names.length > 0 ? [{ level: 'notice', message }] : [];
    });
}
function cleanUnit(unit, clean, redactor) {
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
        diff: cleanDiff(unit, redactor),
        concerns: unit.concerns.map(({ kind, address, message }) => ({
            kind,
            address: address && clean(address),
            message: clean(message),
        })),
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
        error: unit.error && cleanFailure(unit.error, clean),
    };
}
const cleanDiffs = new WeakMap();
/** A plan is published for its manifest, its seal and its report. A diff is read again only if a secret was learnt. */
function cleanDiff(unit, redactor) {
    const { diff } = unit;
    if (!diff)
        return diff;
    const { revision } = redactor;
    const last = cleanDiffs.get(unit);
    if (last?.diff === diff && last.redactor === redactor && last.revision === revision)
        return last.text;
    const text = cleanText(diff, redactor);
    cleanDiffs.set(unit, { diff, redactor, revision, text });
    return text;
}
function cleanFailure({ code, message, remedy, detail }, clean) {
    return { code, message: clean(message), remedy: clean(remedy), detail: detail && clean(detail) };
}
function cleanText(text, redactor) {
    // A colour code may split a secret, and a secret may itself hold a control character: look both ways.
    const plain = (0,_printable_js__WEBPACK_IMPORTED_MODULE_1__/* .stripControls */ .$Y)(text) === text ? text : (0,_printable_js__WEBPACK_IMPORTED_MODULE_1__/* .stripControls */ .$Y)(redactor.scrub(text));
    const scrubbed = redactor.scrub(plain);
    if ((0,_printable_js__WEBPACK_IMPORTED_MODULE_1__/* .stripInvisible */ ._0)(scrubbed) === scrubbed)
        return scrubbed;
    const lines = scrubbed.split('\n').map((line) => {
        const joined = (0,_printable_js__WEBPACK_IMPORTED_MODULE_1__/* .stripInvisible */ ._0)(line);
        const rescrubbed = joined === line ? line : redactor.scrub(joined);
        return rescrubbed === joined ? (0,_printable_js__WEBPACK_IMPORTED_MODULE_1__/* .revealInvisible */ .hR)(line) : rescrubbed;
    });
    return lines.join('\n');
}


/***/ }),

/***/ 37196:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cj: () => (/* binding */ isSharedProviders),
/* harmony export */   R8: () => (/* binding */ filesOf),
/* harmony export */   WJ: () => (/* binding */ codeLayers),
/* harmony export */   lR: () => (/* binding */ variableLayers)
/* harmony export */ });
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13547);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56286);


const roots = ['.', _tree_js__WEBPACK_IMPORTED_MODULE_1__/* .accountsDirectory */ .Iv];
const namedFiles = ['account.tfvars', 'environment.tfvars', 'terraform.tfvars'];
/** Of equal names, only the one in the last directory counts. */
function laterWins(checkout, directories, takes) {
    return directories.map((directory, index) => ({
        directory,
        takes: (name) => takes(name) && !directories.slice(index + 1).some((at) => checkout.has((0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(at, name))),
    }));
}
/** The code that a unit shares with others: that of its own root, account and environment. */
function codeLayers(checkout, name, source) {
    const shared = [...roots, ...(0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .levelsOf */ .pd)(name).slice(0, 2).map(_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .directoryOf */ .jt)];
    return laterWins(checkout, [...shared, source], _tree_js__WEBPACK_IMPORTED_MODULE_1__/* .isModuleCode */ ._).slice(0, -1);
}
/** In the order in which they are given to the engine, where the later wins. */
function variableLayers(checkout, chain) {
    const own = (0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .levelsOf */ .pd)(chain[0] ?? '');
    const visited = chain.toReversed().flatMap(_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .levelsOf */ .pd);
    const levels = visited.filter((level, index) => visited.lastIndexOf(level) === index);
    const named = new Map(roots.map((directory) => [directory, 'globals.tfvars']));
    for (const level of levels) {
        const depth = (0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .levelsOf */ .pd)(level).length;
        if (depth === 3 || own.includes(level))
            named.set((0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .directoryOf */ .jt)(level), namedFiles[depth - 1] ?? '');
    }
    const directories = [...roots, ...levels.map(_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .directoryOf */ .jt)];
    const automatic = chain.length === 1
        ? laterWins(checkout, directories, _tree_js__WEBPACK_IMPORTED_MODULE_1__/* .isAutoVarFile */ .hi)
        : directories.map((directory) => ({ directory, takes: _tree_js__WEBPACK_IMPORTED_MODULE_1__/* .isAutoVarFile */ .hi }));
    return automatic.flatMap((layer) => [
        {
            directory: layer.directory,
            takes: (name) => name.replace(/\.json$/, '') === named.get(layer.directory),
        },
        layer,
    ]);
}
function filesOf(checkout, layers) {
    return layers.flatMap(({ directory, takes }) => checkout
        .fileNames(directory)
        .filter(takes)
        .map((name) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(directory, name)));
}
/** A `providers.tf` that units share. By the layout's custom, a pull request does not plan them all for it. */
const isSharedProviders = (path) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path) === 'providers.tf' && /^(accounts\/([^/]+\/){0,2})?[^/]+$/.test(path);


/***/ }),

/***/ 70946:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  J: () => (/* binding */ chooseUnits)
});

// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
// EXTERNAL MODULE: ./src/refusal.ts
var refusal = __webpack_require__(23791);
// EXTERNAL MODULE: ./src/units/configure.ts
var configure = __webpack_require__(61367);
// EXTERNAL MODULE: ./src/units/accounts/tree.ts
var tree = __webpack_require__(56286);
;// CONCATENATED MODULE: ./src/units/accounts/broken.ts



function brokenRefs(failures, settings) {
    const build = (0,configure/* unitBuilder */.y7)(settings);
    return failures.map(({ path, error }) => {
        const unit = build({ path, kind: 'accounts', workspace: settings.workspace });
        if ((0,tree/* moduleAt */.cv)(settings.file, path))
            return { unit, error };
        const name = path.slice(tree/* accountsDirectory */.Iv.length + 1);
        return { unit: { ...unit, name, environment: (0,tree/* depthOf */.d1)(name) === 2 ? name : undefined }, error };
    });
}
const mostShown = 20;
/** One run shows all that is wrong. */
function withTheOthers({ code, message, remedy }, all) {
    const others = [...new Set(all.map(({ error }) => error.message))].filter((other) => other !== message);
    const more = others.length > mostShown ? [`and ${others.length - mostShown} more`] : [];
    return new refusal/* Refusal */.P_(code, message, {
        remedy,
        detail: [...others.slice(0, mostShown), ...more].join('\n') || undefined,
    });
}

// EXTERNAL MODULE: ./src/units/code/values.ts
var values = __webpack_require__(22227);
// EXTERNAL MODULE: ./src/units/survey.ts + 1 modules
var survey = __webpack_require__(76703);
;// CONCATENATED MODULE: ./src/units/accounts/states.ts



/** Units that share a `backend.tf` share a state unless told otherwise, and each would destroy what the other made. */
function assertOwnStates(items, settings, isWanted) {
    if (settings.file.layout !== 'accounts')
        return;
    const isGivenToJob = Boolean(settings['backend-config']?.length) ||
        (settings['init-args'] ?? []).some((arg) => arg.includes('backend-config'));
    const owners = new Map();
    const sources = excludedSources(items, settings);
    for (const item of [...sources, ...items]) {
        const { unit, trace } = item;
        const [state, other] = trace.states();
        if (!state || other || !(0,values/* isKnown */.qE)(state.name))
            continue;
        const takesEnvironment = unit.backendConfig.some((line) => line.includes('${env.'));
        if (takesEnvironment && !state.within.every(values/* isKnown */.qE))
            continue;
        // What this job was given says nothing about the units of other jobs.
        const isFromJob = isGivenToJob || takesEnvironment || process.env.TF_HTTP_ADDRESS;
        if (isFromJob && (sources.has(item) || !isWanted(unit)))
            continue;
        const key = JSON.stringify(state);
        const owner = owners.get(key);
        if (owner && !sources.has(item) && [owner, unit].some(({ kind }) => kind === 'accounts')) {
            throw new refusal/* Refusal */.P_('invalid-input', `${owner.name} and ${unit.name} would share one state.`, {
                remedy: 'Give each its own through `backend-config`, such as `key=${unit}.tfstate`. If that state is in use, move it to its new key first.',
            });
        }
        owners.set(key, unit);
    }
}
/** A source that is no unit here may well be applied by other means, so its state is taken too. */
function excludedSources(items, settings) {
    const seen = new Set(items.map(({ unit }) => unit.path));
    const sources = new Set();
    for (const { unit, trace } of items) {
        const path = unit.assembly?.source;
        if (path === undefined || seen.has(path))
            continue;
        seen.add(path);
        sources.add((0,survey/* surveyor */.U)(trace.code, settings)({ path, kind: 'accounts', workspace: unit.workspace }));
    }
    return sources;
}

// EXTERNAL MODULE: ./src/units/checkout.ts
var checkout = __webpack_require__(68747);
// EXTERNAL MODULE: ./src/units/code/trace.ts
var trace = __webpack_require__(39004);
// EXTERNAL MODULE: ./src/units/discover.ts + 3 modules
var discover = __webpack_require__(90320);
// EXTERNAL MODULE: ./src/units/code/state.ts
var code_state = __webpack_require__(13376);
// EXTERNAL MODULE: ./src/units/memo.ts
var memo = __webpack_require__(205);
// EXTERNAL MODULE: ./src/units/paths.ts
var units_paths = __webpack_require__(13547);
;// CONCATENATED MODULE: ./src/units/graph.ts






function assertDistinctNames(units) {
    const byName = new Map();
    for (const unit of units) {
        const other = byName.get(unit.name);
        if (other) {
            const place = ({ path, workspace }) => (workspace === undefined ? path : `${path}@${workspace}`);
            throw new refusal/* Refusal */.P_('invalid-input', `${place(other)} and ${place(unit)} are both named ${unit.name}.`, {
                remedy: 'In tfseal.yml, set `name` only on an entry that matches one unit, and use each name once.',
            });
        }
        byName.set(unit.name, unit);
    }
}
/** Sets the `links` of a unit, and turns its `dependsOn` into names among `known`. It may also name `absent` ones. */
function linker(known, absent = []) {
    const units = known.map(({ unit }) => unit);
    const byName = new Map(units.map((unit) => [unit.name, unit]));
    const byPath = new Map();
    for (const unit of units)
        (0,memo/* addTo */.DN)(byPath, unit.path, unit);
    const ownersOf = stateOwners(known);
    const matching = (0,memo/* memo */.ph)((pattern) => {
        const named = byName.get(pattern);
        const literal = named ? [named] : byPath.get(pattern);
        if (literal || !(0,units_paths/* isGlob */.fg)(pattern))
            return literal ?? [];
        const matches = (0,units_paths/* matcherOf */.Ke)([pattern]);
        return units.filter(({ name, path }) => matches(name) || matches(path));
    });
    return ({ unit, trace }) => {
        // Of a directory with several workspaces, a unit means the one of its own name, if there is one.
        const nearest = (candidates) => candidates.filter(({ path, workspace }) => workspace === unit.workspace ||
            !candidates.some((other) => other.path === path && other.workspace === unit.workspace));
        const at = (directory) => {
            const there = byPath.get(directory);
            return there ? nearest(there).map(({ name }) => name) : [directory];
        };
        const isLeftOut = (0,units_paths/* matcherOf */.Ke)(unit.dependsOn.filter((pattern) => pattern.startsWith('!')).map((pattern) => pattern.slice(1)));
        const declared = unit.dependsOn
            .filter((pattern) => !pattern.startsWith('!'))
            .flatMap((pattern) => {
            const found = matching(pattern);
            const isAbsent = () => absent.some(({ name, path }) => [name, path].some((at) => (0,units_paths/* isUnder */.Jo)(at, pattern) || (0,units_paths/* matcherOf */.Ke)([pattern])(at)));
            if (found.length === 0 && !isAbsent())
                throw unknownDependency(unit, pattern, [...byName.keys()]);
            return pattern.includes('@') || unit.workspace === undefined ? found : nearest(found);
        })
            .map(({ name }) => name)
            .filter((name) => !isLeftOut(name));
        const links = trace.links.flatMap(({ kind, label, file, outputs, mocked, mocks, ...target }) => {
            const owners = 'states' in target ? target.states.map((state) => ownersOf(state, unit)) : [];
            if (owners.includes(undefined))
                trace.unresolved.add(`terraform_remote_state "${label}" in ${file}`);
            const names = 'directory' in target ? at(target.directory) : owners.flatMap((names) => names ?? []);
            return names.map((upstream) => ({ kind, label, file, upstream, outputs, mocked, mocks }));
        });
        unit.links = [...new Map(links.map((link) => [JSON.stringify(link), link])).values()];
        // A module's number only orders it among the units that there are, and `!name` lifts that.
        const isKept = (path) => byPath.has(path) && !at(path).some(isLeftOut);
        const after = unit.kind === 'accounts' ? trace.after.filter(isKept) : trace.after;
        const names = [...declared, ...after.flatMap(at), ...links.map(({ upstream }) => upstream)];
        unit.dependsOn = [...new Set(names)].filter((name) => name !== unit.name);
    };
}
/** Finds the units that keep a state. The answer is missing where the code leaves it open. */
function stateOwners(known) {
    const index = (0,memo/* once */.Oo)(() => {
        const all = known.flatMap(({ unit, trace }) => trace.states().map((state) => ({ unit, state })));
        const byName = new Map();
        for (const owner of all)
            (0,memo/* addTo */.DN)(byName, owner.state.name, owner);
        // A name that is wholly unknown would match every reader.
        const partial = all.filter(({ state }) => !(0,values/* isKnown */.qE)(state.name) && !state.name.endsWith(`:${values/* hole */.fk}`));
        return { all, byName, partial };
    });
    return (wanted, reader) => {
        const { all, byName, partial } = index();
        const isCertain = (0,values/* isKnown */.qE)(wanted.name);
        const fitting = (isCertain ? (byName.get(wanted.name) ?? partial) : all).filter(({ unit, state }) => unit !== reader &&
            (0,code_state/* mayEqual */.k)(state.name, wanted.name) &&
            state.within.every((part, at) => (0,code_state/* mayEqual */.k)(part, wanted.within[at] ?? values/* hole */.fk)));
        const exact = fitting.filter(({ state }) => isCertain && state.within.join() === wanted.within.join());
        const names = [...new Set((exact.length > 0 ? exact : fitting).map(({ unit }) => unit.name))];
        // A guess could make a cycle that is not there, or feed a unit the outputs of the wrong one.
        const isSure = names.length === 0 || (names.length === 1 && (isCertain || fitting[0]?.state.name === wanted.name));
        return isSure && !wanted.name.endsWith(`:${values/* hole */.fk}`) ? names : undefined;
    };
}
function unknownDependency(unit, pattern, names) {
    return new refusal/* Refusal */.P_('invalid-input', `${unit.name} depends on \`${pattern}\`, which matches no unit.`, {
        remedy: `Correct \`depends-on\` in tfseal.yml: it takes names, or paths from the repository's root. The nearest is ${(0,mod/* closest */.kp)(pattern, names)}.`,
    });
}

// EXTERNAL MODULE: ./src/units/code/terragrunt.ts
var terragrunt = __webpack_require__(69389);
// EXTERNAL MODULE: ./src/units/unit.ts
var units_unit = __webpack_require__(70281);
// EXTERNAL MODULE: ./src/units/workspaces.ts
var units_workspaces = __webpack_require__(6693);
;// CONCATENATED MODULE: ./src/units/named.ts










/** The units that `working-directory` names, and those that they depend on. */
function surveyNamed(code, settings, directories) {
    const workspacesOf = (0,units_workspaces/* workspaceFinder */.C)(code.checkout, settings.file);
    const paths = new Set(directories.map((directory) => {
        assertNoFile(code.checkout, directory);
        return modulePath(code, settings, directory) ?? unitPath(code.checkout, directory);
    }));
    const places = [...paths].flatMap((path) => {
        const kind = (0,tree/* moduleAt */.cv)(settings.file, path)
            ? 'accounts'
            : (0,terragrunt/* terragruntFileIn */.G_)(code.checkout, path)
                ? 'terragrunt'
                : 'plain';
        const listed = settings.workspace ? [] : workspacesOf(path);
        return (listed.length > 0 ? listed : [settings.workspace]).map((workspace) => ({
            path,
            kind,
            workspace,
        }));
    });
    (0,discover/* assertFewEnough */.Vl)(places.length);
    const named = places.map((0,survey/* surveyor */.U)(code, settings));
    const names = new Set(named.map(({ unit }) => unit.name));
    const looksOutside = ({ unit, trace }) => unit.kind === 'accounts' ||
        unit.dependsOn.some((name) => !names.has(name) && !paths.has(name)) ||
        trace.links.some(({ kind }) => kind === 'remote-state');
    // The `workspace` input is for the named units. Their upstreams may be in it, or in the default one.
    const workspaces = named.some(looksOutside) ? [...new Set([undefined, settings.workspace])] : [];
    const isNamed = ({ path, workspace }) => places.some((place) => place.path === path && place.workspace === workspace);
    // A `backend-config` that has a part of each unit's name in it is meant for all of them.
    const isForAll = settings['backend-config']?.some((line) => /\$\{(unit|module)\}/.test(line));
    const forOthers = {
        ...settings,
        ...notForOthers,
        ...(isForAll && { 'backend-config': settings['backend-config'] }),
    };
    const others = new Map(workspaces
        .flatMap((workspace) => (0,discover/* discover */.k4)(code, { ...forOthers, workspace }).found)
        .filter(({ unit }) => !isNamed(unit) && !names.has(unit.name))
        .map((item) => [item.unit.name, item]));
    assertDistinctNames(named.map(({ unit }) => unit));
    assertOwnStates([...named, ...others.values()], settings, ({ name }) => names.has(name));
    const link = linker([...named, ...others.values()]);
    const reached = new Set(named);
    for (const item of reached) {
        link(item);
        for (const name of item.unit.dependsOn) {
            const upstream = others.get(name);
            if (upstream)
                reached.add(upstream);
        }
    }
    for (const { unit } of named) {
        unit.environment = environmentOf(unit, settings.environment);
        unit.reasons.push('named');
    }
    return { named, upstreams: [...reached].slice(named.length) };
}
/** Inputs that describe the named units. Given to all, a `backend-config` would make every state the same. */
const notForOthers = { 'backend-config': undefined, 'init-args': undefined, 'var-file': undefined };
function environmentOf(unit, wanted) {
    if (!wanted || !unit.environment || (0,units_unit/* sameEnvironment */.iE)(wanted, unit.environment))
        return unit.environment ?? wanted;
    throw new refusal/* Refusal */.P_('invalid-input', `${unit.name} belongs to the environment ${unit.environment}, not ${wanted}.`, {
        remedy: 'Correct the `environment` input, or the entry for this unit in tfseal.yml.',
    });
}
/** The path of a module of the accounts layout, given by that or by its name. It may have no directory. */
function modulePath({ checkout, refs }, { file }, directory) {
    const given = (0,units_paths/* relativeTo */.Mf)(checkout.root, directory);
    if (given === undefined || file.layout !== 'accounts')
        return undefined;
    const path = (0,tree/* isLaidOut */.LF)(file, given) || checkout.has(given) ? given : (0,tree/* directoryOf */.jt)(given);
    if (!(0,tree/* isLaidOut */.LF)(file, path))
        return undefined;
    const name = (0,tree/* moduleAt */.cv)(file, path);
    const resolved = name === undefined ? undefined : refs.resolve(name);
    if (resolved instanceof refusal/* Refusal */.P_)
        throw resolved;
    if (name && (resolved?.ref || refs.hasCode(name)))
        return path;
    throw new refusal/* Refusal */.P_('invalid-input', `${given} is no unit of the accounts layout.`, {
        remedy: 'Name an accounts/<account>/<environment>/<module> that `tfseal units` lists, or filter with `units`.',
    });
}
function assertNoFile(checkout, directory) {
    const path = (0,units_paths/* relativeTo */.Mf)(checkout.root, directory);
    if (path === undefined || !checkout.entry(checkout.realPath(path))?.isFile())
        return;
    throw new refusal/* Refusal */.P_('invalid-input', `${path} is a file, not a directory.`, {
        remedy: `A unit is planned as a whole, so name its directory, such as \`${(0,units_paths/* parentOf */.gN)(path)}\`.`,
    });
}
function unitPath(checkout, directory) {
    const path = (0,units_paths/* relativeTo */.Mf)(checkout.root, directory);
    const invalid = (problem, remedy) => new refusal/* Refusal */.P_('invalid-input', `The directory ${path ?? directory} ${problem}.`, { remedy });
    if (path === undefined)
        throw invalid('is outside the checkout', 'Name a directory inside it.');
    const files = checkout.fileNames(path);
    if (files.some(units_paths/* isCodeFile */.KJ) || (0,terragrunt/* terragruntFileIn */.G_)(checkout, path))
        return path;
    if (checkout.unlisted.includes(path))
        throw invalid('cannot be read', 'Check that this user may list it.');
    if (!checkout.has(path))
        throw invalid('does not exist', 'Check the spelling, and that the repository is checked out.');
    if (files.includes(units_paths/* stackFile */.tG)) {
        throw invalid('is a Terragrunt stack, not a unit', 'Run `terragrunt stack generate`, then name the generated units, or name none to have them found.');
    }
    throw invalid('holds no .tf or .tofu file', 'Name the directory of a root module or of a Terragrunt unit.');
}

// EXTERNAL MODULE: ./src/units/order.ts
var order = __webpack_require__(35871);
// EXTERNAL MODULE: ./src/config/text.ts
var config_text = __webpack_require__(97235);
// EXTERNAL MODULE: ./src/units/accounts/refs.ts + 1 modules
var refs = __webpack_require__(8738);
// EXTERNAL MODULE: ./src/units/code/module.ts
var code_module = __webpack_require__(5613);
// EXTERNAL MODULE: ./src/units/git.ts
var git = __webpack_require__(81839);
// EXTERNAL MODULE: ./src/units/hcl/query.ts
var query = __webpack_require__(34067);
// EXTERNAL MODULE: ./src/units/wording.ts
var wording = __webpack_require__(10991);
// EXTERNAL MODULE: ./src/config/file.ts
var file = __webpack_require__(11974);
// EXTERNAL MODULE: ./src/config/settings.ts
var settings = __webpack_require__(54661);
// EXTERNAL MODULE: ./src/config/yaml.ts + 1 modules
var yaml = __webpack_require__(62985);
;// CONCATENATED MODULE: ./src/units/select/config-change.ts










function configPathsOf({ root, config }) {
    return config ? [(0,units_paths/* relativeTo */.Mf)(root, config) ?? config] : settings/* configFiles */.a;
}
/** What an edit of `tfseal.yml` means for each unit, if there was one. */
async function configChangeIn(diff, code, settings) {
    const names = configPathsOf(settings);
    const edited = names.find((name) => diff.paths.includes(name));
    if (!edited)
        return undefined;
    const [bytes] = (await (0,git/* filesAt */.Tl)(settings.root, diff.base, names)).values();
    const before = unlessRefused(() => (0,yaml/* parseYaml */.hN)(bytes ? (0,config_text/* decodeText */.g7)(bytes) : '', edited, file/* configSchema */.Q));
    if (!before)
        return { reasonFor: () => `${edited} changed, and was not valid before` };
    const [then, now] = [describer(code, { ...settings, file: before }), describer(code, settings)];
    return {
        before,
        reasonFor: (place) => unlessRefused(() => then(place)) === now(place) ? undefined : `its settings in ${edited} changed`,
    };
}
/** All that a config says about a unit, as text to compare. */
function describer(code, settings) {
    const build = (0,configure/* unitBuilder */.y7)(settings);
    const entriesOf = (0,configure/* entryFinder */.RV)(settings.file);
    const standingOf = (0,discover/* standingFinder */.Vm)(code.checkout, settings.file);
    const workspacesOf = (0,units_workspaces/* workspaceFinder */.C)(code.checkout, settings.file);
    return (place) => {
        const { path, kind, workspace } = place;
        const standing = standingOf(path);
        const workspaces = workspacesOf(path);
        const isUnit = standing !== 'excluded' &&
            (standing !== 'unlisted' || kind !== 'plain' || code.module(path).backend() !== undefined) &&
            (workspaces.length > 0 ? workspaces.includes(workspace ?? '') : workspace === settings.workspace);
        const watch = entriesOf(path, workspace).flatMap((entry) => entry.watch ?? []);
        return JSON.stringify([isUnit, settings.file.tool, watch, build(place)], withSortedKeys);
    };
}
function withSortedKeys(_key, value) {
    if (typeof value !== 'object' || value === null || Array.isArray(value))
        return value;
    return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
function unlessRefused(compute) {
    try {
        return compute();
    }
    catch (error) {
        if (error instanceof refusal/* Refusal */.P_)
            return undefined;
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/units/select/removed.ts














/** Reports the units that the base had and the working tree lacks. Nothing else would ever mention them. */
async function removedUnits({ diff, before }, code, settings, units, isWanted) {
    const config = before ?? settings.file;
    const build = (0,configure/* unitBuilder */.y7)({ ...settings, file: config });
    const workspacesOf = (0,units_workspaces/* workspaceFinder */.C)(code.checkout, config);
    const unitsAt = (path) => {
        const workspaces = unlessRefused(() => workspacesOf(path)) ?? [];
        return (workspaces.length > 0 ? workspaces : [settings.workspace])
            .map((workspace) => build({ path, kind: 'plain', workspace }))
            .filter(isWanted);
    };
    const names = new Set(units.map(({ name }) => name));
    const gone = await goneDirectories(diff, code, config);
    const modules = await formerModules(diff, code, config);
    for (const path of modules ?? []) {
        if (code.boundaries.has(path))
            continue;
        gone.set(path, diff.before.filter((file) => (0,units_paths/* parentOf */.gN)(file) === path).map((file) => ({ path: file })));
    }
    const wasPlainUnit = formerUnitFinder(diff, code, config);
    const wasUnit = (path) => (0,tree/* moduleAt */.cv)(config, path) ? (modules?.has(path) ?? true) : wasPlainUnit(path);
    const former = [...gone.keys(), ...(before ? [...code.boundaries].filter(wasUnit) : [])].flatMap(unitsAt);
    const messages = former.flatMap((old) => {
        const movedTo = (gone.get(old.path) ?? [])
            .flatMap(({ path }) => diff.renamed.get(path) ?? [])
            .map(units_paths/* parentOf */.gN);
        const heir = units.find(({ path, workspace }) => workspace === old.workspace && (path === old.path || (movedTo.includes(path) && !wasUnit(path))));
        if (!heir)
            return gone.has(old.path) || !names.has(old.name) ? [removed(old, diff.base)] : [];
        return heir.path === old.path && heir.name === old.name ? [] : [renamed(old, heir)];
    });
    return messages.map((message) => ({ level: 'warning', message }));
}
/** The paths of the accounts layout's units at the base, unless nothing in that tree changed. */
async function formerModules(diff, code, config) {
    if (config.layout !== 'accounts' || !diff.paths.some((path) => (0,units_paths/* isUnder */.Jo)(tree/* accountsDirectory */.Iv, path)))
        return undefined;
    const standingOf = (0,discover/* standingFinder */.Vm)(code.checkout, config);
    const { modules } = new refs/* Refs */.d(await (0,tree/* committedTree */.j$)(code.checkout.root, diff.base)).list();
    // A unit whose ref is broken is still there.
    const broken = code.refs.list().broken.map(({ name }) => name);
    const paths = modules.filter((name) => !broken.some((level) => (0,units_paths/* isUnder */.Jo)(level, name))).map(tree/* directoryOf */.jt);
    return new Set(paths.filter((path) => standingOf(path) !== 'excluded'));
}
/** Whether a directory that is a unit now was one at the base too. */
function formerUnitFinder(diff, code, config) {
    const standingOf = (0,discover/* standingFinder */.Vm)(code.checkout, config);
    const changed = new Set(diff.paths);
    const edited = new Set(diff.before.filter(isCode).map(units_paths/* parentOf */.gN));
    return (path) => {
        const standing = standingOf(path);
        const isPlain = !(0,terragrunt/* terragruntFileIn */.G_)(code.checkout, path);
        if (standing === 'excluded' || (standing === 'unlisted' && isPlain && !code.module(path).backend()))
            return false;
        const files = code.checkout.fileNames(path).filter(isCode);
        return edited.has(path) || files.some((name) => !changed.has((0,units_paths/* childOf */.GG)(path, name)));
    };
}
const isTerragrunt = (path) => units_paths/* terragruntFiles */.k3.includes((0,units_paths/* nameOf */.Vb)(path));
const isCode = (path) => (0,units_paths/* isCodeFile */.KJ)(path) || isTerragrunt(path);
const removed = ({ name }, base) => `The unit ${name} was removed. Nothing is destroyed: its state and resources remain. To destroy them, restore ` +
    `the unit from ${(0,wording/* short */.h)(base)}, apply a plan with \`destroy\`, then remove it. To keep them, \`import\` them into another unit.`;
function renamed(old, heir) {
    const [from, to] = old.name === heir.name ? [old.path, heir.path] : [old.name, heir.name];
    return (`The unit ${from} is now ${to}. If the place of its state changed with it, the plan creates everything again: ` +
        'keep the old backend key, or move the state with `init -migrate-state` before you apply.');
}
/** The directories that were units at the base, each with its changed code as it was there. */
async function goneDirectories(diff, code, config) {
    const { checkout, boundaries } = code;
    const standingOf = (0,discover/* standingFinder */.Vm)(checkout, config);
    const suspects = diff.before.filter((path) => ((0,units_paths/* isCodeFile */.KJ)(path) || (isTerragrunt(path) && !checkout.has(path))) &&
        !boundaries.has((0,units_paths/* parentOf */.gN)(path)) &&
        !(0,tree/* isLaidOut */.LF)(config, (0,units_paths/* parentOf */.gN)(path)) &&
        standingOf((0,units_paths/* parentOf */.gN)(path)) !== 'excluded');
    const directories = new Map();
    for (const [path, bytes] of await (0,git/* filesAt */.Tl)(checkout.root, diff.base, suspects)) {
        (0,memo/* addTo */.DN)(directories, (0,units_paths/* parentOf */.gN)(path), { path, text: (0,config_text/* decodeText */.g7)(bytes) });
    }
    const wasUnit = ([path, files]) => {
        const terragrunt = files.find((file) => isTerragrunt(file.path));
        if (terragrunt) {
            const { body } = checkout.parse(terragrunt);
            const hasSource = (0,query/* blocksOf */.SH)(body, 'terraform').some((block) => block.body.attributes.has('source'));
            return files.length > 1 || hasSource || (0,query/* blocksOf */.SH)(body, 'include').length > 0;
        }
        const module = code.module(path);
        if (standingOf(path) !== 'unlisted' && module.files.length === 0)
            return true;
        return !module.backend() && (0,code_module/* backendIn */.Yh)(checkout, files) !== undefined;
    };
    return new Map([...directories].filter(wasUnit));
}

// EXTERNAL MODULE: ./src/units/accounts/layers.ts
var accounts_layers = __webpack_require__(37196);
// EXTERNAL MODULE: ./src/units/skip.ts
var skip = __webpack_require__(700);
;// CONCATENATED MODULE: ./src/units/select/bases.ts


/** Reads the ledger until each of `units` has a base. */
async function basesOf(units, all, scope, environment) {
    const ids = new Map(all.map((unit) => [unit.name, (0,units_unit/* idOf */.TH)(unit, environment)]));
    const standingsIn = (entries) => {
        const standings = standingsOf(entries, scope.ref);
        return (name) => standings.get(ids.get(name) ?? '') ?? {};
    };
    const history = await scope.read((entries) => {
        const standingOf = standingsIn(entries);
        return units.every(({ name }) => standingOf(name).base);
    });
    const standingOf = standingsIn(history.entries);
    const baseOf = (unit) => {
        const { base, doubt } = standingOf(unit.name);
        if (doubt)
            return { reason: doubt };
        const upstream = unit.dependsOn.find((name) => (standingOf(name).outputsAt ?? -1) > (base?.entry ?? -1));
        if (upstream && (base || scope.since))
            return { reason: `the outputs of ${upstream} changed after its last success` };
        if (base && base.given !== unit.given?.digest)
            return { reason: 'its variables or `plan-args` are not known to be those of its last success' };
        // A commit says nothing of the values that a unit was given.
        return base ?? fallback(history, unit.given ? { ...scope, since: undefined } : scope);
    };
    return new Map(units.map((unit) => [unit, baseOf(unit)]));
}
function fallback({ cutAt }, { since, ref }) {
    // Past the cut there may be a base, or a failure, that is older than `since`.
    if (cutAt)
        return { reason: `the ledger shows no success on ${branchOf(ref)} since ${cutAt}` };
    return since ? { commit: since } : { reason: `the ledger shows no success on ${branchOf(ref)}` };
}
const branchOf = (ref) => ref.replace(/^refs\/heads\//, '');
function standingsOf(entries, ref) {
    const standings = new Map();
    for (const entry of entries) {
        for (const unit of entry.units) {
            const standing = standings.get(unit.id) ?? {};
            standings.set(unit.id, standing);
            if (unit.status === 'started' && unit.outputs)
                standing.outputsAt ??= entry.id;
            if (standing.base)
                continue;
            const isSuccess = unit.whole && (unit.status === 'applied' || unit.status === 'unchanged');
            if (isSuccess && entry.ref === ref && entry.commit)
                standing.base = { commit: entry.commit, entry: entry.id, given: unit.given };
            else if (!isSuccess || unit.status === 'applied')
                standing.doubt ??= doubtOf(entry, unit, ref);
        }
    }
    return standings;
}
function doubtOf({ commit, ref }, { status, whole }, ownRef) {
    const where = (commit ? ` at ${(0,wording/* short */.h)(commit)}` : '') + (ref && ref !== ownRef ? ` on ${branchOf(ref)}` : '');
    switch (status) {
        case 'started':
            return `an apply${where} was started and has no outcome`;
        case 'failed':
            return `its apply${where} failed`;
        case 'remaining':
        case 'not-started':
            return `the apply${where} did not get to it`;
        default:
            return whole
                ? `it was last applied${where}`
                : `its last run${where} was targeted, a destroy or a refresh`;
    }
}

// EXTERNAL MODULE: ./src/workdir/walk.ts
var walk = __webpack_require__(3535);
;// CONCATENATED MODULE: ./src/units/select/history.ts






const deepenings = ['--deepen=1', '--deepen=64', '--deepen=1024', '--unshallow'];
const isHash = (name) => /^([0-9a-f]{40}|[0-9a-f]{64})$/.test(name);
/** What a plan or an apply writes is no change to the code, unless someone adds it to git. */
function isLeftByRun(path) {
    const directories = path.split('/').slice(0, -1);
    return (directories.some((name) => (0,walk/* isToolDirectory */._z)(name) || name.startsWith(checkout/* workDirectoryPrefix */.dt)) ||
        (0,units_paths/* nameOf */.Vb)(path) === '.terraform.lock.hcl' ||
        (0,walk/* isStateFile */._A)(path));
}
/** The repository's past, fetched as far as a question needs it. */
class GitHistory {
    root;
    constructor(root) {
        this.root = root;
    }
    #head = (0,memo/* once */.Oo)(() => this.#commit('HEAD'));
    #untracked = (0,memo/* once */.Oo)(() => (0,git/* git */.$Y)(this.root, 'ls-files', '-z', '--others', '--exclude-standard'));
    #remote = (0,memo/* once */.Oo)(async () => {
        const remotes = (await (0,git/* git */.$Y)(this.root, 'remote'))?.split('\n').filter(Boolean) ?? [];
        return remotes.includes('origin') ? 'origin' : remotes[0];
    });
    async #commit(name) {
        return (await (0,git/* git */.$Y)(this.root, 'rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{commit}`))?.trim();
    }
    async #isShallow() {
        return (await (0,git/* git */.$Y)(this.root, 'rev-parse', '--is-shallow-repository'))?.trim() === 'true';
    }
    async #fetch(options, names) {
        const remote = await this.#remote();
        if (remote === undefined)
            return false;
        const quiet = ['--quiet', '--no-tags', '--no-recurse-submodules'];
        return ((await (0,git/* git */.$Y)(this.root, 'fetch', ...quiet, ...options, '--end-of-options', remote, ...names)) !==
            undefined);
    }
    async #fetchTips(names) {
        // A depth would make a complete clone shallow.
        return this.#fetch((await this.#isShallow()) ? ['--depth=1'] : [], names);
    }
    /** Asks again after each deepening of a shallow clone, until there is an answer. */
    async #deepening(tips, ask) {
        let answer = await ask();
        for (const depth of deepenings) {
            if (answer !== undefined || !(await this.#isShallow()))
                break;
            // The remote does not know a commit that was made here.
            if (!(await this.#fetch([depth], tips)) && !(await this.#fetch([depth], [])))
                break;
            answer = await ask();
        }
        return answer;
    }
    /** Fetches those of many commits that are missing in one go. `find` tries them singly if that fails. */
    async prefetch(commits) {
        const hashes = commits.filter(isHash);
        if (hashes.length < 2)
            return;
        const present = (await (0,git/* git */.$Y)(this.root, 'rev-list', '--no-walk', '--ignore-missing', ...hashes)) ?? '';
        const missing = hashes.filter((hash) => !present.includes(hash));
        if (missing.length > 1)
            await this.#fetchTips(missing);
    }
    find = (0,memo/* memo */.ph)(async (name) => {
        if (/^0+$/.test(name))
            return { problem: 'the branch is new, so there is no earlier commit' };
        const [head, present] = await Promise.all([this.#head(), this.#commit(name)]);
        if (!head)
            return { problem: 'this is no git repository with a commit' };
        const found = present ?? (await this.#commit(`origin/${name}`)) ?? (await this.#retrieve(name, head));
        return found ?? { problem: `${(0,wording/* short */.h)(name)} is not in the repository and could not be fetched` };
    });
    async #retrieve(name, head) {
        // Anything else could be read as a refspec, which writes to a local branch.
        const isPlain = /^\w[\w./-]*$/.test(name);
        if (isPlain && (await this.#fetchTips([name.replace(/^(refs\/remotes\/)?origin\//, '')]))) {
            return this.#commit('FETCH_HEAD');
        }
        return /[~^]|^[0-9a-f]{7,}$/.test(name) ? this.#deepening([head], () => this.#commit(name)) : undefined;
    }
    async mergeBase(name) {
        const [base, head = ''] = await Promise.all([this.find(name), this.#head()]);
        if (typeof base !== 'string')
            return base;
        const found = await this.#deepening([base, head], () => (0,git/* git */.$Y)(this.root, 'merge-base', base, head));
        return found?.trim() ?? { problem: `no commit in common with ${(0,wording/* short */.h)(name)} was found` };
    }
    /** The subjects of the commits that `tip` adds to `name`, without merges. Nothing if they cannot all be seen. */
    async subjects(name, tip) {
        const [base, head] = [await this.find(name), await this.find(tip)];
        if (typeof base !== 'string' || typeof head !== 'string')
            return undefined;
        return this.#deepening([base, head], async () => {
            const log = await (0,git/* git */.$Y)(this.root, 'log', '-z', '--no-show-signature', '--format=%P%n%s', `${base}..${head}`, '--');
            if (log === undefined)
                return undefined;
            const commits = (0,git/* splitPaths */.DZ)(log).map((commit) => commit.split('\n'));
            // A commit without parents is where a shallow clone was cut off.
            if (commits.some(([parents]) => !parents))
                return undefined;
            return commits.filter(([parents]) => !parents?.includes(' ')).map(([, subject = '']) => subject);
        });
    }
    /** How the working tree, with its untracked files, differs from a commit. */
    async diff(base) {
        const options = ['-z', '--name-status', '--find-renames', '--relative', '--ignore-submodules=untracked'];
        const [listed, untracked] = await Promise.all([
            (0,git/* git */.$Y)(this.root, 'diff', ...options, base, '--'),
            this.#untracked(),
        ]);
        if (listed === undefined || untracked === undefined)
            return { problem: `git could not compare with ${(0,wording/* short */.h)(base)}` };
        const paths = (0,git/* splitPaths */.DZ)(untracked)
            .filter((path) => !isLeftByRun(path))
            .map((path) => path.replace(/\/$/, ''));
        const diff = { base, paths, before: [], renamed: new Map() };
        const fields = (0,git/* splitPaths */.DZ)(listed).reverse();
        for (let status = fields.pop(); status; status = fields.pop()) {
            const path = fields.pop() ?? '';
            const renamed = status.startsWith('R') ? fields.pop() : undefined;
            paths.push(path);
            if (status !== 'A')
                diff.before.push(path);
            if (renamed === undefined)
                continue;
            paths.push(renamed);
            diff.renamed.set(path, renamed);
        }
        return diff;
    }
}

;// CONCATENATED MODULE: ./src/units/select/touched.ts



const mostReasons = 5;
/** Tells how a set of changed paths touches a unit. The cost per unit depends on what it reads. */
function toucher(paths, boundaries, isIgnored) {
    const changed = new Set(paths);
    const under = new Map();
    const owned = new Map();
    const directlyIn = new Map();
    for (const path of changed) {
        (0,memo/* addTo */.DN)(directlyIn, (0,units_paths/* parentOf */.gN)(path), path);
        let isOwned = true;
        for (const place of [path, ...(0,units_paths/* ancestorsOf */.Gw)(path)]) {
            (0,memo/* addTo */.DN)(under, place, path);
            if (isOwned)
                (0,memo/* addTo */.DN)(owned, place, path);
            if (boundaries.has(place))
                isOwned = false;
        }
    }
    const matcher = (0,memo/* memo */.ph)((globs) => (0,units_paths/* matcherOf */.Ke)(globs.split('\0').filter(Boolean)));
    return ({ unit, trace, watch }) => {
        const isIgnoredHere = matcher(unit.ignore.join('\0'));
        const counts = (path) => !isIgnored(path) && !isIgnoredHere(path);
        const seen = new Set();
        const touch = { reasons: [], ignored: [] };
        const add = (files, how) => {
            const fresh = files.filter((file) => !seen.has(file) && seen.add(file));
            const counted = fresh.filter(counts);
            if (counted.length < fresh.length)
                touch.ignored = touch.ignored.concat(fresh.filter((file) => !counts(file)));
            if (counted.length > 0)
                touch.reasons.push(`${(0,wording/* few */.H)(counted, 3)} changed${how}`);
        };
        for (const [path, { via, asCode }] of trace.reads) {
            // Git shows a changed submodule or link as one path, above what is read through it.
            const files = [
                ...((asCode ? owned : under).get(path) ?? []),
                ...(0,units_paths/* ancestorsOf */.Gw)(path).filter((above) => changed.has(above)),
            ];
            if (files.length > 0)
                add(files, via.length > 0 ? ` (${[unit.name, ...via].join(' → ')})` : '');
        }
        for (const { directory, takes } of trace.layers) {
            add((directlyIn.get(directory) ?? []).filter((path) => takes((0,units_paths/* nameOf */.Vb)(path))), '');
        }
        if (watch.some((glob) => !glob.startsWith('!'))) {
            const directories = watch.map((glob) => `${glob}/**`);
            add(paths.filter(matcher([...watch, ...directories].join('\0'))), ' (watched)');
        }
        const [unreadable] = trace.unreadable;
        if (unreadable && touch.reasons.length === 0 && paths.some(counts)) {
            touch.reasons.push(`${unreadable} could not be read, so any change may concern it`);
        }
        const more = touch.reasons.splice(mostReasons).length;
        if (more > 0)
            touch.reasons.push(`${more} more of its inputs changed`);
        return touch;
    };
}

;// CONCATENATED MODULE: ./src/units/select/select.ts










/** Gives reasons to the units that have to be planned. */
class Selection {
    code;
    settings;
    candidates;
    notes = [];
    /** The comparison with the newest base, which shows the units that were removed. */
    newest;
    skipped;
    #history;
    #ignored = [];
    constructor(code, settings, candidates) {
        this.code = code;
        this.settings = settings;
        this.candidates = candidates;
        this.#history = new GitHistory(settings.root);
    }
    async since({ base, head = 'HEAD', skippable, proposal }) {
        const found = await this.#history.find(base);
        // A base that an event or a workflow gives may be gone. One that a person typed is a mistake.
        if (typeof found !== 'string' && !proposal && base !== this.settings.since) {
            throw new refusal/* Refusal */.P_('invalid-input', `--changed-since names no commit: ${found.problem}.`, {
                remedy: 'Name a branch, a tag or a commit, or leave the option out to take every unit.',
            });
        }
        await this.#compare(await this.#history.mergeBase(base), this.candidates, proposal);
        this.#noteIgnored();
        const types = this.settings.file['skip-commit-types'];
        if (!skippable || types.length === 0 || !this.newest)
            return;
        if (!(0,skip/* areSkippable */.e)((await this.#history.subjects(base, head)) ?? [], types))
            return;
        this.skipped = `every commit has a type that \`skip-commit-types\` lists (${types.join(', ')})`;
        const touched = this.candidates.map(({ unit }) => unit).filter(({ reasons }) => reasons.length > 0);
        if (touched.length === 0)
            return;
        this.notes.push({
            level: 'warning',
            message: `Skipped commits touch ${(0,wording/* few */.H)(touched.map(({ name }) => name))}. To plan them here, add a commit of another type.`,
            table: [['Unit', 'Why'], ...touched.map(({ name, reasons }) => [name, reasons.splice(0).join('; ')])],
        });
    }
    async ledger(scope, all) {
        const units = this.candidates.map(({ unit }) => unit);
        const bases = await basesOf(units, all, scope, this.settings.environment).catch((error) => {
            if (error instanceof refusal/* Refusal */.P_ && error.code === 'cancelled')
                throw error;
            const remedy = error instanceof refusal/* Refusal */.P_ ? ` ${error.remedy}` : '';
            this.#warn(`The ledger could not be read, so every unit is planned. ${(0,refusal/* messageOf */.bD)(error)}${remedy}`);
            return new Map();
        });
        const groups = new Map();
        const entryOf = ({ unit }) => {
            const base = bases.get(unit);
            return (base && 'entry' in base ? base.entry : undefined) ?? -1;
        };
        for (const item of this.candidates.toSorted((a, b) => entryOf(b) - entryOf(a))) {
            const base = bases.get(item.unit) ?? { reason: 'the ledger could not be read' };
            if ('reason' in base)
                item.unit.reasons.push(base.reason);
            else
                (0,memo/* addTo */.DN)(groups, base.commit, item);
        }
        if (groups.size === 0 && scope.since)
            groups.set(scope.since, []);
        await this.#history.prefetch([...groups.keys()]);
        // No merge base here: after a force push, what was applied and is now gone is a change too.
        for (const [commit, items] of groups)
            await this.#compare(await this.#history.find(commit), items);
        this.#noteIgnored();
    }
    async #compare(base, items, proposal = false) {
        const diff = typeof base === 'string' ? await this.#history.diff(base) : base;
        if ('problem' in diff) {
            for (const { unit } of items)
                unit.reasons.push(`no base to compare with: ${diff.problem}`);
            const which = items.length === this.candidates.length ? 'every unit' : (0,wording/* few */.H)(items.map(({ unit }) => unit.name));
            if (items.length > 0)
                this.#warn(`Planning ${which}, as there is no base to compare with: ${diff.problem}.`);
            return;
        }
        const config = await configChangeIn(diff, this.code, this.settings);
        this.newest ??= { diff, before: config?.before };
        const configPaths = configPathsOf(this.settings);
        const paths = diff.paths.filter((path) => !configPaths.includes(path));
        const { ignore, layout } = this.settings.file;
        const matches = (0,units_paths/* matcherOf */.Ke)(ignore);
        const isIgnored = (path) => matches(path) || (proposal && layout === 'accounts' && (0,accounts_layers/* isSharedProviders */.Cj)(path));
        const touchOf = toucher(paths, this.code.boundaries, (0,memo/* memo */.ph)(isIgnored));
        for (const item of items) {
            const { unit } = item;
            const { reasons, ignored } = touchOf(item);
            const reconfigured = config?.reasonFor(unit);
            unit.reasons.push(...reasons, ...(reconfigured ? [reconfigured] : []));
            if (unit.reasons.length === 0 && ignored.length > 0)
                this.#ignored.push([unit.name, (0,wording/* few */.H)(ignored, 3)]);
        }
    }
    #noteIgnored() {
        if (this.#ignored.length === 0)
            return;
        this.notes.push({
            level: 'notice',
            message: `Not planned, as only ignored files changed: ${(0,wording/* few */.H)(this.#ignored.map(([name = '']) => name))}.`,
            table: [['Unit', 'Ignored files'], ...this.#ignored],
        });
    }
    #warn(message) {
        this.notes.push({ level: 'warning', message });
    }
}

;// CONCATENATED MODULE: ./src/units/select/unread.ts



/** Names changed code that no unit reads, so that "nothing to plan" is not taken for "nothing changes". */
function unreadNotes(changed, found, checkout, config) {
    const isIgnored = (0,units_paths/* matcherOf */.Ke)(config.ignore);
    const standingOf = (0,discover/* standingFinder */.Vm)(checkout, config);
    const code = changed.filter((path) => (0,units_paths/* isCodeFile */.KJ)(path) && checkout.has(path) && !isIgnored(path) && standingOf((0,units_paths/* parentOf */.gN)(path)) !== 'excluded');
    if (code.length === 0)
        return [];
    const read = new Set(found.flatMap(({ unit }) => unit.reads));
    const unread = code.filter((path) => ![path, ...(0,units_paths/* ancestorsOf */.Gw)(path)].some((part) => read.has(part)));
    if (unread.length === 0)
        return [];
    const message = `No unit is known to read ${(0,wording/* few */.H)(unread)}. If that is a root module, give it a \`backend\` block or list it ` +
        'under `units` in tfseal.yml. If a unit uses it, set `watch`. Otherwise `exclude` its directory.';
    return [{ level: 'notice', message }];
}

// EXTERNAL MODULE: ./src/units/visits.ts
var visits = __webpack_require__(77043);
;// CONCATENATED MODULE: ./src/units/choose.ts

















async function chooseUnits(settings, scope, { keepGoing = false } = {}) {
    const code = (0,trace/* codeOf */.$)(await (0,checkout/* openCheckout */.Hj)(settings.root));
    const directories = settings['working-directory'] ?? [];
    if (directories.length > 0) {
        const { named, upstreams } = surveyNamed(code, settings, directories);
        const all = (0,order/* inDependencyOrder */.Vm)([...named, ...upstreams].map(({ unit }) => unit));
        (0,visits/* noteVisits */.JQ)(all, [...named, ...upstreams]);
        const selected = all.filter(({ reasons }) => reasons.length > 0);
        return { all, selected, followers: [], notes: unresolvedNotes(named) };
    }
    const { found, notes, nothingFound, broken: failures } = (0,discover/* discover */.k4)(code, settings);
    const isWanted = filterOf(settings);
    const unresolved = brokenRefs(failures, settings);
    if (unresolved[0] && !keepGoing)
        throw withTheOthers(unresolved[0].error, unresolved);
    const broken = unresolved.filter(({ unit }) => isWanted(unit));
    assertDistinctNames(found.map(({ unit }) => unit));
    assertOwnStates(found, settings, isWanted);
    found.forEach(linker(found, unresolved.map(({ unit }) => unit)));
    const all = (0,order/* inDependencyOrder */.Vm)(found.map(({ unit }) => unit));
    (0,visits/* noteVisits */.JQ)(all, found);
    const candidates = found.filter(({ unit }) => isWanted(unit));
    const selection = new Selection(code, settings, candidates);
    if (scope.kind === 'all')
        for (const { unit } of candidates)
            unit.reasons.push(scope.reason);
    else if (scope.kind === 'since')
        await selection.since(scope);
    else
        await selection.ledger(scope, all);
    const removed = selection.newest ? await removedUnits(selection.newest, code, settings, all, isWanted) : [];
    // A change that removes the last unit is no mistake in the settings.
    if (candidates.length === 0 && removed.length === 0 && broken.length === 0)
        throw all.length > 0 ? nothingMatches(settings, all) : nothingFound();
    const selected = all.filter(({ reasons }) => reasons.length > 0);
    return {
        all,
        selected,
        followers: followersOf(selected, all.filter(isWanted)),
        notes: [
            ...removed,
            ...unreadableNotes(candidates),
            ...notes,
            ...selection.notes,
            ...unreadNotes(selection.newest?.diff.paths ?? [], found, code.checkout, settings.file),
            ...unresolvedNotes(candidates.filter(({ unit }) => unit.reasons.length > 0)),
        ],
        skipped: selection.skipped,
        ...(keepGoing && { broken }),
    };
}
function filterOf({ units = [], environment, workspace }) {
    const matches = (0,units_paths/* matcherOf */.Ke)(units);
    const isLeftOut = (0,units_paths/* matcherOf */.Ke)(units.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1)));
    const isNamed = ({ name, path }) => [name, path].some(matches) && ![name, path].some(isLeftOut);
    return (unit) => (units.length === 0 || isNamed(unit)) &&
        (!environment || !unit.environment || (0,units_unit/* sameEnvironment */.iE)(environment, unit.environment)) &&
        (!workspace || unit.workspace === workspace);
}
function nothingMatches({ units = [], environment, workspace }, all) {
    const filters = Object.entries({ units: units.join(', '), environment, workspace })
        .filter(([, value]) => value)
        .map(([name, value = '']) => `\`${name}\` (${value})`);
    const names = all.map(({ name }) => name);
    const listed = all.map(({ name, environment }) => (environment ? `${name} (${environment})` : name));
    const nearest = units[0] === undefined ? '' : ` The nearest name is ${(0,mod/* closest */.kp)(units[0], names)}.`;
    return new refusal/* Refusal */.P_('invalid-input', `No unit matches ${filters.join(' and ')}. The units are ${(0,wording/* few */.H)(listed, 10)}.`, {
        remedy: `Correct the filter; \`tfseal units\` lists every unit.${nearest}`,
    });
}
/** `candidates` are in dependency order, so one pass finds the followers of followers too. */
function followersOf(selected, candidates) {
    const moving = new Set(selected.map(({ name }) => name));
    const followers = [];
    for (const unit of candidates.filter(({ name }) => !moving.has(name))) {
        const read = unit.links.filter(({ upstream, outputs }) => moving.has(upstream) && outputs?.length !== 0);
        if (read.length === 0)
            continue;
        unit.reasons.push(`reads outputs of ${(0,wording/* few */.H)([...new Set(read.map(({ upstream }) => upstream))])}`);
        moving.add(unit.name);
        followers.push(unit);
    }
    return followers;
}
function unreadableNotes(items) {
    const files = [...new Set(items.flatMap(({ trace }) => [...trace.unreadable]))];
    if (files.length === 0)
        return [];
    const message = `Could not read ${(0,wording/* few */.H)(files, 10)}. Until that is corrected, any change selects the units that use it.`;
    return [{ level: 'warning', message }];
}
function unresolvedNotes(items) {
    // Whoever wrote `depends-on` for a unit has already said what comes first.
    const open = items.filter(({ unit }) => unit.dependsOn.every((name) => unit.links.some(({ upstream }) => upstream === name)));
    const blocks = [...new Set(open.flatMap(({ trace }) => [...trace.unresolved]))];
    if (blocks.length === 0)
        return [];
    const message = `The code does not tell which unit is meant by ${(0,wording/* few */.H)(blocks)}. If it is one of this repository, set \`depends-on\`.`;
    return [{ level: 'notice', message }];
}


/***/ }),

/***/ 27632:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ traceSettings)
/* harmony export */ });
/* harmony import */ var _config_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73750);
/* harmony import */ var _engine_arguments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83382);
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23791);
/* harmony import */ var _accounts_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56286);
/* harmony import */ var _configure_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61367);
/* harmony import */ var _hcl_tree_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(53683);
/* harmony import */ var _memo_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(205);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(13547);
/* harmony import */ var _evaluate_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(92078);
/* harmony import */ var _sites_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(16789);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(22227);











/** Follows the var files and backend files of a unit. They are parsed only if they may matter. */
function traceSettings(trace, unit, settings) {
    const { checkout } = trace.code;
    const fill = (text) => text.replace(/\$\{[\w.-]+\}/g, (placeholder) => valueOf(placeholder, unit));
    const follow = (text, directory) => {
        const path = (0,_values_js__WEBPACK_IMPORTED_MODULE_8__/* .pathOf */ .XM)(text, directory);
        if (path !== undefined)
            trace.read(path, []);
        return path !== undefined && (0,_values_js__WEBPACK_IMPORTED_MODULE_8__/* .isKnown */ .qE)(text) ? [path] : [];
    };
    const nothingNamed = { directory: unit.path, lookUp: () => _values_js__WEBPACK_IMPORTED_MODULE_8__/* .unknown */ .L5 };
    const valuesIn = (path) => [
        ...(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_6__/* .evaluateBody */ .ME)(checkout.parse(checkout.file(path)).body, nothingNamed),
    ];
    const pairOf = (line) => {
        const pair = (0,_config_values_js__WEBPACK_IMPORTED_MODULE_0__/* .splitAssignment */ .ko)(line);
        return pair ? [[pair[0], () => [pair[1]]]] : [];
    };
    const env = (name) => {
        const own = unit.env[name];
        return own === undefined ? process.env[name] : fill(own);
    };
    const varFiles = [
        ...unit.varFiles.flatMap((file) => follow(fill(file), '.')),
        ...(0,_engine_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .valuesOfFlag */ .sD)(settings['plan-args'] ?? [], 'var-file').flatMap((file) => follow(file, unit.path)),
    ];
    const backend = [...unit.backendConfig.map(fill), ...(0,_engine_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .valuesOfFlag */ .sD)(unit.initArgs, 'backend-config')].map((line) => {
        if ((0,_config_values_js__WEBPACK_IMPORTED_MODULE_0__/* .splitAssignment */ .ko)(line))
            return () => pairOf(line);
        const [near, far] = [(0,_values_js__WEBPACK_IMPORTED_MODULE_8__/* .pathOf */ .XM)(line, unit.path), (0,_values_js__WEBPACK_IMPORTED_MODULE_8__/* .pathOf */ .XM)(line, '.')];
        const isFromRoot = near !== undefined && far !== undefined && !checkout.has(near) && checkout.has(far);
        const files = follow(line, isFromRoot ? '.' : unit.path);
        return () => files.flatMap(valuesIn);
    });
    const names = checkout.fileNames(unit.path).filter(_accounts_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .isModuleVarFile */ .Yf);
    const automatic = [...names.filter((name) => !(0,_accounts_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .isAutoVarFile */ .hi)(name)), ...names.filter(_accounts_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .isAutoVarFile */ .hi)].map((name) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .childOf */ .GG)(unit.path, name));
    const files = [...automatic, ...varFiles];
    const lines = [...(settings.variables ?? []), ...(0,_engine_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .valuesOfFlag */ .sD)(settings['plan-args'] ?? [], 'var')];
    const variables = (0,_memo_js__WEBPACK_IMPORTED_MODULE_9__/* .once */ .Oo)(() => new Map([...files.flatMap(valuesIn), ...lines.flatMap(pairOf)]));
    // A value such as "../../app" is a path, whichever resource it ends up in.
    const mentions = [
        ...files
            .map(checkout.file)
            .filter(({ text }) => text?.includes('../'))
            .flatMap((file) => (0,_sites_js__WEBPACK_IMPORTED_MODULE_7__/* .sitesInBody */ .K)(checkout.parse(file).body, true)),
        ...lines.flatMap((line) => (0,_sites_js__WEBPACK_IMPORTED_MODULE_7__/* .sitesIn */ .m)((0,_hcl_tree_js__WEBPACK_IMPORTED_MODULE_10__/* .literal */ .eu)(line), true)),
    ];
    for (const site of mentions)
        trace.follow(site, nothingNamed, []);
    return {
        env,
        backend: () => new Map(backend.flatMap((read) => read())),
        variable: (name) => {
            const exported = env(`TF_VAR_${name}`) ?? settings.vars?.[`TF_VAR_${name}`];
            return variables().get(name)?.() ?? (exported === undefined ? undefined : [exported]);
        },
    };
}
function valueOf(placeholder, unit) {
    try {
        return (0,_configure_js__WEBPACK_IMPORTED_MODULE_4__/* .expand */ .fT)(placeholder, unit, process.env);
    }
    catch (error) {
        // The job that plans the unit may have a variable that this one lacks.
        if (error instanceof _refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P_)
            return _values_js__WEBPACK_IMPORTED_MODULE_8__/* .hole */ .fk;
        throw error;
    }
}


/***/ }),

/***/ 69389:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G_: () => (/* binding */ terragruntFileIn),
/* harmony export */   Hq: () => (/* binding */ stackSources),
/* harmony export */   eF: () => (/* binding */ traceTerragrunt)
/* harmony export */ });
/* harmony import */ var _checkout_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68747);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13547);
/* harmony import */ var _evaluate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92078);
/* harmony import */ var _module_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5613);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13376);
/* harmony import */ var _terraform_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(23261);
/* harmony import */ var _terragrunt_config_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(75708);
/* harmony import */ var _terragrunt_dependencies_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(74807);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(22227);









function terragruntFileIn(checkout, directory) {
    return _paths_js__WEBPACK_IMPORTED_MODULE_1__/* .terragruntFiles */ .k3.map((name) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .childOf */ .GG)(directory, name)).find((path) => checkout.has(path));
}
function traceTerragrunt(trace, unit, given) {
    const { checkout, module } = trace.code;
    const file = terragruntFileIn(checkout, unit.path) ?? (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .childOf */ .GG)(unit.path, 'terragrunt.hcl');
    const reading = { trace, origin: unit.path, env: given.env, opened: new Map() };
    const configs = new _terragrunt_config_js__WEBPACK_IMPORTED_MODULE_6__/* .TerragruntConfig */ .F(reading, file, unit.path, []).follow();
    const blocks = (type) => (0,_terragrunt_config_js__WEBPACK_IMPORTED_MODULE_6__/* .settingsOf */ .f)(configs, type);
    const inputs = (name) => configs
        .flatMap((config) => (0,_values_js__WEBPACK_IMPORTED_MODULE_8__/* .structuresOf */ .SN)(config.inputs()))
        .findLast((given) => given.has(name))
        ?.get(name)?.();
    const root = {
        workspace: unit.workspace ?? 'default',
        variable: (name) => given.variable(name) ?? inputs(name),
    };
    const own = (0,_terraform_js__WEBPACK_IMPORTED_MODULE_5__/* .traceModules */ .$Q)(trace, { ...root, directory: unit.path, via: [] });
    const sources = (0,_values_js__WEBPACK_IMPORTED_MODULE_8__/* .textsOf */ .CB)(blocks('terraform').get('')?.settings.get('source')?.() ?? []).filter(isLocalSource);
    const roots = sources
        .flatMap((source) => (0,_terraform_js__WEBPACK_IMPORTED_MODULE_5__/* .sourcesOf */ .u0)(trace, source.replace(/\?.*$/, ''), unit.path, []))
        .map((directory) => (0,_terraform_js__WEBPACK_IMPORTED_MODULE_5__/* .traceModules */ .$Q)(trace, { ...root, directory, via: [directory] }));
    Object.assign(unit, (0,_terragrunt_dependencies_js__WEBPACK_IMPORTED_MODULE_7__/* .traceDependencies */ .x$)(trace, configs, [...reading.opened.values()], unit.path));
    if (sources.some((source) => source.startsWith(_values_js__WEBPACK_IMPORTED_MODULE_8__/* .hole */ .fk)))
        trace.unreadable.add(`${file} (the path of its source)`);
    if (unit.path.includes(_checkout_js__WEBPACK_IMPORTED_MODULE_0__/* .generatedStack */ .oe)) {
        const stack = (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .childOf */ .GG)(unit.path.split(_checkout_js__WEBPACK_IMPORTED_MODULE_0__/* .generatedStack */ .oe, 1)[0]?.slice(0, -1) || '.', _paths_js__WEBPACK_IMPORTED_MODULE_1__/* .stackFile */ .tG);
        trace.read(stack, []);
        for (const source of stackSources(trace, stack))
            trace.read(source, [stack]);
    }
    const declared = blocks('remote_state').get('')?.settings;
    trace.isReadByState = declared?.has('disable_dependency_optimization') === false;
    trace.states = () => {
        if (declared) {
            return (0,_values_js__WEBPACK_IMPORTED_MODULE_8__/* .textsOf */ .CB)(declared.get('backend')?.() ?? []).flatMap((type) => (0,_values_js__WEBPACK_IMPORTED_MODULE_8__/* .structuresOf */ .SN)(declared.get('config')?.() ?? []).flatMap((config) => (0,_state_js__WEBPACK_IMPORTED_MODULE_4__/* .addressesOf */ .s)(type, config, [root.workspace], unit.path)));
        }
        const generated = [...blocks('generate').values()]
            .flatMap(({ settings }) => (0,_values_js__WEBPACK_IMPORTED_MODULE_8__/* .textsOf */ .CB)(settings.get('contents')?.() ?? []))
            .map((text) => ({ path: 'generated.tf', text }));
        const { type, body } = (0,_module_js__WEBPACK_IMPORTED_MODULE_3__/* .backendIn */ .Yh)(checkout, generated) ?? {};
        if (type && body)
            return (0,_state_js__WEBPACK_IMPORTED_MODULE_4__/* .addressesOf */ .s)(type, (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_2__/* .evaluateBody */ .ME)(body, own), [root.workspace], unit.path);
        return [own, ...roots]
            .filter(({ directory }) => module(directory).backend())
            .flatMap((names) => (0,_terraform_js__WEBPACK_IMPORTED_MODULE_5__/* .statesOf */ .kY)(module(names.directory), names, given, root.workspace));
    };
}
const isLocalSource = (source) => !/::|:\/\/|^git@|^[\w-]+(\.[\w-]+)+\//.test(source);
/** The local directories that a stack file, and the stacks that it holds, generate units from. */
function stackSources(trace, file, seen = new Set()) {
    if (seen.has(file) || !trace.code.checkout.has(file))
        return [];
    seen.add(file);
    const reading = {
        trace,
        origin: (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .parentOf */ .gN)(file),
        env: () => undefined,
        opened: new Map(),
    };
    const config = new _terragrunt_config_js__WEBPACK_IMPORTED_MODULE_6__/* .TerragruntConfig */ .F(reading, file, (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .parentOf */ .gN)(file), [file]);
    config.follow();
    return config.body.blocks
        .filter(({ type }) => type === 'unit' || type === 'stack')
        .flatMap(({ body }) => (0,_values_js__WEBPACK_IMPORTED_MODULE_8__/* .textsOf */ .CB)((0,_evaluate_js__WEBPACK_IMPORTED_MODULE_2__/* .evaluate */ ._3)(body.attributes.get('source'), config)))
        .filter((source) => isLocalSource(source) && (0,_values_js__WEBPACK_IMPORTED_MODULE_8__/* .isKnown */ .qE)(source))
        .flatMap((source) => (0,_values_js__WEBPACK_IMPORTED_MODULE_8__/* .pathOf */ .XM)(source, (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .parentOf */ .gN)(file)) ?? [])
        .flatMap((path) => [path, ...stackSources(trace, (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .childOf */ .GG)(path, _paths_js__WEBPACK_IMPORTED_MODULE_1__/* .stackFile */ .tG), seen)]);
}


/***/ }),

/***/ 90320:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Vl: () => (/* binding */ assertFewEnough),
  k4: () => (/* binding */ discover),
  Vm: () => (/* binding */ standingFinder)
});

// EXTERNAL MODULE: ./src/refusal.ts
var refusal = __webpack_require__(23791);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(25594);
// EXTERNAL MODULE: ./src/units/wording.ts
var units_wording = __webpack_require__(10991);
// EXTERNAL MODULE: ./src/units/accounts/tree.ts
var tree = __webpack_require__(56286);
;// CONCATENATED MODULE: ./src/units/accounts/discover.ts


/** The modules of the accounts layout, also those that have no directory. */
function modulesIn({ refs }, { layout }, isExcluded) {
    if (layout !== 'accounts')
        return { paths: [], broken: [], warnings: [] };
    const { modules, bare, broken } = refs.list();
    const kept = (names) => names.map(tree/* directoryOf */.jt).filter((path) => !isExcluded(path));
    const overridden = modules.filter((name) => {
        const resolved = refs.resolve(name);
        return 'chain' in resolved && resolved.ref && refs.hasCode(name);
    });
    const warn = (names, message) => kept(names).length > 0 ? [message((0,units_wording/* few */.H)(kept(names)))] : [];
    return {
        paths: kept(modules),
        broken: broken.flatMap(({ name, error }) => kept([name]).map((path) => ({ path, error }))),
        warnings: [
            ...warn(bare, (paths) => `No unit is in ${paths}: there are var files, but no code and no ref to any.`),
            ...warn(overridden, (paths) => `The code in ${paths} is not used, as a .tf-ref takes it from elsewhere. Remove it, or list the module under \`skip_modules\`.`),
        ],
    };
}

// EXTERNAL MODULE: ./src/units/checkout.ts
var units_checkout = __webpack_require__(68747);
// EXTERNAL MODULE: ./src/units/code/terragrunt.ts
var terragrunt = __webpack_require__(69389);
// EXTERNAL MODULE: ./src/units/code/trace.ts
var trace = __webpack_require__(39004);
// EXTERNAL MODULE: ./src/units/paths.ts
var units_paths = __webpack_require__(13547);
// EXTERNAL MODULE: ./src/units/workspaces.ts
var workspaces = __webpack_require__(6693);
;// CONCATENATED MODULE: ./src/units/idle-entries.ts



/**
 * The globs under `units` that match none of `paths`. `declared` has the workspaces that the config gives a
 * directory. Any other directory can get any workspace from the inputs of a run.
 */
function idleEntries(checkout, config, paths, declared) {
    return [...new Set(config.units.map(({ path }) => path))].filter((entry) => {
        if (!(0,units_paths/* isGlob */.fg)(entry) || entry.startsWith('!'))
            return false;
        const { directory, workspace } = (0,workspaces/* splitEntryPath */.u)(checkout, entry);
        // A directory that is named outright and has no code gets a warning of its own.
        if (!(0,units_paths/* isGlob */.fg)(directory) || checkout.has(directory)) {
            if (workspace === undefined || !declared.has(directory))
                return false;
        }
        const [isWhole, isDirectory] = [(0,units_paths/* matcherOf */.Ke)([entry]), (0,units_paths/* matcherOf */.Ke)([directory])];
        return !paths.some((path) => [path, (0,tree/* moduleAt */.cv)(config, path) ?? path].some((name) => isWhole(name) ||
            (declared.get(path)?.some((own) => isWhole(`${name}@${own}`)) ?? isDirectory(name))));
    });
}

// EXTERNAL MODULE: ./src/units/hcl/query.ts
var query = __webpack_require__(34067);
;// CONCATENATED MODULE: ./src/units/recognise.ts




/** The kind of unit that a directory looks like, if any. `templates` are the sources of Terragrunt stacks. */
function kindOf(code, path, standing, templates) {
    const file = (0,terragrunt/* terragruntFileIn */.G_)(code.checkout, path);
    if (!file)
        return standing !== 'unlisted' || code.module(path).backend() ? 'plain' : undefined;
    if (standing === 'named' || path.includes(units_checkout/* generatedStack */.oe))
        return 'terragrunt';
    const { body, errorLine } = code.checkout.parse(code.checkout.file(file));
    const takesStackValues = [...(0,query/* expressionsIn */.l$)(body)].some((part) => part.kind === 'reference' && part.path[0] === 'values');
    if (templates.has(path) || (takesStackValues && !code.checkout.has((0,units_paths/* childOf */.GG)(path, 'terragrunt.values.hcl'))))
        return undefined;
    const canRun = errorLine !== undefined ||
        code.module(path).files.length > 0 ||
        body.attributes.has('include') ||
        body.blocks.some(({ type }) => type === 'include' || type === 'generate') ||
        (0,query/* blocksOf */.SH)(body, 'terraform').some((block) => block.body.attributes.has('source'));
    return canRun ? 'terragrunt' : undefined;
}
/** The other directories that hold the targets of a directory's linked code files. */
function linkedDirectories({ checkout }, path) {
    return checkout
        .fileNames(path)
        .filter(units_paths/* isCodeFile */.KJ)
        .flatMap((name) => checkout.targetOf((0,units_paths/* childOf */.GG)(path, name)) ?? [])
        .map(units_paths/* parentOf */.gN)
        .filter((directory) => directory !== path);
}
const stateBlocks = new Set(['resource', 'module', 'output', 'removed']);
/** Whether a directory that looks like a unit is only a part of others: an included or linked file, or a module. */
function isPart(code, { path, kind }, standing, parts, lenders) {
    if (standing === 'named' || kind === 'accounts')
        return false;
    if (kind === 'terragrunt')
        return parts.has((0,terragrunt/* terragruntFileIn */.G_)(code.checkout, path) ?? '');
    // One that keeps something in a state is a unit, even if others link to its files.
    const keepsNothing = (file) => {
        const { body, errorLine } = code.checkout.parse(file);
        return !errorLine && !body.blocks.some(({ type }) => stateBlocks.has(type));
    };
    if (lenders.has(path) && code.module(path).files.every(keepsNothing))
        return true;
    if (!parts.has(path))
        return false;
    const backend = code.module(path).backend();
    // Modules written for Terragrunt hold an empty backend block for it to fill.
    const isEmpty = backend?.body?.attributes.size === 0 && backend.body.blocks.length === 0;
    return !backend || (isEmpty && standing === 'unlisted');
}

// EXTERNAL MODULE: ./src/units/survey.ts + 1 modules
var survey = __webpack_require__(76703);
;// CONCATENATED MODULE: ./src/units/discover.ts













const mostUnits = 5000;
function standingFinder(checkout, config) {
    const excluded = (0,units_paths/* matcherOf */.Ke)(config.exclude);
    const listed = config.units.map(({ path }) => (0,workspaces/* splitEntryPath */.u)(checkout, path).directory);
    const named = new Set(listed);
    const matched = (0,units_paths/* matcherOf */.Ke)(listed.filter((path) => (0,units_paths/* isGlob */.fg)(path) && !path.startsWith('!')));
    return (path) => {
        if ([path, ...(0,units_paths/* ancestorsOf */.Gw)(path).slice(0, -1)].some(excluded))
            return 'excluded';
        if (named.has(path))
            return 'named';
        if (/\{\{|(^|\/)\.boilerplate(\/|$)/.test(path))
            return 'excluded';
        return matched(path) && !path.split('/').includes('modules') ? 'matched' : 'unlisted';
    };
}
function discover(code, settings) {
    const { checkout } = code;
    const standingOf = standingFinder(checkout, settings.file);
    const workspacesOf = (0,workspaces/* workspaceFinder */.C)(checkout, settings.file);
    const named = settings.file.units
        .map(({ path }) => (0,workspaces/* splitEntryPath */.u)(checkout, path).directory)
        .filter((path) => (!(0,units_paths/* isGlob */.fg)(path) || checkout.has(path)) && !(0,units_paths/* isUnder */.Jo)('..', path) && !path.startsWith('/'));
    const directories = [...new Set([...checkout.tree('.'), ...named])];
    const holdsCode = (path) => checkout.fileNames(path).some(units_paths/* isCodeFile */.KJ) || (0,terragrunt/* terragruntFileIn */.G_)(checkout, path);
    const withCode = directories.filter(holdsCode);
    const stacks = directories
        .filter((path) => checkout.entries(path).has(units_paths/* stackFile */.tG) && standingOf(path) !== 'excluded')
        .map((path) => (0,units_paths/* childOf */.GG)(path, units_paths/* stackFile */.tG));
    const templates = new Set(stacks.flatMap((file) => (0,terragrunt/* stackSources */.Hq)(new trace/* Trace */.C(code), file)));
    const modules = modulesIn(code, settings.file, (path) => standingOf(path) === 'excluded');
    const assembled = new Set(modules.paths);
    const others = withCode.filter((path) => !(0,tree/* isLaidOut */.LF)(settings.file, path) && standingOf(path) !== 'excluded');
    const declared = new Map();
    const places = [...others, ...assembled].flatMap((path) => {
        const kind = assembled.has(path) ? 'accounts' : kindOf(code, path, standingOf(path), templates);
        if (!kind)
            return [];
        const workspaces = workspacesOf(path);
        if (workspaces.length > 0)
            declared.set(path, workspaces);
        return (workspaces.length > 0 ? workspaces : [settings.workspace]).map((workspace) => ({
            path,
            kind,
            workspace,
        }));
    });
    assertFewEnough(places.length);
    for (const { path } of places)
        code.boundaries.add(path);
    const surveyed = places.map((0,survey/* surveyor */.U)(code, settings));
    const parts = new Set(surveyed.flatMap(({ trace, unit }) => [...trace.parts].filter((part) => part !== unit.path)));
    const lenders = new Set(surveyed.flatMap(({ unit }) => linkedDirectories(code, unit.path)));
    const found = surveyed.filter(({ unit }) => !isPart(code, unit, standingOf(unit.path), parts, lenders));
    code.boundaries.clear();
    for (const { unit } of found)
        code.boundaries.add(unit.path);
    const ungenerated = stacks.filter((file) => !templates.has((0,units_paths/* parentOf */.gN)(file)) && !checkout.has((0,units_paths/* childOf */.GG)((0,units_paths/* parentOf */.gN)(file), units_checkout/* generatedStack */.oe)));
    const known = new Set([...assembled, ...modules.broken.map(({ path }) => path)]);
    const warnings = [
        ...modules.warnings,
        ...ungenerated.map((file) => `The units of the Terragrunt stack ${file} are not planned. ${generateStack}`),
        ...[...new Set(named)]
            .filter((path) => !holdsCode(path) && !known.has(path) && !known.has((0,tree/* directoryOf */.jt)(path)))
            .map((path) => `tfseal.yml lists the unit ${(0,wording/* labelOf */.Wy)(path)}, but there is no code there. Correct or remove the entry.`),
        ...checkout.unlisted.map((path) => `The directory ${path} cannot be read, so no unit in it was found.`),
    ];
    const excluded = withCode.filter((path) => standingOf(path) === 'excluded');
    const claimed = [...found.map(({ unit }) => unit.path), ...known, ...excluded];
    const idle = idleEntries(checkout, settings.file, claimed, declared);
    return {
        found,
        broken: modules.broken,
        notes: [
            ...warnings.map((message) => ({ level: 'warning', message })),
            // A warning would say that units may have been missed, and a glob is also left over when its last unit goes.
            ...idle.map((glob) => ({
                level: 'notice',
                message: `The entry \`${glob}\` of \`units\` in tfseal.yml matches no unit, so its settings are not used. Correct or remove it.`,
            })),
        ],
        nothingFound: () => nothingFound(withCode, (path) => standingOf(path) === 'excluded', ungenerated, idle, settings.file),
    };
}
function assertFewEnough(count) {
    if (count <= mostUnits)
        return;
    throw new refusal/* Refusal */.P_('too-large', `There are ${count} units; the limit is ${mostUnits}.`, {
        remedy: 'Leave some out with `exclude`, and give each part of the repository a `config` file of its own.',
    });
}
const generateStack = 'Run `terragrunt stack generate` before tfseal, which then finds them.';
function nothingFound(withCode, isExcluded, stacks, idle, { layout }) {
    const unclaimed = withCode.filter((path) => !isExcluded(path));
    const groups = [
        ['Terragrunt stacks that are not generated', stacks],
        ['Code with no backend, or only used by other code', unclaimed],
        ['Excluded', withCode.filter(isExcluded)],
    ];
    const seen = groups
        .filter(([, paths]) => paths.length > 0)
        .map(([title, paths]) => `${title}: ${(0,units_wording/* few */.H)(paths.map(wording/* labelOf */.Wy), 10)}.`);
    const nothing = 'There is no .tf, .tofu or terragrunt.hcl file here.';
    const entries = idle.length > 0 ? ` These entries of \`units\` match nothing: ${(0,units_wording/* few */.H)(idle)}.` : '';
    return new refusal/* Refusal */.P_('invalid-input', `No unit was found. ${seen.join(' ') || nothing}${entries}`, {
        remedy: stacks.length > 0 ? generateStack : howToFind(layout, unclaimed, withCode.length > 0),
    });
}
function howToFind(layout, unclaimed, hasCode) {
    if (!hasCode)
        return 'Check out the repository first, and run tfseal inside it.';
    if (layout === 'accounts')
        return 'Put each root module in accounts/<account>/<environment>/<module>.';
    const example = unclaimed.find((path) => !path.split('/').includes('modules')) ?? unclaimed[0];
    if (example === undefined)
        return 'Take the root modules out of `exclude` in tfseal.yml.';
    return `Name the root module, as in \`tfseal plan ${/\s/.test(example) ? `"${example}"` : example}\` from the top directory, or with \`working-directory\`. To have it found, add a \`backend\` block, or list it under \`units\` in tfseal.yml.`;
}


/***/ }),

/***/ 83130:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C7: () => (/* binding */ outsideValues),
/* harmony export */   To: () => (/* binding */ givenTo),
/* harmony export */   sr: () => (/* binding */ publicDigest)
/* harmony export */ });
/* harmony import */ var _config_inputs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64389);
/* harmony import */ var _config_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73750);
/* harmony import */ var _engine_arguments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83382);
/* harmony import */ var _job_job_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13160);
/* harmony import */ var _seal_digest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22153);
/* harmony import */ var _secrets_collect_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72179);
/* harmony import */ var _hcl_query_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(34067);







const prefix = 'TF_VAR_';
function exported(source, pairs) {
    return pairs
        .filter(([name]) => name.startsWith(prefix))
        .sort(([a], [b]) => (a < b ? -1 : 1))
        .map(([name, value = '']) => ({ source, name: name.slice(prefix.length), value }));
}
function assigned(source, line) {
    const pair = (0,_config_values_js__WEBPACK_IMPORTED_MODULE_1__/* .splitAssignment */ .ko)(line);
    return pair ? [{ source, name: pair[0], value: pair[1] }] : [];
}
function outsideValues(settings) {
    const { TF_CLI_ARGS: common = '', TF_CLI_ARGS_plan: own = '' } = process.env;
    const args = (0,_engine_arguments_js__WEBPACK_IMPORTED_MODULE_2__/* .joinValues */ .jw)([...(0,_config_inputs_js__WEBPACK_IMPORTED_MODULE_0__/* .splitArguments */ .vj)(`${common} ${own}`), ...(settings['plan-args'] ?? [])]);
    return [
        ...exported('vars', (0,_job_job_js__WEBPACK_IMPORTED_MODULE_3__/* .exportedVars */ ._)(settings)),
        ...exported('env', Object.entries(process.env)),
        ...(settings.variables ?? []).flatMap((line) => assigned('variables', line)),
        ...args.flatMap((arg) => arg.startsWith('-var=') ? assigned('args', arg.slice('-var='.length)) : { source: 'args', value: arg }),
    ];
}
/** What a unit's own `env` takes from the job's. */
function passedOn({ env }) {
    const pairs = Object.entries(env).flatMap(([name, text]) => (text.match(/(?<=\$\{env\.)[\w.-]+(?=\})/g) ?? [])
        .filter((from) => !(0,_secrets_collect_js__WEBPACK_IMPORTED_MODULE_5__/* .isSecretName */ .eh)(from))
        .map((from) => [name, process.env[from]]));
    return exported('unit', pairs);
}
const isSecret = ({ body }) => ['sensitive', 'ephemeral'].some((flag) => body.attributes.has(flag) && String((0,_hcl_query_js__WEBPACK_IMPORTED_MODULE_6__/* .literalOf */ .Zc)(body.attributes.get(flag))) !== 'false');
/** Secrets are left out: the digest is public, and a short-lived token would differ in every run. */
function givenTo(unit, trace, outside) {
    const isAllCodeSeen = unit.kind !== 'terragrunt' && trace.unreadable.size === 0 && !unit.hooks['before-plan']?.length;
    const counted = [...outside, ...passedOn(unit)].filter(({ name }) => {
        if (name === undefined)
            return true;
        if ((0,_secrets_collect_js__WEBPACK_IMPORTED_MODULE_5__/* .isSecretName */ .eh)(name))
            return false;
        const declared = trace.roots.flatMap((module) => module.declarationsOf(name));
        return declared.length > 0 ? !declared.some(isSecret) : !isAllCodeSeen;
    });
    if (counted.length === 0)
        return undefined;
    const digest = (0,_seal_digest_js__WEBPACK_IMPORTED_MODULE_4__/* .sha256Of */ .B)(JSON.stringify([unit.name, counted])).slice(0, 12);
    return { names: [...new Set(counted.flatMap(({ name }) => name ?? []))], digest };
}
/** The plan can show a value to be secret, as in a remote module. With no digest, the unit is planned every time. */
function publicDigest(unit, outside, isHidden) {
    const { given } = unit;
    const holdsSecret = [...outside, ...passedOn(unit)].some(({ name, value }) => (name === undefined || given?.names.includes(name)) && isHidden(value));
    return holdsSecret ? undefined : given?.digest;
}


/***/ }),

/***/ 92354:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nj: () => (/* binding */ unitsOfLeg),
/* harmony export */   PC: () => (/* binding */ legsToApply),
/* harmony export */   _2: () => (/* binding */ splitIntoLegs),
/* harmony export */   ep: () => (/* binding */ isEmptyLeg),
/* harmony export */   y5: () => (/* binding */ emptyLeg)
/* harmony export */ });
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23791);
/* harmony import */ var _memo_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(205);


const mostLegs = 256;
/** GitHub fails on an empty matrix, so "nothing" is a leg without units. */
const emptyLeg = (tag) => ({
    leg: tag ? `none-${tag}` : 'none',
    environment: '',
    units: '',
});
const isEmptyLeg = (leg) => /^none(-[\da-f]+)?$/.test(leg);
const unitsOfLeg = ({ units = '' }) => units.split('\n').filter(Boolean);
/** `tag` ends each leg's name, and keeps apart the legs of two matrices in one run. */
function splitIntoLegs(units, maxUnits, tag) {
    const kinds = new Map();
    for (const unit of units) {
        const key = JSON.stringify([unit.environment?.toLowerCase(), Object.entries(unit.matrix).sort()]);
        (0,_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .addTo */ .DN)(kinds, key, unit);
    }
    if (kinds.size > mostLegs) {
        const cause = `The units have ${kinds.size} combinations of environment and matrix values; a matrix takes ${mostLegs} jobs.`;
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_('too-large', cause, {
            remedy: 'Run one matrix per environment, or narrow it with `units`.',
        });
    }
    const clusters = [...kinds.values()].map(connected);
    let size = maxUnits;
    let legs = clusters.flatMap((groups) => pack(groups, size));
    while (legs.length > mostLegs) {
        size = Math.ceil(size * 1.25);
        legs = clusters.flatMap((groups) => pack(groups, size));
    }
    return legs.map((members, index) => {
        const { environment = '', matrix } = members[0] ?? {};
        const label = environment.replace(/[^\w.-]+/g, '-').slice(0, 60) || 'leg';
        return {
            ...matrix,
            leg: `${label}-${index + 1}-${tag}`,
            environment,
            units: members.map(({ name }) => name).join('\n'),
        };
    });
}
/**
 * The legs that have something to apply, with only the units that are part of the change. Legs that differ in
 * nothing but their units are joined: each apply job costs a place in a concurrency group, and API requests.
 */
function legsToApply(legs, units, maxUnits = Infinity) {
    const statuses = new Map(units.map(({ name, status }) => [name, status]));
    const joined = [];
    for (const leg of legs) {
        const names = unitsOfLeg(leg).filter((name) => statuses.has(name));
        const changes = names.filter((name) => statuses.get(name) === 'changes').length;
        if (changes === 0)
            continue;
        const kind = JSON.stringify(Object.entries({ ...leg, leg: '', units: '' }).sort());
        const roomy = joined.find((other) => other.kind === kind && other.changes + changes <= maxUnits);
        if (roomy)
            Object.assign(roomy, { names: [...roomy.names, ...names], changes: roomy.changes + changes });
        else
            joined.push({ kind, leg, names, changes });
    }
    return joined.map(({ leg, names }) => ({ ...leg, units: names.join('\n') }));
}
/** The groups of units that depend on each other, directly or not. */
function connected(units) {
    const groups = new Map(units.map((unit) => [unit.name, [unit]]));
    for (const { name, dependsOn } of units) {
        for (const upstream of dependsOn) {
            const [into, from] = [groups.get(upstream), groups.get(name)];
            if (!into || !from || into === from)
                continue;
            into.push(...from);
            for (const member of from)
                groups.set(member.name, into);
        }
    }
    return [...new Set(groups.values())];
}
function pack(groups, size) {
    const legs = [];
    for (const group of groups) {
        const roomy = legs.find((leg) => leg.length + group.length <= size);
        if (roomy)
            roomy.push(...group);
        else
            legs.push([...group]);
    }
    return legs;
}


/***/ }),

/***/ 35871:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Id: () => (/* binding */ bridged),
/* harmony export */   Vm: () => (/* binding */ inDependencyOrder),
/* harmony export */   f_: () => (/* binding */ orderedForApply)
/* harmony export */ });
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23791);

/** Dependencies first, and otherwise as given. Dependencies outside the list are passed over. */
function inDependencyOrder(items) {
    const byName = new Map(items.map((item) => [item.name, item]));
    const ordered = new Set();
    const trail = new Set();
    const visit = (item) => {
        if (ordered.has(item))
            return;
        if (trail.has(item.name)) {
            const names = [...trail];
            const cycle = [...names.slice(names.indexOf(item.name)), item.name].join(' → ');
            throw new _refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_('invalid-input', `These units depend on each other: ${cycle}.`, {
                remedy: 'Remove one of these dependencies, or move what they share into a unit of its own.',
            });
        }
        trail.add(item.name);
        for (const name of item.dependsOn) {
            const upstream = byName.get(name);
            if (upstream)
                visit(upstream);
        }
        trail.delete(item.name);
        ordered.add(item);
    };
    items.forEach(visit);
    return [...ordered];
}
/** Adds to each unit's dependencies the nearest ones that count, where only others of `graph` lead to them. */
function bridged(units, graph, counts) {
    const above = new Map(graph.map(({ name, dependsOn }) => [name, dependsOn]));
    return units.map((unit) => {
        const reached = new Set(unit.dependsOn);
        for (const name of reached) {
            if (!counts(name))
                for (const next of above.get(name) ?? [])
                    reached.add(next);
        }
        return { ...unit, dependsOn: [...new Set([...unit.dependsOn, ...[...reached].filter(counts)])] };
    });
}
/** An apply job sees only its environment's units with changes, so those must name each other. */
function orderedForApply(units, graph) {
    const environmentOf = (unit) => unit.environment?.toLowerCase();
    const changing = units.filter(({ status }) => status !== 'no-changes');
    const result = new Map();
    for (const environment of new Set(changing.map(environmentOf))) {
        const own = changing.filter((unit) => environmentOf(unit) === environment);
        const names = new Set([...own, ...changing.filter((unit) => !unit.environment)].map(({ name }) => name));
        // A unit of no environment can be in any job.
        const counted = environment ? names : new Set(changing.map(({ name }) => name));
        for (const unit of bridged(own, graph, (name) => counted.has(name)))
            result.set(unit.name, unit);
    }
    return units.map((unit) => result.get(unit.name) ?? unit);
}


/***/ }),

/***/ 76703:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U: () => (/* binding */ surveyor)
});

// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(14006);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
// EXTERNAL MODULE: ./src/refusal.ts
var refusal = __webpack_require__(23791);
// EXTERNAL MODULE: ./src/units/checkout.ts
var units_checkout = __webpack_require__(68747);
// EXTERNAL MODULE: ./src/units/code/module.ts
var code_module = __webpack_require__(5613);
// EXTERNAL MODULE: ./src/units/code/settings.ts
var code_settings = __webpack_require__(27632);
// EXTERNAL MODULE: ./src/units/code/terraform.ts
var terraform = __webpack_require__(23261);
// EXTERNAL MODULE: ./src/units/paths.ts
var units_paths = __webpack_require__(13547);
// EXTERNAL MODULE: ./src/units/accounts/layers.ts
var accounts_layers = __webpack_require__(37196);
// EXTERNAL MODULE: ./src/units/accounts/tree.ts
var tree = __webpack_require__(56286);
;// CONCATENATED MODULE: ./src/units/accounts/survey.ts








const lockFile = '.terraform.lock.hcl';
/** Works out what the module `name` is made of, fills that into its unit, and follows what it refers to. */
function surveyModule(trace, unit, name, settings) {
    const { checkout, refs } = trace.code;
    const resolved = refs.resolve(name);
    if (resolved instanceof refusal/* Refusal */.P_)
        throw resolved;
    const { chain, ref, consulted } = resolved;
    const hops = chain.slice(1);
    const source = (0,tree/* directoryOf */.jt)(chain.at(-1) ?? name);
    const [code, variables] = [(0,accounts_layers/* codeLayers */.WJ)(checkout, name, source), (0,accounts_layers/* variableLayers */.lR)(checkout, chain)];
    const shared = (0,accounts_layers/* filesOf */.R8)(checkout, code);
    const varFiles = (0,accounts_layers/* filesOf */.R8)(checkout, variables);
    const ownLock = [(0,units_paths/* childOf */.GG)(unit.path, lockFile)].filter((path) => ref && checkout.has(path));
    // Beside the source, so that every relative path in its code means what it means there.
    const label = [...name.split('/'), ...(unit.workspace ? [encodeURIComponent(unit.workspace)] : [])];
    const directory = (0,units_paths/* childOf */.GG)((0,units_paths/* parentOf */.gN)(source), units_checkout/* workDirectoryPrefix */.dt + label.join('+'));
    unit.assembly = { directory, source, files: [...shared, ...ownLock] };
    unit.ref = ref && { mode: ref.mode, file: ref.file, chain };
    unit.varFiles.unshift(...varFiles);
    trace.read(source, hops, true);
    for (const path of [...shared, ...varFiles, ...consulted])
        trace.read(path, []);
    trace.layers.push(...code, ...variables);
    trace.after.push(...refs.before(name).map(tree/* directoryOf */.jt));
    const given = (0,code_settings/* traceSettings */.$)(trace, unit, settings);
    const workspace = unit.workspace ?? given.env('TF_WORKSPACE') ?? 'default';
    const root = new code_module/* Module */.nV(checkout, source, shared);
    const names = (0,terraform/* traceModules */.$Q)(trace, { directory: source, workspace, via: hops, variable: given.variable }, root);
    trace.states = () => (0,terraform/* statesOf */.kY)(root, { ...names, directory }, given, workspace);
}

// EXTERNAL MODULE: ./src/units/code/terragrunt.ts
var terragrunt = __webpack_require__(69389);
// EXTERNAL MODULE: ./src/units/code/trace.ts
var code_trace = __webpack_require__(39004);
// EXTERNAL MODULE: ./src/units/configure.ts
var configure = __webpack_require__(61367);
// EXTERNAL MODULE: ./src/units/given.ts
var given = __webpack_require__(83130);
// EXTERNAL MODULE: ./src/units/memo.ts
var memo = __webpack_require__(205);
;// CONCATENATED MODULE: ./src/units/survey.ts











function surveyor(code, settings) {
    const build = (0,configure/* unitBuilder */.y7)(settings);
    const entriesOf = (0,configure/* entryFinder */.RV)(settings.file);
    const watched = (0,memo/* memo */.ph)((glob) => pathsMatching(code.checkout, glob));
    const outside = (0,given/* outsideValues */.C7)(settings);
    return (place) => {
        const unit = build(place);
        const trace = new code_trace/* Trace */.C(code);
        trace.read(unit.path, [], true);
        const module = (0,tree/* moduleAt */.cv)(settings.file, unit.path);
        if (module)
            surveyModule(trace, unit, module, settings);
        else if (unit.kind === 'terragrunt')
            (0,terragrunt/* traceTerragrunt */.eF)(trace, unit, (0,code_settings/* traceSettings */.$)(trace, unit, settings));
        else {
            const given = (0,code_settings/* traceSettings */.$)(trace, unit, settings);
            const workspace = unit.workspace ?? given.env('TF_WORKSPACE') ?? 'default';
            const directory = code.checkout.realPath(unit.path);
            const names = (0,terraform/* traceModules */.$Q)(trace, { directory, workspace, via: [], variable: given.variable });
            trace.states = () => (0,terraform/* statesOf */.kY)(code.module(directory), names, given, workspace);
        }
        const watch = (0,configure/* globsFrom */.Yv)(unit.path, entriesOf(unit.path, unit.workspace).flatMap((entry) => entry.watch ?? []));
        const paths = new Set([...trace.reads.keys(), ...watch.flatMap(watched)]);
        unit.reads = [...paths]
            .filter((path) => code.checkout.has(path) && !(0,units_paths/* ancestorsOf */.Gw)(path).some((parent) => paths.has(parent)))
            .sort();
        unit.given = (0,given/* givenTo */.To)(unit, trace, outside);
        return { unit, trace, watch };
    };
}
function pathsMatching(checkout, glob) {
    if (glob.startsWith('!') || (0,units_paths/* isUnder */.Jo)('..', glob))
        return [];
    if (!(0,units_paths/* isGlob */.fg)(glob))
        return [glob];
    const { base, glob: rest } = picomatch_default().scan(glob, { unescape: true });
    if (rest === '**' || rest === '')
        return [base || '.'];
    return checkout.filesUnder(base || '.').filter((0,units_paths/* matcherOf */.Ke)([glob]));
}


/***/ }),

/***/ 6693:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ workspaceFinder),
/* harmony export */   u: () => (/* binding */ splitEntryPath)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23791);
/* harmony import */ var _configure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61367);
/* harmony import */ var _code_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22227);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13547);





/** Splits the `path` of an entry. A directory may have an `@` in its own name. */
function splitEntryPath(checkout, path) {
    const [, directory, workspace] = /^(.*[^/])@([^/@]+)$/.exec(path) ?? [];
    return directory === undefined || checkout.has(path) ? { directory: path } : { directory, workspace };
}
/** Finds the workspaces that `tfseal.yml` gives a directory. None means that it is one unit. */
function workspaceFinder(checkout, config) {
    const entriesOf = (0,_configure_js__WEBPACK_IMPORTED_MODULE_1__/* .entryFinder */ .RV)(config);
    const suffixed = config.units.flatMap(({ path }) => {
        const { directory, workspace } = splitEntryPath(checkout, path);
        return workspace === undefined || (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isGlob */ .fg)(workspace) ? [] : [{ directory, workspace }];
    });
    const mentioned = [
        ...suffixed.map(({ workspace }) => workspace),
        ...config.units.flatMap((entry) => entry.workspaces ?? []).filter((name) => !(0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isGlob */ .fg)(name)),
    ];
    return (path) => {
        const entries = entriesOf(path);
        const listed = entries.flatMap((entry) => entry.workspaces ?? []);
        const names = [
            ...listed.filter((name) => !(0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isGlob */ .fg)(name)),
            ...suffixed.filter(({ directory }) => directory === path).map(({ workspace }) => workspace),
        ];
        const negated = listed.filter((name) => name.startsWith('!'));
        const varFiles = entries.flatMap((entry) => entry['var-files'] ?? []);
        for (const glob of listed.filter((name) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isGlob */ .fg)(name) && !negated.includes(name))) {
            const known = [...new Set([...namesOfVarFiles(checkout, path, varFiles), ...mentioned])];
            const matched = known.filter((0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .matcherOf */ .Ke)([glob]));
            if (matched.length === 0)
                throw noWorkspace(path, glob, known);
            names.push(...matched);
        }
        const isLeftOut = (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .matcherOf */ .Ke)(negated.map((name) => name.slice(1)));
        return [...new Set(names)].filter((name) => !isLeftOut(name));
    };
}
/** The names that `${workspace}` can take in the unit's var files, or else the names of those it holds. */
function namesOfVarFiles(checkout, path, varFiles) {
    const placeholder = '${workspace}';
    const patterns = varFiles.filter((file) => file.includes(placeholder));
    if (patterns.length === 0) {
        return checkout
            .filesUnder(path)
            .filter((file) => !varFiles.some((shared) => (0,_code_values_js__WEBPACK_IMPORTED_MODULE_2__/* .pathOf */ .XM)(shared, path) === file))
            .flatMap((file) => /^(?!terraform\.)(.+)(?<!\.auto)\.tfvars(\.json)?$/.exec((0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(file))?.[1] ?? []);
    }
    return patterns.flatMap((pattern) => {
        const glob = (0,_code_values_js__WEBPACK_IMPORTED_MODULE_2__/* .pathOf */ .XM)(pattern.replaceAll(placeholder, '*'), path);
        if (glob === undefined)
            return [];
        const matcher = picomatch__WEBPACK_IMPORTED_MODULE_4___default().makeRe(glob, { capture: true, dot: true });
        const base = (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .parentOf */ .gN)(glob.slice(0, glob.indexOf('*') + 1));
        return checkout.filesUnder(base).flatMap((file) => matcher.exec(file)?.[1] ?? []);
    });
}
function noWorkspace(path, glob, known) {
    const seen = known.length > 0 ? `only ${known.join(', ')}` : 'no name';
    return new _refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_('invalid-input', `The workspaces \`${glob}\` of ${path} match nothing: its var files and tfseal.yml give ${seen}.`, {
        remedy: 'List the workspaces by name, or add a NAME.tfvars for each. The backend is not asked for them.',
    });
}


/***/ })

};
