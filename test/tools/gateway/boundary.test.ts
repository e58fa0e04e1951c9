// The scripts that keep profiles apart, as the bundle has them, in the LuaJIT that Envoy embeds.
import { bundleOf } from '../../support/bundle';
import { lua, runLua, scriptsOf } from './run';

const scripts = scriptsOf(
  bundleOf({
    preset: 'pipelines',
    components: { notebooks: true },
    ingress: { hostname: 'ml.example.com', tls: { clusterIssuer: 'a' } },
    auth: { users: [{ email: 'ada@example.com' }, { email: 'bo@example.com' }] },
    notebooks: { stopWhenIdle: '8h' },
  }),
);

type Headers = Record<string, string>;

/** One request through one script. `reply` is what the backend answers, and `answers` what a call of the script gets. */
function pass(script: string, path: string, headers: Headers = {}, { reply = {}, content = '', answers = {} } = {}) {
  const request = { ':path': path, ':method': 'GET', ':authority': 'ml.example.com', ...headers };
  const result = runLua([
    `local handle = new_request(${lua(Object.entries(request))})`,
    `handle.answers = ${lua(answers)}`,
    `local on_response = run_script(handle, ${lua(scripts.get(`kubeflow.${script}`))})`,
    `local back = new_request(${lua(Object.entries({ ':status': '200', ...reply }))})`,
    `back.filters, back.content = handle.filters, ${lua(content)}`,
    'if on_response then on_response(back) end',
    'print(to_json({ response = handle.response, list = back.list, content = back.content }))',
  ]);
  return { ...result.response, reply: Object.fromEntries(result.list), content: result.content };
}
const statusOf = (...request: Parameters<typeof pass>) => pass(...request)[':status'] ?? 'passes';

describe("Pipelines' UI", () => {
  const get = (key: string, more = '') =>
    `/pipeline/artifacts/get?${new URLSearchParams({ source: 'minio', bucket: 'mlpipeline', namespace: 'a', key })}${more}`;
  const download = (key: string) => `/pipeline/artifacts/minio/mlpipeline/${key}?namespace=a`;
  const logs = (more: string) => `/pipeline/k8s/pod/logs?podnamespace=a&runid=1&${more}`;

  test.each([
    get('private-artifacts/a/v2/my model', `&peek=256&providerInfo=${encodeURIComponent('{"Provider":"minio"}')}`),
    get('private/a/'),
    get('own/root/private-artifacts/a/v2/model'),
    get('private-artifacts/a/x').replace('minio', 's3'),
    download('private-artifacts/a/v2/Model%20One'),
    logs('podname=run-1-system-container-impl-2&createdat=2026-12-31'),
  ])('serves %s, and not as a page', (path) => {
    expect(pass('artifacts', path)).toMatchObject({
      reply: { 'content-security-policy': 'sandbox', 'x-content-type-options': 'nosniff' },
    });
    expect(statusOf('artifacts', path)).toBe('passes');
  });

  const foreign = ['private-artifacts/b/x', 'private-artifacts/a-b/x', 'private-artifacts/', 'private-artifacts/a'];
  const spelled = ['private/b/private/a/x', 'private-artifacts/a/../b/x', 'private-artifacts/a/%2e%2e/b/x'];
  test.each([
    ...[...foreign, ...spelled, 'pipelines/1', 'shared/x'].flatMap((key) => [get(key), download(key)]),
    get('private-artifacts/b/x').replace('/pipeline/artifacts/get', '/pipeline/Artifacts/GET'),
    get('private-artifacts/b/x').replace('/pipeline', ''),
    get('private-artifacts/b/x', '&namespace=b'),
    get('private-artifacts/a/x', '&key%5B%5D=other'),
    get('private-artifacts/a/x').replace('namespace=a&', ''),
    get('private-artifacts/a/x').replace('mlpipeline', 'payroll'),
    ...['https', 'volume', 'gcs'].map((source) => get('private-artifacts/a/x').replace('minio', source)),
    `${download('private-artifacts/b/x')}&source=minio&bucket=mlpipeline&key=private-artifacts/a/x`,
    logs('podname=..%2Fb%2Fx'),
    logs('podname=x&createdat=..-..-b'),
    logs('podname=x&podnamespace=b'),
  ])('refuses %s', (path) => {
    expect(statusOf('artifacts', path)).toBe('403');
  });

  test('leaves its own pages and its API alone', () => {
    for (const path of ['/pipeline/', '/pipeline/apis/v2beta1/runs?filter=%7B%7D&a[]=1'])
      expect(pass('artifacts', path)).toEqual({ reply: { ':status': '200' }, content: '' });
  });
});

describe('the dashboard', () => {
  const user = { 'kubeflow-userid': 'a+b@example.com' };
  const member = {
    '/kfam/v1/bindings?user=a%2Bb%40example%2Ecom&namespace=team': '{"bindings":[{"referredNamespace":"team"}]}',
  };
  const admin = { '/kfam/v1/role/clusteradmin?user=a%2Bb%40example%2Ecom': 'true' };

  test.each([
    ['env-info', {}, 'passes'],
    ['add-contributor/team', {}, 'passes'],
    ['get-contributors/team', member, 'passes'],
    ['get-contributors/other', member, '403'],
    ['GET-CONTRIBUTORS/other/', member, '403'],
    ['get-contributors/team%2F..%2Fother', member, '403'],
    ['get-all-namespaces', member, '403'],
    ['get-all-namespaces', admin, 'passes'],
    ['/Create?a', member, '403'],
    ['nuke-self', member, '403'],
  ])('%s, case %#', (action, answers, status) => {
    expect(statusOf('members', `/api/workgroup/${action}`, user, { answers })).toBe(status);
  });
});

describe('an idle notebook', () => {
  const json = { 'content-type': 'application/json' };
  const seen = (reply: Headers, content: string) =>
    pass('busy-unless-jupyter', '/notebook/a/b/api/kernels', {}, { reply, content });

  test.each(['[]', '[{"execution_state":"idle"}]'])("Jupyter's answer %s stays", (content) => {
    expect(seen(json, content)).toMatchObject({ content });
  });

  test.each([
    [{ ':status': '404' }, 'Not found'],
    [{ ':status': '302', location: '/login' }, ''],
    [{ 'content-type': 'text/html' }, '[a page]'],
    [json, '{}'],
  ])('any other, as %j, is that of a busy one', (reply, content) => {
    const busy = '[{"execution_state":"busy"}]';
    expect(seen(reply, content)).toMatchObject({
      reply: { ':status': '200', 'content-length': `${busy.length}` },
      content: busy,
    });
  });
});

describe("a page's request", () => {
  const tenant = 'https://a.apps.ml.example.com';
  const fetched = (site: string, mode = 'cors') => ({ 'sec-fetch-site': site, 'sec-fetch-mode': mode });

  test.each<[Headers, string]>([
    [{}, 'passes'],
    [fetched('same-origin'), 'passes'],
    [fetched('cross-site', 'navigate'), 'passes'],
    [{ origin: 'http://localhost:8080', ':authority': 'localhost:8080' }, 'passes'],
    [{ origin: `${tenant}:8443`, ':authority': 'a.apps.ml.example.com' }, 'passes'],
    [{ origin: tenant, authorization: 'Bearer a' }, 'passes'],
    [fetched('same-site'), '403'],
    [fetched('same-site', 'no-cors'), '403'],
    [{ ...fetched('same-site', 'navigate'), ':method': 'POST' }, '403'],
    [{ origin: tenant }, '403'],
    [{ origin: 'null' }, '403'],
    [{ origin: 'http://localhost:3000', ':authority': 'localhost:8080' }, '403'],
  ])('with %j: %s', (headers, status) => {
    expect(statusOf('origin', '/jupyter/api/config', headers)).toBe(status);
  });

  test("a model's answer is no page, and the dashboard is one", () => {
    const policyOf = (path: string) => pass('origin', path).reply['content-security-policy'];
    expect(['/serving/a/b/v1/models', '/'].map(policyOf)).toEqual(['sandbox', undefined]);
  });
});

describe("a profile's host", () => {
  const [main, a, b] = ['', 'a.apps.', 'b.apps.'].map((start) => `${start}ml.example.com`);
  const token = Buffer.from('{"namespace":"a","viewerName":"v"}').toString('base64url');
  const proxied = `/pipeline/apps/tensorboard/proxy/${token}.signature/`;

  test.each([
    [main, '/', undefined],
    [main, '/jupyter/notebook/details/a/b', undefined],
    [main, '/notebook/a/n/lab?x=1', a],
    [`${main}:8443`, '/tensorboard/a/t/', `${a}:8443`],
    ['198.51.100.1', '/pvcviewers/a/v/', a],
    ['198.51.100.1', '/profile-apps/a/mlflow/', a],
    [main, proxied, a],
    [main, proxied.replace('apps', 'APPS'), a],
    [a, proxied, undefined],
    [a, '/notebook/a/n/lab', undefined],
    [`${a.toUpperCase()}.:443`, '/', `${main}:443`],
    [b, '/notebook/a/n/lab', a],
    [b, proxied, a],
    [a, '/oauth2/auth', main],
    [a, '/pipeline/artifacts/get', main],
    [a, '/.well-known/acme-challenge/x', undefined],
  ])('%s%s is sent to %s', (host, path, target) => {
    expect(pass('hosts', path, { ':authority': host }).location).toBe(target && `https://${target}${path}`);
  });

  test("a client with a token, and the question whether a TensorBoard is up, stay on Kubeflow's own", () => {
    expect(statusOf('hosts', '/notebook/a/n/api', { authorization: 'Bearer a' })).toBe('passes');
    expect(statusOf('hosts', proxied, { ':method': 'HEAD' })).toBe('passes');
  });

  test.each(['/notebook/example.org%2F/n/', '/pipeline/apps/tensorboard/proxy/%65yJ.a/'])(
    '%s names no profile',
    (path) => {
      expect(statusOf('hosts', path)).toBe('404');
    },
  );
});
