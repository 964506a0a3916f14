# shellcheck shell=sh
# Sets java to the user's Java program, and java_version to its major version.

fail() {
  echo "$1" >&2
  exit 3
}

no_java="rackql needs Java 17 or later. Install a JDK, or set JAVA_HOME."
java=$(command -v "${JAVA_HOME:+$JAVA_HOME/bin/}java") || fail "$no_java"
java=$(readlink -f "$java" 2>/dev/null || echo "$java")
java_version=0

if [ -f "${java%/bin/*}/release" ]; then
  while IFS='="' read -r name _ value _; do
    [ "$name" != JAVA_VERSION ] || java_version=${value%%[!0-9]*}
  done <"${java%/bin/*}/release"
else
  # It may only stand in for Java, as /usr/bin/java does on macOS, even where none is installed.
  settings=$("$java" -XshowSettings:properties -version 2>&1 </dev/null) || fail "$no_java"
  java=$(printf '%s\n' "$settings" | sed -n 's/^ *java\.home = //p')/bin/java
  java_version=$(printf '%s\n' "$settings" | sed -n 's/^ *java\.version = \([0-9]*\).*/\1/p')
fi
[ "${java_version:-0}" -ge 17 ] || fail "$no_java $java is older."
