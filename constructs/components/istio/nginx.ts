/** By default nginx refuses an upload over 1 MB and a login's cookies, and ends a websocket after a silent minute. */
import type { Settings } from '../../../config';
import type { Labels } from '../../../synth/model/source';
import type { IService } from '../../patterns/references';
import { IDLE_SECONDS } from './gateway-pods';

/** Two controllers go by the name, Kubernetes' and F5's, and each ignores the other's annotations. */
const KUBERNETES = 'nginx.ingress.kubernetes.io';
const F5 = 'nginx.org';

/** The gateway sets up to 60 kB of cookies. */
const BUFFERS: Labels = {
  [`${KUBERNETES}/proxy-buffer-size`]: '64k',
  [`${KUBERNETES}/proxy-busy-buffers-size`]: '128k',
  [`${F5}/proxy-buffer-size`]: '64k',
  [`${F5}/proxy-buffers`]: '4 64k',
};

export function nginxAnnotations({ className = '', annotations }: Settings['ingress'], service: IService): Labels {
  // The second is the class of AKS's managed nginx.
  if (!/nginx|^webapprouting\./.test(className)) return {};
  // nginx does not load buffers that do not fit each other, so ours do not mix with the user's.
  const hasOwnBuffers = Object.keys(annotations).some((key) => /\/proxy-(buffer-size|buffers|busy-buffers)/.test(key));
  return {
    ...(!hasOwnBuffers && BUFFERS),
    [`${KUBERNETES}/proxy-body-size`]: '0',
    // Or a stranger's upload would fill the controller's disk before the gateway could refuse it.
    [`${KUBERNETES}/proxy-request-buffering`]: 'off',
    [`${KUBERNETES}/proxy-read-timeout`]: `${IDLE_SECONDS}`,
    [`${KUBERNETES}/proxy-send-timeout`]: `${IDLE_SECONDS}`,
    // This one stores each upload first, so it keeps a limit.
    [`${F5}/client-max-body-size`]: '1024m',
    [`${F5}/proxy-read-timeout`]: `${IDLE_SECONDS}s`,
    [`${F5}/proxy-send-timeout`]: `${IDLE_SECONDS}s`,
    [`${F5}/websocket-services`]: service.name,
  };
}
