/** Users' namespaces, and who may use them. */
import { z } from 'zod';
import * as value from '../values';
import { derived, map } from './forms';
import { scheduling } from './workloads';

/** The strongest first. */
export const ROLES = ['admin', 'edit', 'view'] as const;
export const DEFAULT_ROLE = 'edit';

export const teams = z.record(value.line, z.array(value.identity));

const contributor = map({
  email: value.identity.optional().describe('A user, or `system:serviceaccount:NAMESPACE:NAME`.'),
  team: value.line.optional().describe('In place of `email`: each member of one of `teams`.'),
  group: value.line
    .optional()
    .describe('In place of `email`: whoever logs in with [this group of the provider](../profiles.md#groups).'),
  role: z
    .enum(ROLES)
    .default(DEFAULT_ROLE)
    .describe('What they may do in the namespace. Somebody whom several entries name gets the strongest role.'),
});

export const quota = z
  .record(value.qualifiedName, value.quantity)
  .optional()
  .describe('Hard limits of a ResourceQuota, as in `requests.cpu: 8`.');

export const queues = z.record(value.label, scheduling);

export const profile = map({
  name: value.label.describe('The name of the Profile and of its namespace.'),
  owner: value.identity.describe('The user who administers it.'),
  contributors: z.array(contributor).default([]).describe('Who else has access. Removing one removes the access.'),
  quota,
  queues: z
    .record(value.line, z.record(value.device, value.count))
    .optional()
    .describe('Its share of each of `queues`, as in `gpu: { nvidia.com/gpu: 4 }`.'),
  scheduling: scheduling.optional().describe('Where its pods run, unless they choose their nodes or ask for a share.'),
  serviceAccountAnnotations: z
    .record(value.qualifiedName, z.string())
    .optional()
    .describe('Of `default-editor`, which its notebooks and runs use: their role in the cloud.'),
  objectStoreSecret: value.objectName
    .optional()
    .meta(
      derived(
        'Your Secret in the namespace kubeflow with [its key to your own store](../data.md#with-keys).',
        '`objectStore.secret`, for a single profile',
      ),
    ),
  mlflow: z.boolean().optional().meta(derived('Gives it [an MLflow server](../profiles.md#mlflow).', '`false`')),
  models: z
    .enum(['members', 'everyone', 'nobody'])
    .optional()
    .meta(derived('Who may [call its models](../models.md#who-may-call-a-model).', '`members`')),
});
