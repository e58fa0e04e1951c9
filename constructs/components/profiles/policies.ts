import { Construct } from 'constructs';
import { COMPONENT_LABEL } from '../../../synth/model/source';
import { virtualServiceCrd } from '../../crds';
import { AdmissionPolicy, changes, writerMay, writtenByAdministrator } from '../../patterns/admission-policy';
import { profileLabel } from '../../patterns/labels';
import { core, networking, rbac } from '../../patterns/rules';

/** Such a controller, as Knative's and KServe's, can lead a route anywhere already. */
const writtenByRouter = writerMay('create', virtualServiceCrd);

const PAST_THE_LOGIN =
  "would lead past the login. Use kubectl port-forward, or ask the cluster's administrator to publish the server.";

/** What no object of Kubernetes' own kinds may do in a profile, whether a user writes it or a controller for a user. */
export class ProfilePolicies extends Construct {
  constructor(scope: Construct, id: string) {
    super(scope, id);

    new AdmissionPolicy(this, 'services', {
      name: 'kubeflow-profile-services',
      resources: [core('services')],
      rules: [
        {
          expression: `!(object.spec.type in ["NodePort", "LoadBalancer"]) && object.spec.?externalIPs.orValue([]).size() == 0 || ${writtenByAdministrator}`,
          message: `A Service must be of the type ClusterIP, without externalIPs: any other ${PAST_THE_LOGIN}`,
        },
        {
          expression: `object.spec.type != "ExternalName" || ${writtenByRouter}`,
          message:
            "A Service of the type ExternalName could lead the gateway's visitors to another server. Call that server by its own name.",
        },
      ],
    });

    new AdmissionPolicy(this, 'ingresses', {
      name: 'kubeflow-profile-ingresses',
      resources: [networking('ingresses')],
      rules: [
        {
          // KServe makes one of this class for a model outside Knative. No other ingress controller serves it.
          expression: `object.spec.?ingressClassName.orValue("") == "istio" && ${writtenByRouter} || ${writtenByAdministrator}`,
          message: `An Ingress ${PAST_THE_LOGIN}`,
        },
      ],
    });

    new AdmissionPolicy(this, 'sidecars', {
      name: 'kubeflow-profile-sidecars',
      resources: [core('pods')],
      operations: ['CREATE'],
      when: '["notebook-name", "serving.knative.dev/revision"].exists(label, label in object.metadata.?labels.orValue({}))',
      rules: [
        {
          expression:
            '(object.spec.containers + object.spec.?initContainers.orValue([])).exists(c, c.name == "istio-proxy")',
          message:
            "Without Istio's sidecar, a notebook or a model is open to everybody who can log in. Remove sidecar.istio.io/inject: false from it.",
        },
      ],
    });

    // A GitOps tool runs no preflight, and would give anybody's namespace to the owner of a profile of the same name.
    new AdmissionPolicy(this, 'namespaces', {
      name: 'kubeflow-profile-namespaces',
      resources: [core('namespaces')],
      operations: ['UPDATE'],
      namespaces: { matchLabels: { [COMPONENT_LABEL]: 'profiles' } },
      when: changes('metadata.?annotations.?owner'),
      rules: [
        {
          expression: Object.entries(profileLabel)
            .map(([key, value]) => `oldObject.metadata.?labels[?"${key}"].orValue("") == "${value}"`)
            .join(' && '),
          message:
            "This namespace is no profile's. Give the profile another name, or hand the namespace over with: kubectl annotate --overwrite namespace NAME owner=EMAIL",
        },
      ],
    });

    // Access management fails on such a binding, and with it the dashboard of whichever user the annotation names.
    new AdmissionPolicy(this, 'members', {
      name: 'kubeflow-profile-members',
      resources: [rbac('rolebindings')],
      when: changes('?subjects', 'metadata.?annotations'),
      rules: [
        {
          expression:
            '!["user", "role"].all(key, key in object.metadata.?annotations.orValue({})) || object.?subjects.orValue([]).size() == 1',
          message: 'A RoleBinding with the annotations user and role must have one subject. Make one for each member.',
        },
      ],
    });
  }
}
