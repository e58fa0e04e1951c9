/** The table that tells `adoption.sh` what an install of upstream's manifests is like. */
import type { Ref, Upstream } from '../model/source';
import { phaseOfKind, type Row } from './objects';
import { oneLine, type Table } from './table';
import { rowKey } from './words';

const ABOUT = `What install.sh --adopt knows of upstream's manifests. It is empty if the bundle is not Kubeflow.
sign       KEY RELEASE TAG...       In that release, the workload runs an image with one of the tags.
lacking    KEY                      A workload of a component that this bundle lacks.
old        KEY PHASE - [SUCCESSOR]  Upstream makes it, and this bundle does not. In the name, * is kustomize's hash. As the
                                    namespace, it is any in which a controller has made the object.
stays      KEY REASON               The same, but it is left as it is.
stop       KEY                      A server that stays, and must not go on with a published key.
published  KEY NAME [BASE64]        A value that is in upstream's repository, and is therefore replaced.
copied     KEY                      A Secret of which profiles may hold a copy.
notice     KEY|- FACT TEXT          What users will notice, if the object has that fact.`;

function rowsOf(upstream: Upstream, objects: readonly Row[]): string[] {
  const own = new Set(objects.map(({ key }) => key));
  const has = (ref: Ref): boolean => own.has(rowKey(ref));
  const { releases, leftovers, workloads, stopped, published, copied, notices } = upstream;
  return [
    ...releases.flatMap(({ name, signs }) =>
      signs.map(({ workload, tags }) => `sign ${rowKey(workload)} ${name} ${tags.join(' ')}`),
    ),
    ...workloads.filter((ref) => !has(ref)).map((ref) => `lacking ${rowKey(ref)}`),
    ...leftovers
      .filter(({ ref }) => !has(ref))
      .map(({ ref, stays, successor = ref.name.replace(/-\*$/, '') }) => {
        const key = rowKey(ref).replaceAll('%2A', '*');
        const next = { ...ref, name: successor };
        return stays ? `stays ${key} ${stays}` : `old ${key} ${phaseOfKind(ref)} - ${has(next) ? rowKey(next) : ''}`;
      }),
    ...stopped.map((ref) => `stop ${rowKey(ref)}`),
    ...published
      .filter(({ secret }) => has(secret))
      .map(({ secret, key, value }) => `published ${rowKey(secret)} ${key} ${Buffer.from(value).toString('base64')}`),
    ...copied.filter(has).map((ref) => `copied ${rowKey(ref)}`),
    ...notices.map(({ text, given, fact = 'exists' }) => `notice ${given ? rowKey(given) : '-'} ${fact} ${text}`),
  ].map(oneLine);
}

export function upstreamTable(upstream: Upstream | undefined, objects: readonly Row[]): Table {
  return { name: 'upstream', about: ABOUT, rows: upstream ? rowsOf(upstream, objects) : [] };
}
