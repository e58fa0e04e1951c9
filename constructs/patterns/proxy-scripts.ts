import type { Construct } from 'constructs';
import type { EnvoyFilterSpecConfigPatches } from '../../imports/networking.istio.io';
import { CONNECTION_MANAGER, ProxyFilter, type ProxyFilterProps } from './proxy-filter';

const LUA = 'type.googleapis.com/envoy.extensions.filters.http.lua.v3';

/** Envoy's filter that verifies tokens. It runs after the external authorizer, and before the other policies. */
const TOKEN_CHECK = 'envoy.filters.http.jwt_authn';

const ROUTER = 'envoy.filters.http.router';

/** The first four are a gateway's. In a sidecar, a script runs after the policies. */
const PLACES = {
  first: { context: 'GATEWAY', operation: 'INSERT_FIRST', beside: undefined },
  beforeTokenCheck: { context: 'GATEWAY', operation: 'INSERT_BEFORE', beside: TOKEN_CHECK },
  afterTokenCheck: { context: 'GATEWAY', operation: 'INSERT_AFTER', beside: TOKEN_CHECK },
  last: { context: 'GATEWAY', operation: 'INSERT_BEFORE', beside: ROUTER },
  inbound: { context: 'SIDECAR_INBOUND', operation: 'INSERT_BEFORE', beside: ROUTER },
  outbound: { context: 'SIDECAR_OUTBOUND', operation: 'INSERT_BEFORE', beside: ROUTER },
} as const;

export interface ProxyScript {
  readonly name: string;
  /** In Lua. */
  readonly source: string;
  /** The script finds each in a variable of its name. They must be ASCII. */
  readonly constants?: Readonly<Record<string, string | readonly string[]>>;
  readonly place: keyof typeof PLACES;
  /**
   * The routes on which it does not run: those of one name, or all.
   * @default none
   */
  readonly skips?: { readonly name?: string };
}

export interface ProxyScriptsProps
  extends Omit<ProxyFilterProps, 'patches'>, Partial<Pick<ProxyFilterProps, 'patches'>> {
  readonly scripts: readonly ProxyScript[];
}

/** Has a gateway or a sidecar run scripts on each request, for what Istio's own objects cannot say. */
export class ProxyScripts extends ProxyFilter {
  constructor(scope: Construct, id: string, { scripts, patches = [], ...props }: ProxyScriptsProps) {
    super(scope, id, { ...props, patches: [...scripts.flatMap(patchesFor), ...patches] });
  }
}

function program({ source, constants = {} }: ProxyScript): string {
  const literal = (value: string | readonly string[]): string =>
    typeof value === 'string' ? JSON.stringify(value) : `{ ${value.map(literal).join(', ')} }`;
  return [...Object.entries(constants).map(([name, value]) => `local ${name} = ${literal(value)}`), source].join('\n');
}

function patchesFor(script: ProxyScript): EnvoyFilterSpecConfigPatches[] {
  const name = `kubeflow.${script.name}`;
  const { context, operation, beside } = PLACES[script.place];
  const filter = { name: CONNECTION_MANAGER, ...(beside && { subFilter: { name: beside } }) };
  const insertion: EnvoyFilterSpecConfigPatches = {
    applyTo: 'HTTP_FILTER',
    match: { context, listener: { filterChain: { filter } } },
    patch: {
      operation,
      value: { name, typed_config: { '@type': `${LUA}.Lua`, default_source_code: { inline_string: program(script) } } },
    },
  };
  const { skips } = script;
  if (!skips) return [insertion];
  const exception: EnvoyFilterSpecConfigPatches = {
    applyTo: 'HTTP_ROUTE',
    match: { context, ...(skips.name && { routeConfiguration: { vhost: { route: skips } } }) },
    patch: {
      operation: 'MERGE',
      value: { typed_per_filter_config: { [name]: { '@type': `${LUA}.LuaPerRoute`, disabled: true } } },
    },
  };
  return [insertion, exception];
}
