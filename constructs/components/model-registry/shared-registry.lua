-- The UI looks for registries in the selected profile, and asks Kubernetes whether the user may see Services there. This
-- has it look in NAMESPACE instead, for a member of GROUP. The server takes the first of two parameters of one name.

function envoy_on_request(handle)
  local headers = handle:headers()
  local route, query = (headers:get(':path') or ''):match('^(/api/v1/model_registry[^?]*)%?(.*)$')
  if not route then return end
  headers:replace(':path', route .. '?namespace=' .. NAMESPACE .. '&' .. query)
  headers:replace(GROUPS_HEADER, GROUP)
end
