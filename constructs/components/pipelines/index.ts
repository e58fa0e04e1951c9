import type { Construct } from 'constructs';
import type { Settings } from '../../../config';
import {
  compositeControllerCrd,
  controllerRevisionCrd,
  type Crd,
  decoratorControllerCrd,
  pipelinesCrds,
  workflowArtifactGcTaskCrd,
  workflowTaskResultCrd,
  workflowTaskSetCrd,
} from '../../crds';
import { images } from '../../images';
import { Component } from '../../patterns/component';
import { ConfigMap } from '../../patterns/config-map';
import { type DatabaseState, ExternalDatabase } from '../../patterns/mysql';
import { PublicConfigMap } from '../../patterns/public-config-map';
import type { Notebooks } from '../notebooks';
import type { PodDefaults } from '../pod-defaults';
import type { WebComponentProps } from '../web-component';
import { Accounts, RunAccounts } from './accounts';
import { ApiServer } from './api-server';
import { Argo } from './argo';
import { Controllers } from './controllers';
import { BuiltInDatabase } from './database';
import { InstallConfig } from './install-config';
import { links } from './links';
import { Metacontroller } from './metacontroller';
import { MetadataProxy, MetadataStore } from './metadata';
import { GuardedAccess, OpenAccess } from './metadata-access';
import { NoSharedPipelines } from './no-shared-pipelines';
import { notebookToken } from './notebook-token';
import { ExternalStore, type IObjectStore } from './object-store';
import type { PartProps } from './part-props';
import { ProfileHook } from './profile-hook';
import { SeaweedFs } from './seaweedfs';
import { Ui } from './ui';
import { PipelinesUserRoles } from './user-roles';

export interface PipelinesProps extends WebComponentProps, Pick<Settings, 'database' | 'objectStore'> {
  /** Whether more than one person can log in. */
  readonly shared: boolean;
  readonly sizes: Pick<Settings['storage']['sizes'], 'mysql' | 'objectStore'>;
  /** @default for ever */
  readonly keepArtifacts?: string;
  /** @default none */
  readonly listedProfiles?: Settings['profiles'];
  /** @default false */
  readonly sharedFolder?: boolean;
  readonly podDefaults?: PodDefaults;
  /** Its pods get a token for the API. */
  readonly notebooks?: Notebooks;
}

const internalCrds: readonly Crd[] = [
  compositeControllerCrd,
  controllerRevisionCrd,
  decoratorControllerCrd,
  workflowArtifactGcTaskCrd,
  workflowTaskResultCrd,
  workflowTaskSetCrd,
];

/** Runs users' pipelines, and keeps their runs, artifacts and lineage. */
export class Pipelines extends Component {
  readonly database: DatabaseState;
  readonly store: IObjectStore;

  constructor(scope: Construct, id: string, { sizes, keepArtifacts, notebooks, ...props }: PipelinesProps) {
    const crds = pipelinesCrds.filter((crd) => !internalCrds.includes(crd));
    super(scope, id, { name: 'pipelines', crds, internalCrds });
    const { namespace } = props;

    const accounts = new Accounts(this, 'accounts', {
      namespace,
      storeRole: props.objectStore?.serviceAccountAnnotations,
    });
    new RunAccounts(this, 'run-accounts', { namespace });
    const database = props.database
      ? new ExternalDatabase(this, 'database', { namespace, ...props.database })
      : new BuiltInDatabase(this, 'database', { namespace, accounts, size: sizes.mysql });
    const store = props.objectStore
      ? new ExternalStore(this, 'store', {
          ...props.objectStore,
          namespace,
          shared: props.shared,
          profiles: props.listedProfiles,
        })
      : new SeaweedFs(this, 'store', {
          namespace,
          size: sizes.objectStore,
          keepArtifacts,
          sharedFolder: props.sharedFolder,
        });
    this.database = { server: database, names: ['mlpipeline', 'metadb'] };
    this.store = store;
    const config = new InstallConfig(this, 'config', { namespace, database, store });
    // For runs in Kubeflow's own namespace. The profile hook gives each profile its own.
    new ConfigMap(this, 'launcher', { name: 'kfp-launcher', namespace, data: { defaultPipelineRoot: '' } });

    const parts: PartProps = { ...props, accounts, config, database, store };
    new Ui(this, 'ui', parts);
    const metadata = new MetadataStore(this, 'metadata-store', parts);
    const api = new ApiServer(this, 'api-server', { ...parts, metadata: metadata.service });
    const { apiClients: controllers } = new Controllers(this, 'controllers', { ...parts, api: api.service });
    const proxy = new MetadataProxy(this, 'metadata-proxy', { ...parts, metadata: metadata.service }).server;
    const Access = props.shared ? GuardedAccess : OpenAccess;
    new Access(this, 'metadata-access', { ...parts, metadata, api, proxy, controllers });
    new Argo(this, 'argo', parts);
    const metacontroller = new Metacontroller(this, 'metacontroller', parts);
    new ProfileHook(this, 'profile-hook', { ...parts, caller: metacontroller.server });
    new PipelinesUserRoles(this, 'user-roles', parts);
    new PublicConfigMap(this, 'version', {
      name: 'kubeflow-pipelines-public',
      namespace,
      data: { kubeflow_pipelines_version: `v${images.pipelines.apiServer.version}` },
    });

    if (notebooks) props.profiles.provide(this, [notebookToken()]);
    props.dashboard?.addLinks(links);
    if (props.dashboard) new NoSharedPipelines(this, 'no-shared-pipelines', props.istio.gateway);
  }
}
