/** The kinds of the Gateway API's inference extension, with which KServe routes to language models. */
import { age, column } from '../columns';
import type { Crd } from '../definition';
import { gatewayRef } from '../gateway-api';
import { defaults, keyedList, list, object, open, type Schema, text, type Value } from '../schema';

const GROUP = 'inference.networking.k8s.io';
const VERSION = `${GROUP}/bundle-version`;
const annotations = { [VERSION]: 'v1.3.1' };
const experimental = { group: 'inference.networking.x-k8s.io', versions: ['v1alpha2'], annotations } as const;

const picker = open(defaults({ kind: 'Service', failureMode: 'FailClose' }));
export const poolSpec = open({ endpointPickerRef: picker, ...defaults({ appProtocol: 'http' }) });

const poolRef = open(defaults({ group: GROUP, kind: 'InferencePool' }));
const poolColumn = column('Inference Pool', '.spec.poolRef.name');

const conditions = keyedList(open({ type: text.required() }), 'type');
const parents = list(open({ parentRef: gatewayRef, conditions }));

function pending(type: string): Value {
  const since = '1970-01-01T00:00:00Z';
  return [{ type, status: 'Unknown', reason: 'Pending', message: 'Waiting for controller', lastTransitionTime: since }];
}

function statusStartingAs(type: string): Schema {
  return open({ conditions: conditions.default(pending(type)) });
}

const pool = {
  kind: 'InferencePool',
  plural: 'inferencepools',
  description: 'Model servers among which a gateway chooses for each request.',
};

export const inferencePoolCrd: Crd = {
  ...pool,
  group: GROUP,
  versions: ['v1'],
  shortNames: ['infpool'],
  annotations: {
    [VERSION]: 'v1.5.0-rc.2',
    'api-approved.kubernetes.io': 'https://github.com/kubernetes-sigs/gateway-api-inference-extension/pull/1173',
  },
  spec: poolSpec.required(),
  status: open({ parents }),
};

export const experimentalInferencePoolCrd: Crd = {
  ...experimental,
  ...pool,
  shortNames: ['xinfpool'],
  annotations: { ...annotations, 'api-approved.kubernetes.io': 'unapproved, experimental-only' },
  spec: open({ extensionRef: picker }),
  status: open({ parent: list(statusStartingAs('Accepted').extend({ parentRef: gatewayRef })) }).default({
    parent: [{ parentRef: { kind: 'Status', name: 'default' }, conditions: pending('Accepted') }],
  }),
};

export const inferencePoolImportCrd: Crd = {
  ...experimental,
  versions: ['v1alpha1'],
  kind: 'InferencePoolImport',
  plural: 'inferencepoolimports',
  shortNames: ['infpimp'],
  description: 'An InferencePool of another cluster.',
  root: object({
    status: open({ controllers: keyedList(open({ name: text.required(), conditions, parents }), 'name') }),
  }),
};

export const inferenceObjectiveCrd: Crd = {
  ...experimental,
  kind: 'InferenceObjective',
  plural: 'inferenceobjectives',
  description: 'The priority of some requests to an InferencePool.',
  columns: [poolColumn, column('Priority', '.spec.priority'), age],
  spec: open({ poolRef }),
  status: statusStartingAs('Ready'),
};

export const inferenceModelRewriteCrd: Crd = {
  ...experimental,
  kind: 'InferenceModelRewrite',
  plural: 'inferencemodelrewrites',
  description: 'Replaces the model name in requests to an InferencePool.',
  columns: [poolColumn, age],
  spec: open({ poolRef, rules: list(open({ matches: list(open({ model: open(defaults({ type: 'Exact' })) })) })) }),
  status: statusStartingAs('Accepted'),
};

/** The scheduler of llm-d has the last two kinds in a group of its own. */
const llmd = { group: 'llm-d.ai', annotations: { 'llm-d.ai/bundle-version': 'v0.9.0' } };

export const llmdObjectiveCrd: Crd = { ...inferenceObjectiveCrd, ...llmd };
export const llmdModelRewriteCrd: Crd = { ...inferenceModelRewriteCrd, ...llmd };
