import { ApiObject, Chart, JsonPatch } from 'cdk8s';
import { Construct } from 'constructs';
import { type Crd, type CrdConversion, crdManifest, crdName } from '../crds/definition';
import { declare, keep, suppliedByUser } from './declare';

export interface ComponentProps {
  /** Names the component's files, and is the value of its label: lower-case letters, digits and dashes. */
  readonly name: string;
  /** CRDs of objects that users make. They outlive an uninstall, because removing one removes its objects. */
  readonly crds?: readonly Crd[];
  /** CRDs whose objects a controller can make again. */
  readonly internalCrds?: readonly Crd[];
  /**
   * The cluster has the component already: its CRDs are required instead of installed.
   * @default false
   */
  readonly existing?: boolean;
}

/** Objects need a chart, so a component that is built directly in an app gets one. */
function chartFor(scope: Construct, id: string): Construct {
  return scope.node.scopes.some((ancestor) => Chart.isChart(ancestor)) ? scope : new Chart(scope, id);
}

/** A part of Kubeflow, ours or your own. It has its own files, and owns every object that exists because of it. */
export abstract class Component extends Construct {
  readonly componentName: string;

  constructor(scope: Construct, id: string, props: ComponentProps) {
    super(chartFor(scope, id), id);
    const { name, crds = [], internalCrds = [], existing = false } = props;
    if (!/^[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?$/.test(name)) {
      throw new Error(
        `${this.node.path}: "${name}" cannot name a component. Use lower-case letters, digits and dashes.`,
      );
    }
    this.componentName = name;
    declare(this, { component: name });

    for (const crd of [...crds, ...internalCrds]) {
      if (existing) {
        const ref = { group: 'apiextensions.k8s.io', kind: 'CustomResourceDefinition', name: crdName(crd) };
        suppliedByUser(this, { ref, purpose: `a part of your own ${name}` });
      } else {
        new CustomResourceDefinition(this, `crd-${crdName(crd)}`, { crd, kept: crds.includes(crd) });
      }
    }
  }
}

export interface CustomResourceDefinitionProps {
  readonly crd: Crd;
  /** It outlives an uninstall. */
  readonly kept: boolean;
  /** @default its versions differ in name only */
  readonly conversion?: CrdConversion;
}

export class CustomResourceDefinition extends ApiObject {
  readonly crd: Crd;
  readonly kept: boolean;

  constructor(scope: Construct, id: string, { crd, kept, conversion }: CustomResourceDefinitionProps) {
    const manifest = crdManifest(crd, conversion);
    const annotations = { ...manifest.metadata?.annotations, ...(kept && keep) };
    const { versions, ...spec } = manifest.spec;
    super(scope, id, { ...manifest, metadata: { ...manifest.metadata, annotations }, spec });
    this.crd = crd;
    this.kept = kept;
    // cdk8s would search the schemas, which are most of the bundle, for lazy values. It does not search a patch.
    this.addJsonPatch(JsonPatch.add('/spec/versions', versions));
  }
}
