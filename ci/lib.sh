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

# Programs that Debian does not have in the form we need are unpacked here.
TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/isoterra-ci

conda_prefix() {
  echo "$TOOLS/${1//[^a-z0-9]/-}"
}

# Installs a conda-forge package, such as openjdk=25, under its conda_prefix.
need_conda() {
  [ ! -d "$(conda_prefix "$1")/bin" ] || return 0
  command -v micromamba >/dev/null || { echo "Install micromamba, which this step needs to get $1." >&2; exit 2; }
  micromamba create -q -y -p "$(conda_prefix "$1")" -c conda-forge "$1" >/dev/null
}

need_node() {
  if ! command -v node >/dev/null || ! command -v npm >/dev/null; then need_packages nodejs npm; fi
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
