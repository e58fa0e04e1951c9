-- Serves the pages that a profile's users control, such as notebooks, from that profile's own host and from no other.
-- That host serves nothing else, so a script in such a page can read nothing of Kubeflow's or of another profile's.

local PREFIXES = { notebook = true, tensorboard = true, pvcviewers = true, ['profile-apps'] = true }

-- The profile whose page this is, if any.
local function owner_of(path, method)
  local prefix, profile = path:match('^/([^/?]+)/([^/?]+)/')
  if PREFIXES[prefix] then return profile end

  -- Pipelines passes these on to a TensorBoard, which a signed token names. Its own page asks with HEAD whether one is up.
  local _, before = path:lower():find('^/pipeline/+apps/+tensorboard/+proxy/')
  if not before or method == 'HEAD' then return nil end
  local token = path:match('^([%w_-]+)%.', before + 1) or ''
  return from_base64url(token):match('^{"namespace":"([^"]*)"') or ''
end

function envoy_on_request(handle)
  local headers = handle:headers()
  local path = headers:get(':path') or '/'
  local authority = headers:get(':authority'):lower()
  local host = authority:gsub(':%d+$', ''):gsub('%.$', '')
  local served = host:sub(-#DOMAIN - 1) == '.' .. DOMAIN and host:sub(1, -#DOMAIN - 2) or nil
  local owner = owner_of(path, headers:get(':method'))
  if owner == served then return end

  -- A client with a token is no browser. A certificate's authority asks every host.
  if not served and headers:get('authorization') then return end
  for _, prefix in ipairs(OPEN_PREFIXES) do
    if path:sub(1, #prefix) == prefix then return end
  end
  if owner and not owner:find('^[a-z0-9-]+$') then return handle:respond({ [':status'] = '404' }, '') end

  local target = owner and owner .. '.' .. DOMAIN or HOST
  local location = SCHEME .. '://' .. target .. (authority:match(':%d+$') or PORT) .. path
  handle:respond({ [':status'] = '307', location = location }, '')
end
