# shellcheck shell=sh
# Lets one launcher at a time do a piece of work. A lock is a link that names its owner, so that one
# left by a killed launcher can be told from one in use.

take_lock() {
  owner=$(readlink "$1") && ! kill -0 "$owner" 2>/dev/null && rm -f "$1"
  # In a subshell, $$ would name its parent.
  owner=$(exec sh -c 'echo $PPID')
  ln -s "$owner" "$1" 2>/dev/null
}

drop_lock() {
  [ "$(readlink "$1")" != "$owner" ] || rm -f "$1"
}

# Runs a command while no other launcher holds the lock.
locked() {
  lock=$1
  shift
  waited=0
  until take_lock "$lock"; do
    [ -w "${lock%/*}" ] || return 1
    # Where a file system has no links, go on without.
    [ -h "$lock" ] || { ln -s . "$lock.$$" 2>/dev/null && rm "$lock.$$"; } || break
    waited=$((waited + 1))
    [ $waited != 2 ] || echo "Waiting for process $(readlink "$lock"), which holds $lock..." >&2
    sleep 1
  done
  status=0
  "$@" || status=$?
  drop_lock "$lock"
  return $status
}
