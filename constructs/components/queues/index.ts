import type { Construct } from 'constructs';
import type { Settings } from '../../../config';
import { ResourceFlavor, WorkloadPriorityClass } from '../../../imports/kueue.x-k8s.io';
import { kueueCrds, localQueueCrd } from '../../crds';
import { Component } from '../../patterns/component';
import type { INamespace } from '../../patterns/references';
import { allow, apiGroup, read } from '../../patterns/rules';
import type { KubeflowRoles } from '../kubeflow-roles';
import { Placement } from './placement';
import { LOCAL_QUEUES, Share } from './share';

export interface QueuesProps extends Pick<Settings, 'profiles'> {
  readonly instance: string;
  readonly namespace: INamespace;
  readonly roles: KubeflowRoles;
  readonly queues: NonNullable<Settings['queues']>;
}

const QUEUE = 'kueue.x-k8s.io/queue-name';

/** Where profiles' pods run: on nodes that they share through the cluster's own Kueue, or on a team's own. */
export class Queues extends Component {
  constructor(scope: Construct, id: string, { instance: root, namespace, roles, queues, profiles }: QueuesProps) {
    const usesKueue = Object.keys(queues).length > 0;
    super(scope, id, { name: 'queues', crds: usesKueue ? kueueCrds : [], existing: true });
    const priority = `${root.slice(0, 50)}-notebooks`;
    new Placement(this, 'placement', {
      namespace,
      profiles,
      labels: {
        jobs: { [QUEUE]: LOCAL_QUEUES.jobs },
        notebooks: { [QUEUE]: LOCAL_QUEUES.notebooks, 'kueue.x-k8s.io/priority-class': priority },
      },
    });
    if (!usesKueue) return;

    new WorkloadPriorityClass(this, 'priority', {
      metadata: { name: priority },
      // Above any PriorityClass that an administrator can make.
      value: 1_000_000_001,
      description: 'Notebooks, which give no GPU back.',
    });
    new ResourceFlavor(this, 'any-node', { metadata: { name: root } });
    for (const [name, { nodeSelector, tolerations }] of Object.entries(queues)) {
      new ResourceFlavor(this, `flavor-${name}`, {
        metadata: { name: `${root}.${name}` },
        spec: { nodeLabels: nodeSelector, tolerations: [...tolerations] },
      });
    }
    for (const { name: profile, queues: shares = {} } of profiles) {
      const amounts = Object.entries(shares).map(([name, share]) => [`${root}.${name}`, share]);
      if (amounts.length > 0)
        new Share(this, `share-${profile}`, { root, profile, amounts: Object.fromEntries(amounts) });
    }
    const rules = [allow(read, localQueueCrd, apiGroup(localQueueCrd.group)('workloads'))];
    roles.add(this, { name: 'kubeflow-queues-view', into: ['view'], rules });
  }
}
