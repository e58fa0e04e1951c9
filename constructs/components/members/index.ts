import type { Construct } from 'constructs';
import type { Settings } from '../../../config';
import { authorizationPolicyCrd, podDefaultCrd, profileCrd } from '../../crds';
import { images } from '../../images';
import { AdmissionPolicy, writtenBy } from '../../patterns/admission-policy';
import { Component } from '../../patterns/component';
import { intOrString } from '../../patterns/container';
import { embedded } from '../../patterns/embedded';
import { notProfiles } from '../../patterns/labels';
import { callers, type IGateway } from '../../patterns/mesh';
import { fromPods } from '../../patterns/network-policy';
import { ProxyScripts } from '../../patterns/proxy-scripts';
import { PythonCode } from '../../patterns/python';
import type { INamespace } from '../../patterns/references';
import { allow, allowNamed, core, leases, networking, rbac } from '../../patterns/rules';
import { ServiceAccount } from '../../patterns/service-account';
import { Workload } from '../../patterns/workload';
import { LEVELS } from '../kubeflow-roles';
import { memberObjects, selfServiceOf, type TemplateProps } from './templates';

export interface MembersProps extends TemplateProps, Pick<Settings['auth'], 'admins' | 'selfService'> {
  readonly gateway: IGateway;
  readonly namespace: INamespace;
  /** Where the logins are recorded. It must hold no other Leases. */
  readonly loginNamespace: INamespace;
  readonly listed: Settings['profiles'];
}

const PORT = 8080;

/** Kubeflow's programs authorize users only. This binds them: a group's members, administrators and newcomers. */
export class Members extends Component {
  constructor(scope: Construct, id: string, props: MembersProps) {
    super(scope, id, { name: 'members' });
    const { gateway, namespace, loginNamespace, roles, listed, admins = [], selfService } = props;
    const name = 'kubeflow-members';

    const furniture = [core('limitranges')];
    if (!props.profiles.copiedAtRunTime)
      furniture.push(core('configmaps'), networking('networkpolicies'), [podDefaultCrd]);
    const written = [rbac('rolebindings'), [authorizationPolicyCrd], ...(selfService ? furniture : [])];
    const verbs = ['list', 'create', 'patch', 'delete'] as const;
    const account = new ServiceAccount(this, 'account', { name, namespace })
      .grant({ name, namespace: loginNamespace, rules: [allow(verbs, leases)] })
      .grantClusterWide({
        name,
        rules: [
          allow(verbs, ...written),
          allow(selfService ? ['list', 'create'] : ['list'], profileCrd),
          allowNamed(['bind'], rbac('clusterroles'), ...LEVELS.map((level) => roles.role(level).name)),
          allowNamed(['get'], rbac('clusterroles'), name),
        ],
      });
    const confinement = new AdmissionPolicy(this, 'confinement', {
      name,
      resources: written,
      operations: ['CREATE', 'UPDATE', 'DELETE'],
      namespaces: notProfiles,
      when: writtenBy(account),
      rules: [{ expression: 'false', message: `${name} writes only in profiles.` }],
    });

    const withGroups = listed.filter(({ contributors }) => contributors.some(({ group }) => group));
    const groups = new Map<string, { profile: string; role: string }[]>();
    for (const { name: profile, contributors } of withGroups) {
      for (const { group, role } of contributors) {
        if (group) groups.set(group, [...(groups.get(group) ?? []), { profile, role }]);
      }
    }
    const code = new PythonCode(this, 'code', {
      name,
      namespace,
      folder: __dirname,
      files: ['members.py', 'keeper.py', 'access.py', 'logins.py'],
      settings: () => {
        const own = selfService ? selfServiceOf(selfService === true ? {} : selfService, props) : undefined;
        const objects = [...memberObjects('view', props), ...(own?.objects ?? [])];
        return {
          address: ['', PORT],
          owner: name,
          logins: loginNamespace.name,
          admins,
          groups: Object.fromEntries(groups),
          // The dashboard lists a profile once for each binding, so these get no second one.
          contributors: Object.fromEntries(
            withGroups.map((it) => [
              it.name,
              Object.fromEntries(it.contributors.flatMap(({ email, role }) => (email ? [[email, role]] : []))),
            ]),
          ),
          kinds: [...new Map(objects.map(({ apiVersion, kind }) => [kind, [apiVersion, kind]])).values()],
          roles: Object.fromEntries(LEVELS.map((level) => [level, memberObjects(level, props)])),
          selfService: own,
        };
      },
    });

    const server = new Workload(this, 'server', {
      name,
      account,
      mesh: true,
      singleton: "must take each user's logins in order",
      deployment: { strategy: { type: 'Recreate' } },
      container: {
        name: 'members',
        image: images.python,
        ...code.container,
        ports: { http: PORT },
        readinessProbe: { tcpSocket: { port: intOrString(PORT) }, periodSeconds: 2 },
      },
    });
    server.object.node.addDependency(confinement);
    const { host, port } = server.expose({ ports: [{ name: 'http', port: 80, targetPort: PORT }] });
    server.authorize({ rules: [callers(gateway.pods.account)] });
    server.allowIngress({ from: [fromPods(gateway.pods)], ports: [PORT] });

    const constants = { HOST: host, CLUSTER: `outbound|${port}||${host}` };
    new ProxyScripts(this, 'login', {
      name,
      namespace: gateway.pods.namespace,
      pods: gateway.pods.app,
      scripts: [{ name: 'login', source: embedded(__dirname, 'login.lua'), constants, place: 'last' }],
    });
  }
}
