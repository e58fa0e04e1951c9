-- Tells the membership program of each session. Only the first request waits for it, so that the first page shows the
-- user's profiles. Later ones tell it again every minute and do not wait, which makes up for a call that failed.

local MOST_SESSIONS = 20000
local told, count = {}, 0

function envoy_on_request(handle)
  local metadata = handle:streamInfo():dynamicMetadata()
  -- Only a session has this, and not a client's own token.
  local user = (metadata:get('kubeflow') or {}).user
  if not user then return end
  local claims = metadata:get('envoy.filters.http.jwt_authn').payload
  local session, now = ('%s\n%d\n%d'):format(user, claims.iat, claims.exp), os.time()
  local last = told[session]
  if last and now - last < 60 or user:find('%c') then return end

  local lines = { session }
  for _, group in ipairs(type(claims.groups) == 'table' and claims.groups or {}) do
    if type(group) == 'string' and not group:find('%c') then table.insert(lines, group) end
  end
  local request = { [':method'] = 'POST', [':path'] = '/', [':authority'] = HOST, ['x-auth-request-login'] = 'true' }
  handle:httpCall(CLUSTER, request, table.concat(lines, '\n'), 5000, last ~= nil)

  if count >= MOST_SESSIONS then told, count = {}, 0 end
  if not told[session] then count = count + 1 end
  told[session] = now
end
