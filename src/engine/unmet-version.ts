import { type FailureCode, Refusal } from '../base/refusal.js';
import { labelOf } from '../base/wording.js';

/** The refusal for an engine that says that it does not meet a `required_version`. */
export function unmetVersion(unit: string, detail: string, code: FailureCode): Refusal | undefined {
  const flat = detail.replace(/\s+/g, ' ');
  const [, title, installed] =
    /does not support (Terraform|OpenTofu) version (\S+?)\.(?: |$)/.exec(flat) ?? [];
  if (!title || !installed) return undefined;
  const quoted = [...flat.matchAll(/required_version"? ?[=:] ?"([^"]+)"/g)].map(
    ([, text = '']) => `\`${text}\``,
  );
  const wanted = quoted.length > 0 ? [...new Set(quoted)].join(' and ') : 'of another version';
  const cause = `${labelOf(unit)} requires ${title} ${wanted}, and this job runs ${installed}.`;
  // The plan was made with a version that meets it.
  if (code === 'apply-failed') {
    return new Refusal('wrong-context', cause, {
      remedy: "Install the version that made the plan; the plan's `engine-version` output has it.",
      detail,
    });
  }
  return new Refusal(code, cause, {
    remedy:
      'Install a version that meets it, or change `required_version`. Where units need different versions, use a version manager, or run a matrix and give the set-up action `matrix.engine-version`.',
    detail,
  });
}
