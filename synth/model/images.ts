/** Images' names, and where an installation pulls them from. */

export interface Image {
  readonly source: string;
  /** What the bundle says instead, after a mirror or an override. Otherwise equal to `source`. */
  readonly target: string;
  /** The program that it holds, and the last day or month of its fixes, as `2026-12-17` or `2026-12`. */
  readonly support?: { readonly of: string; readonly ends: string };
}

/** Reads a name such as `ghcr.io/mlflow/mlflow:v3.1.0`. A digest wins over a tag beside it, as in a container runtime. */
export function partsOfImage(name: string): { repository: string; suffix: string } {
  const [, repository = name, tag = ':latest', digest] = /^(.+?)(:[\w.-]+)?(@.+)?$/.exec(name) ?? [];
  return { repository, suffix: digest ?? tag };
}

/** Splits a repository as container runtimes do, so that `mysql` equals `docker.io/library/mysql`. */
function locate(repository: string): { registry: string; path: string } {
  const [, registry = 'docker.io', path = repository] = /^([^/]*[.:][^/]*|localhost)\/(.*)$/.exec(repository) ?? [];
  return { registry, path: registry === 'docker.io' && !path.includes('/') ? `library/${path}` : path };
}

export function isImageOf(repository: string, name: string): boolean {
  const [a, b] = [locate(repository), locate(partsOfImage(name).repository)];
  return a.registry === b.registry && a.path === b.path;
}

export function mirrored(name: string, mirror: string | undefined): Image {
  const { repository, suffix } = partsOfImage(name);
  const isElsewhere = mirror !== undefined && !repository.startsWith(`${mirror}/`);
  return {
    source: repository + suffix,
    target: (isElsewhere ? `${mirror}/${locate(repository).path}` : repository) + suffix,
  };
}
