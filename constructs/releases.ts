/** Each program's version, how long its makers mend it, and its open advisories. `images.ts` names its images. */

export interface Advisory {
  readonly ids: readonly string[];
  readonly fault: string;
  /** What the bundle does about it. */
  readonly answer: string;
}

export interface Release {
  readonly name: string;
  /** As the tags of its images spell it. */
  readonly version: string;
  /** The last day or month with fixes, as `2026-12-17` or `2026-12`, where that is known. */
  readonly supportEnds?: string;
  /** What else is known of its support. */
  readonly support?: string;
  readonly advisories?: readonly Advisory[];
}

const TWO_MORE = 'Until two minor releases later';
const UNCHECKED = 'Unchecked';

const pipelinesAdvisories: Advisory[] = [
  {
    ids: ['CVE-2026-77596'],
    fault: 'Anyone can change shared pipelines',
    answer: 'Demands a namespace for every pipeline',
  },
  {
    ids: ['CVE-2026-88979'],
    fault: 'The address of a TensorBoard is signed with a known key',
    answer: 'Signs with a secret one, and has the UI check the profile too',
  },
  {
    ids: ['CVE-2026-88980', 'CVE-2026-88981'],
    fault: 'The UI can be made to fetch internal addresses',
    answer: "Lets it fetch only from the profile's folder of the store",
  },
  {
    ids: ['CVE-2026-88982'],
    fault: 'The cache of pipelines in the first format ignores namespaces',
    answer: 'Has no such cache',
  },
  {
    ids: ['CVE-2026-118758'],
    fault: 'The UI serves any file of its container',
    answer: "Names that container `ui`. The route works only under upstream's name",
  },
  {
    ids: ['CVE-2026-118759'],
    fault: "One route gives any run's log to any caller",
    answer: "Allows only the API's other paths, at the API server's sidecar",
  },
  {
    ids: ['CVE-2026-118761'],
    fault: "An uploaded archive can exhaust the API server's memory. Known only at second hand",
    answer: 'Limits that memory. **The server still restarts**, which only 2.18.0 mends',
  },
];

export const releases = {
  kubeflow: { name: "Kubeflow's distribution", version: '26.03.1', supportEnds: '2026-09', support: 'Roughly' },
  istio: {
    name: 'Istio',
    version: '1.31.6',
    support: 'Until six weeks after the release of 1.33, and on Kubernetes 1.32 and later',
  },
  knative: {
    name: 'Knative',
    version: '1.23.0',
    supportEnds: '2027-02-02',
    support: 'A week after the planned release of 1.25',
  },
  certManager: {
    name: 'cert-manager',
    version: 'v1.21.3',
    support: 'Until the release of 1.23',
  },
  dex: { name: 'Dex', version: 'v2.45.1' },
  oauth2Proxy: { name: 'oauth2-proxy', version: 'v7.15.6' },
  dashboard: { name: 'The dashboard', version: 'v2.0.1' },
  notebooks: { name: 'Notebooks', version: 'v1.11.1', support: TWO_MORE },
  pipelines: {
    name: 'Pipelines',
    version: '2.17.3',
    support: 'Until the release of 2.19. The fixes of October and November 2026 went to 2.18 only',
    advisories: pipelinesAdvisories,
  },
  argo: { name: 'Argo Workflows', version: 'v4.0.10', support: 'Until the release of 4.2' },
  metacontroller: { name: 'Metacontroller', version: 'v4.17.2' },
  metadata: { name: 'ML Metadata', version: '1.14.0', support: UNCHECKED },
  seaweedfs: {
    name: 'SeaweedFS',
    version: '4.44',
    support: 'Until the next release, which is out',
    advisories: [
      {
        ids: ['CVE-2026-133463', 'CVE-2026-133464'],
        fault: 'POST uploads skip the bucket policy; a fault in SFTP',
        answer: 'Confines no write by the bucket policy, and starts no SFTP',
      },
    ],
  },
  mysql: { name: 'MySQL', version: '8.4', supportEnds: '2029-04' },
  mlflow: { name: 'MLflow', version: 'v3.19.0', support: UNCHECKED },
  katib: { name: 'Katib', version: 'v0.19.0', support: TWO_MORE },
  trainer: { name: 'Trainer', version: 'v2.3.0', support: TWO_MORE },
  jobSet: { name: 'JobSet', version: 'v0.12.0' },
  trainingOperator: { name: 'The v1 training operator', version: 'v1-3f15cb8', support: UNCHECKED },
  spark: { name: 'The Spark operator', version: '2.5.2', support: UNCHECKED },
  kserve: {
    name: 'KServe',
    version: 'v0.20.0',
    support: 'Until the release of 0.22. Its makers aim at a release every eight weeks, and 0.21 is out',
    advisories: [
      {
        ids: ['CVE-2026-147437'],
        fault: 'A crafted bucket makes the model agent write outside its folder',
        answer: 'Lets no user write a TrainedModel',
      },
    ],
  },
  modelRegistry: {
    name: 'Model Registry',
    version: 'v0.3.9',
    support: TWO_MORE,
    advisories: [
      {
        ids: ['CVE-2026-63631'],
        fault: 'Every tenant may write to it',
        answer: 'Admits only `modelRegistry.writers`',
      },
      {
        ids: ['CVE-2026-71860'],
        fault: 'Its UI makes Jobs in another namespace than it checked',
        answer: 'Gives that UI no right on Jobs, Secrets or ConfigMaps',
      },
    ],
  },
} as const satisfies Record<string, Release>;
