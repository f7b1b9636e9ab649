# Read by bin/tenon in a checkout: builds target/launcher/lib if it is missing or older than the sources.
# shellcheck shell=sh disable=SC2154

launcher=$home/target/launcher

is_stale() {
    [ ! -e "$launcher/built" ] ||
        [ -n "$(find "$home/pom.xml" "$home"/*/pom.xml "$home"/*/src/main -newer "$launcher/built" -print 2> /dev/null)" ]
}

# The lock is a link to its holder's process id: making one is atomic, and it shows when the holder has died.
take_lock() {
    until ln -s $$ "$launcher/lock" 2> /dev/null; do
        if ! holder=$(readlink "$launcher/lock"); then
            # Either its holder has just finished, or no link can be made here at all.
            ln -s $$ "$launcher/lock.$$" || exit 1
            rm "$launcher/lock.$$"
        elif ! kill -0 "$holder" 2> /dev/null && [ "$(readlink "$launcher/lock")" = "$holder" ]; then
            rm -f "$launcher/lock"
        fi
        sleep 1
    done
}

package() {
    if ! command -v mvn > /dev/null; then
        echo "tenon: building from a checkout needs Maven (mvn)" >&2
        return 1
    fi
    # Even in batch mode, some Mavens end with a code that resets the colours.
    (cd "$home" && MAVEN_OPTS="-Djansi.noreset=true ${MAVEN_OPTS:-}" mvn -B -q -Dquick -Dmaven.test.skip -pl "$1" -am package) \
        >&2 < /dev/null
}

build() {
    echo "tenon: building, as it does on first use and after the sources change" >&2
    touch "$launcher/started"
    rm -rf "$home/cli/target/quick/lib" "$home"/cli/target/quick/tenon-cli-*.jar
    package cli || return 1
    # Copied, so that a later build does not change the jars under a running join.
    rm -rf "$launcher/lib" "$launcher"/*.jsa &&
        mv "$home/cli/target/quick/lib" "$launcher/lib" &&
        cp "$home"/cli/target/quick/tenon-cli-*.jar "$launcher/lib/tenon-cli.jar" &&
        mv "$launcher/started" "$launcher/built"
}

# Apart, because it fetches Spark to compile against. It lies in lib, so that it goes when the sources change.
lacks_spark_jar() {
    [ ! -e "$launcher/lib/spark/tenon-spark.jar" ]
}

build_spark_jar() {
    echo "tenon: building tenon-spark.jar" >&2
    package job-jar &&
        mkdir -p "$launcher/lib/spark" &&
        mv "$home/job-jar/target/quick/tenon-spark.jar" "$launcher/lib/spark/"
}

# Takes the names of a test and of the build that mends it.
build_if_needed() {
    "$1" || return 0
    if ! mkdir -p "$launcher" || [ ! -w "$launcher" ]; then
        echo "tenon: it must be built first, and $home cannot be written" >&2
        exit 1
    fi
    take_lock
    status=0
    if "$1"; then
        "$2" || status=1
    fi
    rm -f "$launcher/lock"
    [ "$status" = 0 ] || exit 1
}

build_if_needed is_stale build
