import type { Live } from '../../cluster/harness/api';
import type { Cluster } from '../harness/cluster';
import { endOf, hers, logsOf, submit } from './site';

/** Each node adds its rank and one, so two that meet both get 3. */
const PROGRAM = `
import torch, torch.distributed as dist
dist.init_process_group("gloo")
total = torch.tensor(dist.get_rank() + 1)
dist.all_reduce(total)
print("the sum is", total.item())
dist.destroy_process_group()
`;

/** As Trainer's SDK writes one: a runtime, a number of nodes, and a program for torchrun. */
export function twoNodes(name: string, suspend = false): Live {
  const command = ['sh', '-c', 'echo "$0" >/tmp/train.py && torchrun /tmp/train.py', PROGRAM];
  const trainer = { numNodes: 2, command };
  return hers('trainer.kubeflow.org/v1alpha1/TrainJob', name, {
    runtimeRef: { name: 'torch-distributed' },
    suspend,
    trainer,
  });
}

export async function expectNodesToMeet(cluster: Cluster, name: string): Promise<void> {
  await submit(cluster, twoNodes(name));
  expect(await endOf(cluster, twoNodes(name))).toBe('Complete');
  expect(logsOf(cluster, `${name}-node`)).toEqual(Array(2).fill(expect.stringContaining('the sum is 3')));
}
