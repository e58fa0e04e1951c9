import type { SettingsInput } from '../../../config';
import type { Live } from '../../cluster/harness/api';
import { ADA, BO } from '../front/site';
import { HOST, only } from '../gateway/site';
import type { Cluster } from '../harness/cluster';
import { LOGIN } from '../harness/images/front';
import { PROFILES } from '../harness/images/notebooks';
import { training } from '../harness/images/training';

export const programs = [...LOGIN, ...PROFILES, ...Object.keys(training), 'mysql', 'guard'];

export const components = ['kubeflow-roles', 'profiles', 'dashboard', 'katib', 'trainer', 'spark'];

export const settings = {
  platform: 'civo',
  size: 'small',
  components: only(...components),
  ingress: { hostname: HOST },
  auth: { users: [ADA, BO].map(({ user }) => ({ email: user })) },
  profiles: [ADA, BO].map(({ user, namespace }) => ({ name: namespace, owner: user })),
} satisfies SettingsInput;

/** For a test that waits for a job. */
export const JOB_TIMEOUT = 360_000;

/** An object for Ada's profile. */
export function hers(type: string, name: string, spec: Live): Live {
  const [, apiVersion, kind] = /^(.*)\/(\w+)$/.exec(type)!;
  return { apiVersion, kind, metadata: { name, namespace: ADA.namespace }, spec };
}

/** With Ada's own rights. */
export async function submit({ plane }: Cluster, object: Live): Promise<void> {
  const input = JSON.stringify(object);
  const { status, output } = await plane.kubectl([`--as=${ADA.user}`, 'apply', '--filename=-'], { input });
  if (status !== 0) throw new Error(output);
}

/** Waits until `read` finds something in the object's status. */
export async function statusOf<T>(cluster: Cluster, object: Live, read: (status: Live) => T): Promise<NonNullable<T>> {
  const path = await cluster.api.pathOf(object);
  return cluster.until(path, async () => read((await cluster.api.get(path)).status ?? {}), JOB_TIMEOUT / 1000 - 60);
}

/** The type of the condition with which it ended. */
export function endOf(cluster: Cluster, object: Live): Promise<string> {
  const isEnd = ({ type, status }: Live) => /^(Succeeded|Complete|Failed)$/.test(type) && status === 'True';
  return statusOf(cluster, object, ({ conditions }) => conditions?.find(isEnd)?.type);
}

/** The first container's log, of each of Ada's pods whose name starts with this. */
export function logsOf(cluster: Cluster, prefix: string): string[] {
  return cluster.pods(`${ADA.namespace}/${prefix}`).map(({ containers }) => containers[0]!.log());
}
