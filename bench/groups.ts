/** 1,000 users in 100 groups log in on the real programs: what the membership program adds to their requests. */
/// <reference types="jest" />
import { setTimeout as sleep } from 'node:timers/promises';
import { Agent } from 'undici';
import { directoryConfig, startDirectory } from '../test/programs/company/directory';
import { Cluster } from '../test/programs/harness/cluster';
import { LOGIN } from '../test/programs/harness/images/front';
import { PROFILES } from '../test/programs/harness/images/notebooks';
import { core } from '../test/support/core';
import { Browser } from '../verify/browser';
import { median, ROUNDS } from './measure';

const [USERS, GROUPS, SAMPLE] = [1000, 100, 100];
const password = 'benchmark';
const FILTER = '/apis/networking.istio.io/v1alpha3/namespaces/istio-system/envoyfilters/kubeflow-members';
const dispatcher = new Agent({ connect: { rejectUnauthorized: false } });

const teams = Array.from({ length: GROUPS }, (_, index) => `team-${index}`);
const users = Array.from({ length: USERS }, (_, index) => ({
  uid: `user${index}`,
  mail: `user${index}@example.com`,
  password,
  groups: [`team-${index % GROUPS}`, `team-${(index + 1) % GROUPS}`],
}));

async function millisecondsOf(browser: Browser): Promise<number> {
  const start = performance.now();
  const { status } = await browser.send('/healthz');
  if (status !== 200) throw new Error(`The dashboard answered ${status}.`);
  return performance.now() - start;
}

/** It stops before the first request with the session. */
async function logIn(origin: string, login: string): Promise<Browser> {
  const browser = new Browser(origin, { dispatcher });
  const { url } = await browser.submit(await browser.open('/'));
  const headers = { 'content-type': 'application/x-www-form-urlencoded' };
  let page = await browser.send(url, { method: 'POST', headers, body: `login=${login}&password=${password}` });
  while (page.url.pathname !== '/oauth2/callback') page = await browser.send(String(page.headers.location));
  return browser;
}

async function laterRequests(browsers: readonly Browser[]): Promise<number> {
  const times = [];
  for (let round = 0; round < 5; round++) for (const browser of browsers) times.push(await millisecondsOf(browser));
  return median(times.slice(browsers.length));
}

async function run(cluster: Cluster): Promise<void> {
  await startDirectory(cluster, { authority: cluster.plane.authority, readerPassword: password, users });
  await cluster.api.apply(cluster.bundle.one('Namespace', 'auth'));
  const metadata = { namespace: 'auth', name: 'reader' };
  await cluster.api.create({ apiVersion: 'v1', kind: 'Secret', metadata, stringData: { secret: password } });
  await cluster.install();

  const [first, browsers]: [number[], Browser[]] = [[], []];
  for (const { uid } of users) {
    const browser = await logIn(cluster.address, uid);
    first.push(await millisecondsOf(browser));
    browsers.push(browser);
  }
  const sample = browsers.slice(-SAMPLE);
  for (const browser of sample) {
    const { namespaces } = JSON.parse((await browser.send('/api/workgroup/env-info')).body);
    if (namespaces.length !== 2) throw new Error(`A user has ${namespaces.length} profiles.`);
  }

  const [ours, base]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(await laterRequests(sample));
    await cluster.api.delete(FILTER);
    await sleep(10_000);
    base.push(await laterRequests(sample));
    await cluster.api.apply(cluster.bundle.one('EnvoyFilter', 'istio-system/kubeflow-members'));
    await sleep(10_000);
  }
  const show = (...times: number[]): string => `${times.map((time) => time.toFixed(1)).join(', ')} ms`;
  const last = first.slice(-SAMPLE);
  console.log(
    `First request of the last ${SAMPLE} users, median and slowest: ${show(median(last), Math.max(...last))}`,
  );
  console.log(`Slowest first request of all: ${show(Math.max(...first))}`);
  console.log(`Later requests in each round, with the script: ${show(...ours)}. Without it: ${show(...base)}`);
  console.log(`Ratio of their medians: ${(median(ours) / median(base)).toFixed(2)}`);
}

void Cluster.empty({
  name: 'bench',
  programs: [...LOGIN, ...PROFILES, 'dashboard', 'hook'],
  settings: {
    ...core,
    platform: 'k3s',
    size: 'small',
    ingress: { hostname: 'ml.example.com' },
    auth: {
      connectors: [{ type: 'ldap', id: 'directory', config: directoryConfig, secrets: { bindPW: { name: 'reader' } } }],
    },
    profiles: teams.map((name) => ({ name, owner: 'ada@example.com', contributors: [{ group: name }] })),
  },
}).then((cluster) => run(cluster).finally(() => Promise.all([cluster.stop(), dispatcher.destroy()])));
