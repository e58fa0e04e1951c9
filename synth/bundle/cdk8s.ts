/** Makes cdk8s's own ways to synthesize give the objects of the bundle, and not the constructs' unfinished ones. */
import { ApiObject, App, Chart, Names } from 'cdk8s';
import type { IConstruct } from 'constructs';
import { formatFinding } from '../checks';
import { constructsLeftAlone } from '../collect';
import { describeOrigin } from '../model/ref';
import type { Manifest, SourceObject } from '../model/source';
import { finishedFiles } from '../output';
import { runPasses } from '../passes';
import { planOf } from '../plan';
import { findingsIn } from './build';
import { printNotes } from './notes';
import { sourceOf } from './write';

/** By app, its Kubeflow charts. */
const instances = new WeakMap<IConstruct, readonly Chart[]>();

/** An app is one bundle. If it holds several instances, each is a bundle of its own. */
function rootOf(instance: Chart): IConstruct {
  const app = instance.node.root;
  return instances.get(app)?.length === 1 ? app : instance;
}

/** The bundle's objects in its order. cdk8s refuses no object, so what the checks find is only printed. */
export function bundleObjects(instance: Chart): SourceObject[] {
  const source = runPasses(sourceOf(rootOf(instance)));
  printNotes(source);
  for (const finding of findingsIn(source)) console.warn(formatFinding(finding));
  return finishedFiles(source, planOf(source)).flatMap(({ objects }) => objects);
}

/** An object that is finished, so cdk8s has nothing to resolve in it. */
class FinishedObject extends ApiObject {
  constructor(
    scope: Chart,
    id: string,
    private readonly manifest: Manifest,
  ) {
    super(scope, id, {
      apiVersion: manifest.apiVersion,
      kind: manifest.kind,
      metadata: { name: manifest.metadata.name },
    });
  }

  override toJson(): Manifest {
    return this.manifest;
  }
}

/** An app with the same options, with one chart for the bundle's objects, and a copy of each that is left alone. */
function finishedApp(app: App, instance: Chart): App {
  const { outdir, outputFileExtension, yamlOutputType } = app;
  const recordConstructMetadata = Reflect.get(app, 'recordConstructMetadata') === true;
  const copy = new App({ outdir, outputFileExtension, yamlOutputType, recordConstructMetadata });
  const chart = new Chart(copy, Names.toDnsLabel(instance));
  for (const [index, { manifest, origin }] of bundleObjects(instance).entries()) {
    new FinishedObject(chart, `${describeOrigin(origin)}-${index}`, manifest);
  }
  for (const other of [...constructsLeftAlone(app)].filter((construct) => Chart.isChart(construct))) {
    const own = new Chart(copy, Names.toDnsLabel(other));
    for (const [index, manifest] of other.toJson().entries()) new FinishedObject(own, `${index}`, manifest);
  }
  return copy;
}

/**
 * Has the instance's app synthesize the bundle. cdk8s writes each chart by itself and offers no step that sees them
 * all, which the passes and the order need, so the app's two methods are replaced.
 */
export function synthesizeAsBundle(instance: Chart): void {
  const app = App.of(instance);
  instances.set(app, [...(instances.get(app) ?? []), instance]);
  const finished = (): App => (rootOf(instance) === app ? finishedApp(app, instance) : app);
  app.synth = () => App.prototype.synth.call(finished());
  app.synthYaml = () => App.prototype.synthYaml.call(finished());
}
