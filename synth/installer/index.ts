/** The installer: a shell library that is the same in every bundle, and tables that hold every decision. */
import { version } from '../../package.json';
import { Catalog } from '../kubernetes/catalog';
import type { BundleFile, Source, Summary } from '../model/source';
import { CHECKSUMS, checksumsFile, sha256 } from '../output/checksums';
import { managerOf } from '../output/gitops';
import type { Plan } from '../plan/types';
import { credentialTables } from './credentials';
import { objectRows, objectsTable, removalTables } from './objects';
import { preflightSettings, preflightTables } from './preflight';
import { installScript, libraryFiles, readme, uninstallScript } from './scripts';
import { credentialsToMake } from './secrets';
import { stageTables } from './stages';
import { oneLine, type Table, tableFile } from './table';
import { upstreamTable } from './upstream';

/** Takes the source after its passes, and the bundle's other files. */
export function installerFiles(source: Source, plan: Plan, files: readonly BundleFile[]): BundleFile[] {
  const catalog = new Catalog(plan.files.flatMap((file) => file.objects));
  const ordered = { ...source, objects: catalog.objects };
  const manifests = files.filter(({ path }) => path.startsWith('manifests/'));
  const rows = objectRows(ordered, plan, catalog);
  const credentials = credentialsToMake(source, catalog);
  const identity = [`instance ${source.options.name}`, `version ${version}`, `manager ${managerOf(source.options)}`];
  const tables = [
    bundleTable([
      ...identity,
      `title ${titleOf(source, manifests)}`,
      ...new Set(source.images.flatMap(({ support: it }) => (it ? `support ${it.ends} ${oneLine(it.of)}` : [])).sort()),
      ...addressRows(source.summary),
      ...preflightSettings(ordered, catalog),
    ]),
    objectsTable(rows),
    ...stageTables(source, plan, catalog),
    ...preflightTables(ordered, catalog),
    ...credentialTables(credentials, catalog),
    loginsTable(source.summary),
    upstreamTable(source.options.upstream, rows),
  ];
  const own = [...libraryFiles(), ...tables.map(tableFile)];
  const checksums = checksumsFile([...own, ...manifests]);
  const takesPassword = credentials.some(({ keys }) =>
    Object.values(keys).some((it) => 'random' in it && it.environment),
  );
  const forRemoval = [
    { name: 'bundle', about: 'The installation', rows: identity },
    ...removalTables(rows, catalog, source.options),
  ];
  return [
    ...own,
    { path: CHECKSUMS, content: checksums },
    installScript(sha256(checksums), takesPassword),
    uninstallScript(forRemoval.map(tableFile)),
    readme(source.options, files),
  ];
}

function bundleTable(rows: readonly string[]): Table {
  const about = `What holds for the whole bundle: NAME VALUE
instance        The value of the label kubeflow-cdk8s/instance, and the end of the inventory's name.
version         Of kubeflow-cdk8s. The scripts refuse an installation that a newer one has changed.
manager         The field manager that applies the objects. It is the GitOps tool's own, if the bundle is for one.
title           What the inventory and --status call this bundle.
support         DATE PROGRAM: the last day or month on which its makers mend it. --status names those that are past.
address         TYPE SCHEME PORT NAMESPACE NAME [HOSTNAME] of the Service or Ingress. The port 0 is the usual one.
profile-hosts   The names from which the profiles' own pages are served.
kubernetes      The oldest minor version to install on.
capacity        The millicores and mebibytes that the workloads request.
immutable       A kind with a field that no update may change. The preflight tries its updates in a dry run.`;
  return { name: 'bundle', about, rows };
}

/** As in `Kubeflow 26.03 (1f0c9a7be2d4)`. The digest is the same for bundles that install the same. */
function titleOf({ options: { release }, credentials }: Source, manifests: readonly BundleFile[]): string {
  const digest = sha256(JSON.stringify(credentials), ...manifests.map(({ content }) => content)).slice(0, 12);
  return release ? `${release.replace(/[^\w .+-]/g, '')} (${digest})` : digest;
}

function addressRows({ address }: Summary): string[] {
  if (!address) return [];
  const { type, scheme, service, hostname = '', port = 0, profileDomain } = address;
  return [
    `address ${type} ${scheme} ${port} ${service.namespace ?? 'default'} ${service.name} ${hostname}`.trim(),
    ...(profileDomain ? [`profile-hosts *.${profileDomain}`] : []),
  ];
}

function loginsTable({ logins }: Summary): Table {
  return {
    name: 'logins',
    about: "Where each user's password is kept, for the closing message: NAMESPACE SECRET KEY USER",
    rows: logins.map(
      ({ user, secret, key }) => `${secret.namespace ?? 'default'} ${secret.name} ${key} ${oneLine(user)}`,
    ),
  };
}
