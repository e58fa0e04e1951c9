/** Pods' own identities in a cloud: what they need besides an annotation, and what the settings leave open. */
import { originOfSetting, type Settings } from '../config';
import type { Labels, Note } from '../synth/model/source';

const AWS_S3 = /s3.*\.amazonaws\.com/i;

/** Azure's webhook sees only pods with this label. A PodDefault could add it too late, so it is set where pods are made. */
export function identityLabelsOf({ profiles }: Settings): Labels | undefined {
  const onAzure = profiles.some((it) => it.serviceAccountAnnotations?.['azure.workload.identity/client-id']);
  return onAzure ? { 'azure.workload.identity/use': 'true' } : undefined;
}

export function notesOnIdentities(settings: Settings): Note[] {
  const { objectStore, profiles } = settings;
  if (!objectStore || objectStore.secret) return [];
  const origin = originOfSetting(settings, ['objectStore']);
  const messages: string[] = [];

  if (!AWS_S3.test(objectStore.endpoint)) {
    messages.push(
      "objectStore has no secret, and the Pipelines UI uses its own identity only at AWS's S3. It will show no artifacts or logs from this store. To use a key, add secret.",
    );
  }
  // Where the servers need no annotation, the cloud knows the accounts by other means.
  const roleless = profiles.filter((profile) => !profile.serviceAccountAnnotations).map(({ name }) => name);
  if (objectStore.serviceAccountAnnotations && roleless.length > 0) {
    messages.push(
      `a run reaches the store with its profile's role, and these profiles have none: ${roleless.join(', ')}. Give each serviceAccountAnnotations under profiles.`,
    );
  }
  return messages.map((message) => ({ origin, message }));
}
