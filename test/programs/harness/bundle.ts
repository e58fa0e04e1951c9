import { readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { App } from 'cdk8s';
import { parse, parseAllDocuments } from 'yaml';
import { resolveSettings, type Settings, type SettingsInput } from '../../../config';
import { size } from '../../../config/schema/workloads';
import { Kubeflow } from '../../../constructs/kubeflow';
import type { Credential, Login } from '../../../synth/model/source';
import { writeBundle } from '../../../synth/bundle/write';
import type { Live } from '../../cluster/harness/api';

/** A bundle as the product writes it, read back from its files. */
export class Bundle {
  readonly settings: Settings;
  readonly credentials: readonly Credential[];
  readonly logins: readonly Login[];
  /** In the order of installation. */
  readonly objects: Live[];

  constructor(
    readonly folder: string,
    settings: SettingsInput = {},
    released?: string,
  ) {
    this.settings = resolveSettings({ size: size.optional().parse(process.env.KUBEFLOW_SIZE), ...settings });
    const app = new App({ outdir: folder });
    new Kubeflow(app, 'kubeflow', { settings: this.settings });
    const { source } = writeBundle(app, { outdir: folder });
    this.credentials = source.credentials;
    this.logins = source.summary.logins;
    if (released) {
      rmSync(folder, { recursive: true });
      renameSync(released, folder);
    }
    const manifests = join(folder, 'manifests');
    this.objects = readdirSync(manifests)
      .sort()
      .flatMap((file) => parseAllDocuments(readFileSync(join(manifests, file), 'utf8')))
      .map((document) => document.toJS());
  }

  /** Istio's mesh configuration. */
  get mesh(): Live {
    return parse(this.one('ConfigMap', 'istio-system/istio').data.mesh);
  }

  all(kind: RegExp | string): Live[] {
    return this.objects.filter((object) => (typeof kind === 'string' ? object.kind === kind : kind.test(object.kind)));
  }

  /** `name` is `NAMESPACE/NAME`, or the bare name of a cluster-scoped object. */
  one(kind: RegExp | string, name: string): Live {
    const found = this.all(kind).find((object) => nameOf(object) === name);
    if (!found) throw new Error(`The bundle has no ${kind} ${name}.`);
    return found;
  }
}

export const WORKLOAD = /^(Deployment|StatefulSet|DaemonSet)$/;

export function nameOf({ metadata: { namespace, name } }: Live): string {
  return namespace ? `${namespace}/${name}` : name;
}
