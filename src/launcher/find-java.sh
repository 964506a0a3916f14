# shellcheck shell=sh
# Sets java to the user's Java program, and java_version to its major version.

fail() {
  echo "$1" >&2
  exit 3
}

no_java="rackql needs Java 17 or later. Install a JDK, or set JAVA_HOME."
java=$(command -v "${JAVA_HOME:+$JAVA_HOME/bin/}java") || fail "$no_java"
java=$(readlink -f "$java" 2>/dev/null || echo "$java")
java_home=${java%/bin/*}

if [ ! -f "$java_home/release" ]; then
  # It only stands in for Java, as /usr/bin/java does on macOS, even where none is installed.
  java_home=$("$java" -XshowSettings:properties -version 2>&1 </dev/null | sed -n 's/^ *java\.home = //p')
  [ -f "$java_home/release" ] || fail "$no_java"
  java=$java_home/bin/java
fi

java_version=0
while IFS='="' read -r name _ value _; do
  [ "$name" != JAVA_VERSION ] || java_version=${value%%[!0-9]*}
done <"$java_home/release"
[ "$java_version" -ge 17 ] || fail "$no_java $java is older."
