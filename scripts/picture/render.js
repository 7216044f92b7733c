import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import MarkdownIt from 'markdown-it';
import which from 'which';

const width = 860;
const tones = { '+': 'added', '-': 'removed', '!': 'changed', '#': 'remark' };
const markdown = new MarkdownIt({ html: true, highlight });

const flags = [
  ...['--headless', '--disable-gpu', '--hide-scrollbars', '--disable-lcd-text', '--no-first-run'],
  // Left alone, Chromium calls its makers at every start.
  ...['--disable-quic', '--disable-background-networking', '--disable-component-update', '--disable-sync'],
  ...['--proxy-server=127.0.0.1:9', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
  // It does not start as root with its sandbox on.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

export function findChromium() {
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  const found = names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  if (found) return found;
  console.error('Chromium is not on PATH. On Debian, install chromium and fonts-noto-color-emoji.');
  process.exit(1);
}

/** Saves a picture of a comment, with its folds as a reader first sees them. */
export function render(chromium, comment, target) {
  const directory = mkdtempSync(join(tmpdir(), 'tfseal-picture-'));
  const page = join(directory, 'comment.html');
  const open = (height, action) => {
    const own = [`--user-data-dir=${join(directory, 'profile')}`, `--window-size=${width},${height}`];
    const args = [...flags, ...own, action, pathToFileURL(page).href];
    return execFileSync(chromium, args, { encoding: 'utf8', stdio: 'pipe', maxBuffer: Infinity });
  };
  try {
    writeFileSync(page, pageOf(comment));
    const [, height] = /<title>(\d+)/.exec(open(600, '--dump-dom'));
    open(height, `--screenshot=${target}`);
  } finally {
    rmSync(directory, { recursive: true, force: true, maxRetries: 3 });
  }
}

function pageOf(comment) {
  return `<!doctype html><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'nonce-height'">
<style>${readFileSync(new URL('comment.css', import.meta.url), 'utf8')}</style>
<main>${markdown.render(comment)}</main>
<script nonce="height">document.title = document.body.offsetHeight</script>`;
}

function highlight(text, language) {
  if (language !== 'diff') return '';
  const lines = text.trimEnd().split('\n');
  return lines
    .map((line) => `<span class="${tones[line[0]] ?? ''}">${markdown.utils.escapeHtml(line)}</span>`)
    .join('\n');
}
