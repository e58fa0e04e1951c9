import type { SettingsInput } from '../../config';

/** A provider that sends groups. */
export const withProvider = {
  ingress: { hostname: 'ml.example.com' },
  auth: {
    oidc: {
      issuer: 'https://id.example.com',
      clientId: 'kubeflow',
      clientSecret: { name: 'oidc' },
      scopes: ['profile', 'email', 'groups'],
    },
  },
} satisfies SettingsInput;

export const GPU = 'nvidia.com/gpu';
export const gpuNodes = { nodeSelector: { pool: 'gpu' }, tolerations: [{ key: GPU, operator: 'Exists' as const }] };
export const teamNodes = { nodeSelector: { pool: 'users' }, tolerations: [{ key: 'team', value: 'vision' }] };

/** Two teams with two GPUs each, one that only borrows, and one with no share. */
export const sharedGpus = {
  queues: { gpu: gpuNodes },
  profiles: [
    { name: 'vision', owner: 'ada@example.com', queues: { gpu: { [GPU]: 2 } }, scheduling: teamNodes },
    { name: 'search', owner: 'bo@example.com', queues: { gpu: { [GPU]: 2 } } },
    { name: 'guests', owner: 'cy@example.com', queues: { gpu: { [GPU]: 0 } } },
    { name: 'sales', owner: 'di@example.com' },
  ],
} satisfies SettingsInput;
