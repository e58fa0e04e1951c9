/** One rule knows what a credential looks like. Each output is held against the same samples. */
import { join } from 'node:path';
import { check } from '../cli/check';
import { diff } from '../cli/diff';
import { FORMATS } from '../diff/format';
import { isCredential, masked } from '../input/credentials';
import { deployment, findingsOf, object, yamlOf } from './checks/objects';
import { run } from './checks/run';
import { load, problemsOf } from './config/files';
import { configMap, paths } from './diff/objects';
import { folderWith } from './read/scratch';

const SECRET = 's3cretXyz';
const LEAK = /s3cret/i;

/** Texts that hold a credential under any name. */
const SHAPES = [
  `http://ada:${SECRET}@proxy:3128`,
  `postgres://ada:a/${SECRET}@db/shop`,
  `https://ghp_${SECRET}@github.com/o/ml.git`,
  `https://${SECRET}0123456789abcdef@dev.azure.com/o/ml`,
  `https://${SECRET}0123456789abcdef:x-oauth-basic@github.com/o/ml.git`,
  `https://example.com/hook?access_token=${SECRET}`,
  `-Xmx1g -Ddb.password=${SECRET}`,
  `Bearer ${SECRET}0123456789`,
  `hf_${SECRET}abcdefghijklmnopqrstuvwxy`,
  `eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJhIn0.${SECRET}`,
  `-----BEGIN EC PRIVATE KEY-----\n${SECRET}\n-----END EC PRIVATE KEY-----\n`,
  `{"keys":[{"d":"${SECRET}","kty":"EC"}]}`,
  `{"keys":[{"kty":"oct","k":"${SECRET}"}]}`,
];

test.each([
  ['DB_PASSWORD', '$(OTHER)'],
  ['TOKEN', '/var/run/secrets/token'],
  ['ALLOW_EMPTY_PASSWORD', 'true'],
  ['TLS_SECRET', 'gateway-certificate'],
  ['URL', 'mysql://ada:$(PASSWORD)@db/shop'],
  ['URL', 'https://example.com:8443/@ada'],
  ['URL', 'https://ada@bitbucket.org/o/ml.git'],
  ['URL', 'ssh://git@example.com:22/ml.git'],
  ['IMAGE', `docker://alpine:3@sha256:${'0'.repeat(64)}`],
  ['KEYS', '{"keys":[{"kty":"RSA","n":"abc","e":"AQAB"}]}'],
  ['SIZES', '{"d":"large"}'],
])('%s=%s is no credential, and is shown', (name, text) => {
  expect([isCredential(name, text), masked(text)]).toEqual([false, text]);
});

describe('settings', () => {
  const patch = (kind: string, path: string, value: unknown) =>
    JSON.stringify({ patches: [{ target: { kind }, patch: [{ op: 'add', path, value }] }] });
  const tokens = (jwks: string) => JSON.stringify({ auth: { serviceAccountTokens: { issuer: 'a', jwks } } });
  const env = (variables: object) => JSON.stringify({ workloads: { dex: { env: variables } } });
  const CONTAINER = '/spec/template/spec/containers/0';

  test.each([
    ...SHAPES.map((text) => [env({ VALUE: text }), 'name: VALUE, valueFrom']),
    [env({ DB_PASSWORD: SECRET }), 'name: DB_PASSWORD, valueFrom'],
    [`gitops: { tool: flux, repository: "https://ghp_${SECRET}@github.com/o/ml.git" }`, 'give it to the GitOps tool'],
    [tokens(`{"keys":[{"kty":"RSA","d":"${SECRET}"}]}`), 'only the public keys'],
    [`auth: { connectors: [{ type: ldap, id: a, config: { bindPW: $PASSWORD } }] }`, 'secrets: { bindPW:'],
    [patch('Deployment', `${CONTAINER}/env/-`, { name: 'API_KEY', value: SECRET }), 'secretKeyRef'],
    [patch('Deployment', `${CONTAINER}/env/[name=API_KEY]/value`, SECRET), 'secretKeyRef'],
    [patch('Deployment', `${CONTAINER}/args`, ['--password', SECRET]), 'secretKeyRef'],
    [patch('ConfigMap', '/data/config.yaml/smtp/password', SECRET), 'a Secret that you make'],
    [patch('Secret', '/stringData', { any: SECRET }), 'a Secret that you make'],
  ])('%s is refused, with the way out', (settings, wayOut) => {
    const problems = problemsOf(settings);
    expect(problems.filter((problem) => problem.includes('holds a credential'))).toEqual([
      expect.stringContaining(wayOut),
    ]);
    expect(problems.join()).not.toMatch(LEAK);
  });

  test('the patch that a refusal advises is accepted', () => {
    const [, advice] = problemsOf(env({ DB_PASSWORD: SECRET }))[0].split('under patches: ');
    expect(load(`patches: [${advice}]`).patches[0].target).toEqual({ kind: 'Deployment', name: 'dex' });
  });

  test.each([
    `auth: { oidc: { issuer: "https://a.example.com", clientId: a, clientSecret: ${SECRET} } }`,
    `auth: { oidc: { issuer: "https://a.example.com", clientId: a, clientSecret: { name: ${SECRET} } } }`,
    `database: { host: db, secret: ${SECRET} }`,
    `database: { host: "ada:${SECRET}@db", secret: a }`,
    `images: { mirror: "u:${SECRET}@r.example.com" }`,
    `name: "u:${SECRET}@r.example.com"`,
    `include: ["https://u:${SECRET}@example.com/a.yaml"]`,
    `password: *${SECRET}`,
    `password: !${SECRET}`,
    `password: !${SECRET}!a`,
    `password: ${SECRET}\ufffd`,
    `DB_PASSWORD=${SECRET}`,
    tokens(`{"kty":"RSA","d":"${SECRET}"}`),
  ])('the refusal of %s does not repeat it', (settings) => {
    expect(problemsOf(settings).join()).toMatch(/^1: /);
    expect(problemsOf(settings).join()).not.toMatch(LEAK);
  });
});

describe('check', () => {
  const secret = (line: string) => `apiVersion: v1\nkind: Secret\nmetadata: { name: a }\nstringData:\n  ${line}\n`;

  test.each([
    secret(`password: *${SECRET}`),
    secret(`any: @${SECRET}`),
    secret(`any: "a\${${SECRET}"`),
    secret(`key: |\n    -----BEGIN\n${SECRET}`),
    `DB_PASSWORD=${SECRET}\n`,
    `export STRIPE=${SECRET}\n`,
    `connecting to mysql://ada:${SECRET}@db\n`,
    yamlOf(deployment({ container: { env: [{ name: 'DB_PASSWORD', value: `\${A:-${SECRET}}` }] } })),
    yamlOf(deployment({ metadata: { labels: { token: `${SECRET}!` } } })),
  ])('says what is wrong with %j and does not repeat it', (text) => {
    const findings = findingsOf([text]);
    expect(findings).not.toEqual([]);
    expect(JSON.stringify(findings)).not.toMatch(LEAK);
  });

  test.each(SHAPES)('warns of %j in a variable, an argument and a ConfigMap', (value) => {
    const findings = findingsOf([
      deployment({ container: { env: [{ name: 'A', value }], args: [value] } }),
      object('v1/ConfigMap', 'default/a', { data: { a: value } }),
    ]);
    expect(findings.map(({ rule }) => rule)).toEqual(Array(3).fill('plain-credential'));
  });

  test('does not repeat the password of an address that is given as a path', async () => {
    await expect(run(check, `https://ada:${SECRET}@example.com/a.yaml`)).rejects.toThrow('ada:***@');
  });
});

describe.each(FORMATS)('diff as %s', (format) => {
  const env = [{ name: 'DB_PASSWORD', value: SECRET }];
  const holders = yamlOf(
    deployment({
      container: {
        env: [...env, ...SHAPES.map((value, index) => ({ name: `A${index}`, value }))],
        args: ['--token', `${SECRET}1`, `--client-secret=${SECRET}2`],
        command: ['sh', '-c', `login --password ${SECRET}3`],
      },
      metadata: { annotations: { copy: JSON.stringify({ env }) } },
    }),
    configMap({
      password: SECRET,
      token: `{"a":"${SECRET}4"}`,
      'config.yaml': `clients:\n- secret: ${SECRET}5\n`,
      'app.ini': `[db]\npassword = ${SECRET}6\n`,
      ...Object.fromEntries(SHAPES.map((value, index) => [`a${index}`, value])),
    }),
    object('example.com/v1/Notebook', 'default/a', { spec: { env } }),
  );
  const folder = folderWith({
    old: holders,
    new: holders.replaceAll(SECRET, `${SECRET}New`),
    bundle: holders
      .replaceAll(SECRET, `${SECRET}New`)
      .replaceAll(/^metadata:/gm, '$&\n  labels: { kubeflow-cdk8s/instance: a }'),
    bare: yamlOf(deployment(), configMap({})),
  });

  test.each(['new', 'bundle', 'bare'])('names what differs in %s, and shows no credential', async (side) => {
    const { status, out } = await run(diff, join(folder, 'old'), join(folder, side), '--format', format);
    expect([status, out]).toEqual([1, expect.stringContaining('env.DB_PASSWORD')]);
    expect(out).not.toMatch(LEAK);
  });
});

test('diff still looks inside a document whose name only may be that of a credential', () => {
  const withRegion = (region: string) => configMap({ credentials: JSON.stringify({ region }) });
  expect(paths(withRegion('a'), withRegion('b'))).toEqual(['data.credentials.region']);
});
