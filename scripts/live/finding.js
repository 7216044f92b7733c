export const judged = (holds, seen) => ({ result: holds ? 'held' : 'did not hold', seen, fails: !holds });

/** This run was not meant to try it. */
export const leftOut = (reason) => ({ result: 'not tried', seen: reason, fails: false });

/** This run was meant to try it, and could not. */
export const couldNotLook = (reason) => ({ result: 'not tried', seen: reason, fails: true });
