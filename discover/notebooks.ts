/** The form for a new notebook, and idle notebooks. A field for which there is no setting becomes a patch. */
import { isDeepStrictEqual } from 'node:util';
import { App } from 'cdk8s';
import { formDefaults } from '../constructs/components/notebooks/form';
import { objectAt, objectsAt, textAt, textsAt, valueAt } from '../synth/model/json';
import type { Json, JsonObject } from '../synth/model/source';
import { type Cluster, type Draft, mayHoldCredential } from './cluster';

const FILE = 'spawner_ui_config.yaml';

function imagesOf(field: Json | undefined): string[] {
  return [...new Set([textAt(field, 'value') ?? '', ...textsAt(field, 'options')])].filter(Boolean);
}

/** Upstream's own list differs among its releases only in the tags, and in an image for Gaudi. */
function inAnyRelease(images: readonly string[]): string[] {
  const untagged = images.map((image) => image.replace(/^ghcr\.io\/kubeflow\/.*\/(.*):v1\.1[01]\.\d+$/, '$1'));
  return untagged.filter((image) => image !== 'jupyter-pytorch-gaudi-full');
}

export function notebooks(cluster: Cluster): Draft {
  const controller = cluster.one('Deployment', 'kubeflow', 'notebook-controller-deployment');
  if (!controller) return {};
  const minutes = cluster.takeVariable(controller, 'CULL_IDLE_TIME') || '1440';
  const stopWhenIdle = cluster.takeVariable(controller, 'ENABLE_CULLING') === 'true' ? `${minutes}m` : undefined;
  const map = cluster.mounted(cluster.one('Deployment', 'kubeflow', 'jupyter-web-app-deployment'), FILE);
  const form = objectAt(cluster.document(map, FILE), 'spawnerFormDefaults');
  if (!map || !form) return { notebooks: { stopWhenIdle } };
  cluster.take(map, 'data', FILE);

  const ours: JsonObject = JSON.parse(JSON.stringify(formDefaults(new App(), {})));
  const compared = (key: string, field: Json | undefined): Json | undefined =>
    /^image(Group|$)/.test(key) ? inAnyRelease(imagesOf(field)) : field;
  const isChanged = (key: string): boolean => !isDeepStrictEqual(compared(key, form[key]), compared(key, ours[key]));

  const { vendors, ...gpuChoice } = objectAt(form, 'gpus', 'value') ?? {};
  const gpusFitSetting =
    !valueAt(form, 'gpus', 'readOnly') && isDeepStrictEqual(gpuChoice, { num: 'none', vendor: '' });
  const gpus = objectsAt(vendors).map((it) => ({ resource: textAt(it, 'limitsKey'), label: textAt(it, 'uiName') }));
  const patch = Object.entries(form).flatMap(([key, value]) => {
    if (!isChanged(key) || key === 'image' || (key === 'gpus' && gpusFitSetting)) return [];
    if (key !== 'environment' && !mayHoldCredential(key, value)) {
      return [{ op: 'add', path: `/data/${FILE}/spawnerFormDefaults/${key}`, value }];
    }
    cluster.leave(map, `the form's ${key} may hold a credential.`);
    return [];
  });
  return {
    notebooks: {
      images: form.image && isChanged('image') ? imagesOf(form.image) : undefined,
      gpus: gpusFitSetting && isChanged('gpus') ? gpus : undefined,
      stopWhenIdle,
    },
    patches: patch.length > 0 ? [{ target: { kind: 'ConfigMap', name: 'jupyter-web-app-config' }, patch }] : [],
  };
}
