# shellcheck shell=sh disable=SC2154,SC2034
# An archive of ready-loaded classes halves the start. It fits one jar and one Java, which its name
# tells. This sets use_archive to the option that names it, and has it made if it is missing.

cache=${cache:-${XDG_CACHE_HOME:-${HOME:-/nonexistent}/.cache}/rackql}
# shellcheck disable=SC2012
key=$(LC_ALL=C TZ=UTC0 ls -ilnL "$jar" "$java" | cksum)
archive=$cache/classes-${key%% *}

# Runs Java with time that is to spare. The options must agree with those of run.sh.
spare_java() {
  JAVA_TOOL_OPTIONS='' JDK_JAVA_OPTIONS='' _JAVA_OPTIONS='' LC_ALL=C.UTF-8 nice -n 19 "$java" \
    -XX:+UseSerialGC -XX:TieredStopAtLevel=1 --enable-native-access=ALL-UNNAMED -cp "$jar" "$@"
}

if [ "$java_version" -ge 25 ]; then
  use_archive=-XX:AOTCache=$archive
  write_archive() {
    spare_java "-XX:AOTCacheOutput=$1/classes" dev.rackql.internal.tools.Rehearsal "$1"
  }
else
  use_archive=-XX:SharedArchiveFile=$archive
  write_archive() {
    spare_java "-XX:DumpLoadedClassList=$1/list" dev.rackql.internal.tools.Rehearsal "$1" &&
      spare_java -Xshare:dump "-XX:SharedClassListFile=$1/list" "-XX:SharedArchiveFile=$1/classes"
  }
fi

make_archive() {
  [ ! -f "$archive" ] || return 0
  rm -rf "$cache"/rehearsal*
  find "$cache" -name 'classes-*' \( ! -newer "$jar" -o -mtime +30 \) -exec rm -f {} +
  folder=$cache/rehearsal-$owner
  mkdir "$folder" || return 1
  # If this fails, and not by a signal, an empty archive says so, and no launcher tries for a day.
  write_archive "$folder" || {
    [ $? -le 128 ] || return 1
    rm -f "$folder/classes"
    : >"$folder/classes"
  }
  mv "$folder/classes" "$archive"
  rm -rf "$folder"
}

if [ ! -s "$archive" ]; then
  use_archive=
  if mkdir -p "$cache" 2>/dev/null && [ -w "$cache" ]; then
    # No answer waits for it.
    (
      take_lock "$cache/lock" || exit 0
      find "$archive" -size 0 -mtime +0 -exec rm -f {} + || true
      make_archive || true
      drop_lock "$cache/lock"
    ) </dev/null >/dev/null 2>&1 &
  fi
fi
