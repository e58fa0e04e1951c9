// The script in the sidecar of the model registry's UI, run by LuaJIT.
import { bundleOf, type Loose } from '../../support/bundle';
import { coreWith } from '../../support/core';
import { lua, runLua, scriptsOf } from './run';

const bundle = bundleOf(coreWith('model-registry'));
const REGISTRIES = '/api/v1/model_registry';

/** What the UI's server reads from a request of ada's. */
function received(path: string) {
  const sent = { ':path': path, 'kubeflow-userid': 'ada@example.com', 'kubeflow-groups': 'ml' };
  const headers = Object.fromEntries(
    runLua([
      `local handle = new_request(${lua(Object.entries(sent))})`,
      `run_script(handle, ${lua(scriptsOf(bundle).get('kubeflow.shared-registry'))})`,
      'print(to_json(handle.list))',
    ]),
  );
  const { pathname, searchParams } = new URL(headers[':path'], 'http://ui');
  return { pathname, searchParams, user: headers['kubeflow-userid'], group: headers['kubeflow-groups'] };
}

test.each([REGISTRIES, `${REGISTRIES}/model-registry-service/registered_models`])(
  '%s is looked up where the registry is, by a group that may see only the Services there',
  (path) => {
    const { pathname, searchParams, user, group } = received(`${path}?pageSize=5&namespace=vision`);
    expect([pathname, searchParams.get('pageSize'), user]).toEqual([path, '5', 'ada@example.com']);
    const namespace = searchParams.get('namespace');
    expect(bundle.get(`Service/${namespace}/model-registry-service`).metadata.labels.component).toBe('model-registry');
    const rights = bundle.objects
      .filter(({ subjects }) => subjects?.some(({ kind, name }: Loose) => kind === 'Group' && name === group))
      .map(({ roleRef }) => bundle.get(`Role/${namespace}/${roleRef.name}`).rules);
    expect(rights).toEqual([[{ apiGroups: [''], resources: ['services'], verbs: ['get', 'list'] }]]);
  },
);

test.each(['/api/v1/settings/role_bindings', '/api/v1/user', '/'])(
  "%s keeps the user's namespace and groups",
  (path) => {
    const { searchParams, group } = received(`${path}?namespace=vision`);
    expect([searchParams.getAll('namespace'), group]).toEqual([['vision'], 'ml']);
  },
);
