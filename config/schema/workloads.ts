/** What the pods run, and where. */
import { z } from 'zod';
import * as value from '../values';
import { derived, map } from './forms';

export const images = map({
  mirror: value.registry
    .optional()
    .describe('Pull every image from here. `images.txt` pairs each source with its target.'),
  pullSecrets: z
    .array(value.objectName)
    .default([])
    .describe(
      "Your Secrets with registry credentials, in `kube-system`. The bundle's namespaces and all profiles get copies.",
    ),
  overrides: z
    .record(value.repository, value.image)
    .default({})
    .describe('From a repository in `images.txt` to the full image to use instead.'),
});

const toleration = map({
  key: value.taintKey.optional().describe("The taint's key. Without it, every taint."),
  operator: z.enum(['Equal', 'Exists']).optional().meta(derived('`Exists` matches any value.', '`Equal`')),
  value: value.labelValue.optional().describe("The taint's value."),
  effect: z.enum(['NoSchedule', 'PreferNoSchedule', 'NoExecute']).optional().describe('Without it, every effect.'),
  tolerationSeconds: z.int().optional().describe('How long a pod stays on a node with a `NoExecute` taint.'),
});

export const scheduling = map({
  nodeSelector: z.record(value.qualifiedName, value.labelValue).default({}).describe('Labels that a node must have.'),
  tolerations: z.array(toleration).default([]).describe('As in a pod.'),
});

export const size = z.enum(['standard', 'small', 'highlyAvailable']);

const amounts = z.record(value.qualifiedName, value.quantity);

export const workload = map({
  replicas: z.int().min(0).optional().describe('How many pods. With an autoscaler, the least number.'),
  resources: map({
    requests: amounts.optional().describe('As in `memory: 1Gi`.'),
    limits: amounts.optional().describe('As in `cpu: 2`.'),
  })
    .optional()
    .describe('Of the main container. Each amount replaces the same one, and leaves the others.'),
  env: z.record(value.variableName, z.string()).optional().describe('Variables of the main container.'),
});
