#!/usr/bin/env bash
# What the tests of the packages share. Each works in a temporary folder outside the checkout.
set -euo pipefail
export LC_ALL=C
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
cp -R "$root/tests/package/host" .
if command -v ninja >/dev/null; then
    export CMAKE_GENERATOR=Ninja
fi

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# Runs a command, and shows its output only if it fails.
quietly() {
    "$@" >"$work/log" 2>&1 || fail "$*"$'\n'"$(<"$work/log")"
}

# refused SENTENCE COMMAND...: it fails, and says the sentence, however that is wrapped.
refused() {
    ! "${@:2}" >"$work/log" 2>&1 || fail "this should have failed: ${*:2}"
    [[ $(tr -s ' \n' ' ' <"$work/log") == *"$1"* ]] || fail "no \"$1\" in: $(<"$work/log")"
}

as_cmake_list() {
    local IFS=';'
    echo "$*"
}

copy_sources() {
    mkdir "$1"
    cp -R "$root"/{CMakeLists.txt,LICENSE,api,backends,bindings,cmake,editor,include,src} "$1"
}

# check_cmake_host FOLDER CMAKE_OPTION... builds and runs the hosts.
check_cmake_host() {
    echo "a host with CMake: ${*:2}"
    quietly cmake -S host -B "$@"
    quietly cmake --build "$1" --parallel "$(nproc)"
    quietly ctest --test-dir "$1" --output-on-failure --no-tests=error
}

# check_pkg_config_hosts LIBDIR COMPONENT... builds and runs the hosts.
check_pkg_config_hosts() (
    echo "hosts with pkg-config: $*"
    export PKG_CONFIG_PATH=$1/pkgconfig:${SDL3_ROOT:-}/lib/pkgconfig
    export LD_LIBRARY_PATH=$1:${SDL3_ROOT:-}/lib
    for name in drag "${@:2}"; do
        module=helve-$name
        read -ra flags <<<"$(pkg-config --cflags --libs "${module%-drag}")"
        if [ "$name" = imgui ]; then
            quietly c++ host/imgui.cpp "$(pkg-config --variable=sourcedir "$module")"/*.cpp \
                "${flags[@]}" "-I$IMGUI_INCLUDE" "$IMGUI_LIBRARY" "-Wl,-rpath,${IMGUI_LIBRARY%/*}" \
                ${STB_LIBRARY:+"$STB_LIBRARY"}
        else
            quietly cc -std=c99 "host/$name.c" "${flags[@]}"
        fi
        quietly ./a.out
    done
)

# The release without its patch number, which names the shared libraries and their packages.
layout=$(sed -En 's/^"version": "(.*)\.[0-9]+",$/\1/p' "$root/api/helve.json")

links_shared_helve() {
    [[ $(readelf --dynamic "$1") == *"[libhelve.so.$layout]"* ]]
}

# The functions that a component declares, and those that a library or an object lets others link to.
declared_in() {
    "$root/tests/headers/functions" "$1"
}
defined_in() {
    nm --extern-only --defined-only --portability "$@" |
        awk 'NF > 1 && $1 !~ /^(__bss_start|_edata|_end)$/ { print $1 }' | sort # those are the linker's
}

# As in drag.c, a unit takes 25 px, so 100 px along the X arrow are 4 units.
check_editor() {
    echo "the editor: $1"
    echo '{"asset":{"version":"2.0"},"scenes":[{"nodes":[0]}],"nodes":[{"name":"a"}]}' >scene.gltf
    printf '%s\n' 'viewport 800 500' 'camera eye 0 0 10 target 0 0 0 up 0 1 0 fov 90' 'select a' \
        'snap 0.5 0 0' 'down 460 250' 'move 560 250' up 'screenshot scene.png' save >edit.txt
    quietly env -u DISPLAY -u WAYLAND_DISPLAY "$1" --headless --script edit.txt scene.gltf
    [[ $(tr -d ' \n' <scene.gltf) == *'"translation":[4,0,0]'* ]] || fail "saved: $(<scene.gltf)"
    [[ $(head -c 4 scene.png) == *PNG ]] || fail "the screenshot is no PNG file"
}
