/** What kind of plan was made. It is read from the final arguments, wherever they came from. */
export interface PlanMode {
  destroy: boolean;
  refreshOnly: boolean;
  unrefreshed: boolean;
  /** `-target` and `-exclude` arguments. */
  limits: string[];
}

export function isWhole(mode: PlanMode): boolean {
  return !mode.destroy && !mode.refreshOnly && mode.limits.length === 0;
}

/** What `-name=value` and `-name value` give, with one dash or two. */
export function valuesOfFlag(args: readonly string[], name: string): string[] {
  const flags = args.map((arg) => arg.replace(/^--/, '-'));
  return flags.flatMap((flag, index) => {
    if (flag === `-${name}`) return args.slice(index + 1, index + 2);
    return flag.startsWith(`-${name}=`) ? [flag.slice(name.length + 2)] : [];
  });
}

export function modeOf(args: readonly string[]): PlanMode {
  const flag = (name: string) => {
    const last = args.findLast((arg) => arg === `-${name}` || arg.startsWith(`-${name}=`));
    return last === undefined ? undefined : !/=(0|f|false)$/i.test(last);
  };
  return {
    destroy: flag('destroy') ?? false,
    refreshOnly: flag('refresh-only') ?? false,
    unrefreshed: flag('refresh') === false,
    limits: args.filter((arg) => /^-((target|exclude)(-file)?|invoke)=/.test(arg)),
  };
}
