import { COMPONENTS } from '../../config';
import { keysOf, SETTINGS_SHAPE, shapeAt } from '../../config/shape';
import { problemsOf } from './files';

const only = (...on: string[]) =>
  `components: { ${COMPONENTS.map((name) => `${name}: ${on.includes(name)}`).join(', ')} }\n`;
const TWO_USERS = 'auth: { users: [{ email: a@example.com }, { email: b@example.com }] }';
const OIDC = 'oidc: { issuer: https://id.example.com, clientId: a, clientSecret: { name: a } }';
const TRUSTING = '\ningress: { sharedOrigin: true }';
const connector = (fields: string, ingress = TRUSTING) => `auth:\n  connectors: [{ ${fields} }]${ingress}`;
const STORE = 'endpoint: https://s3.example.com, bucket: models';
const profile = (rest: string) => `profiles:\n  - { name: a, owner: a@example.com, ${rest} }`;
const operation = (text: string) => `patches:\n  - target: { kind: Service }\n    patch: [${text}]`;

describe('a file is refused with one problem, its line and a suggestion', () => {
  test.each([
    ['platfrom: civo', /^1: platfrom is not a setting\. Did you mean platform\?/],
    ['components:\n  notebook: false', /^2: components\.notebook is not a component\. Did you mean notebooks\?/],
    [
      'ingress:\nhostname: a.example',
      /^2: hostname is not a setting\. Did you mean hostname, indented under ingress\?/,
    ],
    ['ingress.hostname: a.example', /Did you mean hostname, indented under ingress\?/],
    ['ingress:\n  auth: {}', /Did you mean auth, at the top level\?/],
    ['auth: { issuer: a }', /Did you mean issuer, indented under auth\.oidc or indented under auth\.serviceAccountT/],
    ['storage: { colour: red }', /Use className, sizes, keepArtifacts or sharedFolder\./],
    ['constructor: a', /constructor is not a setting/],
    ['ingress: { annotations: { __proto__: a } }', /__proto__ cannot be a key/],
    ['profiles: [{ name: a, ownr: a@example.com }]', /Did you mean owner\?/],
    ['name: a\nplatform: aks\nname: b', /^3: The key "name" is already on line 1/],
    ['ingress:\n\ttype: NodePort', /^2: A tab indents this line\. Use spaces\./],
    ['platform:\u00a0eks\nname: a', /^1: This line has a no-break space/],
    ['ingress:\n\u00a0type: NodePort', /^2: \["\\u00a0type"\] is not a setting/],
    ['auth: { users: [{ email: ada\u200b@example.com }] }', /"ada\\u200b@example.com", which is not/],
    ['name: a\n```', /^2: This is a Markdown fence/],
    ['name: a\n---\nname: b', /^2: A second document/],
    ['name: a\nplatform: "eks\n', /^2: This is not valid YAML/],
    ['name: {{ name }}', /Put text that starts with \{\{ in quotes/],
    ['name: *a', /alias refers to no complete anchor/],
    ['include: &a [*a]', /alias refers to no complete anchor/],
    ['name: !env NAME', /tag has no meaning/],
    ['- a', /^1: The top level cannot be a list/],
    ['platform: civi', /Did you mean civo\?/],
    ['platform: openshift', /Write generic, civo, k3s, kind, aks, eks or gke\./],
    ['applications: maybe', /Write true or false\./],
    ['auth:\n  users:\n    - ada@example.com', /^3: .*as in \{ email: \.\.\. \}/],
    ['images: { pullSecrets: registry }', /Write a list/],
    ['database: { host: db, tls: false }', /database\.secret is missing/],
    ['database: { host: db, secret: a, tls: false, port: 70000 }', /not a port/],
    ['ingress: { tls: true }', /Write selfSigned, none, external, \{ secret: NAME \}/],
    ['ingress: { tls: { secret: A } }', /ingress\.tls\.secret is not a valid name/],
    ['ingress: { hostname: https://ml.example.com }', /without scheme/],
    ['istio: { cni: { binDir: /a } }', /istio\.cni\.confDir is missing/],
    ['kubernetesVersion: 1.28', /Write "1\.30" or a newer one/],
    ['kubernetesVersion: 1.3', /Write "1\.30" or a newer one/],
    ['name: My Team', /as in my-team\./],
    ['storage: { sizes: { katib: 5 gb } }', /Did you mean 5Gi\?/],
    ['storage: { sizes: { katib: 20 } }', /a number and a unit/],
    ['storage: { sizes: { katib: 0Gi } }', /not a size/],
    [profile('quota: { requests.cpu: many }'), /quota\["requests\.cpu"\] is "many", which is not a quantity/],
    ['scheduling: { nodeSelector: { "a b": c } }', /not a valid key/],
    ['auth: { users: [{ email: ada }] }', /not an e-mail address/],
    ['auth: { users: [{ email: "ada@example.com\\n" }] }', /not an e-mail address/],
    [profile('contributors: [{ email: "*@example.com" }]'), /not an e-mail address/],
    ['images: { overrides: { example.com/a: example.com/b } }', /with a tag or digest/],
    ['images: { mirror: https://registry.example.com }', /without scheme/],
    ['auth: { serviceAccountTokens: { issuer: a, jwks: "{}" } }', /not a JSON key set/],
    [operation('{ op: add, path: spec, value: 1 }'), /^3: .*not a JSON Pointer/],
    [operation('{ op: add, path: /a }'), /^3: .*value is missing/],
    [operation('{ op: add, path: /a, value: .inf }'), /^3: .*not plain data/],
    [operation('{ op: remove, path: /a, from: /b }'), /from has no effect on remove/],
  ])('%j', (content, expected) => {
    expect(problemsOf(content)).toEqual([expect.stringMatching(expected)]);
  });
});

describe('settings that contradict each other are refused', () => {
  test.each([
    ['database:\n  host: db\n  secret: a\n  tls: true', /^4: database\.tls is true, but Katib .* Add katib: false/],
    [
      'components: { pipelines: false }\ndatabase: { host: db, secret: a, tls: false, katib: false }',
      /nothing would use/,
    ],
    [`objectStore: { ${STORE}, secret: a, serviceAccountAnnotations: { a: b } }`, /Remove one of the two/],
    [`objectStore: { ${STORE} }\nstorage: { keepArtifacts: 30d }`, /^2: .* lifecycle rule/],
    [`objectStore: { ${STORE} }\nstorage: { sharedFolder: true }`, /^2: storage\.sharedFolder is for the built-in/],
    ['preset: serving\nstorage: { sharedFolder: true }', /no effect with pipelines switched off/],
    [
      `profiles: [{ name: a, owner: a@b.c, objectStoreSecret: own }, { name: b, owner: a@b.c }]\nobjectStore: { ${STORE}, secret: s3 }`,
      /^2: objectStore\.secret opens .*, and b would get a copy\. Give each profile an objectStoreSecret/,
    ],
    [
      `auth: { users: [{ email: a@b.c }, { email: b@b.c }] }\ningress: { sharedOrigin: true }\nobjectStore: { ${STORE}, secret: s3 }`,
      /^3: .* kubeflow-a-b-c and kubeflow-b-b-c would get a copy\. List them under profiles/,
    ],
    [
      `objectStore: { ${STORE}, secret: s3 }\nprofiles: [{ name: a, owner: a@b.c, objectStoreSecret: s3 }]`,
      /^2: .* is also objectStore\.secret/,
    ],
    ['profiles: [{ name: a, owner: a@b.c, objectStoreSecret: own }]', /no effect without objectStore\.secret/],
    ['storage: { keepArtifacts: 12h }', /whole days/],
    ['preset: serving\nstorage: { keepArtifacts: 1d }', /no effect with pipelines switched off/],
    ['preset: serving\nnotebooks: { stopWhenIdle: 8h }', /no effect with notebooks switched off/],
    ['notebooks: { gpus: [{ resource: gpu }] }', /as in nvidia\.com\/gpu/],
    ['notebooks: { nodePools: [{ name: a }] }', /Add nodeSelector or tolerations/],
    ['notebooks: { nodePools: [{ name: a, tolerations: [{ value: b }] }] }', /tolerations\[0\] has no key/],
    [
      'notebooks: { nodePools: [{ name: a, nodeSelector: { a: b } }, { name: a, nodeSelector: { a: c } }] }',
      /earlier pool/,
    ],
    [
      'name: a\ncomponents:\n  knative-serving: false',
      /^3: components\.knative-serving is false, but kserve cannot work without it/,
    ],
    ['components: { pod-defaults: false }', /also switch off notebooks, tensorboards and volumes\./],
    [only('istio', 'kubeflow-namespace'), /cert-manager is false, but istio needs it/],
    [
      `${only('istio', 'kubeflow-namespace', 'cert-manager')}platform: civo`,
      /the default on civo, would open the gateway/,
    ],
    [`${only()}existing: { istio: true }`, /^2: existing\.istio is true, but components\.istio is false/],
    ['platform: k3s\nkubernetesVersion: 1.29', /^2: .*1\.30/],
    [TWO_USERS, /^1: auth says that more than one person can log in.*Set ingress\.hostname.*ingress\.sharedOrigin/],
    [`${TWO_USERS}\ningress: { hostname: 192.0.2.7 }`, /^2: ingress\.hostname has no names below it/],
    [
      `${TWO_USERS}\ningress: { hostname: ml.example.com }\nprofiles: [{ name: apps, owner: a@example.com }]`,
      /^3: .*is apps, so its models would take/,
    ],
    ['existing: { istio: true }\nistio: { cni: { binDir: /a, confDir: /b } }', /^2: .*no plugin is installed/],
    [`auth: { ${OIDC} }`, /Set ingress\.hostname/],
    ['ingress: { tls: { clusterIssuer: a } }', /Set ingress\.hostname/],
    ['ingress: { tls: external }', /Set ingress\.hostname/],
    ['ingress: { className: istio }', /needs no Ingress/],
    ['ingress: { className: nginx, type: LoadBalancer }', /plain HTTP beside the Ingress/],
    ['ingress: { port: 80 }', /redirects to HTTPS/],
    ['ingress: { type: NodePort, port: 8443 }', /node ports run from 30000 to 32767/],
    [`ingress: { type: NodePort, hostname: a.example }\nauth: { ${OIDC} }`, /back to port 443\. Set ingress\.port/],
    ['auth: { users: [] }', /nobody could log in/],
    [connector('type: github, id: a, everyone: true', ''), /^2: auth\.connectors\[0\] needs an address/],
    [connector('type: ldpa, id: a'), /Did you mean ldap\?/],
    [connector('type: ldap, id: a/b'), /not a valid id/],
    [connector('type: ldap, id: local'), /the id of Dex's own passwords/],
    [connector('type: ldap, id: a }, { type: ldap, id: a'), /the id of auth\.connectors\[0\]/],
    [connector('type: ldap, id: a, config: { bindPW: hunter2 }'), /^(?!.*hunter2).*secrets: \{ bindPW: /],
    [connector('type: ldap, id: a, config: { b: c }, secrets: { b: { name: d } }'), /is also under secrets/],
    [
      connector(
        'type: github, id: a, everyone: true, config: { redirectURI: "http://127.0.0.1:5556/dex/callback" }',
        '\ningress: { hostname: a.example }',
      ),
      /redirectURI is not where Dex takes users back/,
    ],
    ['auth: { sessionLength: 1w }', /not a duration/],
    ['proxy: { url: proxy.example.com:3128 }', /as in http:\/\/proxy\.example\.com:3128/],
    ['proxy: { url: "http://ada:hunter2@proxy.example.com" }', /^(?!.*hunter2).*has a user or password/],
    ['proxy: { url: http://a.example, except: ["a.example,b.example"] }', /Write one for each item/],
    ['proxy: { url: http://a.example, except: [10.0.0.0/33] }', /not a host, domain or range/],
    [
      'components: { pod-defaults: false, notebooks: false, tensorboards: false, volumes: false }\nproxy: { url: http://a.example }',
      /^2: proxy reaches the steps of pipelines through a PodDefault/,
    ],
    [
      'components: { pipelines: false }\nstorage: { sizes: { mysql: 1Gi } }',
      /^2: .*no effect with pipelines switched off/,
    ],
    [
      'components: { pipelines: false, katib: false }\ndatabase: { host: a, secret: a, tls: false }',
      /switch on pipelines or katib/,
    ],
    [`${only()}ingress: { tls: none }`, /no effect with istio switched off/],
    ['auth:\n  users:\n    - email: a@example.com\n    - email: A@example.com' + TRUSTING, /^4: .*repeats/],
    [
      'auth: { users: [{ email: a.b@example.com }, { email: a-b@example.com }] }' + TRUSTING,
      /would get the profile "kubeflow-a-b-example-com"/,
    ],
    ['auth: { users: [{ email: A@example.com }] }\n' + profile(''), /^3: .*logs in as "A@example.com"/],
    [
      `${profile('')}\n  - { name: a, owner: b@example.com }`,
      /^3: profiles\[1\]\.name is "a", the same as profiles\[0\]\.name/,
    ],
    [profile('contributors: [{ email: b@x.example }, { email: b@x.example, role: view }]'), /repeats "b@x.example"/],
    [
      profile('contributors: [{ email: b.c@x.example }, { email: b+c@x.example }]'),
      /user-b-c-x-example-clusterrole-edit/,
    ],
    ...['kubeflow', 'kube-system', 'default', 'auth', 'anonymous', 'kubeflow-admin'].map((name): [string, RegExp] => [
      `profiles: [{ name: ${name}, owner: a@example.com }]`,
      /keeps for itself/,
    ]),
    ['scheduling: { tolerations: [{ key: a, operator: Exists, value: b }] }', /Exists does not take/],
    ['scheduling: { tolerations: [{ effect: NoSchedule }] }', /has no key/],
  ])('%j', (content, expected) => {
    expect(problemsOf(content)).toEqual([expect.stringMatching(expected)]);
  });
});

test('problems of syntax, form and meaning all come at once, in the order of their lines', () => {
  const problems = problemsOf(`platform: nowhere
components:
  sprak: false
  knative-serving: false
name: a
name: b
storage:
\tclassName: Fast
profiles:
  - { name: a, owner: nobody }
  - { name: a, owner: b@example.com }
database: { port: many }
`);
  expect(problems.map((line) => line.split(' ', 2).join(' '))).toEqual([
    '1: platform',
    '3: components.sprak',
    '4: components.knative-serving',
    '6: The',
    '8: A',
    '8: storage.className',
    '10: profiles[0].owner',
    '11: profiles[1].name',
    '12: database.host',
    '12: database.port',
    '12: database.secret',
    '12: database.tls',
  ]);
});

test.each([
  `ingress: { hostnme: a.example }\nauth: { ${OIDC} }`,
  'components: { knative-serving: false, kserve: nope }',
  'auth: { users: [], oidc: 1 }',
  'scheduling: { tolerations: [{ operator: Exits }] }',
  operation('{ op: ad, path: /a }'),
])('a mistake is not also reported as the contradiction that it causes: %j', (content) => {
  expect(problemsOf(content)).toHaveLength(1);
});

test.each([
  ['project: ml', 'for Argo CD only'],
  ['destination: production', 'for Argo CD only'],
  ['automatic: false', 'Flux has no manual sync'],
])('Flux takes no %s', (setting, message) => {
  const problems = problemsOf(`gitops: { tool: flux, repository: https://git.example.com/ml.git, ${setting} }`);
  expect(problems).toEqual([expect.stringContaining(message)]);
});

test("a name must leave room for those of Flux's Jobs", () => {
  const gitops = 'gitops: { tool: flux, repository: https://git.example.com/ml.git }';
  expect(problemsOf(`name: ${'a'.repeat(52)}\n${gitops}`)).toEqual([expect.stringContaining('at most 51')]);
});

test('a password in an address is refused and not repeated', () => {
  const problems = problemsOf('gitops: { tool: flux, repository: "https://ada:hunter2@git.example.com/ml.git" }');
  expect(problems).toEqual([expect.stringContaining('without a password')]);
  expect(problems[0]).not.toContain('hunter2');
});

test('a value in another encoding is refused, not misread', () => {
  expect(problemsOf(Buffer.from('auth:\n  users: [{ email: zoë@example.com }]', 'latin1'))).toEqual([
    expect.stringMatching(/^2: .*Save the file as UTF-8/),
  ]);
});

test('a file over 5 MB is refused', () => {
  expect(problemsOf('{} '.padEnd(5_000_000, '#'))).toEqual([]);
  expect(problemsOf('#'.repeat(5_000_001))).toEqual([expect.stringContaining('larger than 5 MB')]);
});

test('aliases that explode are refused, but a thousand plain ones are not', () => {
  const levels = Array.from({ length: 30 }, (_, level) => `a${level + 1}: &a${level + 1} [${`*a${level},`.repeat(9)}]`);
  expect(problemsOf(['a0: &a0 []', ...levels].join('\n'))).toEqual([expect.stringMatching(/^\d+: Aliases expand/)]);
  const profiles = Array.from({ length: 1000 }, (_, index) => `  - { <<: *p, name: p${index} }`);
  expect(problemsOf(['profiles:', '  - &p { name: p, owner: a@example.com }', ...profiles].join('\n'))).toEqual([]);
});

test.each([300, 20_000])('values nested %d deep are refused', (depth) => {
  expect(problemsOf(`name: ${'['.repeat(depth)}${']'.repeat(depth)}`)).toEqual([
    expect.stringContaining('limit of 200 levels'),
  ]);
});

test("a hint never points to another section's key", () => {
  const sections = keysOf(SETTINGS_SHAPE).filter((key) => shapeAt([key])?.properties);
  const foreign = [...new Set(['name', ...sections.flatMap((section) => keysOf(shapeAt([section])))])];
  expect(sections).toContain('ingress');
  for (const section of sections) {
    const keys = foreign.filter((key) => !keysOf(shapeAt([section])).includes(key));
    const problems = problemsOf(`${section}: { ${keys.map((key) => `${key}: a`).join(', ')} }`);
    expect(problems.length).toBeGreaterThanOrEqual(keys.length);
    const elsewhere = new RegExp(`indented under (?!${section}\\b)|name, at the top level`);
    expect(problems.filter((problem) => elsewhere.test(problem))).toEqual([]);
  }
});
