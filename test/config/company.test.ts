import { readFileSync } from 'node:fs';
import { loadSettings, resolveSettings } from '../../config';
import { problemsOf } from './files';

const profile = (more: string) => `profiles:\n  - name: a\n    owner: ada@example.com\n    ${more}\n`;
const GROUP = profile('contributors: [{ group: ml }]');
const HOST = 'ingress: { hostname: ml.example.com }\n';
const oidc = (more: string) =>
  `oidc: { issuer: https://id.example.com, clientId: a, clientSecret: { name: a }, ${more} }`;
const login = (auth: string, rest = GROUP) => `${rest}${HOST}auth: { ${auth} }\n`;
const ldap = (config: string) => `connectors: [{ type: ldap, id: a, config: { ${config} } }]`;
const backup = (more: string) => `backup: { endpoint: https://s3.example.com, bucket: abc, secret: a, ${more} }\n`;
const GPU = 'queues: { gpu: { nodeSelector: { pool: gpu } } }\n';

test.each([
  login(oidc('scopes: [email, groups]')),
  login(oidc('allowedGroups: [ml]')),
  login(ldap('groupsearch: { baseDN: x }')),
  login('connectors: [{ type: gitlab, id: a, everyone: true }]'),
  login(`${oidc('')}, selfService: true, admins: [ops@example.com]`, ''),
  profile('queues: { gpu: { nvidia.com/gpu: 0 } }') + GPU,
  profile('scheduling: { nodeSelector: { pool: users } }'),
  ...['*/15 0-6,22 1 jan-jun mon-fri', '@daily'].map((it) => backup(`schedule: '${it}'`)),
])('%j is accepted', (text) => {
  expect(problemsOf(text)).toEqual([]);
});

test.each([
  [GROUP, /^4: .*group is "ml", but no provider sends groups\. Set auth\.oidc/],
  [login(oidc('')), /^4: .*Add groups to auth\.oidc\.scopes/],
  [login(oidc('scopes: [groups], allowedGroups: [staff]')), /^4: .*only the groups of auth\.oidc\.allowedGroups/],
  [login(ldap('')), /^4: .*Add groupSearch to the connector's config/],
  [
    login(`${oidc('scopes: [groups]')}, connectors: [{ type: gitlab, id: a, everyone: true }]`),
    /^4: .*a stranger could/,
  ],
  [login(ldap('groupSearch: { a: b }'), profile('contributors: [{ group: a }, { group: a }]')), /^4: .*repeats "a"/],
  [login(ldap('groupSearch: { a: b }'), profile('contributors: [{ group: a, email: a@b }]')), /both email and group/],
  ['auth: { admins: [User@example.com] }', /^1: auth\.admins\[0\] .*logs in as "user@example.com"/],
  ['auth: { selfService: please }', /^1: .*Write true, false or/],
  [
    `ingress: { hostname: ml.example.com, tls: { clusterIssuer: a } }\nauth: { ${oidc('')}, selfService: true }`,
    /^2: auth\.selfService .*wildcard: true/,
  ],
  [
    'auth: { selfService: true }\nobjectStore: { endpoint: https://s3.example.com, bucket: abc, secret: a }',
    /^1: auth\.selfService .*no key to your store/,
  ],
  [
    profile('queues: { gpus: { nvidia.com/gpu: 1 } }') + GPU,
    /^4: .*queues\.gpus is not one of queues\. Did you mean gpu\?/,
  ],
  [profile('queues: { gpu: { nvidia.com/gpu: 1 } }'), /^4: .*is not one of queues\. Add it there\./],
  [profile('queues: { gpu: {} }') + GPU, /^4: .*is empty/],
  [profile('queues: { gpu: { cpu: 8 } }') + GPU, /^4: .*Limit CPU and memory with quota/],
  [profile('queues: { gpu: { nvidia.com/gpu: -1 } }') + GPU, /^4: .*whole number/],
  [`${profile('queues: { gpu: { nvidia.com/gpu: 1 } }')}queues: { gpu: {} }`, /^5: queues\.gpu names no nodes/],
  [backup("schedule: '0 24 * * *'"), /^1: backup\.schedule .*not a schedule/],
  [backup("schedule: '0 2 * *'"), /^1: backup\.schedule .*not a schedule/],
  [backup('').replace('s3.example.com', 'seaweedfs.kubeflow:9000'), /^1: backup\.endpoint is the built-in store/],
  [`${backup('')}objectStore: { endpoint: https://s3.example.com, bucket: abc }`, /^1: backup\.bucket is also/],
  [GPU, /^1: queues\.gpu is of no use/],
  [profile('scheduling: { tolerations: [{ value: a }] }'), /^4: .*has no key/],
])('%j is refused', (text, problem) => {
  expect(problemsOf(text)).toEqual([expect.stringMatching(problem)]);
});

test('the example for production has at most 100 lines, no patch and no list of people, and resolves again as it is', () => {
  const file = 'examples/production.yaml';
  const text = readFileSync(file, 'utf8');
  expect(text.trimEnd().split('\n').length).toBeLessThanOrEqual(100);
  expect(text).not.toMatch(/^(patches|teams):/m);
  const settings = loadSettings(file);
  expect(resolveSettings(structuredClone(settings))).toEqual(settings);
});
