/** What a consumer's code tells about a value that it reads. */
export interface Shape {
  kind?: 'string' | 'number' | 'bool' | 'list' | 'map';
  /** By key, or by index in a list. */
  members: Map<string, Shape>;
  /** What holds for every member. */
  item?: Shape;
  /** The attributes and variables that it is given to, which hint at what it is. */
  names: string[];
  length?: number;
  prefix?: string;
  patterns: string[];
  /** One of the values that a validation rule allows. */
  choice?: string;
}

export const anyShape = (): Shape => ({ members: new Map(), names: [], patterns: [] });

export function memberOf(shape: Shape, key: string): Shape {
  shape.kind ??= /^\d+$/.test(key) ? 'list' : 'map';
  const member = shape.members.get(key) ?? anyShape();
  shape.members.set(key, member);
  return member;
}

/** All that is known about one member. */
export function shapeAt(shape: Shape, key: string): Shape {
  const [own, shared] = [shape.members.get(key) ?? anyShape(), shape.item ?? anyShape()];
  return {
    ...shared,
    ...own,
    members: new Map([...shared.members, ...own.members]),
    names: [...own.names, ...shared.names],
    patterns: [...own.patterns, ...shared.patterns],
  };
}

export const isPlural = (name: string) =>
  /[^su]s$|_(list|map)$|_by_/.test(name) && !/(dns|alias)$/.test(name);
