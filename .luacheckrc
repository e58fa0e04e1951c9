-- Envoy runs the scripts with LuaJIT, and calls these functions.
std = 'luajit'
globals = { 'envoy_on_request', 'envoy_on_response' }
max_line_length = 125

-- The constants that ProxyScripts writes above a script.
files['**/https-redirect.lua'] = { read_globals = { 'PLAIN_PREFIXES', 'PORT' } }
files['**/handover.lua'] = { read_globals = { 'COOKIE_NAME', 'GROUPS_HEADER', 'LOGIN_PREFIXES', 'USER_HEADER' } }
files['**/artifacts.lua'] = { read_globals = { 'BUCKET', 'SHARED_FOLDER' } }
files['**/members.lua'] = { read_globals = { 'ACCESS_CLUSTER', 'ACCESS_HOST', 'USER_HEADER' } }
files['**/shared-registry.lua'] = { read_globals = { 'GROUP', 'GROUPS_HEADER', 'NAMESPACE' } }
files['**/origin.lua'] = { read_globals = { 'ORIGIN' } }
files['**/login.lua'] = { read_globals = { 'CLUSTER', 'HOST' } }

-- base64url.lua stands above the next two. In the last, `key` starts as nil, which nothing reads.
files['**/base64url.lua'] = { ignore = { '211/from_base64url' } }
files['**/hosts.lua'] = { read_globals = { 'DOMAIN', 'HOST', 'OPEN_PREFIXES', 'PORT', 'SCHEME', 'from_base64url' } }
files['**/session.lua'] = { read_globals = { 'from_base64url' }, ignore = { '311/key' } }

files['test/tools/gateway/envoy.lua'] = { self = false, globals = { 'new_request', 'run_script', 'to_json' } }
