/** The spec of a VirtualService. */
import { base64, choice, each, flag, int32, integer, list, map, number, object, text, textMap, texts } from '../schema';
import { destination } from './common';

const stringMatch = object(each('exact prefix regex', text));
const percentage = object({ value: number });
const headerChanges = object({ ...each('set add', textMap), remove: texts });
const headers = object(each('request response', headerChanges));
const weighted = object({ destination: destination.required(), weight: int32 });
const origin = { port: integer, sourceLabels: textMap, sourceNamespace: text, gateways: texts };

const httpMatch = object({
  ...origin,
  ...each('name statPrefix', text),
  ...each('uri scheme method authority', stringMatch),
  ...each('headers withoutHeaders queryParams', map(stringMatch)),
  ignoreUriCase: flag,
});

const httpRoute = object({
  name: text,
  match: list(httpMatch),
  route: list(weighted.extend({ headers: headers.unchecked() })),
  rewrite: object({ ...each('uri authority', text), uriRegexRewrite: object(each('match rewrite', text)) }),
  redirect: object({
    ...each('uri prefixRewrite authority scheme', text),
    ...each('port redirectCode', integer),
    derivePort: choice('FROM_PROTOCOL_DEFAULT', 'FROM_REQUEST_PORT'),
  }),
  directResponse: object({ status: integer.required(), body: object({ string: text, bytes: base64 }) }),
  delegate: object(each('name namespace', text)),
  headers,
  timeout: text,
  retries: object({
    attempts: int32,
    ...each('perTryTimeout retryOn backoff', text),
    ...each('retryRemoteLocalities retryIgnorePreviousHosts', flag.nullable()),
  }),
  fault: object({
    delay: object({ ...each('fixedDelay exponentialDelay', text), percent: int32, percentage }),
    abort: object({ ...each('grpcStatus http2Error', text), httpStatus: int32, percentage }),
  }).unchecked(),
  mirror: destination,
  mirrors: list(object({ destination: destination.required(), percentage })).unchecked(),
  mirrorPercentage: percentage,
  ...each('mirrorPercent mirror_percent', integer.nullable()),
  corsPolicy: object({
    allowOrigins: list(stringMatch),
    ...each('allowOrigin allowMethods allowHeaders exposeHeaders', texts),
    allowCredentials: flag.nullable(),
    maxAge: text,
    unmatchedPreflights: choice('UNSPECIFIED', 'FORWARD', 'IGNORE'),
  }),
});

const connectionMatch = object({ ...origin, destinationSubnets: texts });

export const virtualServiceSpec = object({
  ...each('hosts gateways exportTo', texts),
  http: list(httpRoute).doc('The first route that matches a request takes it.'),
  tls: list(
    object({ match: list(connectionMatch.extend({ sniHosts: texts.required() })).required(), route: list(weighted) }),
  ),
  tcp: list(object({ match: list(connectionMatch.extend({ sourceSubnet: text })), route: list(weighted) })),
});
