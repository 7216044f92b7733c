export interface Note {
  level: 'warning' | 'notice';
  message: string;
  /** A small table that belongs to the note; the first row is its header. */
  table?: string[][];
}

export interface Step {
  text: string;
  command?: string;
}
