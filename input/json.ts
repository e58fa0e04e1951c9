/** The keys and list positions that lead to a value, as in `['profiles', 0, 'owner']`. */
export type Path = readonly (string | number)[];

export type Json = string | number | boolean | null | readonly Json[] | JsonObject;

export interface JsonObject {
  readonly [key: string]: Json | undefined;
}

/** A value that is no list or map. */
export interface Leaf {
  readonly value: string | number | boolean | null;
  readonly key: string | number;
  /** The list or map that has it under that key. */
  readonly holder: object;
  readonly path: Path;
}

export function leavesWhere(data: Json | undefined, test: (leaf: Leaf) => boolean, parent: Path = []): Leaf[] {
  if (typeof data !== 'object' || data === null) return [];
  return Object.entries(data).flatMap(([name, value]: [string, Json | undefined]) => {
    const key = Array.isArray(data) ? Number(name) : name;
    const path = [...parent, key];
    if (value === undefined || (typeof value === 'object' && value !== null)) return leavesWhere(value, test, path);
    const leaf = { value, key, holder: data, path };
    return test(leaf) ? [leaf] : [];
  });
}

/** An integer with more digits than a JavaScript number keeps. */
export function mayBeRounded({ value }: Leaf): boolean {
  return typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER;
}
