/** The Gateway API, which the bundle never installs: the types that other kinds embed, as far as their defaults. */
import type { Crd } from './definition';
import { byName } from './kubernetes';
import { defaults, each, int32, list, object, open, text, texts } from './schema';

export const gatewayRef = open(defaults({ group: 'gateway.networking.k8s.io', kind: 'Gateway' }));

const backendRef = open(defaults({ kind: 'Service' }));

const headerChanges = open(each('set add', byName(open())));

const filters = list(
  open({
    ...each('requestHeaderModifier responseHeaderModifier', headerChanges),
    requestMirror: open({ backendRef, fraction: open(defaults({ denominator: 100 })) }),
    cors: open(defaults({ maxAge: 5 })),
    externalAuth: open({ backendRef }),
    requestRedirect: open(defaults({ statusCode: 302 })),
  }),
);

const anyPath = { type: 'PathPrefix', value: '/' };
const exactMatches = byName(open(defaults({ type: 'Exact' })));

const rule = open({
  matches: list(
    open({ path: open(defaults(anyPath)).default(anyPath), headers: exactMatches, queryParams: exactMatches }),
  ).default([{ path: anyPath }]),
  filters,
  backendRefs: list(backendRef.extend({ ...defaults({ weight: 1 }), filters })),
  sessionPersistence: open({
    ...defaults({ type: 'Cookie' }),
    cookieConfig: open(defaults({ lifetimeType: 'Session' })),
  }),
});

export const httpRouteSpec = open({
  parentRefs: list(gatewayRef),
  rules: list(rule).default([{ matches: [{ path: anyPath }] }]),
});

const reference = { ...each('group kind name namespace', text), port: int32 };

/** As far as we write it. */
export const httpRouteCrd: Crd = {
  group: 'gateway.networking.k8s.io',
  versions: ['v1'],
  kind: 'HTTPRoute',
  plural: 'httproutes',
  description: "Leads some of a Gateway's requests to a Service.",
  annotations: { 'api-approved.kubernetes.io': 'unapproved, never installed' },
  spec: object({
    parentRefs: list(object({ ...reference, sectionName: text })),
    hostnames: texts,
    rules: list(
      object({
        matches: list(object({ path: object(each('type value', text)) })),
        backendRefs: list(object({ ...reference, weight: int32 })),
      }),
    ),
  }),
};
