import { Construct } from 'constructs';
import { images } from '../../images';
import { httpProbe } from '../../patterns/container';
import { imageName } from '../../patterns/image';
import { ServiceAccount } from '../../patterns/service-account';
import { Workload } from '../../patterns/workload';
import { leaderElection, loopRules } from './roles';
import { certManagerDefaults, type CertManagerPartProps, electionFlag, METRICS_PORT } from './workload-defaults';

/** Obtains and renews the certificate of each Certificate. */
export class CertificateController extends Construct {
  constructor(scope: Construct, id: string, { namespace }: CertManagerPartProps) {
    super(scope, id);
    const name = 'cert-manager';

    const account = new ServiceAccount(this, 'account', { name, namespace, automountToken: true }).grant(
      leaderElection(name, 'cert-manager-controller'),
    );
    for (const [loop, rules] of Object.entries(loopRules)) {
      account.grantClusterWide({ name: `cert-manager-controller-${loop}`, rules });
    }

    const server = new Workload(this, 'server', {
      name,
      account,
      defaults: certManagerDefaults('controller', name),
      container: {
        image: images.certManager.controller,
        args: [
          '--cluster-resource-namespace=$(POD_NAMESPACE)',
          electionFlag,
          `--acme-http01-solver-image=${imageName(this, images.certManager.acmeSolver)}`,
          '--max-concurrent-challenges=60',
        ],
        ports: { 'http-metrics': METRICS_PORT, 'http-healthz': 9403 },
        livenessProbe: httpProbe('/livez', 'http-healthz', {
          initialDelaySeconds: 10,
          timeoutSeconds: 15,
          failureThreshold: 8,
        }),
      },
    });
    server.expose({
      ports: [{ name: 'http-metrics', port: METRICS_PORT }],
    });
  }
}
