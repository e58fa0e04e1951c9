import { Construct } from 'constructs';
import type { Settings } from '../../../config';
import type { Labels } from '../../../synth/model/source';
import { trainJobCrd } from '../../crds';
import { images } from '../../images';
import { SelfSignedIssuer } from '../../patterns/certificate';
import { intOrString } from '../../patterns/container';
import { profileLabel } from '../../patterns/labels';
import { PythonCode } from '../../patterns/python';
import type { INamespace } from '../../patterns/references';
import { core } from '../../patterns/rules';
import { AdmissionWebhook, created } from '../../patterns/webhook';
import { Workload } from '../../patterns/workload';

export interface PlacementProps {
  readonly namespace: INamespace;
  readonly profiles: Settings['profiles'];
  /** What sends each kind of work to its queue. */
  readonly labels: Readonly<Record<'jobs' | 'notebooks', Labels>>;
}

const PORT = 8443;
const CERTIFICATE = '/certificate';

/** By resource, whether the profile has more than none of it in some queue. */
function sharesOf({ queues = {} }: Settings['profiles'][number]): Record<string, boolean> {
  const amounts = Object.values(queues).flatMap((share) => Object.entries(share));
  const has = (name: string): boolean => amounts.some(([other, amount]) => other === name && amount > 0);
  return Object.fromEntries(amounts.map(([name]) => [name, has(name)]));
}

/** Kubernetes 1.30 has no policy that changes an object, and a PodDefault cannot select by what a pod asks for. */
export class Placement extends Construct {
  constructor(scope: Construct, id: string, { namespace, profiles, labels }: PlacementProps) {
    super(scope, id);
    const name = 'kubeflow-placement';
    const resources = [...new Set(profiles.flatMap((profile) => Object.keys(sharesOf(profile))))];
    const placed = profiles.filter(({ queues, scheduling }) => queues ?? scheduling);

    const code = new PythonCode(this, 'code', {
      name,
      namespace,
      folder: __dirname,
      files: ['placement.py'],
      settings: () => ({
        address: ['', PORT],
        certificate: CERTIFICATE,
        resources,
        labels,
        profiles: Object.fromEntries(
          placed.map((it) => [it.name, { shares: sharesOf(it), scheduling: it.scheduling }]),
        ),
      }),
    });
    const server = new Workload(this, 'server', {
      name,
      namespace,
      mesh: false, // the API server calls it directly
      pod: { automountServiceAccountToken: false },
      container: {
        name: 'placement',
        image: images.python,
        ...code.container,
        ports: { https: PORT },
        readinessProbe: { tcpSocket: { port: intOrString(PORT) }, periodSeconds: 2 },
      },
    });

    // No other pod waits for it.
    const scheduled = JSON.stringify(profiles.filter(({ scheduling }) => scheduling).map((it) => it.name));
    const asking = `(object.spec.containers + object.spec.?initContainers.orValue([])).exists(c, c.?resources.?limits.orValue({}).exists(name, name in ${JSON.stringify(resources)}))`;
    const pods = {
      name: 'pods.placement.kubeflow.org',
      rules: [created('v1', core('pods'))],
      matchConditions: [{ name: 'placed', expression: `request.namespace in ${scheduled} || ${asking}` }],
    };
    // Kueue then admits all of a job's nodes at once.
    const jobs = { name: 'trainjobs.placement.kubeflow.org', rules: [created('v1alpha1', trainJobCrd)] };
    new AdmissionWebhook(this, 'webhook', {
      backend: server,
      service: server.expose({ ports: [{ name: 'https', port: 443, targetPort: PORT }] }),
      networkPolicy: {},
      certificate: {
        name,
        issuer: new SelfSignedIssuer(this, 'issuer', { name, namespace }),
        secretName: name,
        mountPath: CERTIFICATE,
      },
      defaults: { namespaceSelector: { matchLabels: profileLabel } },
      // Webhooks run in the order of these names, and Kueue's must see the label.
    }).mutate({ name: `0-${name}`, webhooks: resources.length > 0 ? [pods, jobs] : [pods] });
  }
}
