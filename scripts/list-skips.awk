# Reads CTest's JUnit report, and prints each skip with its test's name. Fails if there is one whose
# line is not the environment's EXCUSE. CTest sees only a test that skips as a whole, so the output
# is read too: cmocka's skip(), node:test's, and a line of our own that begins with "SKIPPED:".

function report(reason) {
    printf "helve: %s: %s\n", name, reason
    has_reason = 1
    if (reason != ENVIRON["EXCUSE"]) {
        failed = 1
    }
}

/<testcase / {
    name = $0
    sub(/.*<testcase name="/, "", name)
    sub(/".*/, "", name)
    has_not_run = /status="(notrun|disabled)"/
    has_reason = 0
    next
}

/<\/testcase>/ {
    if (has_not_run && !has_reason) {
        report("SKIPPED")
    }
    next
}

{
    gsub(/^[ \t]*(<system-out>)?|(<\/system-out>|\r)$/, "")
    gsub(/&lt;/, "<")
    gsub(/&gt;/, ">")
    gsub(/&quot;/, "\"")
    gsub(/&amp;/, "\\&")
}

/^SKIPPED:/ || /^\[ +SKIPPED +\] [A-Za-z_0-9]+$/ && !seen[name, $0]++ || /^[^ ]+ skipped [1-9][0-9]*$/ {
    report($0)
}

END {
    exit failed
}
