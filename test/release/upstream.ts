/**
 * Installs of upstream's manifests. This repository holds none, so each is imitated: a released bundle of ours, which had
 * upstream's names, with what upstream does otherwise. KUBEFLOW_RELEASES may name a folder with the real `RELEASE.yaml`.
 */
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { parse, stringify } from 'yaml';
import { describeRef, refOf } from '../../synth/model/ref';
import { readObjects } from '../../synth/read';
import type { ControlPlane } from '../cluster/harness/control-plane';
import { eventually } from '../cluster/harness/processes';
import { object } from '../init/objects';
import type { Loose } from '../support/bundle';
import { releasedBundle } from './released';

export type Release = '26.03.1' | '26.03' | '1.11' | '1.10';

export const PUBLISHED = { password: '12341234', hash: '$2y$12$4K/VkmDd1q1Orb3xAt82zu8gk7Ad6ReFR4LCP9UeYE90NLiN9Df72' };
export const OWN = {
  password: 'my own password',
  hash: '$2b$10$Apo/W46ctiJIqtlDc21hseJ4mdKKsAd.6hecNsA8ZyqSQw.jUkLSG',
};

const CLIENT = { id: 'kubeflow-oidc-authservice', secret: 'pUBnBOY80SnXgjibTYM9ZWNzY2xreNGQok' };
const HASH = '-h675gf55ht';

const SECRETS = {
  'auth/dex-oidc-client': { OIDC_CLIENT_ID: CLIENT.id, OIDC_CLIENT_SECRET: CLIENT.secret },
  'auth/dex-passwords': { DEX_USER_PASSWORD: PUBLISHED.hash },
  [`oauth2-proxy/oauth2-proxy${HASH}`]: {
    'client-id': CLIENT.id,
    'client-secret': CLIENT.secret,
    'cookie-secret': '7d16fee92f8d11b8940b081b3f8b8acb',
  },
  'kubeflow/mysql-secret': { username: 'root', password: '' },
  'kubeflow/mlpipeline-minio-artifact': { accesskey: 'minio', secretkey: 'minio123' },
  'kubeflow/katib-mysql-secrets': { MYSQL_ROOT_PASSWORD: 'test' },
};

export const PIPELINES = { '26.03.1': '2.16.1', '26.03': '2.16.0', '1.11': '2.15.0', '1.10': '2.5.0' };

export const idOf = (it: Loose) => describeRef(refOf(it));

function read(path: string): Loose[] {
  return readObjects([path]).map(({ manifest }) => manifest);
}

/** 26.03 has every component. The others have Pipelines and Notebooks, and 1.11 also Katib. 1.10 has no imitation. */
function imitation(release: Release): Loose[] {
  const folder = release === '26.03.1' ? releasedBundle('0.2.0', 'two-users') : releasedBundle();
  const lacking = release === '1.11' ? /^(knative|kserve|spark|tensorboards|trainer|volumes)/ : /^$/;
  const released = read(join(folder, 'manifests')).filter(
    ({ metadata }) => !lacking.test(metadata.labels['kubeflow-cdk8s/component']),
  );
  rmSync(folder, { recursive: true });
  const objects: Loose[] = JSON.parse(
    JSON.stringify(released, (key, value) => (key.startsWith('kubeflow-cdk8s/') ? undefined : value))
      .replace(
        /"name":"(oauth2-proxy-(parameters|theme)|jupyter-web-app-config|profiles-config|namespace-labels-data|[a-z-]+-controller-(env|code))"/g,
        `"name":"$1${HASH}"`,
      )
      .replace(/("secretKeyRef":{"name":"oauth2-proxy)"/g, `$1${HASH}"`)
      .replace(/(kfp-api-server):[\d.]+/, `$1:${PIPELINES[release]}`),
  );
  const named = (id: string) => objects.find((it) => idOf(it) === id);
  const [mysql] = named('Deployment/kubeflow/mysql').spec.template.spec.containers;
  mysql.args[1] = '/var/lib/mysql';
  mysql.env = [{ name: 'MYSQL_ALLOW_EMPTY_PASSWORD', value: 'true' }];
  // As in 26.03.1 itself, a selector that ours is not.
  const { selector, template } = named('Deployment/kubeflow/profiles-deployment').spec;
  if (release === '26.03.1') selector.matchLabels.overlay = template.metadata.labels.overlay = 'kubeflow';
  return objects;
}

/** Dex's first user has the published password, and the administrator has given bo@example.com one of his own. */
export function upstreamObjects(release: Release): Loose[] {
  const real = process.env.KUBEFLOW_RELEASES;
  const objects = real ? read(join(real, `${release}.yaml`)) : imitation(release);
  const { data } = objects.find((it) => idOf(it) === 'ConfigMap/auth/dex');
  const config = parse(data['config.yaml']);
  config.staticPasswords = [
    { ...config.staticPasswords[0], hash: undefined, hashFromEnv: 'DEX_USER_PASSWORD' },
    { email: 'bo@example.com', hash: OWN.hash, username: 'bo', userID: '2' },
  ];
  data['config.yaml'] = stringify(config);
  const hasKatib = objects.some((it) => idOf(it) === 'Deployment/kubeflow/katib-mysql');
  const secrets = Object.entries(SECRETS)
    .filter(([id]) => hasKatib || !id.includes('katib'))
    .map(([id, stringData]) => object(`Secret/${id}`, { stringData }));
  return [...new Map([...objects, ...secrets].map((it) => [idOf(it), it])).values()];
}

/** As an administrator does it: again until the errors stop. */
export async function applyUpstream(plane: ControlPlane, objects: Loose[], side: 'client' | 'server'): Promise<void> {
  const declared = objects.filter(({ kind }) => kind === 'Namespace').map(({ metadata }) => metadata.name);
  const turnOf = (it: Loose) => {
    if (!['default', 'kube-system', ...declared].includes(it.metadata.namespace ?? 'default')) return 5;
    // Too large for the note that a client-side apply leaves.
    if (JSON.stringify(it).length > 250_000) return 0;
    const turn = [/^(Namespace|CustomResourceDefinition)$/, /^$/, /WebhookConfiguration$/, /^(Deployment|.*[ln]Set)$/];
    return turn.findIndex((kinds) => kinds.test(it.kind)) + 1 || 2;
  };
  for (const turn of [0, 1, 2, 3, 4, 5]) {
    const items = objects.filter((it) => turnOf(it) === turn);
    const args = [
      'apply',
      '-f',
      '-',
      ...(side === 'server' || turn === 0 ? ['--server-side', '--force-conflicts'] : []),
    ];
    const input = JSON.stringify({ apiVersion: 'v1', kind: 'List', items });
    let errors = '';
    const applied = async () => {
      const { status, stderr } = await plane.kubectl(args, { input });
      errors = stderr;
      return status === 0;
    };
    if (items.length === 0) continue;
    await eventually('an apply without errors', applied, 120).catch(() => Promise.reject(new Error(errors)));
  }
}
