import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { git } from '../support/git.js';
import { chooseIn } from '../support/job.js';

export const backend = (key) =>
  `terraform {\n  backend "s3" {\n    bucket = "states"\n    key = "${key}"\n  }\n}\n`;
export const call = (source, body = '') => `module "m" {\n  source = "${source}"\n${body}\n}\n`;
export const resource = (input) => `resource "terraform_data" "r" {\n  input = ${input}\n}\n`;
export const remoteState = (type, config, more = '') =>
  `data "terraform_remote_state" "up" {\n  backend = "${type}"\n  config = ${config}\n${more}\n}\n`;
export const units = (...paths) =>
  Object.fromEntries(paths.map((path) => [`${path}/main.tf`, backend(path)]));
export const namesOf = (list) => list.map(({ name }) => name);
export const messagesOf = ({ notes }) => notes.map(({ message }) => message).join('\n');
export const since = (base, more) => ({ kind: 'since', base, skippable: false, proposal: true, ...more });

export function directory(files = {}) {
  const root = mkdtempSync(join(tmpdir(), 'tfseal-units-'));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const self = {
    root,
    git: (...args) => git(root, ...args),
    /** `null` deletes, and `{ link }` makes a symbolic link. */
    write(changes) {
      for (const [name, content] of Object.entries(changes)) {
        const path = join(root, name);
        rmSync(path, { recursive: true, force: true });
        if (content === null) continue;
        mkdirSync(dirname(path), { recursive: true });
        if (typeof content === 'string') writeFileSync(path, content);
        else symlinkSync(content.link, path);
      }
    },
    commit(changes = {}, subject = 'Change') {
      self.write(changes);
      self.git('add', '--all');
      self.git('commit', '--quiet', '--allow-empty', '--message', subject);
      return self.git('rev-parse', 'HEAD');
    },
    choose: (scope = { kind: 'all', reason: 'asked for' }, inputs, options) =>
      chooseIn(root, scope, inputs, options),
    /** The units that some uncommitted changes select. The changes are then undone. */
    async selectedBy(changes) {
      self.write(changes);
      self.git('add', '--all');
      const { selected } = await self.choose(since('HEAD'));
      self.git('reset', '--quiet', '--hard');
      self.git('clean', '--quiet', '--force', '-d');
      return namesOf(selected);
    },
    clone(...options) {
      const copy = directory();
      copy.git('clone', '--quiet', ...options, `file://${root}`, '.');
      return copy;
    },
  };
  self.write(files);
  return self;
}

export function repository(files) {
  const repo = directory();
  repo.git('init', '--quiet', '--initial-branch=main');
  return Object.assign(repo, { first: repo.commit(files) });
}
