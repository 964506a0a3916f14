# shellcheck shell=sh disable=SC2154 source-path=SCRIPTDIR
# Chooses Java's options by the command, and runs it. windows/rackql.c does the same on Windows.

# Java 17 reads arguments and file names in the locale's encoding, which under C is ASCII.
case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in
  C | POSIX) export LC_ALL=C.UTF-8 ;;
esac

# Finds the command and its subcommand, past the options that every command takes.
command='' subcommand='' is_value=''
for argument in "$@"; do
  case $is_value$argument in
    --db | -l | --lexicon) is_value=yes: && continue ;;
    yes:* | -*) ;;
    *) if [ -z "$command" ]; then command=$argument; else subcommand=$argument && break; fi ;;
  esac
  is_value=
done

# The program could find these out itself, but only by loading native code.
terminals=
for stream in 0 1 2; do
  [ ! -t $stream ] || terminals=$terminals$stream
done

# The resident has none of a user's options for Java, and cannot follow a relative path to the cache.
options=${JAVA_TOOL_OPTIONS:-}${JDK_JAVA_OPTIONS:-}${_JAVA_OPTIONS:-}${RACKQL_OPTS:-}${RACKQL_MAIN:-}
resident=
case ${RACKQL_RESIDENT:-1} in
  *[!0-9]* | ??????????*)
    echo "RACKQL_RESIDENT is a whole number of seconds, or 0 for no resident." >&2
    exit 2
    ;;
  *[1-9]*)
    case $options:$command:${XDG_CACHE_HOME:-${HOME:-}} in
      :find:/* | :check:/* | :odds:/* | :moves:/* | :sql:/*) . "$launcher/resident.sh" ;;
    esac
    ;;
esac

[ -z "$jar" ] || . "$launcher/class-archive.sh"

# A loop that runs once, as in unpacking the word graph, would be nearly over by the time that it is
# usually compiled.
pace="-XX:TieredStopAtLevel=1 -XX:CompileThresholdScaling=2 -XX:Tier3BackEdgeThreshold=3000"
long=-XX:InitialRAMPercentage=4
while read -r first second; do
  [ "$first" = "$command" ] || continue
  case $second in
    '' | "$subcommand") pace=$long ;;
    -*) for argument in "$@"; do [ "$argument" != "$second" ] || pace=$long; done ;;
  esac
done <"$launcher/long-work.txt"

# Lines of standard input are answered on every core, and this collector uses them too.
collector=-XX:+UseSerialGC
for argument in "$@"; do
  [ "$argument" != - ] || collector=-XX:+UseParallelGC pace=$long
done
# The first command after a build is likely to load the words.
[ -z "${is_first:-}" ] || collector=-XX:+UseParallelGC pace="$pace $long"
# A move of cards gains by it too. A player on the page must not wait for any collector.
case $command:$subcommand:${RACKQL_MAIN:-} in
  study:move:) collector=-XX:+UseParallelGC ;;
  serve:* | *:cli.DoubleClick) collector="-XX:+UseG1GC -XX:MaxGCPauseMillis=40" ;;
esac
# Java refuses to be given two collectors.
case "${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-} ${_JAVA_OPTIONS:-} ${RACKQL_OPTS:-}" in
  *-XX:+Use*GC*) collector= ;;
esac

# The launcher for a double click names another entry point.
main=dev.rackql.internal.${RACKQL_MAIN:-cli.Main}
[ -z "${RACKQL_MAIN:-}" ] || pace=$long
unset RACKQL_MAIN
if [ -n "$jar" ]; then
  set -- --enable-native-access=ALL-UNNAMED -cp "$jar" "$main" "$@"
else
  set -- -m "dev.rackql/$main" "$@"
fi

set -f
# shellcheck disable=SC2086
exec "$java" ${use_archive:+"$use_archive"} -Xlog:disable $collector -XX:-UsePerfData $pace \
  "-Drackql.terminals=$terminals" ${resident:+"$resident"} ${RACKQL_OPTS:-} "$@"
