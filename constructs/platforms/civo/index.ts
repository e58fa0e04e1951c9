import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Construct } from 'constructs';
import { Scalar } from 'yaml';
import { DECLARATION, type Declaration, type Login, PASSWORD_VARIABLE } from '../../../synth/model/source';
import { KUBEFLOW_VERSION } from '../../images';
import { configYaml } from '../../patterns/config-map';
import { declare } from '../../patterns/declare';
import { k3s } from '../k3s';
import type { Root, Platform } from '../platform';
import { postInstall } from './post-install';

const manifest = {
  name: 'kubeflow',
  title: 'Kubeflow',
  // The marketplace asks for quotes.
  version: Object.assign(new Scalar(KUBEFLOW_VERSION), { type: Scalar.QUOTE_DOUBLE }),
  maintainer: 'The kubeflow-cdk8s project',
  description: 'Notebooks, pipelines, hyperparameter tuning, distributed training and model serving, behind one login.',
  url: 'https://www.kubeflow.org',
  category: 'management',
  required_services: ['loadbalancer'],
  configuration: { [PASSWORD_VARIABLE]: { label: 'Password', value: 'CIVO:ALPHANUMERIC(32)' } },
};

function loginsIn({ node }: Construct): Login[] {
  return node
    .findAll()
    .flatMap((construct) => construct.node.metadata.filter(({ type }) => type === DECLARATION))
    .flatMap(({ data }: { data: Declaration }) => ('login' in data ? [data.login] : []));
}

/** The files that make the bundle an app of the Civo marketplace. */
function addListing(scope: Root): void {
  declare(scope, { file: { path: 'manifest.yaml', content: configYaml(manifest) } });
  declare(scope, { file: { path: 'logo.png', content: readFileSync(join(__dirname, 'logo.png')) } });
  declare(scope, { file: { path: 'post_install.md', content: postInstall(scope.settings, loginsIn(scope)) } });
}

export const civo: Platform = {
  ...k3s,
  // A notebook's websocket is often silent for longer than the default of a minute.
  loadBalancerAnnotations: () => ({
    'kubernetes.civo.com/client-timeout': '3600s',
    'kubernetes.civo.com/server-timeout': '3600s',
  }),
  extend: addListing,
};
