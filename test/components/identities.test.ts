import { parse } from 'yaml';
import { bundleOf } from '../support/bundle';

const USE = 'azure.workload.identity/use';

function labelsWith(serviceAccountAnnotations: Record<string, string>) {
  const profiles = [{ name: 'vision', owner: 'user@example.com', serviceAccountAnnotations }];
  const { get } = bundleOf({ platform: 'aks', preset: 'pipelines', components: { notebooks: true }, profiles });
  const data = (name: string, key: string) => parse(get(`ConfigMap/kubeflow/${name}`).data[key]);
  const { objects } = data('kubeflow-pipelines-profile-controller-objects', 'provided.json');
  return {
    steps: data('workflow-controller-configmap', 'workflowDefaults').spec.podMetadata?.labels,
    selected: data('jupyter-web-app-config', 'spawner_ui_config.yaml').spawnerFormDefaults.configurations.value,
    offered: objects.find(({ metadata }: { metadata: { name: string } }) => metadata.name === 'cloud-identity')?.spec
      .selector.matchLabels,
  };
}

test("with a profile's identity in Azure, steps and new notebooks have the label that Azure's webhook selects", () => {
  expect(labelsWith({ 'azure.workload.identity/client-id': 'id' })).toEqual({
    steps: { [USE]: 'true' },
    selected: [USE],
    offered: { [USE]: 'true' },
  });
});

test('with any other annotation they do not', () => {
  expect(labelsWith({ note: 'a' })).toEqual({ selected: [] });
});
