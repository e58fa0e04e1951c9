/** Where data is kept. */
import { z } from 'zod';
import * as value from '../values';
import { derived, map } from './forms';

export const storage = map({
  className: value.objectName.optional().meta(derived('The StorageClass of every claim.', "the platform's")),
  sizes: map({
    mysql: value.size.default('20Gi').describe("Pipelines' database."),
    objectStore: value.size.default('20Gi').describe("Pipelines' artifacts."),
    katib: value.size.default('10Gi').describe("Katib's database."),
    mlflow: value.size.default('10Gi').describe("Each profile's MLflow: its database and artifacts."),
  })
    .prefault({})
    .describe('The volumes of the built-in servers. A server that `database` or `objectStore` replaces has none.'),
  keepArtifacts: value.duration
    .optional()
    .meta(derived("Delete runs' artifacts and logs from the built-in store at this age, in whole days.", 'never')),
  sharedFolder: z
    .boolean()
    .default(false)
    .describe('Let every profile read, change and delete what is in `shared/` of the built-in store.'),
});

export const database = map({
  host: value.hostname.describe("The server's name or IPv4 address."),
  port: value.port.default(3306).describe('Its port.'),
  secret: value.objectName.describe('Your Secret in the namespace kubeflow, with the keys `username` and `password`.'),
  tls: z
    .boolean()
    .describe(
      "Write `tls: true` to connect only with TLS and verify the server's certificate, or `tls: false` to send all data in clear text.",
    ),
  katib: z.boolean().default(true).describe('With `false`, Katib keeps its built-in server.'),
});

export const objectStore = map({
  endpoint: value.endpoint.describe('Scheme, host and port, as in `https://s3.example.com`.'),
  bucket: value.bucket.describe('A bucket that exists.'),
  region: value.region.default('us-east-1').describe("The bucket's region."),
  secret: value.objectName
    .optional()
    .meta(
      derived(
        'Your Secret in the namespace kubeflow, with the keys `accesskey` and `secretkey`.',
        "the pods' own identity",
      ),
    ),
  serviceAccountAnnotations: z
    .record(value.qualifiedName, z.string())
    .optional()
    .describe("Of the accounts of Pipelines' API server and UI: their role in the cloud, in place of `secret`."),
});

export const backup = map({
  ...objectStore.pick({ endpoint: true, bucket: true, region: true }).shape,
  secret: value.objectName.describe(
    'Your Secret in the namespace kubeflow, with the keys `accesskey` and `secretkey`.',
  ),
  schedule: value.schedule.default('0 2 * * *').describe("As a CronJob's, in UTC."),
  keep: value.duration.default('14d').describe('After each complete backup, those older than this are deleted.'),
});
