# What the scripts in ci/ share. Source it; it leaves the shell in the root of the checkout.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# Programs that Debian does not have in the form we need are unpacked here.
TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/isoterra-ci

# Runs a command that installs something. CI runs two steps at once, and package managers do not share well.
one_at_a_time() {
  mkdir -p "$TOOLS"
  flock "$TOOLS/install.lock" "$@"
}

# Installs the Debian packages that are not there yet.
need_packages() {
  local package missing=()
  for package; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  local sudo=
  [ "$(id -u)" = 0 ] || sudo=sudo
  one_at_a_time $sudo apt-get -o DPkg::Lock::Timeout=300 update -qq
  one_at_a_time $sudo env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300 install -y -qq \
    --no-install-recommends "${missing[@]}" >/dev/null
}

# debian_files ARCHITECTURE NAME PACKAGE... unpacks Debian packages, without installing them, and prints their folder.
debian_files() {
  local architecture=$1 folder=$TOOLS/debian-$1-$2 state=$TOOLS/apt-$1 package
  shift 2
  mkdir -p "$state/lists/partial"
  (
    flock 9
    [ "$(cat "$folder/packages" 2>/dev/null)" != "$*" ] || exit 0
    # Apt works in a folder of its own, so the machine does not gain an architecture.
    touch "$state/status"
    apt=(apt-get -qq -o APT::Architecture="$architecture" -o APT::Architectures="$architecture" -o APT::Sandbox::User="$(id -un)"
      -o Dir::State::Lists="$state/lists" -o Dir::State::Status="$state/status" -o Dir::Cache="$state")
    rm -rf "$folder" && mkdir -p "$folder/debs" && cd "$folder/debs" && "${apt[@]}" update && "${apt[@]}" download "$@" || exit 2
    for package in *.deb; do dpkg -x "$package" "$folder/files" || exit 2; done
    echo "$*" >"$folder/packages"
  ) 9>"$state/lock" >&2 || return
  echo "$folder/files"
}

conda_prefix() {
  echo "$TOOLS/${1//[^a-z0-9]/-}"
}

need_micromamba() {
  command -v micromamba >/dev/null || { echo "Install micromamba, which is needed to get $1." >&2; exit 2; }
}

# Installs a conda-forge package, such as openjdk=25, under its conda_prefix.
need_conda() {
  [ ! -d "$(conda_prefix "$1")/bin" ] || return 0
  need_micromamba "$1"
  one_at_a_time micromamba create -q -y -p "$(conda_prefix "$1")" -c conda-forge "$1" >/dev/null
}

project_version() {
  sed -n 's|^  <version>\(.*\)</version>|\1|p' pom.xml
}

need_node() {
  if ! command -v node >/dev/null || ! command -v npm >/dev/null; then need_packages nodejs npm; fi
}

# Installs the packages of package.json, unless they are there.
need_npm_packages() {
  need_node
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund --loglevel=error
}

# Installs and builds all that the scripts in ci/browser need.
need_browser_tests() {
  need_packages chromium libegl1 libegl-mesa0 libgl1-mesa-dri libgles2 fonts-dejavu-core openssl
  need_npm_packages
  ./isoterra serve --help >/dev/null
  build
}

# Builds every module and its tests, unless nothing has changed since the last "mvn verify" or the last such build.
build() {
  local list
  # These two modules are built last, and between them use all the others.
  for list in ci/{benchmarks,rules}/target/test-classpath.txt; do
    [ -f "$list" ] && [ -z "$(find pom.xml {.,ci}/*/{pom.xml,src} -newer "$list" | head -n 1)" ] && continue
    echo "Building..." >&2
    mvn -B -q -DskipTests -Dweb.build=cached pre-integration-test >&2
    return
  done
}

# Runs a main class of ci/benchmarks: bench_java [JVM flags] CLASS [arguments]
bench_java() {
  build
  java -Disoterra.home="$PWD" --enable-native-access=ALL-UNNAMED \
    -cp "$PWD/ci/benchmarks/target/classes:$(cat ci/benchmarks/target/classpath.txt)" "$@"
}

# Prints the JVM flags of some of the launcher's variables, one to a line.
launcher_flags() {
  local name
  for name; do grep "^$name=" isoterra | cut -d '"' -f 2 | tr ' ' '\n' || return; done
}

# As bench_java, with the flags that the launcher gives "isoterra serve".
bench_server() {
  local flags
  mapfile -t flags < <(launcher_flags server_compiler server_collector)
  bench_java "${flags[@]}" -XX:+UseTransparentHugePages "$@"
}

# The same for "isoterra play".
bench_game() {
  local flags
  mapfile -t flags < <(launcher_flags late_compiler game_compiler frame_compiler)
  bench_java "${flags[@]}" "$@"
}

# Prints the class path of a module's tests.
test_classpath() {
  echo "$PWD/$1/target/test-classes:$PWD/$1/target/classes:$(cat "$1/target/test-classpath.txt")"
}

# Runs a main class as Maven would run a module's tests: test_java MODULE [JVM flags] CLASS [arguments]
test_java() {
  build
  local flags=(-ea -Xmx2g -XX:+UseSerialGC --enable-native-access=ALL-UNNAMED -Djava.awt.headless=true
    -Dpolyglotimpl.AttachLibraryFailureAction=ignore -Disoterra.home="$PWD" -cp "$(test_classpath "$1")")
  (cd "$1" && exec java "${flags[@]}" "${@:2}")
}

# run_tests MODULE [JVM flags] CLASS[#METHOD]...
run_tests() {
  local module=$1 flags=()
  shift
  while [[ $1 == -* ]]; do flags+=("$1") && shift; done
  test_java "$module" "${flags[@]}" isoterra.testkit.TestRunner "$@"
}

# Goes on in a copy of the checkout's sources, for a Maven build that must not disturb the classes that other steps run.
enter_a_copy() {
  copy=$(mktemp -d)
  trap 'rm -rf "$copy"' EXIT
  tar -c --exclude-vcs --exclude={target,node_modules,.isoterra-build} . | tar -x -C "$copy"
  cd "$copy"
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
