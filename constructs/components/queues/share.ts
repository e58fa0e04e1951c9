import { Construct } from 'constructs';
import { k8s } from '../../../imports/k8s';
import { ClusterQueue, Cohort, type CohortSpecResourceGroups, LocalQueue } from '../../../imports/kueue.x-k8s.io';

/** The names of a profile's two LocalQueues. */
export const LOCAL_QUEUES = { jobs: 'kf-jobs', notebooks: 'kf-notebooks' };

export interface ShareProps {
  /** The cohort of all profiles. The flavor of this name is that of any node. */
  readonly root: string;
  readonly profile: string;
  /** By flavor and resource. */
  readonly amounts: Readonly<Record<string, Readonly<Record<string, number>>>>;
}

/** Kueue admits nothing that asks for a resource which its queue does not name. */
const UNCOUNTED = ['cpu', 'memory', 'ephemeral-storage', 'hugepages-2Mi', 'hugepages-1Gi'];

type Quota = Partial<Record<'nominalQuota' | 'borrowingLimit', k8s.Quantity>>;

/**
 * A profile's share belongs to a cohort, from which its two queues borrow. Kueue evicts from a cohort only while that is
 * above its share, and notebooks last. Their queue may borrow no more than the share, so it never gets to them.
 */
export class Share extends Construct {
  constructor(scope: Construct, id: string, { root, profile, amounts }: ShareProps) {
    super(scope, id);
    const cohortName = `${root}.${profile}`;
    const coveredResources = [...new Set(Object.values(amounts).flatMap((share) => Object.keys(share)))];
    const shared = (quota: (share: k8s.Quantity) => Quota): CohortSpecResourceGroups => ({
      coveredResources,
      flavors: Object.entries(amounts).map(([name, share]) => ({
        name,
        resources: coveredResources.map((name) => ({ name, ...quota(k8s.Quantity.fromString(`${share[name] ?? 0}`)) })),
      })),
    });
    const plenty = UNCOUNTED.map((name) => ({
      name,
      nominalQuota: k8s.Quantity.fromString(name === 'cpu' ? '1M' : '1P'),
    }));
    const uncounted = { coveredResources: UNCOUNTED, flavors: [{ name: root, resources: plenty }] };

    new Cohort(this, 'cohort', {
      metadata: { name: cohortName },
      spec: { parentName: root, resourceGroups: [shared((nominalQuota) => ({ nominalQuota }))] },
    });
    for (const [work, name] of Object.entries(LOCAL_QUEUES)) {
      const clusterQueue = `${cohortName}.${work}`;
      const borrowed = shared((share) => ({
        nominalQuota: k8s.Quantity.fromString('0'),
        borrowingLimit: work === 'notebooks' ? share : undefined,
      }));
      new ClusterQueue(this, work, {
        metadata: { name: clusterQueue },
        spec: {
          cohortName,
          namespaceSelector: { matchLabels: { 'kubernetes.io/metadata.name': profile } },
          resourceGroups: [borrowed, uncounted],
          preemption: { reclaimWithinCohort: 'Any' },
        },
      });
      new LocalQueue(this, name, { metadata: { name, namespace: profile }, spec: { clusterQueue } });
    }
  }
}
