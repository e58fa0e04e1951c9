/** How a proxy connects, balances and speaks TLS. */
import { choice, each, flag, int32, integer, list, map, number, object, text, texts } from '../schema';
import { portSelector } from './common';

export const connectionPool = object({
  tcp: object({
    maxConnections: int32,
    ...each('connectTimeout idleTimeout maxConnectionDuration', text),
    tcpKeepalive: object({ probes: integer, ...each('time interval', text) }),
  }),
  http: object({
    ...each('http1MaxPendingRequests http2MaxRequests maxConcurrentStreams maxRequestsPerConnection maxRetries', int32),
    idleTimeout: text,
    h2UpgradePolicy: choice('DEFAULT', 'DO_NOT_UPGRADE', 'UPGRADE'),
    useClientProtocol: flag,
    http2KeepAlive: object(each('interval timeout', text)),
  }),
});

const failover = { enabled: flag.nullable(), failover: list(object(each('from to', text))), failoverPriority: texts };

const loadBalancer = object({
  simple: choice('UNSPECIFIED', 'LEAST_CONN', 'RANDOM', 'PASSTHROUGH', 'ROUND_ROBIN', 'LEAST_REQUEST'),
  consistentHash: object({
    ...each('httpHeaderName httpQueryParameterName', text),
    httpCookie: object({
      name: text.required(),
      ...each('path ttl', text),
      attributes: list(object({ name: text.required(), value: text })),
    }),
    useSourceIp: flag,
    minimumRingSize: integer,
    ringHash: object({ minimumRingSize: integer }),
    maglev: object({ tableSize: integer }),
  }).unchecked(),
  localityLbSetting: object({
    ...failover,
    distribute: list(object({ from: text, to: map(integer) })),
  }).unchecked(),
  zoneAwareLbSetting: object({ ...failover, minClusterSize: integer.nullable() }).unchecked(),
  warmup: object({ duration: text.required(), ...each('minimumPercent aggression', number.nullable()) }),
  warmupDurationSecs: text,
});

const outlierDetection = object({
  ...each('consecutive5xxErrors consecutiveGatewayErrors consecutiveLocalOriginFailures', integer.nullable()),
  ...each('consecutiveErrors maxEjectionPercent minHealthPercent', int32),
  ...each('interval baseEjectionTime', text),
  splitExternalLocalOriginErrors: flag,
  outlierDetectionHttpErrorCodes: list(integer),
});

const clientTls = object({
  mode: choice('DISABLE', 'SIMPLE', 'MUTUAL', 'ISTIO_MUTUAL'),
  ...each('credentialName clientCertificate privateKey caCertificates caCrl sni', text),
  subjectAltNames: texts,
  insecureSkipVerify: flag.nullable(),
});

const portPolicy = { connectionPool, loadBalancer, outlierDetection, tls: clientTls };

export const trafficPolicy = object({
  ...portPolicy,
  portLevelSettings: list(object({ port: portSelector, ...portPolicy })).unchecked(),
  tunnel: object({ protocol: text, targetHost: text.required(), targetPort: integer.required() }),
  proxyProtocol: object({ version: choice('V1', 'V2') }),
  retryBudget: object({ percent: number.nullable(), minRetryConcurrency: integer, budgetInterval: text }),
});

const certificateFiles = each('serverCertificate privateKey caCertificates', text);
const tlsVersion = choice('TLS_AUTO', 'TLSV1_0', 'TLSV1_1', 'TLSV1_2', 'TLSV1_3');

export const serverTls = object({
  mode: choice('PASSTHROUGH', 'SIMPLE', 'MUTUAL', 'AUTO_PASSTHROUGH', 'ISTIO_MUTUAL', 'OPTIONAL_MUTUAL'),
  httpsRedirect: flag,
  insecureSkipVerify: flag.nullable(),
  ...certificateFiles,
  tlsCertificates: list(object(certificateFiles)),
  ...each('credentialName caCertCredentialName caCrl', text),
  ...each('credentialNames subjectAltNames cipherSuites verifyCertificateHash verifyCertificateSpki', texts),
  ...each('minProtocolVersion maxProtocolVersion', tlsVersion),
});
