#!/usr/bin/env bash
# Validates the packages, and runs Tagscope as others would get it: from the packages in a clean Debian, and built from a
# git URL and installed with CMake. Neither can see a checkout. It needs root. usage: installed.sh ROOT BUILD [deb] [git]
set -euo pipefail
root=$1 build=$2
scratch=$(mktemp -d "$build/installed.XXXX")
trap 'rm -rf --one-file-system "$scratch"' EXIT

cat >"$scratch/use.sh" <<'USE'
set -eu
cd "$(mktemp -d)"
export HOME="$PWD" XDG_RUNTIME_DIR="$PWD"
tagscope-cli demo demo.tagscope
LC_ALL=de_DE.UTF-8 tagscope-cli report demo.tagscope report.pdf --source manual --source machine
tagscope-cli consistency demo.tagscope --source manual --figure figure.tiff
test -s report.pdf && test -s figure.tiff
tagscope-cli train demo.tagscope --source diseases --json | grep -q '"held_out"'
if [ "$1" = neural ]; then
    tagscope-cli train demo.tagscope --source diseases --model base-mlp --set epochs=1 --json | grep -q '"held_out"'
else
    tagscope-cli train demo.tagscope --source diseases --model base-mlp 2>&1 | grep -q tagscope-neural
fi
# The window must still be running when it is stopped.
status=0
QT_QPA_PLATFORM=offscreen timeout 4 tagscope demo.tagscope || status=$?
test "$status" = 124
USE

check_packages() {
    lintian --fail-on error --tag-display-limit 0 "$build"/packages/*.deb
    desktop-file-validate "$root"/packaging/*.desktop
    appstreamcli validate --no-net "$root"/packaging/*.metainfo.xml

    local debian=$scratch/debian
    debootstrap --variant=minbase bookworm "$debian" >/dev/null
    cp "$build"/packages/*.deb "$scratch/use.sh" "$debian/tmp"
    in_debian() {
        # shellcheck disable=SC2016
        unshare --mount sh -c 'mount -t proc proc "$0/proc" && exec chroot "$0" "$@"' "$debian" \
            env DEBIAN_FRONTEND=noninteractive LC_ALL=C.UTF-8 sh -c "$1" >/dev/null
    }
    local install='apt-get install -y -qq --no-install-recommends -o Dpkg::Use-Pty=0 -o Dpkg::Options::=--force-unsafe-io'
    in_debian "$install /tmp/tagscope_*.deb && sh /tmp/use.sh plain"
    in_debian "$install /tmp/tagscope-neural_*.deb && sh /tmp/use.sh neural"
    echo "The packages work in a clean Debian."
}

check_git() {
    git clone --quiet "file://$root" "$scratch/source"
    cmake -S "$scratch/source" -B "$scratch/source/build" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=Release \
        -DBUILD_TESTING=OFF -DCMAKE_UNITY_BUILD=ON -DCMAKE_INSTALL_PREFIX="$scratch/prefix"
    cmake --build "$scratch/source/build" --parallel "$(nproc)" >/dev/null
    cmake --install "$scratch/source/build" >/dev/null
    rm -rf "$scratch/source"
    PATH=$scratch/prefix/bin:$PATH TMPDIR=$scratch sh "$scratch/use.sh" neural >/dev/null
    echo "The build from git works without its checkout."
}

for part in "${@:3}"; do
    if [[ $part == deb ]]; then check_packages; else check_git; fi
done
