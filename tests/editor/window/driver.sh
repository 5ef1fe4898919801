#!/usr/bin/env bash
# Drives the real window with xdotool. Source it with $editor set, on a display of its own.
#
# The editor reads a script from a pipe, which is only used to ask what state it is in. Each step
# waits for that state, so a slow machine makes a run longer but not different.

work=$(mktemp -d)
editor_pid='' other_pid=''
trap '[ -z "$editor_pid$other_pid" ] || kill -KILL $editor_pid $other_pid; rm -rf "$work"' EXIT
cd "$work" || exit
export HOME=$work TMPDIR=$work
export XDG_STATE_HOME=$work/state XDG_DATA_HOME=$work/data XDG_CONFIG_HOME=$work/config
export GDK_BACKEND=x11 GTK_A11Y=none GSETTINGS_BACKEND=memory GIO_USE_VFS=local GTK_USE_PORTAL=0
export DBUS_SESSION_BUS_ADDRESS=disabled: G_DEBUG=fatal-criticals LC_ALL=C.UTF-8
# GTK, fontconfig and Mesa keep what they cache until the process ends.
export ASAN_OPTIONS=detect_leaks=0
mkfifo questions answers

patience_s=${PATIENCE_S:-60}

fail() {
    echo "FAILED at line ${BASH_LINENO[-2]}: $*" >&2
    exit 1
}

# eventually COMMAND...
eventually() {
    local deadline=$((SECONDS + patience_s))
    until "$@"; do
        ((SECONDS < deadline)) || fail "$* never held; the last answer was ${answer:-none}"
        sleep 0.02
    done
}

tell() {
    printf '%s\n' "$@" >&3
}

# ask WHAT sets $answer to what "print WHAT" gives.
ask() {
    tell "print $1"
    read -r -t "$patience_s" answer <&4 || fail "no answer to: print $1"
}

holds() {
    ask "$1"
    jq -e "$2" <<<"$answer" >/dev/null
}

# await WHAT JQ_CONDITION
await() {
    eventually holds "$@"
}

find_window() {
    window=$(xdotool search --onlyvisible --name "$1" | head -n 1) && [ -n "$window" ]
}

# With no window manager, nothing else gives a window the keyboard.
focus_window() {
    eventually find_window "$1"
    xdotool windowfocus --sync "$window"
}

focus_editor() {
    focus_window '– helve-edit$'
}

# A question or a menu has no title. It is the editor's only other window.
find_popup() {
    # shellcheck disable=SC2034 # it is the result
    popup=$(xdotool search --onlyvisible --class helve-edit | grep -vx "$window")
}

has_no_popup() {
    ! find_popup
}

# choose KEY answers a question.
choose() {
    eventually find_popup
    xdotool windowfocus --sync "$popup" key "$1"
    eventually has_no_popup
}

start_editor() {
    xdotool mousemove 0 0
    # shellcheck disable=SC2154 # the script that sources this one sets it
    "$editor" --script - "$@" <questions >answers &
    editor_pid=$!
    exec 3>questions 4<answers
    ask view
    focus_editor
    # Where the viewport is on the screen follows from where it sees a known place.
    local before
    before=$(jq -c .pointer <<<"$answer")
    xdotool mousemove 201 303
    await view ".pointer != $before"
    origin_x=$(jq '201 - .pointer[0] | round' <<<"$answer")
    origin_y=$(jq '303 - .pointer[1] | round' <<<"$answer")
}

# await_exit STATUS
await_exit() {
    local status=0
    read -r -t "$patience_s" _ <&4 || (($? == 1)) || fail "the editor did not end"
    wait "$editor_pid" || status=$?
    editor_pid=
    exec 3>&- 4<&-
    [ "$status" = "$1" ] || fail "the editor ended with status $status, not $1"
}

# point X Y moves to a place in the viewport, and waits until the editor has seen all up to that.
point() {
    xdotool mousemove $((origin_x + $1)) $((origin_y + $2))
    await view ".pointer | map(round) == [$1, $2]"
}
