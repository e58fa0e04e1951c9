/** Serving of language models. The two versions differ, so these CRDs need the conversion webhook of their controller. */
import { age, column, url, wide } from '../columns';
import type { Crd } from '../definition';
import { httpRouteSpec } from '../gateway-api';
import { defaults, keyedList, open, text } from '../schema';
import { kserve, ready, reason } from './common';
import { poolSpec } from './inference-extension';

const scaling = open({
  ...defaults({ minReplicas: 1 }),
  wva: open({ ...defaults({ variantCost: '10.0' }), keda: open({ fallback: open(defaults({ behavior: 'static' })) }) }),
});

const route = open({ http: open({ spec: httpRouteSpec }) });
const workload = open({ scaling, kvCacheOffloading: open(defaults({ evictionPolicy: 'lru' })) });

const first = { name: 'v1alpha1', spec: open({ scaling, prefill: open({ scaling }), router: open({ route }) }) };
const second = {
  name: 'v1alpha2',
  spec: workload.extend({
    prefill: workload,
    router: open({ route, scheduler: open({ pool: open({ spec: poolSpec }) }) }),
  }),
  ownClass: true,
};

const members = keyedList(open({ name: text.required(), backendRef: open(defaults({ kind: 'Service' })) }), 'name');

const llm = { ...kserve, storedVersion: second.name };

export const llmInferenceServiceCrd: Crd = {
  ...llm,
  versions: [first, { ...second, status: open({ router: open({ group: open({ members }) }) }) }],
  kind: 'LLMInferenceService',
  plural: 'llminferenceservices',
  shortNames: ['llmisvc'],
  description: 'A language model behind a router.',
  columns: [url, ready, reason, age, wide(column('URLs', '.status.addresses[*].url'))],
};

export const llmInferenceServiceConfigCrd: Crd = {
  ...llm,
  versions: [first, second],
  kind: 'LLMInferenceServiceConfig',
  plural: 'llminferenceserviceconfigs',
  description: 'Settings that LLMInferenceServices build on.',
  columns: [ready, reason, age],
};
