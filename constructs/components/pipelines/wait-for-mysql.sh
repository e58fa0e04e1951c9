#!/bin/sh
# Waits for the server at WAIT_HOST and WAIT_PORT. Istio's sidecar takes every connection, so only a greeting is proof.

# answer_to BYTES: it takes two seconds, which paces the loop.
answer_to() {
  { printf '%b' "$1" && sleep 2; } | nc -w 2 "$WAIT_HOST" "$WAIT_PORT" | head -c 8 | tr -c '[:upper:]' .
}

until [ -n "$(answer_to '')" ]; do
  # PostgreSQL greets nobody. Asked whether it has TLS, it answers with one letter.
  case $(answer_to '\0000\0000\0000\0010\0004\0322\0026\0057') in
    S | N)
      echo "$WAIT_HOST:$WAIT_PORT is PostgreSQL, and does not speak MySQL. Name a MySQL server in the setting database."
      exit 1
      ;;
  esac
  echo "$WAIT_HOST:$WAIT_PORT does not answer as MySQL yet"
done
