import { join } from 'node:path';
import { root, tools } from '../../scripts/setup/layout.js';
import { blocksOf } from '../unit/doc-samples.js';
import { describe, expect, test } from './fixture.js';
import { nodeFlags } from './runner/environment.js';

// `gh` gives the reader's token. It prints any other call as `gh ARGUMENTS`, and then what was piped into it.
const prelude = `set -eo pipefail
tfseal() { "$GUIDE_NODE" $GUIDE_FLAGS "$GUIDE_CLI" "$@"; }
gh() { if [ "$*" = "auth token" ]; then echo "$GUIDE_TOKEN"; else echo "gh $*"; cat; fi; }
`;

/** The tests of a page, and a last one that fails if they left out one of its `tfseal` commands. */
export function describeGuide(path, define) {
  describe(path, { concurrent: false }, () => {
    const page = new Guide(path);
    define(page);
    test('every tfseal command of the page was run', () => expect(page.notRun()).toEqual([]));
  });
}

class Guide {
  #commands;

  constructor(path) {
    this.path = path;
    this.#commands = blocksOf(path, 'sh')
      .flatMap((block) => block.replaceAll('\\\n', '').split('\n'))
      .map((line) => ({ text: line.replace(/(^|\s)#.*/, '').trim(), wasRun: false }))
      .filter(({ text }) => text);
  }

  /** The one fenced block in `language` that holds `text`. */
  block(language, text = '') {
    const found = blocksOf(this.path, language).filter((block) => block.includes(text));
    if (found.length !== 1) throw new Error(`${this.path} has ${found.length} such blocks: ${text}`);
    return found[0];
  }

  /** The command that is `text`, or else the only one that holds it, with the words in `fill` replaced. */
  command(text, fill) {
    return filled(this.#find(text), fill);
  }

  #find(text) {
    const all = [...new Set(this.#commands.map((command) => command.text))];
    const found = all.includes(text) ? [text] : all.filter((each) => each.includes(text));
    if (found.length !== 1) throw new Error(`${this.path} has ${found.length} such commands: ${text}`);
    return found[0];
  }

  /** Runs one command, or a list of them in one shell, in the author's tree and as `user`. */
  async run(repo, texts, { fill, user = 'bob', env, ...options } = {}) {
    const { github } = repo;
    const lines = [texts].flat().map((text) => this.#find(text));
    for (const command of this.#commands) command.wasRun ||= lines.includes(command.text);
    const result = await repo.engine(['-c', prelude + filled(lines.join('\n'), fill)], {
      ...options,
      tool: 'bash',
      check: false,
      env: {
        GUIDE_NODE: tools.node,
        GUIDE_FLAGS: nodeFlags.join(' '),
        GUIDE_CLI: join(root, 'dist', 'cli.js'),
        GUIDE_TOKEN: github.personalToken(user),
        GITHUB_API_URL: github.url,
        GITHUB_SERVER_URL: github.serverUrl,
        GITHUB_REPOSITORY: github.repository,
        ...env,
      },
    });
    repo.results.push(result);
    return result;
  }

  notRun() {
    return this.#commands
      .filter(({ text, wasRun }) => !wasRun && /(^|[\s(])tfseal /.test(text))
      .map(({ text }) => text);
  }
}

function filled(text, fill) {
  const words = { OWNER: 'acme', REPO: 'infra', ...fill };
  return text.replace(/\w+/g, (word) => (Object.hasOwn(words, word) ? words[word] : word));
}
