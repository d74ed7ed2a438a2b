#!/bin/sh
# Every contestant starts Chromium through this file, so all get the same build, and none can reach the network.
[ "$(id -u)" = 0 ] && set -- --no-sandbox "$@"
exec "${CHROMIUM:-chromium}" --no-first-run --disable-background-networking --disable-component-update --disable-sync \
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1' "$@"
