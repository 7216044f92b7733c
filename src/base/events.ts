import type { WayOut } from './way-out.js';

export interface Note {
  level: 'warning' | 'notice';
  message: string;
  /** A small table that belongs to the note; the first row is its header. */
  table?: string[][];
  way?: WayOut;
}

export interface Step {
  text: string;
  command?: string;
  /** Set if a sealed plan waits for a person. `what` ends "It waits for …". */
  awaits?: { environment?: string; what: string };
  way?: WayOut;
}

/** What any flow may have to say. */
export type CommonEvent =
  | { kind: 'subject'; environment?: string; commit?: string }
  | { kind: 'note'; note: Note }
  | { kind: 'next-step'; step: Step };

/** Flows tell what happens as it happens, so that a report has it even if they then fail. */
export type Emit<Event = never> = (event: Event | CommonEvent) => void;

export const noted = (note: Note): CommonEvent => ({ kind: 'note', note });
export const warned = (message: string) => noted({ level: 'warning', message });
export const noticed = (message: string) => noted({ level: 'notice', message });
export const advised = (step: Step): CommonEvent => ({ kind: 'next-step', step });
