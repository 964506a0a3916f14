# shellcheck shell=sh disable=SC2154
# Starts the server and opens its page, where there is no terminal. The program shows its own
# messages in a window. What it cannot show, as when Java itself fails, is opened as a text file.

status=0
said=$(RACKQL_MAIN=cli.DoubleClick "$installation/bin/rackql" "$@" 2>&1) || status=$?
# Past 128, a signal has ended it.
if [ $status != 0 ] && [ $status -le 128 ] && [ -n "$said" ]; then
  report="$(mktemp -d)/rackql cannot start.txt"
  printf 'rackql cannot start.\n\n%s\n' "$said" | tee "$report" >&2
  "$opener" "$report" || true
fi
exit $status
