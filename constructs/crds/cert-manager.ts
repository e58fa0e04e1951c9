import { age, column, conditions, wide } from './columns';
import type { Crd } from './definition';
import { gatewayRef } from './gateway-api';
import { imagePullSecrets } from './kubernetes';
import {
  base64,
  choice,
  each,
  flag,
  int32,
  integer,
  labelsAndAnnotations,
  list,
  object,
  open,
  text,
  texts,
} from './schema';

const certManager = { group: 'cert-manager.io', versions: ['v1'], categories: ['cert-manager'] } as const;
const acme = { ...certManager, group: 'acme.cert-manager.io', categories: ['cert-manager', 'cert-manager-acme'] };

const { path: conditionPath, ready } = conditions({ equals: ' == ' });
const issuerColumn = column('Issuer', '.spec.issuerRef.name');
const message = wide(column('Status', conditionPath('Ready', 'message')));
const state = column('State', '.status.state');
const stateReason = wide(column('Reason', '.status.reason'));

const secretKey = object({ name: text.required(), key: text });
const keystore = object({ create: flag.required(), password: text, passwordSecretRef: secretKey });
const nameConstraint = object(each('dnsDomains ipRanges emailAddresses uriDomains', texts));

export const certificateCrd: Crd = {
  ...certManager,
  kind: 'Certificate',
  plural: 'certificates',
  shortNames: ['cert', 'certs'],
  description: 'A certificate that cert-manager keeps valid in a Secret.',
  columns: [ready, column('Secret', '.spec.secretName'), wide(issuerColumn), message, age],
  spec: object({
    secretName: text.required().doc('The Secret that receives the key and the certificate.'),
    issuerRef: object({ name: text.required(), ...each('kind group', text) }).required(),
    ...each('commonName literalSubject duration renewBefore signatureAlgorithm', text),
    ...each('dnsNames ipAddresses uris emailAddresses usages', texts),
    ...each('isCA encodeUsagesInRequest', flag),
    ...each('renewBeforePercentage revisionHistoryLimit', int32),
    renewal: object({
      policy: choice('RenewBefore', 'Disabled'),
      windows: list(object({ ...each('cron windowDuration', text.required()), timezone: text })),
    }),
    subject: object({
      ...each('organizations organizationalUnits countries provinces localities streetAddresses postalCodes', texts),
      serialNumber: text,
    }),
    otherNames: list(object(each('oid utf8Value', text))),
    privateKey: object({
      algorithm: choice('RSA', 'ECDSA', 'Ed25519'),
      size: integer,
      encoding: choice('PKCS1', 'PKCS8'),
      rotationPolicy: choice('Never', 'Always'),
    }),
    secretTemplate: labelsAndAnnotations,
    keystores: object({ jks: keystore.extend({ alias: text }), pkcs12: keystore.extend({ profile: text }) }),
    additionalOutputFormats: list(object({ type: choice('DER', 'CombinedPEM').required() })),
    nameConstraints: object({ critical: flag, ...each('permitted excluded', nameConstraint) }),
  }),
};

export const certificateRequestCrd: Crd = {
  ...certManager,
  kind: 'CertificateRequest',
  plural: 'certificaterequests',
  shortNames: ['cr', 'crs'],
  description: 'One request to an issuer to sign a certificate.',
  columns: [
    column('Approved', conditionPath('Approved')),
    column('Denied', conditionPath('Denied')),
    ready,
    issuerColumn,
    column('Requester', '.spec.username'),
    message,
    age,
  ],
};

const podTemplate = open({ spec: open({ imagePullSecrets }) });

const solver = object({
  selector: open(),
  waitInsteadOfSelfCheck: text,
  dns01: open(),
  http01: object({
    ingress: open({ podTemplate }),
    gatewayHTTPRoute: open({ podTemplate, parentRefs: list(gatewayRef) }),
  }),
});

const issuer = {
  ...certManager,
  columns: [ready, message, age],
  spec: object({
    selfSigned: object({ crlDistributionPoints: texts }),
    ca: object({
      secretName: text.required(),
      ...each('crlDistributionPoints ocspServers issuingCertificateURLs', texts),
    }),
    acme: object({
      server: text.required(),
      privateKeySecretRef: secretKey.required(),
      ...each('email preferredChain profile', text),
      ...each('skipTLSVerify disableAccountKeyGeneration enableDurationFeature', flag),
      caBundle: base64,
      externalAccountBinding: open(),
      solvers: list(solver),
    }),
    ...each('vault venafi', open()),
  }).required(),
};

export const issuerCrd: Crd = {
  ...issuer,
  kind: 'Issuer',
  plural: 'issuers',
  shortNames: ['iss'],
  description: 'Signs the Certificates of its namespace.',
};

export const clusterIssuerCrd: Crd = {
  ...issuer,
  kind: 'ClusterIssuer',
  plural: 'clusterissuers',
  scope: 'Cluster',
  shortNames: ['ciss'],
  description: 'Signs Certificates of any namespace.',
};

export const orderCrd: Crd = {
  ...acme,
  kind: 'Order',
  plural: 'orders',
  description: 'An order placed with an ACME server.',
  columns: [state, wide(issuerColumn), stateReason, age],
};

export const challengeCrd: Crd = {
  ...acme,
  kind: 'Challenge',
  plural: 'challenges',
  description: 'The proof to an ACME server that a domain is ours.',
  columns: [state, column('Domain', '.spec.dnsName'), stateReason, age],
  spec: open({ solver }),
};
