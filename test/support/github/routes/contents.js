import { execFileSync } from 'node:child_process';
import { basename } from 'node:path';
import { git, resolveCommit } from '../../git.js';
import { found, repositoryRoutes } from '../rest.js';

/** Files and directories, answered from the real git repository. */
export function contentRoutes(world) {
  function entriesAt(commit, path) {
    const lines = git(world.gitDir, 'ls-tree', '-lz', commit, '--', path).split('\0').filter(Boolean);
    return lines.map((line) => {
      const [, kind, sha, size, path] = /^\d+ (\w+) (\w+) +(\S+)\t(.*)$/s.exec(line);
      const type = kind === 'tree' ? 'dir' : 'file';
      return { type, sha, size: Number(size) || 0, path, name: basename(path) };
    });
  }

  function content({ params, query }) {
    const commit = found(resolveCommit(world.gitDir, query.ref ?? 'main'));
    const entry = found(entriesAt(commit, params.path)[0]);
    if (entry.type === 'dir') return { body: entriesAt(commit, `${params.path}/`) };
    const bytes = execFileSync('git', ['cat-file', 'blob', entry.sha], { cwd: world.gitDir });
    return { body: { ...entry, encoding: 'base64', content: bytes.toString('base64') } };
  }

  return repositoryRoutes(world, { 'GET /contents/{path}': ['contents=read', content] });
}
