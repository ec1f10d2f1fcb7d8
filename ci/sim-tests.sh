# Sourced by the soaks that run sim's tests outside Maven. It builds them, and defines sim_campaign.
# With module=server it builds the server's too.
source "$(dirname "${BASH_SOURCE[0]}")/lib.sh"

module=${module:-sim}
sim_libraries=$module/target/test-classpath.txt
if [ ! -f $sim_libraries ] || [ ! -d $module/target/test-classes ] ||
  [ -n "$(find pom.xml {gen,sim,"$module",ci/testkit}/{pom.xml,src} -newer $sim_libraries | head -n 1)" ]; then
  echo "Building $module's tests..." >&2
  mvn -B -q -pl "$module" -am test-compile dependency:build-classpath -Dmdep.outputFile=target/test-classpath.txt >&2
  touch $sim_libraries
fi
sim_classpath=$module/target/classes:$module/target/test-classes:$(cat $sim_libraries)
# Campaign and the launcher that it needs are among sim's tests.
[ "$module" = sim ] || sim_classpath+=:sim/target/test-classes:$(cat sim/target/test-classpath.txt)

# sim_campaign CLASSES_FIRST [JVM flags] -- SECONDS SEED CLASS...
sim_campaign() {
  local first=$1 flags=()
  shift
  while [ "$1" != -- ]; do flags+=("$1") && shift; done
  shift
  java -ea -Xmx1g -XX:+UseSerialGC -Disoterra.home="$PWD" "${flags[@]}" -cp "${first:+$first:}$sim_classpath" \
    isoterra.sim.fuzz.Campaign "$@"
}
