import type { Path } from '../../../input/path';
import { show } from '../../../input/show';
import { refOf } from '../../model/ref';
import type { Manifest } from '../../model/source';
import { builtInTypeOf } from '../../schema/built-in';
import { valueMismatches } from '../../schema/values';
import { DNS_LABEL } from '../../schema/values/formats';
import { MutatingWebhooks, UNLESS_MENDED } from '../mutating-webhooks';
import type { Fault, Rule } from '../rule';

/** The server refuses a value that breaks Kubernetes' rules, which stops an install halfway. */
export const value: Rule = {
  name: 'value',
  severity: 'error',
  prepare(set) {
    const webhooks = new MutatingWebhooks(set);
    return ({ manifest }) => {
      const ref = refOf(manifest);
      const crd = set.crdOf(manifest);
      const type = crd ? undefined : builtInTypeOf(manifest, set.minor);
      const faults = valueMismatches(manifest, type, set.minor).map(({ path, message, absent, doubtful }): Fault => {
        const warning = (...caveat: string[]): Fault => ({
          path,
          message: [message, ...caveat].join(' '),
          severity: 'warning',
        });
        // Without a CRD, the kind may be one that an APIService serves, which may take capitals or a colon in a name.
        if (doubtful || (!type && !crd && path[1] === 'name' && /^[\w.:@-]+$/.test(ref.name))) return warning();
        if (isLeftToController(manifest, path, set.minor)) {
          return warning(`Kubernetes 1.${set.minor} accepts the StatefulSet, but its pods will fail.`);
        }
        return absent && webhooks.see(manifest) ? warning(UNLESS_MENDED) : { path, message };
      });
      const [expected, fits] = DNS_LABEL;
      if (ref.namespace && set.isNamespaced(ref) && !fits(ref.namespace)) {
        const message = `metadata.namespace must be ${expected}, but is ${show(ref.namespace)}.`;
        faults.push({ path: ['metadata', 'namespace'], message });
      }
      return faults;
    };
  },
};

/** Older servers validate less of a StatefulSet than of other workloads. */
function isLeftToController({ kind }: Manifest, path: Path, minor: number): boolean {
  const name = kind === 'StatefulSet' ? path.join('.') : '';
  if (name === 'spec.serviceName') return minor < 33;
  return (
    minor < 34 && /^spec\.(volumeClaimTemplates|template\.spec\.(?!restartPolicy|activeDeadlineSeconds))/.test(name)
  );
}
