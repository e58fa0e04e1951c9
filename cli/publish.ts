import { parseArgs } from 'node:util';
import { InputError } from '../input/errors';
import { publishBundle } from '../marketplace';
import { type Command, EXIT } from './command';

export const publishCommand: Command = {
  summary: 'Copy a bundle into a checkout of the Civo marketplace',
  help: `Usage: kubeflow-cdk8s publish MARKETPLACE_CHECKOUT [--from DIR] [--maintainer WHO] [--commit] [--check]

Checks the bundle against the marketplace's rules, and makes kubeflow/ in the checkout equal to it,
but for the logo and the maintainer that the listing already has. Nothing outside kubeflow/ is touched.
A bundle that lacks a file, or holds one of yours, is refused.

  --from DIR         A bundle for the platform civo (default dist)
  --maintainer WHO   Whom the marketplace contacts from now on: an e-mail address or @HANDLE
  --commit           Commit kubeflow/, and nothing else
  --check            Only compare

Prints each file that differs. Exits with 1 if the bundle breaks a rule or --check finds a
difference, and with 2 if a folder cannot be used.

Example:
  kubeflow-cdk8s publish ../kubernetes-marketplace --commit`,

  run(args) {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: {
        from: { type: 'string', default: 'dist' },
        maintainer: { type: 'string' },
        commit: { type: 'boolean', default: false },
        check: { type: 'boolean', default: false },
      },
    });
    const [checkout, ...others] = positionals;
    if (checkout === undefined || others.length > 0) throw new InputError('publish takes one marketplace checkout.');
    if (values.commit && values.check) throw new InputError('--check writes nothing, so it cannot go with --commit.');

    const changes = publishBundle({ checkout, ...values });
    for (const { action, path } of changes) console.log(`${action} ${path}`);
    if (changes.length === 0) console.error('The checkout has this bundle already.');
    return values.check && changes.length > 0 ? EXIT.findings : EXIT.fine;
  },
};
