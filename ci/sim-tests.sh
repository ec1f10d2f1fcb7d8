# Sourced by the soaks that run sim's tests outside Maven. It builds them, and defines sim_campaign.
source "$(dirname "${BASH_SOURCE[0]}")/lib.sh"

sim_libraries=sim/target/test-classpath.txt
if [ ! -f $sim_libraries ] || [ ! -d sim/target/test-classes ] ||
  [ -n "$(find pom.xml {gen,sim,ci/testkit}/{pom.xml,src} -newer $sim_libraries | head -n 1)" ]; then
  echo "Building sim's tests..." >&2
  mvn -B -q -pl sim -am test-compile dependency:build-classpath -Dmdep.outputFile=target/test-classpath.txt >&2
  touch $sim_libraries
fi
sim_classpath=sim/target/classes:sim/target/test-classes:$(cat $sim_libraries)

# sim_campaign CLASSES_FIRST [JVM flags] -- SECONDS SEED CLASS...
sim_campaign() {
  local first=$1 flags=()
  shift
  while [ "$1" != -- ]; do flags+=("$1") && shift; done
  shift
  java -ea -Xmx1g -XX:+UseSerialGC -Disoterra.home="$PWD" "${flags[@]}" -cp "${first:+$first:}$sim_classpath" \
    isoterra.sim.fuzz.Campaign "$@"
}
