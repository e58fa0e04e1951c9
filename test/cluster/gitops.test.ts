import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseAllDocuments } from 'yaml';
import { buildBundle } from '../../synth/bundle/build';
import type { Credential, GitOps } from '../../synth/model/source';
import { smallBundle, textIn } from '../installer/sources';
import { gitOpsSource } from '../output/sample';
import { configMap, object, workload } from '../plan/objects';
import type { Live } from './harness/api';
import { eventually } from './harness/processes';
import { expectSuccess, Site } from './stand-in/site';

jest.setTimeout(300_000);

/** No package has Argo CD's CRD. Name `manifests/crds/application-crd.yaml` of a checkout to test against it. */
const argoCrd = process.env.ARGOCD_APPLICATION_CRD;

const documents = (text: string): Live[] => parseAllDocuments(text).map((document) => document.toJS());

const site = new Site();

async function expectAccepted(tool: GitOps['tool'], paths: string[], installation: string) {
  const cluster = site.plane;
  const bundle = buildBundle(gitOpsSource(tool), { checks: false });
  const objects = paths.flatMap((path) => documents(textIn(bundle, path)));
  await cluster.api.create({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: objects[0].metadata.namespace } });
  for (const crd of documents(installation).filter((object) => object?.kind === 'CustomResourceDefinition')) {
    await cluster.api.create(crd);
  }
  for (const object of objects) {
    const apply = (changes = {}) =>
      cluster.api.apply({ ...object, spec: { ...object.spec, ...changes } }, 'fieldValidation=Strict');
    await eventually(`the kind ${object.kind}`, () =>
      apply().then(
        ({ status }) => status !== 404,
        () => false,
      ),
    );
    const { status, body, warnings } = await apply();
    expect([status, body.message, warnings]).toEqual([200, undefined, []]);
    expect((await apply({ misspelled: true })).body.message).toContain('misspelled');
  }
}

test("Flux's CRDs accept the repository and every stage", async () => {
  const flags = ['--export', '--components=source-controller,kustomize-controller'];
  const installation = execFileSync('flux', ['install', ...flags], { encoding: 'utf8' });
  await expectAccepted('flux', ['gitops/flux.yaml', 'gitops/stages.yaml'], installation);
});

(argoCrd ? test : test.skip)("Argo CD's CRD accepts the Application", async () => {
  await expectAccepted('argocd', ['gitops/application.yaml'], readFileSync(argoCrd!, 'utf8'));
});

function bundleFor(name: string, tool: GitOps['tool'] | undefined, users: string[], ...others: object[]) {
  const containers = [{ name: 'main', image: 'example.com/main:1', envFrom: [{ secretRef: { name: 'users' } }] }];
  const keys = Object.fromEntries(users.map((user) => [user, { random: user }]));
  const credentials: Credential[] = [{ component: 'app', namespace: name, name: 'users', keys }];
  const options = { name, kubernetesVersion: '1.29', gitops: tool && gitOpsSource(tool).options.gitops };
  return smallBundle(name, [workload(`${name}/server`, { containers }), ...others], { credentials, options });
}

/** Applies the step's file as Flux would, and runs its pod's command under the pod's account. */
async function runJob(bundle: ReturnType<typeof bundleFor>, step: string) {
  const { api, folder } = site.plane;
  const objects = documents(textIn(bundle, `gitops/${step}.yaml`));
  for (const it of objects.filter(({ kind }) => kind !== 'Job')) expect((await api.apply(it)).status).toBeLessThan(300);
  const pod = objects.at(-1).spec.template.spec;
  const cwd = mkdtempSync(join(folder, 'job-'));
  for (const { name, configMap } of pod.volumes.filter((it: Live) => it.configMap)) {
    const { data } = await api.get(`/api/v1/namespaces/kube-system/configmaps/${configMap.name}`);
    mkdirSync(join(cwd, name));
    for (const [key, text] of Object.entries<string>(data)) writeFileSync(join(cwd, name, key), text);
  }
  const KUBECONFIG = await site.plane.kubeconfigFor('kube-system', pod.serviceAccountName);
  const [command, ...args] = pod.containers[0].command;
  return site.plane.spawn(command, args, { cwd, env: { KUBECONFIG } }).result;
}

test("the Jobs refuse, make the credentials and drop a removed user's, with no right beyond that, and go with an uninstall", async () => {
  const { api } = site.plane;
  const theirs = object('rbac.authorization.k8s.io/v1/ClusterRole', 'theirs');
  const [two, one] = [['ada', 'bo'], ['ada']].map((users) => bundleFor('jobs', 'flux', users, theirs));
  const refusal = async () => (await site.live(configMap('kube-system/jobs-refusal'))).data.refusal;
  await api.create(theirs);
  expect((await runJob(two, 'preflight')).status).toBe(1);
  expect(await refusal()).toMatch(/ClusterRole\/theirs[^]*set gitops.assumeYes to true/);
  expect(await site.inventory('jobs')).toBeUndefined();

  await api.delete(await api.pathOf(theirs));
  expect(await runJob(two, 'preflight')).toMatchObject({ status: 0 });
  expect(await refusal()).toBeUndefined();
  await api.apply(documents(textIn(two, 'manifests/00-namespaces.yaml'))[0]);
  const made = await runJob(two, 'credentials');
  expect(made).toMatchObject({ status: 0 });
  const { ada, bo } = await site.secret('jobs', 'users');
  expect([ada, bo]).toEqual(Array(2).fill(expect.stringMatching(/^\w{32}$/)));
  expect(made.output).not.toMatch(new RegExp([ada, bo, btoa(ada), btoa(bo)].join('|')));

  for (const step of ['preflight', 'finish']) expect(await runJob(one, step)).toMatchObject({ status: 0 });
  expect(await site.secret('jobs', 'users')).toEqual({ ada });
  const { data } = await site.inventory('jobs');
  expect([textIn(one, 'plan/bundle').includes(`title ${data.bundle}\n`), data.pending]).toEqual([true, undefined]);

  const user = 'system:serviceaccount:kube-system:jobs-installer';
  for (const [verb, group, resource, namespace, name] of [
    ['list', '', 'secrets', 'jobs'],
    ['get', '', 'secrets', 'jobs', 'other'],
    ['create', '', 'secrets', 'kube-system'],
    ['patch', '', 'configmaps', 'kube-system', 'jobs-installer'],
    ['patch', 'apps', 'deployments', 'jobs', 'other'],
    ['patch', 'rbac.authorization.k8s.io', 'clusterroles', '', 'theirs'],
  ]) {
    const spec = { user, resourceAttributes: { verb, group, resource, namespace, name } };
    const review = { apiVersion: 'authorization.k8s.io/v1', kind: 'SubjectAccessReview', metadata: {}, spec };
    expect([spec, (await api.create(review)).status.allowed]).toEqual([spec, false]);
  }

  const [job] = documents(textIn(one, 'gitops/finish.yaml'));
  await api.apply(job);
  expectSuccess(await site.uninstall(site.write(one)));
  const left = [
    job,
    object('rbac.authorization.k8s.io/v1/ClusterRole', 'jobs-installer'),
    object('v1/Secret', 'jobs/users'),
  ];
  expect(await site.exist(...left)).toEqual([false, false, true]);
});

test('install.sh hands its fields to a tool and takes them back, and until then the Job refuses', async () => {
  const settings = (data: object) => configMap('handed/settings', { data });
  const managers = async () => (await site.live(settings({}))).metadata.managedFields.map((it: Live) => it.manager);
  const [plain, forFlux] = [undefined, 'flux' as const].map((tool) =>
    bundleFor('handed', tool, ['ada'], settings(tool ? { both: 'b' } : { both: 'b', dropped: 'd' })),
  );
  expectSuccess(await site.install(site.write(plain), ['--no-wait']));
  expect(await runJob(forFlux, 'preflight')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("Run this bundle's install.sh once"),
  });

  expectSuccess(await site.install(site.write(forFlux), ['--no-wait']));
  expect([await managers(), (await site.live(settings({}))).data]).toEqual([['kustomize-controller'], { both: 'b' }]);
  expectSuccess(await site.install(site.write(plain), ['--no-wait']));
  expect(await managers()).toEqual(['kubeflow-cdk8s']);
});
