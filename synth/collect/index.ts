import { ApiObject, Chart } from 'cdk8s';
import type { IConstruct } from 'constructs';
import { InputError } from '../../input/errors';
import { componentName } from '../model/component-name';
import { uniqueBy } from '../model/lists';
import { refOf } from '../model/ref';
import {
  DECLARATION,
  type Declaration,
  type LateFile,
  type Manifest,
  type Need,
  type Options,
  type Source,
  type SourceObject,
} from '../model/source';
import { render } from './render';

const DEFAULT_OPTIONS: Options = { name: 'kubeflow', kubernetesVersion: '1.30' };

/** What a construct inherits from those above it. */
interface Scope {
  readonly component?: string;
  readonly lateFile?: LateFile;
}

type Declared = Declaration & { readonly owner: string };

/** Reads a construct tree into plain data, without cdk8s's own synthesis and its slow dependency graph. */
export function collectSource(app: IConstruct): Source {
  validate(app.node.findAll());
  const others = constructsLeftAlone(app);
  const constructs = app.node.findAll().filter((construct) => !others.has(construct));
  // Rendering comes first: a lazy value may declare an image.
  const manifests = new Map<IConstruct, Manifest>(constructs.filter(isApiObject).map((c) => [c, render(c)]));

  const scopes = new Map<IConstruct | undefined, Scope>();
  const objects = new Map<IConstruct, SourceObject>();
  const declared: Declared[] = [];
  for (const construct of constructs) {
    const declarations = declarationsOf(construct);
    const scope = declarations.reduce(narrow, scopes.get(construct.node.scope) ?? {});
    scopes.set(construct, scope);
    const manifest = manifests.get(construct);
    if (!manifest && declarations.length === 0) continue;
    const component = scope.component ?? chartName(construct);
    declared.push(...declarations.map((declaration) => ({ ...declaration, owner: component })));
    if (manifest) objects.set(construct, { manifest, ...scope, component, origin: { construct: construct.node.path } });
  }
  return {
    ...gather(declared),
    objects: [...objects.values()],
    needs: constructs.flatMap((construct) => needsOf(construct, objects)),
  };
}

/** What is in the app, and no part of the bundle. */
export function constructsLeftAlone(app: IConstruct): Set<IConstruct> {
  const tops = app.node.findAll().filter((construct) => declarationsOf(construct).some((d) => 'leftAlone' in d));
  return new Set(tops.flatMap(({ node }) => node.findAll()));
}

function isApiObject(construct: IConstruct): construct is ApiObject {
  return ApiObject.isApiObject(construct);
}

function validate(constructs: readonly IConstruct[]): void {
  const problems = constructs.flatMap(({ node }) => node.validate().map((problem) => `${node.path}: ${problem}`));
  if (problems.length > 0) throw new InputError(problems.join('\n'));
}

function declarationsOf({ node }: IConstruct): Declaration[] {
  return node.metadata.filter(({ type }) => type === DECLARATION).map(({ data }) => data);
}

function narrow(scope: Scope, declaration: Declaration): Scope {
  return 'component' in declaration || 'lateFile' in declaration ? { ...scope, ...declaration } : scope;
}

/** An object outside every component counts as one of its chart's. */
function chartName(construct: IConstruct): string {
  const id = construct.node.scopes.findLast((scope) => Chart.isChart(scope))?.node.id ?? '';
  return componentName(id) || 'chart';
}

function gather(declared: readonly Declared[]): Omit<Source, 'objects' | 'needs'> {
  const [options = DEFAULT_OPTIONS, another] = declared.flatMap((d) => ('options' in d ? [d.options] : []));
  if (another) throw new InputError('The app holds two Kubeflow instances. Give each an App of its own.');
  return {
    options,
    credentials: declared.flatMap((d) => ('credential' in d ? [{ ...d.credential, component: d.owner }] : [])),
    externals: declared.flatMap((d) => ('external' in d ? [d.external] : [])),
    images: uniqueBy(
      declared.flatMap((d) => ('image' in d ? [d.image] : [])),
      ({ source, target }) => `${source} ${target}`,
    ),
    requirements: declared.flatMap((d) => ('requirement' in d ? [d.requirement] : [])),
    summary: {
      address: declared.flatMap((d) => ('address' in d ? [d.address] : [])).at(-1),
      logins: declared.flatMap((d) => ('login' in d ? [d.login] : [])),
    },
    files: declared.flatMap((d) => ('file' in d ? [d.file] : [])),
    templates: declared.flatMap((d) => ('template' in d ? [d.template] : [])),
    notes: declared.flatMap((d) => ('note' in d ? [d.note] : [])),
  };
}

/** A dependency between two constructs holds between every object in the one and every object in the other. */
function needsOf(construct: IConstruct, objects: ReadonlyMap<IConstruct, SourceObject>): Need[] {
  const within = (root: IConstruct, except: IConstruct): SourceObject[] => {
    const nested = except !== root && except.node.scopes.includes(root);
    const skipped = new Set(nested ? except.node.findAll() : []);
    return root.node.findAll().flatMap((child) => (skipped.has(child) ? [] : (objects.get(child) ?? [])));
  };
  return construct.node.dependencies
    .filter((dependency) => dependency !== construct)
    .flatMap((dependency) => {
      const all = within(dependency, construct);
      // Depending on a whole instance does not mean its late files, which follow everything else.
      const early = objects.has(dependency) ? all : all.filter(({ lateFile }) => !lateFile);
      return within(construct, dependency).flatMap(({ manifest, lateFile }) =>
        (lateFile ? all : early).map((target) => ({ object: refOf(manifest), needs: refOf(target.manifest) })),
      );
    });
}
