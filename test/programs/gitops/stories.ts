/** What Argo CD and Flux must both do. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { SettingsInput } from '../../../config';
import type { Live } from '../../cluster/harness/api';
import { releasedBundle } from '../../release/released';
import { only } from '../gateway/site';
import { nameOf } from '../harness/bundle';
import { Cluster, type ClusterOptions, START_TIMEOUT } from '../harness/cluster';
import { CERT_MANAGER } from '../harness/images/front';
import { describeWith } from '../harness/programs';
import { LOGIN_PROGRAMS, sessionStatus } from '../passwords';
import { REPOSITORY } from './repository';
import { keyOfUser, PASSWORDS, Site } from './site';
import type { Tool } from './tool';

const [ADA, BO] = ['ada@example.com', 'bo@example.com'];
const WEBHOOKS = '/apis/admissionregistration.k8s.io/v1/validatingwebhookconfigurations';
const CLAIM = 'PersistentVolumeClaim kubeflow/katib-mysql';
const OF_INSTALLER = '--selector=kubeflow-cdk8s/instance=kubeflow,kubeflow-cdk8s/component=installer';
const KINDS_OF_INSTALLER = 'jobs,pods,configmaps,serviceaccounts,roles,rolebindings,clusterroles,clusterrolebindings';

/** Katib has a claim and a credential that opens it. Knative has a namespace, and rewrites its webhooks. */
function settingsWith(components: readonly string[], users = [ADA]): SettingsInput {
  return {
    platform: 'k3s',
    components: only('kubeflow-roles', 'profiles', 'dashboard', ...components),
    ingress: { tls: 'none', sharedOrigin: true },
    auth: { users: users.map((email) => ({ email })) },
  };
}

const ALL = ['katib', 'knative-serving'];

/** Flux then leaves the label of its old Kustomization on the object. */
const NEVER_UPDATED = {
  target: { kind: 'ServiceAccount', name: 'dex' },
  patch: [{ op: 'add', path: '/metadata/annotations', value: { 'kustomize.toolkit.fluxcd.io/ssa': 'IfNotPresent' } }],
} as const;

/** Those of `before` that `after` still has. */
const shared = (before: Record<string, string>, after: Record<string, string>) =>
  Object.fromEntries(Object.entries(before).filter(([name]) => name in after));

export function gitOpsStories(tool: Tool): void {
  const programs = [...LOGIN_PROGRAMS, ...CERT_MANAGER, 'knative-webhook', 'installer', ...tool.files];
  const gitops = { tool: tool.name, repository: REPOSITORY };
  const through = (...args: Parameters<typeof settingsWith>): SettingsInput => ({ ...settingsWith(...args), gitops });
  let site: Site;
  let cluster: Cluster;
  let hasFailed = false;

  function story(title: string, name: string, options: () => Partial<ClusterOptions>, tests: () => void): void {
    describeWith(programs, title, () => {
      jest.setTimeout(START_TIMEOUT);
      beforeAll(async () => {
        hasFailed = false;
        cluster = await Cluster.empty({ programs, name: `${tool.name}-${name}`, ...options() });
        site = new Site(cluster, tool, name === 'handover' ? 'delivery' : undefined);
      });
      afterAll(() => site?.stop());
      tests();
    });
  }

  /** A test that builds on those before it, and so would only wait in vain after one has failed. */
  function step(title: string, action: () => Promise<void>): void {
    test(title, async () => {
      if (hasFailed) throw new Error('An earlier step has failed.');
      hasFailed = true;
      await action();
      hasFailed = false;
    });
  }

  async function timed(what: string, action: () => Promise<unknown>): Promise<void> {
    const since = Date.now();
    await action();
    site.note(`${what} took ${Math.round((Date.now() - since) / 1000)} s`);
  }

  story(
    'from an empty cluster',
    'commits',
    () => ({ settings: through(ALL) }),
    () => {
      let first: Record<string, string>;
      const stageOf = (name: string) => {
        const rows = readFileSync(join(cluster.bundle.folder, 'plan/objects'), 'utf8');
        return Number(new RegExp(`/${name} .*file=(\\d+)`).exec(rows)![1]);
      };

      step(
        "a sync onto someone else's cert-manager stops, says why, and changes nothing outside kube-system",
        async () => {
          await site.start();
          const metadata = { name: 'cert-manager-webhook' };
          await cluster.api.create({
            apiVersion: 'admissionregistration.k8s.io/v1',
            kind: 'ValidatingWebhookConfiguration',
            metadata,
          });
          await site.push();
          const writes = await site.writesDuring(async () => {
            await site.apply();
            await site.until(({ text }) => text.includes('set existing.certManager to true'));
          });
          expect(
            writes.filter((line) => !/\/kube-system\/|\/clusterrole(binding)?s(\/kubeflow-installer)?$/.test(line)),
          ).toEqual([]);
          await site.remove();
          await site.kubectl('delete', KINDS_OF_INSTALLER, '--all-namespaces', OF_INSTALLER, '--wait=false');
          await cluster.api.delete(`${WEBHOOKS}/${metadata.name}`);
        },
      );

      step('one apply leads to a healthy installation, and a user logs in', async () => {
        await timed('The first sync', () => site.apply().then(() => site.until()));
        await site.logIn(ADA);
        first = await site.identities();
        expect(Object.keys(first).filter((name) => !first[name])).toEqual([]);
      });

      step(
        'three more reconciliations write nothing, though the controllers have rewritten their webhooks',
        async () => {
          const webhookOf = async (name: string) => (await cluster.api.get(`${WEBHOOKS}/${name}`)).webhooks[0];
          for (const name of [
            'validation.webhook.serving.knative.dev',
            'istio-validator-istio-system',
            'cert-manager-webhook',
          ]) {
            expect(await webhookOf(name)).toMatchObject({
              rules: expect.any(Array),
              clientConfig: { caBundle: expect.any(String) },
            });
          }
          const thrice = async () => {
            for (let round = 0; round < 3; round++) await site.reconcile();
          };
          expect(await site.writesDuring(thrice)).toEqual([]);
        },
      );

      step('a commit adds a user', async () => {
        await site.change(through(ALL, [ADA, BO]));
        await site.logIn(BO);
        const now = await site.identities();
        expect(now).toMatchObject(shared(first, now));
      });

      step(
        'a commit removes a user, whose session and password end, and what moves to a later stage stays the same object',
        async () => {
          const leaver = await site.logIn(BO);
          const stage = stageOf('profiles-config');
          await site.change(through(ALL));
          expect(stageOf('profiles-config')).toBeGreaterThan(stage);
          await cluster.until(
            'the gateway to refuse the cookie',
            async () => (await sessionStatus(leaver)) === 403,
            20,
          );
          expect(Object.keys((await cluster.api.get(PASSWORDS)).data)).toEqual([keyOfUser(ADA)]);
          expect(await site.identities()).toEqual(first);
        },
      );

      step(
        "a commit switches components off: their workloads go, and a claim, its credential and a user's Secret stay",
        async () => {
          const theirs = {
            apiVersion: 'v1',
            kind: 'Secret',
            metadata: { name: 'theirs', namespace: 'knative-serving' },
          };
          const { uid } = (await cluster.api.create(theirs)).metadata;
          await site.change(through([]));
          const get = (path: string) => cluster.api.get(`/api/v1/namespaces/${path}`);
          const deployments: Live[] = await cluster.api.list('/apis/apps/v1/deployments');
          expect(deployments.map(({ metadata }) => metadata.name).sort()).toEqual(
            cluster.bundle
              .all('Deployment')
              .map(({ metadata }) => metadata.name)
              .sort(),
          );
          expect((await get('knative-serving/secrets/theirs')).metadata.uid).toBe(uid);
          expect((await get('knative-serving')).status.phase).toBe('Active');
          expect((await get('kubeflow/persistentvolumeclaims/katib-mysql')).metadata.uid).toBe(first[CLAIM]);
          expect((await get('kubeflow/secrets/katib-mysql-secrets')).data.MYSQL_ROOT_PASSWORD).toBe(
            first['Secret kubeflow/katib-mysql-secrets MYSQL_ROOT_PASSWORD'],
          );
          expect(first).toMatchObject(await site.identities());
          await site.logIn(ADA);
          expect(site.complaints()).toEqual([]);
        },
      );
    },
  );

  story(
    'on a cluster that install.sh installed',
    'handover',
    () => ({ settings: settingsWith(ALL) }),
    () => {
      let first: Record<string, string>;
      const appliers = async () => {
        const { metadata } = await cluster.api.get('/apis/apps/v1/namespaces/auth/deployments/dex');
        return metadata.managedFields.flatMap((it: Live) => (it.operation === 'Apply' ? it.manager : []));
      };
      const pods = () => cluster.pods('').flatMap(({ name }) => (name.startsWith('kube-system/') ? [] : name));
      let running: string[];

      step('the tool takes over, from a namespace of its own, and nothing is made anew', async () => {
        await timed('install.sh', () => cluster.install());
        [first, running] = [await site.identities(), pods()];
        await site.start();
        await cluster.reinstall({ ...settingsWith(ALL), gitops: { ...gitops, namespace: 'delivery' } });
        await site.push();
        await site.apply();
        await site.until();
        expect([await site.identities(), pods(), await appliers()]).toEqual([first, running, [tool.manager]]);
      });

      step("deleting the tool's objects deletes nothing, and install.sh takes the cluster back", async () => {
        expect(await site.writesDuring(() => site.remove())).toEqual([]);
        await cluster.reinstall(settingsWith(ALL));
        expect([await site.identities(), pods(), await appliers()]).toEqual([first, running, ['kubeflow-cdk8s']]);
        await site.logIn(ADA);
        expect(site.complaints()).toEqual([]);
      });
    },
  );

  const old = () => ({ settings: through(['katib']), released: releasedBundle('0.2.0', tool.name) });
  const title = 'the upgrade keeps claims and credentials, makes nothing anew, and prunes what only 0.2.0 had';

  async function upgrade(addParent?: Tool['addParent']): Promise<void> {
    await site.start();
    const script = join(cluster.bundle.folder, 'install.sh');
    expect(await cluster.plane.spawn('bash', [script, '--secrets-only']).result).toMatchObject({ status: 0 });
    await site.push();
    await (addParent ? addParent(cluster, tool.namespace) : site.apply());
    await site.until(({ synced }) => synced);
    const [before, objects] = [await site.identities(), cluster.bundle.objects];

    await site.push({ ...through(['katib']), patches: addParent && [NEVER_UPDATED] });
    if (!addParent) await site.apply();
    await site.notify();
    await site.until();

    const after = await site.identities();
    expect(after).toMatchObject({ ...shared(before, after), [CLAIM]: expect.any(String) });
    const dropped = objects.filter((it) => !(`${it.kind} ${nameOf(it)}` in after));
    expect(dropped.map(nameOf)).toContain('profiles-cluster-rolebinding');
    for (const object of dropped) expect(await cluster.api.get(await cluster.api.pathOf(object))).toBeUndefined();
    await site.logIn(ADA);
    expect(site.complaints()).toEqual([]);
  }

  story('after the output of 0.2.0, applied with kubectl', 'upgrade', old, () => step(title, () => upgrade()));
  if (tool.addParent)
    story('after the output of 0.2.0, under a parent that prunes', 'parent', old, () =>
      step(title, () => upgrade(tool.addParent)),
    );
}
