# What the scripts in ci/ share. Source it; it leaves the shell in the root of the checkout.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# Installs the Debian packages that are not there yet.
need_packages() {
  local package missing=()
  for package; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  local sudo=
  [ "$(id -u)" = 0 ] || sudo=sudo
  $sudo apt-get -o DPkg::Lock::Timeout=300 update -qq
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300 install -y -qq \
    --no-install-recommends "${missing[@]}" >/dev/null
}

# Runs a main class of ci/benchmarks: bench_java [JVM flags] CLASS [arguments]
bench_java() {
  java -Disoterra.home="$PWD" --enable-native-access=ALL-UNNAMED \
    -cp "$PWD/ci/benchmarks/target/classes:$(cat ci/benchmarks/target/classpath.txt)" "$@"
}

# Builds ci/benchmarks and what it uses, unless no source has changed since.
build_benchmarks() {
  local stamp=ci/benchmarks/target/built
  if [ -f $stamp ] && [ -z "$(find pom.xml ./*/pom.xml ./*/src/main ci/benchmarks/{pom.xml,src} -newer $stamp | head -n 1)" ]; then
    return 0
  fi
  echo "Building the benchmarks..." >&2
  mvn -B -q -Dmaven.test.skip=true -pl ci/benchmarks -am package >&2
  touch $stamp
}

# Runs the script NAME of a folder with the remaining arguments, or lists the names.
dispatch() {
  local folder=$1 usage=$2 name=${3-}
  if [ -z "$name" ] || [ ! -f "$folder/$name" ]; then
    echo "Usage: $usage" >&2
    echo "NAME is one of: $(cd "$folder" && echo *)" >&2
    exit 2
  fi
  shift 3
  exec bash "$folder/$name" "$@"
}
