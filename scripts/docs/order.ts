import { groupBy } from '../../synth/model/lists';
import { stageName } from '../../synth/plan';
import type { Gate, Plan, PlannedFile, WebhookWait } from '../../synth/plan/types';
import { describeRef, refOf } from '../../synth/model/ref';

const RULES = `# The order

No list of stages is kept by hand. Synthesis derives what each object needs from the objects themselves, so the same
rules order [your own manifests](check.md#stage).

## Needs

| An object | needs | The installer waits until |
|---|---|---|
| of a custom kind | its CRD | it is established |
| in another than the stored version | the CRD's conversion webhook | it answers |
| in a namespace | the Namespace | |
| in a Profile's namespace | the Profile | the namespace is there |
| that is a workload | its ServiceAccount, bindings and roles, the CRDs that those name, its ConfigMaps, Secrets (or their Certificates), claims and PriorityClass | |
| that is a Certificate or a Profile | its controller; a Certificate also its issuer | |
| that a webhook matches, or a workload whose pods it matches | that webhook, with its Service, backend, Certificate and the policies that admit the API server | it answers |
| with \`node.addDependency(other)\` | every object in \`other\` | each is ready |

A webhook matches by its rules, \`namespaceSelector\` and \`objectSelector\`; \`matchConditions\` are taken to hold. A
Profile's namespace counts with the labels that it will get, and Knative's webhooks with the rules that they will get.

A webhook never holds back its own backend or what that backend needs: those come before its configuration. Of two
webhooks that match each other's backends, one for custom kinds starts first, then the sidecar injector, then the first
by name. Any other cycle is an error that prints the chain.

## Files

A file is named for its stage and its component. An object's stage is later than that of all it waits for, and of all it
needs from another component. Other needs only order it within its file.

| Stage | Holds |
|---|---|
| 00 | Namespaces |
| 05 | CRDs |
| 10 to 95, in steps of five | A component, in as few and as early files as its needs allow. A webhook is never delayed to save a file |
| 98, 99 | What a platform adds to open the gateway |

So files with the same number do not need each other, alphabetical order is a valid order, and adding or removing a
component that nothing needs renames no file.
`;

/** The page on ordering, with the diagram and the waits of this plan. */
export function orderFiles(plan: Plan): { path: string; content: string }[] {
  const content = `${RULES}
## The committed bundle

An arrow leads from a file to one that needs it, and is solid where the installer waits. Namespaces and CRDs are left out.

\`\`\`mermaid
${diagram(plan).join('\n')}
\`\`\`

Besides the waits below, a file waits for the CRDs of its kinds. \`install.sh --dry-run\` prints the plan of any bundle.

| Before | Wait until | From | Because |
|---|---|---|---|
${plan.files.flatMap(waitRows).join('\n')}
`;
  return [{ path: 'docs/reference/order.md', content }];
}

function diagram({ files }: Plan): string[] {
  const shown = files.filter(({ stage }) => stage >= 10);
  const id = (name: string): string => `f${name.replace(/\.yaml$/, '').replaceAll('-', '_')}`;
  const stages = [...groupBy(shown, ({ stage }) => stageName(stage))].flatMap(([stage, members]) => [
    `  subgraph stage${stage} [Stage ${stage}]`,
    ...members.map(({ name }) => `    ${id(name)}["${name.slice(3, -'.yaml'.length)}"]`),
    '  end',
  ]);
  const arrows = shown.flatMap(({ name, after, gates }) =>
    shown
      .filter((earlier) => after.includes(earlier.name))
      .map(
        (earlier) =>
          `  ${id(earlier.name)} ${gates.some(({ file }) => file === earlier.name) ? '-->' : '-.->'} ${id(name)}`,
      ),
  );
  return ['flowchart LR', ...stages, ...arrows];
}

function waitRows({ name, gates }: PlannedFile): string[] {
  return gates.flatMap((gate) => {
    const cells = explain(gate);
    return cells ? [`| \`${name}\` | ${cells.until} | \`${gate.file}\` | ${cells.because} |`] : [];
  });
}

function explain({ wait, neededBy }: Gate): { until: string; because: string } | undefined {
  const user = `\`${describeRef(neededBy)}\``;
  switch (wait.type) {
    case 'established':
      return undefined;
    case 'namespace':
      return { until: `the namespace \`${wait.namespace}\` is there`, because: `${user} goes into it` };
    case 'ready':
      return { until: `\`${describeRef(refOf(wait.object.manifest))}\` is ready`, because: `${user} depends on it` };
    case 'webhook':
      return {
        until: `\`${wait.webhook}\` ${wait.probe.type === 'endpoint' ? 'has an endpoint' : 'answers'}`,
        because: `${duty(wait)} ${user}`,
      };
  }
}

function duty({ configuration, probe }: WebhookWait): string {
  if (configuration.kind === 'CustomResourceDefinition') return 'It converts';
  const verb = configuration.kind.startsWith('Mutating') ? 'It may change' : 'It validates';
  return probe.type === 'pod' ? `${verb} the pods of` : verb;
}
