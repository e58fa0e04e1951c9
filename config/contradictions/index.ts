/** Settings that are valid one by one, but not together. */
import { connectors, login } from './auth';
import { clusterDomain, neededComponents, settingsForNothing } from './components';
import { credentials } from './credentials';
import { artifacts, backup, database, replacedVolumes, storeKeys } from './data';
import { gitops } from './gitops';
import { groups, selfService } from './groups';
import { profileHosts } from './hosts';
import { front, gateway, mesh, ownGateway, publicPort } from './ingress';
import { ingressClass, reach } from './load-balancer';
import { notebookForm } from './notebooks';
import { exactNumbers } from './numbers';
import { outbound } from './outbound';
import { patchOperands } from './patches';
import { queues } from './queues';
import type { Rule } from './rule';
import { strangers } from './strangers';
import { namedContributors, namedTeams } from './teams';
import { tolerations } from './workloads';

export const CONTRADICTIONS: readonly Rule[] = [
  neededComponents,
  settingsForNothing,
  clusterDomain,
  gateway,
  front,
  ownGateway,
  ingressClass,
  reach,
  publicPort,
  profileHosts,
  mesh,
  login,
  connectors,
  strangers,
  credentials,
  notebookForm,
  database,
  replacedVolumes,
  artifacts,
  storeKeys,
  backup,
  exactNumbers,
  outbound,
  tolerations,
  patchOperands,
  namedContributors,
  namedTeams,
  groups,
  selfService,
  queues,
  gitops,
];
