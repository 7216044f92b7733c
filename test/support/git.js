import { execFileSync } from 'node:child_process';

/** Keeps the user's own git settings out of every repository that a test makes. */
export const gitEnv = {
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_ALLOW_PROTOCOL: 'file',
  GIT_AUTHOR_NAME: 'Alice',
  GIT_AUTHOR_EMAIL: 'alice@example.com',
  GIT_COMMITTER_NAME: 'Alice',
  GIT_COMMITTER_EMAIL: 'alice@example.com',
};

export const git = (cwd, ...args) => gitAs({}, cwd, ...args);

function identity(role, who) {
  if (!who) return {};
  const email = who === 'web-flow' ? 'noreply@github.com' : who.includes('@') ? who : `${who}@example.com`;
  return { [`GIT_${role}_NAME`]: who.split('@')[0], [`GIT_${role}_EMAIL`]: email };
}

/** `author` and `committer` are logins, or addresses that belong to no account. */
export function gitAs({ author, committer = author, date }, cwd, ...args) {
  const people = { ...identity('AUTHOR', author), ...identity('COMMITTER', committer) };
  const env = { PATH: process.env.PATH, ...gitEnv, ...people, ...(date && { GIT_AUTHOR_DATE: date }) };
  return execFileSync('git', args, { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim();
}

/** The commit that a name stands for, or undefined. */
export function resolveCommit(cwd, name) {
  try {
    return git(cwd, 'rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{commit}`);
  } catch {
    return undefined;
  }
}

/** The commits of a range, oldest first. */
export function commitsIn(cwd, ...range) {
  return git(cwd, 'log', '--reverse', '-z', '--format=%H%n%T%n%P%n%ae%n%ce%n%aI%n%B', ...range)
    .split('\0')
    .filter(Boolean)
    .map((entry) => {
      const [sha, tree, parents, author, committer, date, ...message] = entry.split('\n');
      return {
        sha,
        tree,
        author,
        committer,
        date,
        parents: parents.split(' ').filter(Boolean),
        message: message.join('\n').trim(),
      };
    });
}
