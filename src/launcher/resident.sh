# shellcheck shell=sh disable=SC2154,SC2034,SC3013,SC3067,SC2094
# Has the resident answer the command, and exits, if there is one that is free and able. Otherwise
# it sets resident to the option, if any, that the plain way needs. A shell cannot hand its streams
# to another process, so the resident sends a line for each thing that is to be done with them.

rooms=${XDG_CACHE_HOME:-${HOME:-}/.cache}/rackql/residents
shown=0:0 spool='' helper='' exit_code=''

# Descriptor 7 is standard error, 8 leads to the resident, and 9 comes from it.
converse() {
  { printf '%s\0' "$terminals" "$PWD" "$rooms/input-$$" $# "$@" && env -0 && printf '\0'; } >&8 ||
    return
  while read -r verb mark text <&9; do
    case $verb in
      out) print_piece ;;
      err) printf %b "$text" >&7 || true; shown=$mark ;;
      in)
        [ "$(ulimit -f)" = unlimited ] || return
        { copy_input; } 6<&0 >"$rooms/input-$$" 2>"$rooms/input-$$.report" || return
        ;;
      exit) exit_code=$mark && return ;;
      plain) return ;;
    esac
  done
}

# A signal would wait for a program in the foreground, and so for whoever reads its output.
print_piece() {
  LC_ALL=C cat "$room/out" 2>"$room/complaint" 7>&- 8>&- 9<&- &
  helper=$! status=0
  wait $helper && shown=$mark || status=$?
  helper=
  printf '%s\0' $status >&8
}

copy_input() {
  LC_ALL=C dd bs=65536 count=256 <&6 6<&- 7>&- 8>&- 9<&- &
  spool=$rooms/input-$$ copier=$!
}

# The resident sees its pipe close, and ends.
stop() {
  # shellcheck disable=SC2086
  kill $helper ${spool:+$copier} || true
  rm -f ${spool:+"$spool" "$spool.report"}
  exit "$1"
}

# The resident takes one command at a time, from whoever makes the claim. A pipe that is opened both
# ways first does not wait for the other end, so a resident that has died holds nothing up.
call() {
  set -C
  true >"$room/claim" || { set +C && return; }
  set +C
  trap 'stop 129' HUP
  trap 'stop 130' INT
  trap 'stop 131' QUIT
  trap 'stop 143' TERM
  trap '' PIPE
  { converse "$@"; } 7<>"$room/calls" 8>"$room/calls" 7<>"$room/replies" 9<"$room/replies" 7>&6 6>&-
  rm -f "$room/claim"
  trap - HUP INT QUIT TERM PIPE
}

# Where /proc can tell, it must not be stopped, nor see other mounts, as from a container.
fits() {
  [ -O "$room" ] && [ "$PWD" -ef . ] && [ "$room/code" -ef "${jar:-${java%/bin/java}}" ] &&
    [ "$room/java" -ef "$java" ] &&
    if [ -e /proc/self/ns/mnt ]; then
      [ "$room/process/ns/mnt" -ef /proc/self/ns/mnt ] &&
        read -r _ _ state _ 2>/dev/null <"$room/process/stat" && [ "$state" != T ]
    fi
}

# Under sudo the folders may be another user's, who could then neither use the room nor replace it.
for folder in "${XDG_CACHE_HOME:-$HOME}" "$rooms"; do
  [ -O "$folder" ] || [ ! -e "$folder" ] || return 0
done

for room in "$rooms"/*-*; do
  if fits; then
    { call "$@"; } 6>&2 2>/dev/null || true
    break
  fi
done

if [ -n "$exit_code" ]; then
  [ -z "$spool" ] || rm -f "$spool" "$spool.report"
  exit "$exit_code"
elif [ "$shown$spool" != 0:0 ]; then
  resident=-Drackql.takeover=$shown${spool:+,$copier,$spool}
elif [ -t 1 ] || [ -n "${RACKQL_RESIDENT:-}" ]; then
  resident=-Drackql.rooms=$rooms
fi
