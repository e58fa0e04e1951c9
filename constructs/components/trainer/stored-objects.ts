import { Construct } from 'constructs';
import { DROPPED_FIELDS, ORIGINAL_ANNOTATION, REPLACED_RUNTIMES } from '../../../migrations/stored-objects';
import { clusterTrainingRuntimeCrd, type Crd, crdName, trainingRuntimeCrd, trainJobCrd } from '../../crds';
import { declare } from '../../patterns/declare';
import type { INamespace } from '../../patterns/references';

const CURE =
  'Run: kubectl get trainjobs,trainingruntimes,clustertrainingruntimes --all-namespaces -o yaml | ' +
  'kubeflow-cdk8s convert - --out trainer-backup, and follow the steps that it prints. It keeps the originals and ' +
  'stops no running job. See CHANGELOG.md.';

const OLD_CRD = {
  ref: { group: 'apiextensions.k8s.io', kind: 'CustomResourceDefinition', name: crdName(trainJobCrd) },
  containing: '"podTemplateOverrides":',
};

// Conditions of Go templates. They agree with `stepsFor`, which must have a step for each object that they find.
const TORCH = '.spec.mlPolicy.torch';
const isUnsaved = `(not (and .metadata.annotations (index .metadata.annotations "${ORIGINAL_ANNOTATION}")))`;
const isReplaced =
  `(and (eq (print .kind) "${clusterTrainingRuntimeCrd.kind}") ` +
  `(eq (print .metadata.name) ${REPLACED_RUNTIMES.map((one) => `"${one}"`).join(' ')}))`;
const hasDroppedField = `(or ${DROPPED_FIELDS.map((field) => `.spec.${field}`).join(' ')})`;
const hasTorchSetting = `(or ${TORCH}.elasticPolicy (and ${TORCH}.numProcPerNode (ne (print ${TORCH}.numProcPerNode) "auto")))`;

export interface StoredObjectChecksProps {
  /** The ConfigMap that tells which Trainer a cluster has, since 2.2. */
  readonly version: { readonly name: string; readonly namespace: INamespace };
}

/** Has the preflight stop at what an earlier Trainer stored and this one would lose, or could not read or resume. */
export class StoredObjectChecks extends Construct {
  constructor(scope: Construct, id: string, { version }: StoredObjectChecksProps) {
    super(scope, id);
    const refuse = ({ group, kind }: Crd, where: string, harm: string, onlyWhile = OLD_CRD): void =>
      declare(this, {
        requirement: { type: 'none', group, kind, where, onlyWhile, advice: `${harm} ${CURE}` },
      });

    // This one holds under the new CRD too, which still serves the text.
    declare(this, {
      requirement: {
        type: 'none',
        group: trainJobCrd.group,
        kind: trainJobCrd.kind,
        where: 'eq (printf "%T" .spec.trainer.numProcPerNode) "string"',
        advice: `numProcPerNode is a text, which would stop Trainer for everybody. ${CURE}`,
      },
    });
    refuse(
      trainJobCrd,
      `and ${hasDroppedField} (or .spec.suspend ${isUnsaved})`,
      'Trainer would drop podTemplateOverrides, labels and annotations from the spec.',
    );
    const ref = { group: '', kind: 'ConfigMap', name: version.name, namespace: version.namespace.name };
    for (const earlier of [OLD_CRD, { ref, containing: '"v2.2.' }]) {
      const harm = 'The upgrade changes the pods of jobs, so one that is suspended meanwhile might never resume.';
      refuse(trainJobCrd, '.spec.suspend', harm, earlier);
    }
    for (const crd of [trainingRuntimeCrd, clusterTrainingRuntimeCrd]) {
      const where = `and ${hasTorchSetting} ${isUnsaved} (not ${isReplaced})`;
      refuse(crd, where, 'Trainer would drop torch.numProcPerNode and torch.elasticPolicy.');
    }
  }
}
