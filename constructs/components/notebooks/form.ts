import type { k8s } from '../../../imports/k8s';
import type { Construct } from 'constructs';
import type { Settings } from '../../../config';
import { type Image, images } from '../../images';
import type { Container } from '../../patterns/container';
import { imageName } from '../../patterns/image';
import { matching } from '../../patterns/labels';
import { siteOf } from '../../patterns/site';

export type FormChoices = Partial<Pick<Settings['notebooks'], 'images' | 'gpus' | 'nodePools'>>;

interface Field<Value> {
  readonly value: Value;
  readonly readOnly: boolean;
}

interface ImageChoice {
  readonly value: string;
  readonly options: readonly string[];
}

/** A size that users type in. The limit is that many times the request. */
type Amount = Field<string> & { readonly limitFactor: string };

interface VolumeChoice {
  readonly mount: string;
  readonly newPvc: {
    readonly metadata: { readonly name: string };
    readonly spec: { accessModes: string[]; storageClassName?: string; resources: Container['resources'] };
  };
}

/** What the form for a new notebook offers: `spawnerFormDefaults` in the web application's configuration. */
interface FormDefaults {
  readonly image: ImageChoice;
  readonly imageGroupOne: ImageChoice;
  readonly imageGroupTwo: ImageChoice;
  readonly allowCustomImage: boolean;
  readonly hideRegistry: boolean;
  readonly hideTag: boolean;
  readonly imagePullPolicy: Field<string>;
  readonly cpu: Amount;
  readonly memory: Amount;
  readonly gpus: Field<{ num: string; vendor: string; vendors: { limitsKey: string; uiName: string }[] }>;
  readonly workspaceVolume: Field<VolumeChoice>;
  readonly dataVolumes: Field<VolumeChoice[]>;
  readonly affinityConfig: Field<string> & {
    options: { configKey: string; displayName: string; affinity: k8s.Affinity }[];
  };
  readonly tolerationGroup: Field<string> & {
    options: { groupKey: string; displayName: string; tolerations: readonly k8s.Toleration[] }[];
  };
  readonly shm: Field<boolean>;
  /** The labels of the PodDefaults that are selected at first. */
  readonly configurations: Field<string[]>;
  readonly environment: Field<Record<string, string>>;
}

function field<Value>(value: Value): Field<Value> {
  return { value, readOnly: false };
}

const GPUS: Required<FormChoices>['gpus'] = [
  { resource: 'nvidia.com/gpu', label: 'NVIDIA' },
  { resource: 'amd.com/gpu', label: 'AMD' },
  { resource: 'habana.ai/gaudi', label: 'Intel Gaudi' },
];

/** The form has one menu for affinities and one for tolerations. A pool stands in each that it needs. */
function poolMenus(pools: FormChoices['nodePools'] = []): Pick<FormDefaults, 'affinityConfig' | 'tolerationGroup'> {
  // Not the name, since the web application reads the key `none` as no choice.
  const keyed = pools.map((pool) => ({ ...pool, key: `pool:${pool.name}` }));
  const affinities = keyed
    .filter(({ nodeSelector }) => Object.keys(nodeSelector).length > 0)
    .map(({ key, name, nodeSelector }) => ({
      configKey: key,
      displayName: name,
      affinity: {
        nodeAffinity: {
          requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms: [matching(nodeSelector)] },
        },
      },
    }));
  const groups = keyed
    .filter(({ tolerations }) => tolerations.length > 0)
    .map(({ key, name, tolerations }) => ({ groupKey: key, displayName: name, tolerations }));
  return { affinityConfig: { ...field(''), options: affinities }, tolerationGroup: { ...field(''), options: groups } };
}

export function formDefaults(scope: Construct, choices: FormChoices): FormDefaults {
  const choice = (first: Image | string, ...others: readonly (Image | string)[]): ImageChoice => {
    const options = [...new Set([first, ...others].map((image) => imageName(scope, image)))];
    return { value: imageName(scope, first), options };
  };
  const { jupyter, jupyterVariants, codeServer, rStudio } = images.notebooks;
  const [ownImage, ...ownImages] = choices.images ?? [];
  const vendors = (choices.gpus ?? GPUS).map(({ resource, label }) => ({
    limitsKey: resource,
    uiName: label ?? resource,
  }));

  return {
    image: ownImage ? choice(ownImage, ...ownImages) : choice(jupyter, ...jupyterVariants),
    imageGroupOne: choice(codeServer),
    imageGroupTwo: choice(rStudio),
    allowCustomImage: true,
    hideRegistry: true,
    hideTag: false,
    imagePullPolicy: field('IfNotPresent'),
    cpu: { ...field('0.5'), limitFactor: '1.2' },
    memory: { ...field('1.0Gi'), limitFactor: '1.2' },
    gpus: field({ num: 'none', vendor: '', vendors }),
    workspaceVolume: field({
      mount: '/home/jovyan',
      newPvc: {
        metadata: { name: '{notebook-name}-workspace' },
        spec: {
          accessModes: ['ReadWriteOnce'],
          storageClassName: siteOf(scope).storageClass,
          resources: { requests: { storage: '5Gi' } },
        },
      },
    }),
    dataVolumes: field([]),
    ...poolMenus(choices.nodePools),
    shm: field(true),
    configurations: field(Object.keys(siteOf(scope).identityLabels ?? {})),
    environment: field({}),
  };
}
