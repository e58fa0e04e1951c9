apiVersion: v1
kind: ServiceAccount
metadata:
  name: oauth2-proxy
  labels:
    kubeflow-cdk8s/component: oauth2-proxy
    kubeflow-cdk8s/instance: kubeflow
  namespace: oauth2-proxy
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: oauth2-proxy
  labels:
    kubeflow-cdk8s/component: oauth2-proxy
    kubeflow-cdk8s/instance: kubeflow
  namespace: oauth2-proxy
data:
  oauth2_proxy.cfg: |
    provider = "oidc"
    provider_display_name = "Dex"
    oidc_issuer_url = "http://dex.auth.svc.cluster.local:5556/dex"
    skip_oidc_discovery = true
    login_url = "/dex/auth"
    redeem_url = "http://dex.auth.svc.cluster.local:5556/dex/token"
    oidc_jwks_url = "http://dex.auth.svc.cluster.local:5556/dex/keys"
    redirect_url = "/oauth2/callback"
    relative_redirect_url = true
    scope = "profile email groups openid"
    prompt = "none"
    code_challenge_method = "S256"
    email_domains = [ "*" ]
    upstreams = [ "static://200" ]
    set_authorization_header = true
    set_xauthrequest = true
    skip_auth_routes = [
      "^/dex/",
    ]
    api_routes = [
      "/api/",
      "/apis/",
      "^/ml_metadata",
    ]
    cookie_name = "oauth2_proxy_kubeflow"
    cookie_samesite = "lax"
    cookie_expire = "24h"
    cookie_refresh = 0
    skip_provider_button = false
    custom_sign_in_logo = "/custom-theme/kubeflow-logo.svg"
    banner = "-"
    footer = "-"
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: oauth2-proxy-parameters
  labels:
    kubeflow-cdk8s/component: oauth2-proxy
    kubeflow-cdk8s/instance: kubeflow
  namespace: oauth2-proxy
data:
  ALLOW_SELF_SIGNED_ISSUER: "false"
  ENABLE_M2M_TOKENS: "true"
  EXTRA_JWT_ISSUERS: ""
  FORCE_HTTPS: "true"
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: oauth2-proxy-theme
  labels:
    kubeflow-cdk8s/component: oauth2-proxy
    kubeflow-cdk8s/instance: kubeflow
  namespace: oauth2-proxy
data:
  kubeflow-logo.svg: |
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 72" width="300" height="72">
      <g fill="#1f6feb">
        <rect x="4" y="48" width="18" height="18" rx="4"/>
        <rect x="26" y="28" width="18" height="38" rx="4"/>
        <rect x="48" y="6" width="18" height="60" rx="4"/>
      </g>
      <text x="82" y="54" font-family="sans-serif" font-size="44" fill="#24292f">Kubeflow</text>
    </svg>
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: allow-istio-and-oauth2-proxy
  labels:
    kubeflow-cdk8s/component: oauth2-proxy
    kubeflow-cdk8s/instance: kubeflow
  namespace: auth
spec:
  ingress:
  - from:
    - namespaceSelector:
        matchLabels:
          kubernetes.io/metadata.name: istio-system
      podSelector:
        matchLabels:
          app: istio-ingressgateway
    - namespaceSelector:
        matchLabels:
          kubernetes.io/metadata.name: istio-system
      podSelector:
        matchLabels:
          app: istiod
    - namespaceSelector:
        matchLabels:
          kubernetes.io/metadata.name: oauth2-proxy
      podSelector:
        matchLabels:
          app.kubernetes.io/name: oauth2-proxy
  podSelector:
    matchLabels:
      app: dex
  policyTypes:
  - Ingress
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: allow-istio-ingressgateway
  labels:
    kubeflow-cdk8s/component: oauth2-proxy
    kubeflow-cdk8s/instance: kubeflow
  namespace: oauth2-proxy
spec:
  ingress:
  - from:
    - namespaceSelector:
        matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: In
          values:
          - istio-system
      podSelector:
        matchLabels:
          app: istio-ingressgateway
  podSelector:
    matchExpressions:
    - key: app.kubernetes.io/name
      operator: In
      values:
      - oauth2-proxy
  policyTypes:
  - Ingress
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: default-allow-same-namespace-oauth2-proxy
  labels:
    kubeflow-cdk8s/component: oauth2-proxy
    kubeflow-cdk8s/instance: kubeflow
  namespace: oauth2-proxy
spec:
  ingress:
  - from:
    - podSelector: {}
  podSelector: {}
  policyTypes:
  - Ingress
---
apiVersion: v1
kind: Service
metadata:
  name: oauth2-proxy
  labels:
    kubeflow-cdk8s/component: oauth2-proxy
    kubeflow-cdk8s/instance: kubeflow
  namespace: oauth2-proxy
spec:
  ports:
  - name: http
    port: 80
    targetPort: http
  publishNotReadyAddresses: true
  selector:
    app.kubernetes.io/name: oauth2-proxy
---
apiVersion: networking.istio.io/v1alpha3
kind: EnvoyFilter
metadata:
  name: kubeflow-identity
  annotations:
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    kubeflow-cdk8s/component: oauth2-proxy
    kubeflow-cdk8s/instance: kubeflow
  namespace: istio-system
spec:
  configPatches:
  - applyTo: HTTP_FILTER
    match:
      context: GATEWAY
      listener:
        filterChain:
          filter:
            name: envoy.filters.network.http_connection_manager
    patch:
      operation: INSERT_FIRST
      value:
        name: kubeflow.arrival
        typed_config:
          "@type": type.googleapis.com/envoy.extensions.filters.http.lua.v3.Lua
          default_source_code:
            inline_string: |
              -- Drops the headers in which a client says who it is.

              local CLAIMS = {
                'kubeflow%-userid$',
                'kubeflow%-groups$',
                '^x%-auth%-request%-',
                '^x%-forwarded%-user$',
                '^x%-forwarded%-email$',
                '^x%-forwarded%-groups$',
                '^x%-forwarded%-preferred%-username$',
                '^x%-forwarded%-access%-token$',
                '^x%-goog%-authenticated%-user%-',
              }

              local function is_claim(name)
                -- To a server behind WSGI or CGI, kubeflow_userid is kubeflow-userid.
                local plain = name:gsub('%W', '-')
                for _, pattern in ipairs(CLAIMS) do
                  if plain:find(pattern) then return true end
                end
                return false
              end

              function envoy_on_request(handle)
                local headers = handle:headers()
                -- Envoy allows no change while the headers are being listed.
                local claims = {}
                for name in pairs(headers) do
                  if is_claim(name) then table.insert(claims, name) end
                end
                for _, name in ipairs(claims) do
                  headers:remove(name)
                end

                -- A token that such a request has later on can only be from oauth2-proxy.
                if not headers:get('authorization') then
                  handle:streamInfo():dynamicMetadata():set('kubeflow', 'came_without_token', true)
                end
              end
  - applyTo: HTTP_FILTER
    match:
      context: GATEWAY
      listener:
        filterChain:
          filter:
            name: envoy.filters.network.http_connection_manager
    patch:
      operation: INSERT_FIRST
      value:
        name: kubeflow.origin
        typed_config:
          "@type": type.googleapis.com/envoy.extensions.filters.http.lua.v3.Lua
          default_source_code:
            inline_string: |
              local ORIGIN = ""
              -- A browser adds its session to whatever request a page makes. This refuses those of pages from another origin, apart
              -- from following a link. A model's answer comes from Kubeflow's own origin, so it may not act as a page.

              -- A proxy in front may have taken the port off.
              local function is_own(origin, authority)
                local place = origin:lower():match('^https?://(.*)') or ''
                return origin == ORIGIN or place == authority or place:gsub(':%d+$', '') == authority
              end

              local function is_foreign(headers)
                local site, origin = headers:get('sec-fetch-site'), headers:get('origin')
                -- Browsers leave the first out over plain HTTP, and for a WebSocket.
                if not site then return origin and not is_own(origin, headers:get(':authority'):lower()) end
                if site == 'same-origin' or site == 'none' then return false end
                return headers:get('sec-fetch-mode') ~= 'navigate' or headers:get(':method') ~= 'GET'
              end

              function envoy_on_request(handle)
                local headers = handle:headers()
                if not headers:get('authorization') and is_foreign(headers) then
                  return handle:respond(
                    { [':status'] = '403' },
                    "A page from another address may not use your Kubeflow session. Send a token in the header Authorization.\n"
                  )
                end
                if (headers:get(':path') or ''):find('^/serving/') then
                  handle:streamInfo():dynamicMetadata():set('kubeflow', 'from_model', true)
                end
              end

              function envoy_on_response(handle)
                if not (handle:streamInfo():dynamicMetadata():get('kubeflow') or {}).from_model then return end
                handle:headers():add('content-security-policy', 'sandbox')
                handle:headers():replace('x-content-type-options', 'nosniff')
              end
  - applyTo: HTTP_ROUTE
    match:
      context: GATEWAY
      routeConfiguration:
        vhost:
          route:
            name: kubeflow-login
    patch:
      operation: MERGE
      value:
        typed_per_filter_config:
          kubeflow.origin:
            "@type": type.googleapis.com/envoy.extensions.filters.http.lua.v3.LuaPerRoute
            disabled: true
  - applyTo: HTTP_FILTER
    match:
      context: GATEWAY
      listener:
        filterChain:
          filter:
            name: envoy.filters.network.http_connection_manager
            subFilter:
              name: envoy.filters.http.jwt_authn
    patch:
      operation: INSERT_BEFORE
      value:
        name: kubeflow.session
        typed_config:
          "@type": type.googleapis.com/envoy.extensions.filters.http.lua.v3.Lua
          default_source_code:
            inline_string: |
              -- Stands above the scripts that need it.

              local ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_'
              local DIGITS = {}
              for at = 1, #ALPHABET do
                DIGITS[ALPHABET:byte(at)] = at - 1
              end

              local function from_base64url(text)
                local bytes, held, count = {}, 0, 0
                for at = 1, #text do
                  held, count = bit.bor(bit.lshift(held, 6), DIGITS[text:byte(at)]), count + 6
                  if count >= 8 then
                    count = count - 8
                    table.insert(bytes, string.char(bit.band(bit.rshift(held, count), 255)))
                  end
                end
                return table.concat(bytes)
              end

              -- For a valid session, oauth2-proxy answers with the token that it verified at the login. Envoy must not verify it
              -- again: it has Dex's keys from istiod, which learns of new ones late. So this takes the token off, and leaves its
              -- claims where Envoy's own check would, for policies to read.

              local BACKSLASH = string.char(92)
              local ESCAPES = { b = '\b', f = '\f', n = '\n', r = '\r', t = '\t' }
              local WORDS = { ['true'] = true, ['false'] = false }

              -- Dex escapes no character that takes two such codes.
              local function to_utf8(code)
                if code < 0x80 then return string.char(code) end
                local last = 0x80 + code % 64
                if code < 0x800 then return string.char(0xC0 + bit.rshift(code, 6), last) end
                return string.char(0xE0 + bit.rshift(code, 12), 0x80 + bit.rshift(code, 6) % 64, last)
              end

              -- Envoy's Lua has no reader of JSON. These take the place where a value starts, and return it and the place after it.
              local function read_string(json, at)
                local parts = {}
                at = at + 1
                while true do
                  local stop = json:find('["' .. BACKSLASH .. ']', at)
                  table.insert(parts, json:sub(at, stop - 1))
                  if json:sub(stop, stop) == '"' then return table.concat(parts), stop + 1 end
                  local letter = json:sub(stop + 1, stop + 1)
                  at = stop + (letter == 'u' and 6 or 2)
                  table.insert(parts, letter == 'u' and to_utf8(tonumber(json:sub(stop + 2, at - 1), 16)) or ESCAPES[letter] or letter)
                end
              end

              local function read_value(json, at)
                local first = json:sub(at, at)
                if first == '"' then return read_string(json, at) end
                if first ~= '{' and first ~= '[' then
                  local word = json:match('^[%w.+-]+', at)
                  return tonumber(word) or WORDS[word], at + #word
                end
                local items, key = {}, nil
                at = at + 1
                while true do
                  at = json:find('[^%s,]', at)
                  if json:find('^[]}]', at) then return items, at + 1 end
                  if first == '{' then
                    key, at = read_string(json, at)
                    at = json:find('[^%s:]', at)
                  else
                    key = #items + 1
                  end
                  items[key], at = read_value(json, at)
                end
              end

              function envoy_on_request(handle)
                local headers, metadata = handle:headers(), handle:streamInfo():dynamicMetadata()
                local token = headers:get('authorization')
                if not token or not (metadata:get('kubeflow') or {}).came_without_token then return end

                local claims = read_value(from_base64url(token:match('^Bearer [%w_-]+%.([%w_-]+)%.')), 1)
                metadata:set('envoy.filters.http.jwt_authn', 'payload', claims)
                metadata:set('kubeflow', 'user', claims.email)
                -- Last, so that after an error above the token is still there for Envoy to judge.
                headers:remove('authorization')
              end
  - applyTo: HTTP_FILTER
    match:
      context: GATEWAY
      listener:
        filterChain:
          filter:
            name: envoy.filters.network.http_connection_manager
            subFilter:
              name: envoy.filters.http.jwt_authn
    patch:
      operation: INSERT_AFTER
      value:
        name: kubeflow.handover
        typed_config:
          "@type": type.googleapis.com/envoy.extensions.filters.http.lua.v3.Lua
          default_source_code:
            inline_string: |
              local USER_HEADER = "kubeflow-userid"
              local GROUPS_HEADER = "kubeflow-groups"
              local COOKIE_NAME = "oauth2_proxy_kubeflow"
              local LOGIN_PREFIXES = { "/dex/", "/oauth2/" }
              -- Prepares a request for any backend but the login's own: it gets the caller's name and groups, and no credential.

              local function starts_with(text, prefix)
                return text:sub(1, #prefix) == prefix
              end

              local function drop_session_cookies(headers)
                local kept, found = {}, false
                for name, value in pairs(headers) do
                  if name == 'cookie' then
                    for cookie in value:gmatch('[^;%s][^;]*') do
                      -- The parts of a long session, and the cookie of a login under way, have a suffix.
                      if starts_with(cookie, COOKIE_NAME) then
                        found = true
                      else
                        table.insert(kept, cookie)
                      end
                    end
                  end
                end
                if not found then return end
                headers:remove('cookie')
                if #kept > 0 then headers:add('cookie', table.concat(kept, '; ')) end
              end

              local function list_groups(headers, groups)
                local names = {}
                for _, name in ipairs(groups) do
                  -- A reader would take a name with a comma for two groups.
                  if type(name) == 'string' and not name:find('[,%c]') then table.insert(names, name) end
                end
                headers:remove(GROUPS_HEADER)
                if #names > 0 then headers:add(GROUPS_HEADER, table.concat(names, ',')) end
              end

              function envoy_on_request(handle)
                local headers, metadata = handle:headers(), handle:streamInfo():dynamicMetadata()

                -- These paths need no login, and on a model's own host name they would lead to the model.
                for _, prefix in ipairs(LOGIN_PREFIXES) do
                  if starts_with(headers:get(':path') or '', prefix) then return handle:respond({ [':status'] = '404' }, '') end
                end

                drop_session_cookies(headers)
                local claims = (metadata:get('envoy.filters.http.jwt_authn') or {}).payload
                if not claims then return end
                headers:remove('authorization')
                for _, claim in ipairs({ 'email', 'groups', 'user' }) do
                  headers:remove('x-auth-request-' .. claim)
                end

                -- For a client's own token, Envoy has named the user already.
                local user = (metadata:get('kubeflow') or {}).user
                if user then headers:replace(USER_HEADER, user) end
                if type(claims.groups) == 'table' then list_groups(headers, claims.groups) end
                for _, name in ipairs({ USER_HEADER, GROUPS_HEADER }) do
                  if headers:get(name) then metadata:set('kubeflow', name, headers:get(name)) end
                end
              end
  - applyTo: HTTP_ROUTE
    match:
      context: GATEWAY
      routeConfiguration:
        vhost:
          route:
            name: kubeflow-login
    patch:
      operation: MERGE
      value:
        typed_per_filter_config:
          kubeflow.handover:
            "@type": type.googleapis.com/envoy.extensions.filters.http.lua.v3.LuaPerRoute
            disabled: true
  - applyTo: ROUTE_CONFIGURATION
    match:
      context: GATEWAY
    patch:
      operation: MERGE
      value:
        request_headers_to_add:
        - header:
            key: kubeflow-userid
            value: "%DYNAMIC_METADATA(kubeflow:kubeflow-userid)%"
        - header:
            key: kubeflow-groups
            value: "%DYNAMIC_METADATA(kubeflow:kubeflow-groups)%"
        request_headers_to_remove:
        - kubeflow-userid
        - kubeflow-groups
  workloadSelector:
    labels:
      app: istio-ingressgateway
---
apiVersion: networking.istio.io/v1alpha3
kind: EnvoyFilter
metadata:
  name: kubeflow-last-route
  labels:
    kubeflow-cdk8s/component: oauth2-proxy
    kubeflow-cdk8s/instance: kubeflow
  namespace: istio-system
spec:
  configPatches:
  - applyTo: HTTP_ROUTE
    match:
      context: GATEWAY
    patch:
      operation: INSERT_AFTER
      value:
        name: not-found
        direct_response:
          status: 404
        match:
          prefix: /
  workloadSelector:
    labels:
      app: istio-ingressgateway
---
apiVersion: networking.istio.io/v1alpha3
kind: EnvoyFilter
metadata:
  name: kubeflow-long-headers
  labels:
    kubeflow-cdk8s/component: oauth2-proxy
    kubeflow-cdk8s/instance: kubeflow
  namespace: istio-system
spec:
  configPatches:
  - applyTo: NETWORK_FILTER
    match:
      context: GATEWAY
      listener:
        filterChain:
          filter:
            name: envoy.filters.network.http_connection_manager
    patch:
      operation: MERGE
      value:
        typed_config:
          "@type": type.googleapis.com/envoy.extensions.filters.network.http_connection_manager.v3.HttpConnectionManager
          max_request_headers_kb: 128
  workloadSelector:
    labels:
      app: istio-ingressgateway
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  name: oauth2-proxy
  labels:
    kubeflow-cdk8s/component: oauth2-proxy
    kubeflow-cdk8s/instance: kubeflow
  namespace: oauth2-proxy
spec:
  gateways:
  - kubeflow/kubeflow-gateway
  hosts:
  - "*"
  http:
  - name: kubeflow-login
    match:
    - uri:
        prefix: /oauth2/
    route:
    - destination:
        host: oauth2-proxy.oauth2-proxy.svc.cluster.local
        port:
          number: 80
---
apiVersion: security.istio.io/v1
kind: AuthorizationPolicy
metadata:
  name: istio-ingressgateway-oauth2-proxy
  labels:
    kubeflow-cdk8s/component: oauth2-proxy
    kubeflow-cdk8s/instance: kubeflow
  namespace: istio-system
spec:
  action: CUSTOM
  provider:
    name: oauth2-proxy
  rules:
  - to:
    - operation:
        notPaths:
        - /dex/*
        - /dex/**
        - /oauth2/*
    when:
    - key: request.headers[authorization]
      notValues:
      - "*"
  selector:
    matchLabels:
      app: istio-ingressgateway
---
apiVersion: security.istio.io/v1
kind: AuthorizationPolicy
metadata:
  name: istio-ingressgateway-require-jwt
  labels:
    kubeflow-cdk8s/component: oauth2-proxy
    kubeflow-cdk8s/instance: kubeflow
  namespace: istio-system
spec:
  action: DENY
  rules:
  - from:
    - source:
        notRequestPrincipals:
        - "*"
    to:
    - operation:
        notPaths:
        - /dex/*
        - /dex/**
        - /oauth2/*
  selector:
    matchLabels:
      app: istio-ingressgateway
---
apiVersion: security.istio.io/v1
kind: AuthorizationPolicy
metadata:
  name: kubeflow-removed-users
  labels:
    kubeflow-cdk8s/component: oauth2-proxy
    kubeflow-cdk8s/instance: kubeflow
  namespace: istio-system
spec:
  action: DENY
  rules:
  - to:
    - operation:
        notPaths:
        - /dex/*
        - /dex/**
        - /oauth2/*
    when:
    - key: request.auth.claims[sub]
      values:
      - "*EgVsb2NhbA"
      - "*IFbG9jYWw"
      - "*SBWxvY2Fs"
    - key: request.auth.claims[email]
      notValues:
      - user@example.com
  selector:
    matchLabels:
      app: istio-ingressgateway
---
apiVersion: security.istio.io/v1
kind: RequestAuthentication
metadata:
  name: dex-jwt
  labels:
    kubeflow-cdk8s/component: oauth2-proxy
    kubeflow-cdk8s/instance: kubeflow
  namespace: istio-system
spec:
  jwtRules:
  - forwardOriginalToken: true
    fromHeaders:
    - name: Authorization
      prefix: "Bearer "
    issuer: http://dex.auth.svc.cluster.local:5556/dex
    outputClaimToHeaders:
    - claim: email
      header: kubeflow-userid
    - claim: groups
      header: kubeflow-groups
  selector:
    matchLabels:
      app: istio-ingressgateway
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: oauth2-proxy
  annotations:
    kubeflow-cdk8s/external: Secret/oauth2-proxy/oauth2-proxy
  labels:
    app.kubernetes.io/name: oauth2-proxy
    kubeflow-cdk8s/component: oauth2-proxy
    kubeflow-cdk8s/instance: kubeflow
  namespace: oauth2-proxy
spec:
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/name: oauth2-proxy
  template:
    metadata:
      annotations:
        kubeflow-cdk8s/checksum: "71609df72b7fd217f3b7edbd8770944b"
      labels:
        app.kubernetes.io/name: oauth2-proxy
    spec:
      containers:
      - name: oauth2-proxy
        args:
        - --http-address=0.0.0.0:4180
        - --config=/etc/oauth2_proxy/oauth2_proxy.cfg
        env:
        - name: OAUTH2_PROXY_CLIENT_ID
          valueFrom:
            secretKeyRef:
              name: oauth2-proxy
              key: client-id
        - name: OAUTH2_PROXY_CLIENT_SECRET
          valueFrom:
            secretKeyRef:
              name: oauth2-proxy
              key: client-secret
        - name: OAUTH2_PROXY_COOKIE_SECRET
          valueFrom:
            secretKeyRef:
              name: oauth2-proxy
              key: cookie-secret
        - name: OAUTH2_PROXY_COOKIE_SECURE
          valueFrom:
            configMapKeyRef:
              name: oauth2-proxy-parameters
              key: FORCE_HTTPS
        - name: OAUTH2_PROXY_SSL_INSECURE_SKIP_VERIFY
          valueFrom:
            configMapKeyRef:
              name: oauth2-proxy-parameters
              key: ALLOW_SELF_SIGNED_ISSUER
        - name: OAUTH2_PROXY_SKIP_JWT_BEARER_TOKENS
          valueFrom:
            configMapKeyRef:
              name: oauth2-proxy-parameters
              key: ENABLE_M2M_TOKENS
        - name: OAUTH2_PROXY_EXTRA_JWT_ISSUERS
          valueFrom:
            configMapKeyRef:
              name: oauth2-proxy-parameters
              key: EXTRA_JWT_ISSUERS
        image: quay.io/oauth2-proxy/oauth2-proxy:v7.15.6
        livenessProbe:
          httpGet:
            path: /ping
            port: http
        ports:
        - name: http
          containerPort: 4180
        - name: metrics
          containerPort: 44180
        readinessProbe:
          httpGet:
            path: /ready
            port: http
        resources:
          requests:
            cpu: 10m
            memory: 56Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
        volumeMounts:
        - name: oauth2-proxy-config
          mountPath: /etc/oauth2_proxy/oauth2_proxy.cfg
          readOnly: true
          subPath: oauth2_proxy.cfg
        - name: oauth2-proxy-theme
          mountPath: /custom-theme/kubeflow-logo.svg
          readOnly: true
          subPath: kubeflow-logo.svg
      serviceAccountName: oauth2-proxy
      volumes:
      - name: oauth2-proxy-config
        configMap:
          name: oauth2-proxy
      - name: oauth2-proxy-theme
        configMap:
          name: oauth2-proxy-theme
