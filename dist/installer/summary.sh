# shellcheck shell=bash
# The address and the logins.

# balancer_address KIND NAMESPACE NAME
# A cloud may take a while over the address. That is no failure, so this waits a minute at most.
balancer_address() {
  local since=$SECONDS found
  while :; do
    found=$(kube get "$1" "$3" -n "$2" 2>/dev/null -o \
      'go-template={{range .status.loadBalancer.ingress}}{{or .ip .hostname}}{{"\n"}}{{end}}' | sed -n 1p) || true
    if [ -n "$found$NO_WAIT" ] || lasted "$since" $((TIMEOUT < 60 ? TIMEOUT : 60)); then break; fi
    sleep 2
  done
  echo "$found"
}

node_address() {
  local type
  for type in ExternalIP InternalIP; do
    kube get nodes -o "jsonpath={.items[*].status.addresses[?(@.type=='$type')].address}" 2>/dev/null || true
    echo
  done | awk 'NF && !found++ { print $1 }'
}

# Fails if there should be an address and there is none.
print_address() {
  local type scheme public namespace service hostname port=80 local_port=8080 host suffix='' kind=service
  read -r type scheme public namespace service hostname <<<"$(setting address)"
  if [ -z "$type" ]; then return; fi
  if [ "$scheme" = https ]; then port=443 local_port=8443; fi
  if [ "$public" != 0 ]; then suffix=:$public local_port=$public; fi
  if [ "$type" = Ingress ]; then kind=ingress; fi
  case $type in
    LoadBalancer | Ingress) host=$(balancer_address "$kind" "$namespace" "$service") ;;
    Gateway)
      echo "Address:  $scheme://$hostname$suffix, once that name points at the Gateway $namespace/$service"
      return
      ;;
    Forwarded)
      echo "Address:  $scheme://$hostname$suffix, once your load balancer leads to the Service $namespace/$service"
      return
      ;;
    NodePort)
      host=$(node_address)
      suffix=:$(kube get service "$service" -n "$namespace" \
        -o "jsonpath={.spec.ports[?(@.port==$port)].nodePort}") || true
      ;;
    *)
      # The name comes first, because an outside provider sends users back to it alone.
      if [ -n "$hostname" ]; then
        echo "Address:  $scheme://$hostname$suffix, once you route that name to the Service $namespace/$service"
        if [ -n "$(setting profile-hosts)" ]; then return; fi # The session's cookie is for that name alone.
        echo "          With a password, also $scheme://localhost:$local_port, while this runs:"
      else
        echo "Address:  $scheme://localhost:$local_port, while this runs:"
      fi
      echo "          kubectl port-forward -n $namespace service/$service $local_port:$port$IN_CONTEXT"
      return
      ;;
  esac
  if [ -z "$host" ]; then
    echo "Address:  not assigned yet. Look for it with: kubectl get $kind -n $namespace $service$IN_CONTEXT"
    if [ -n "$hostname" ]; then echo "          Point $hostname at it, then open $scheme://$hostname$suffix"; fi
    return 1
  elif [ -n "$hostname" ] && [ "$hostname" != "$host" ]; then
    echo "Address:  $scheme://$hostname$suffix, once that name points at $host"
  else
    case $host in *:*) host="[$host]" ;; esac
    echo "Address:  $scheme://$host$suffix"
  fi
}

print_names() {
  local hosts
  hosts=$(setting profile-hosts)
  if [ -z "$hosts" ]; then return; fi
  echo "DNS:      $hosts CNAME $(setting address | cut -d ' ' -f 6), for the profiles' notebooks and other pages"
}

# For rows of `logins` on standard input: prints the command that shows each password, never the password.
print_logins() {
  local namespace secret key user
  while read -r namespace secret key user; do
    printf 'User:     %s\n' "$user"
    printf 'Password: kubectl get secret -n %s %s -o go-template=%s\n' "$namespace" "$secret" \
      "'{{index .data \"$key\" | base64decode}}'$IN_CONTEXT"
  done
}
