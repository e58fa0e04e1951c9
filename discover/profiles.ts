/** Profiles, with their owners, contributors, quotas and roles in the cloud. */
import { ROLES } from '../config/schema/profiles';
import { objectAt, objectsAt, textAt } from '../synth/model/json';
import { uniqueBy } from '../synth/model/lists';
import type { Cluster, Draft } from './cluster';

/** The profile controller makes these in every namespace. */
const OF_CONTROLLER = ['namespaceAdmin', 'default-editor', 'default-viewer'];

/** Kubeflow knows a contributor by the annotation `user`. Another binding opens only the Kubernetes API. */
function contributorsOf(cluster: Cluster, namespace: string): { email: string; role: string }[] {
  const bindings = cluster
    .all('RoleBinding', namespace)
    .filter(({ metadata }) => !OF_CONTROLLER.includes(metadata.name));
  const found = ROLES.flatMap((role) =>
    bindings
      .filter(({ roleRef }) => textAt(roleRef, 'name') === `kubeflow-${role}`)
      .flatMap((binding) => {
        const email = binding.metadata.annotations?.user;
        const subjects = objectsAt(binding, 'subjects');
        const isContributor = subjects.map(({ kind, name }) => kind === 'User' && name === email);
        if (isContributor.includes(false))
          cluster.leave(binding, 'binds a group, an account or a user who is no contributor.');
        return email && isContributor.includes(true) ? [{ email, role }] : [];
      }),
  );
  return uniqueBy(found, ({ email }) => email);
}

export function profiles(cluster: Cluster): Draft {
  const found = cluster.all('Profile').filter(({ apiVersion }) => apiVersion.startsWith('kubeflow.org/'));
  return {
    profiles: found.map((profile) => {
      const { name } = profile.metadata;
      const spec = cluster.take(profile, 'spec');
      const owner = textAt(spec, 'owner', 'name');
      const { hard, ...scopes } = objectAt(spec, 'resourceQuotaSpec') ?? {};
      if (Object.keys(scopes).length > 0) cluster.leave(profile, 'its quota has scopes.');
      if (textAt(spec, 'owner', 'kind') !== 'User') cluster.leave(profile, 'its owner is not of the kind User.');
      if (objectsAt(spec, 'plugins').length > 0) {
        cluster.leave(
          profile,
          "has plugins. Their annotations are kept, but nothing will change the cloud's own policies.",
        );
      }
      const contributors = contributorsOf(cluster, name).filter(({ email }) => email !== owner);
      const limits = Object.entries(objectAt(hard) ?? {}).map(([resource, amount]) => [resource, String(amount)]);
      return {
        name,
        owner,
        contributors: contributors.length > 0 ? contributors : undefined,
        quota: Object.fromEntries(limits),
        serviceAccountAnnotations: cluster.takeAnnotations(cluster.one('ServiceAccount', name, 'default-editor')),
      };
    }),
  };
}
