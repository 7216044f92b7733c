import { prose } from './escape.js';

/** Who must still review a pull request, in plain text. */
export interface Needs {
  state: 'success' | 'pending' | 'failure';
  title: string;
  lines: readonly string[];
}

const [opening, closing] = ['<!-- tfseal:needs -->\n', '<!-- /tfseal:needs -->\n'];
// No digest covers the section. It is therefore one quotation, which cannot hide the text that follows it.
const section = new RegExp(`^${opening}(?:>(?!.*<!--).*\\n)*\\n${closing}`, 'm');
const emptySection = `${opening}\n${closing}`;

/** The room that a comment keeps free for the section. */
export const needsLimit = 3000;
const roomForLines = needsLimit - 600;

const icons = { success: '✅', pending: '⏳', failure: '❌' };

/** Makes a place for the section, below the report's heading. */
export const withPlaceForNeeds = (report: string) =>
  report.replace(/\n\n|\n?$/, () => `\n\n${emptySection}\n`);

export const withoutNeeds = (body: string) => body.replace(section, () => emptySection);

export function withNeeds(body: string, { state, title, lines }: Needs): string {
  let room = roomForLines;
  const items = lines.map((line) => `> - ${prose(line)}\n`).filter(({ length }) => (room -= length) >= 0);
  if (items.length < lines.length)
    items.push(`> - And ${lines.length - items.length} more, which show here as these are settled.\n`);
  const text = `> ${icons[state]} **${prose(title)}**\n${items.length > 0 ? '>\n' : ''}${items.join('')}`;
  return body.replaceAll('\r\n', '\n').replace(section, () => `${opening}${text}\n${closing}`);
}
