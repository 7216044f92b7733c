import type { Outcome } from '../outcome.js';
import { fence } from './escape.js';
import { fixed, paragraphs, type Section } from './section.js';

// Past these sizes the picture is harder to read than the table.
const maxUnits = 30;
const maxEdges = 60;
const maxLabel = 60;

/** Units that are drawn as one box, under the name of the first. */
interface Box {
  name: string;
  others: number;
  dependsOn: string[];
}

/** Only the order among units that have something to do matters, also where an unchanged one lies between them. */
export function dependencyGraph({ command, units }: Outcome): Section {
  if (command === 'drift') return fixed(undefined);
  const byName = new Map(units.map((unit) => [unit.name, unit]));
  const boxes = units
    .filter(({ status }) => status !== 'no-changes')
    .map(({ name, dependsOn }) => {
      const reached = new Set(dependsOn);
      const changing: string[] = [];
      for (const upstream of reached) {
        const unit = byName.get(upstream);
        if (unit?.status === 'no-changes') for (const further of unit.dependsOn) reached.add(further);
        else if (unit) changing.push(upstream);
      }
      return { name, others: 0, dependsOn: changing };
    });
  const graph = draw(boxes) ?? draw(joinLeaves(boxes));
  return fixed(graph && paragraphs('### Order', graph));
}

/** Hundreds of units on a few shared ones still make a small picture. */
function joinLeaves(boxes: Box[]): Box[] {
  const upstreams = new Set(boxes.flatMap(({ dependsOn }) => dependsOn));
  const joined = new Map<string, Box>();
  for (const box of boxes) {
    const key = JSON.stringify(upstreams.has(box.name) ? box.name : box.dependsOn.toSorted());
    const first = joined.get(key);
    joined.set(key, first ? { ...first, others: first.others + 1 } : box);
  }
  return [...joined.values()];
}

function draw(boxes: Box[]): string | undefined {
  const ids = new Map(boxes.map(({ name }, index) => [name, `u${index}`]));
  const edges = boxes.flatMap(({ name, dependsOn }) => dependsOn.map((upstream) => [upstream, name]));
  const linked = new Set(edges.flat());
  if (edges.length === 0 || edges.length > maxEdges || linked.size > maxUnits) return undefined;
  const nodes = boxes.flatMap(({ name, others }, index) =>
    linked.has(name) ? `  u${index}["${label(name)}${others > 0 ? ` and ${others} more` : ''}"]` : [],
  );
  const arrows = edges.map((edge) => `  ${edge.map((name) => ids.get(name)).join(' --> ')}`);
  return fence(['flowchart LR', ...nodes, ...arrows].join('\n'), 'mermaid');
}

/** Mermaid reads HTML, Markdown and directives in labels, so all but the plainest characters become entities. */
function label(name: string): string {
  const characters = Array.from(name);
  const shown = characters.length > maxLabel ? ['…', ...characters.slice(-maxLabel)] : characters;
  return shown
    .map((character) => (/[\p{L}\p{N}/.…-]/u.test(character) ? character : entity(character)))
    .join('');
}

const entity = (character: string) => (/[ -~]/.test(character) ? `#${character.charCodeAt(0)};` : '?');
