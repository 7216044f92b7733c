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

/** What the last mention of a switch says. */
export function isOn(args: readonly string[], name: string): boolean | undefined {
  const last = args.findLast((arg) => arg === `-${name}` || arg.startsWith(`-${name}=`));
  return last === undefined ? undefined : !/=(0|f|false)$/i.test(last);
}

export function modeOf(args: readonly string[]): PlanMode {
  return {
    destroy: isOn(args, 'destroy') ?? false,
    refreshOnly: isOn(args, 'refresh-only') ?? false,
    unrefreshed: isOn(args, 'refresh') === false,
    limits: args.filter((arg) => /^-((target|exclude)(-file)?|invoke)=/.test(arg)),
  };
}
