import { App, Chart } from 'cdk8s';
import { k8s, Kubeflow, Notebook, resolveSettings, writeBundle } from 'kubeflow-cdk8s';

const app = new App();
const settings = resolveSettings({ profiles: [{ name: 'team-a', owner: 'user@example.com' }] });
new Kubeflow(app, 'kubeflow', { settings });

// It lands in a file named for the chart, after the Notebook CRD and once the Profile has made the namespace.
new Notebook(new Chart(app, 'team-a'), 'scratch', {
  metadata: { name: 'scratch', namespace: 'team-a' },
  spec: {
    template: {
      spec: {
        serviceAccountName: 'default-editor',
        containers: [
          {
            name: 'scratch',
            image: 'ghcr.io/kubeflow/kubeflow/notebook-servers/jupyter-scipy:v1.11.1',
            // The dashboard cannot list a profile's notebooks if one of them lacks requests or mounts.
            resources: { requests: { cpu: k8s.Quantity.fromString('500m'), memory: k8s.Quantity.fromString('1Gi') } },
            volumeMounts: [{ name: 'home', mountPath: '/home/jovyan' }],
          },
        ],
        volumes: [{ name: 'home', emptyDir: {} }],
      },
    },
  },
});

writeBundle(app);
