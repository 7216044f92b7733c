const levels = { none: 0, read: 1, write: 2 };
const scopes = 'actions checks contents deployments issues packages pull-requests statuses'.split(' ');

/** What a new repository gives to a workflow that says nothing. */
export const defaultPermissions = { contents: 'read', packages: 'read' };

export function permissionsOf(job, workflow, inherited) {
  const given = job.permissions ?? workflow.permissions ?? inherited;
  if (typeof given === 'object') return given;
  const all = Object.fromEntries(scopes.map((scope) => [scope, given.replace('-all', '')]));
  return given === 'write-all' ? { ...all, 'id-token': 'write' } : all;
}

/** GitHub checks every call before a run starts, whatever the jobs' conditions say. */
export function checkCalls(workflow, load, inherited = defaultPermissions) {
  for (const [id, caller] of Object.entries(workflow.jobs).filter(([, { uses }]) => uses)) {
    const called = load(caller.uses);
    const allowed = permissionsOf(caller, workflow, inherited);
    const refuse = (why) => {
      throw new Error(`GitHub would not start the run: the job ${id} calls ${caller.uses}, ${why}.`);
    };
    if (called.on?.workflow_call === undefined) refuse('which has no workflow_call');
    for (const [kind, given] of Object.entries({ inputs: caller.with, secrets: caller.secrets })) {
      if (given === 'inherit') continue;
      const declared = called.on.workflow_call?.[kind] ?? {};
      for (const name of Object.keys(given ?? {})) if (!(name in declared)) refuse(`which lacks ${name}`);
      for (const name of Object.keys(declared)) {
        if (declared[name]?.required && !(name in (given ?? {}))) refuse(`which requires ${name}`);
      }
    }
    for (const [name, job] of Object.entries(called.jobs)) {
      for (const [scope, level] of Object.entries(permissionsOf(job, called, allowed))) {
        const most = allowed[scope] ?? 'none';
        if (levels[level] > levels[most])
          refuse(`whose job ${name} asks for ${scope}: ${level}, not ${most}`);
      }
    }
    checkCalls(called, load, allowed);
  }
}

/** The `inputs` of a called workflow. Anything becomes a string, but nothing else becomes a boolean. */
export function inputsOf(called, given = {}) {
  const entries = Object.entries(called.on.workflow_call?.inputs ?? {}).map(([name, input]) => {
    const empty = { boolean: false, number: 0, string: '' }[input.type];
    const value = name in given ? given[name] : (input.default ?? empty);
    if (input.type === 'string') return [name, String(value ?? '')];
    if (typeof value === input.type) return [name, value];
    throw new Error(
      `GitHub would fail the run: the ${input.type} input ${name} is ${JSON.stringify(value)}.`,
    );
  });
  return Object.fromEntries(entries);
}

/**
 * The secrets of a job. A called workflow has only the names that it was `passed`, also of those in the
 * job's environment, whose values win.
 */
export function secretsOf(github, { passed, secrets }, environment) {
  const outside = github.secretsFor();
  const own = Object.entries(github.secretsFor(environment)).filter(
    ([name, value]) => outside[name] !== value,
  );
  const visible = own.filter(([name]) => !passed || passed.includes(name));
  return { ...(secrets ?? outside), ...Object.fromEntries(visible) };
}
