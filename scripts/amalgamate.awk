# Joins the C files that are its arguments, and the headers that they include with quotes, into one.
#
# Each name that a file declares at file scope gets that file's prefix, unless it has one of helve's:
# `refuse` in src/core/replay.c becomes `hv_core_replay_refuse`. So files cannot collide. The hv_
# functions and variables that files share become static.
#
# A file's tokens are token[file, 1..count[file]], each with the spaces and comments before it in
# space[file, i]. Those of preprocessor lines have directive[file, i] set.

function fail(message) {
    print "amalgamate: " message | "cat >&2"
    exit 1
}

function is_name(text) {
    return text ~ /^[A-Za-z_][A-Za-z0-9_]*$/
}

function is_tag_keyword(text) {
    return text == "struct" || text == "union" || text == "enum"
}

# The length of the token that starts `text`.
function token_length(text) {
    if (match(text, /^#[ ]*include [<"][^>"]*[>"]/) || match(text, /^#[a-z]+ /) ||
        match(text, /^[A-Za-z_][A-Za-z0-9_]*/) || match(text, /^[0-9][A-Za-z0-9_.]*/) ||
        match(text, /^"([^"\\]|\\.)*"/) || match(text, /^'([^'\\]|\\.)*'/) || match(text, /^->/)) {
        return RLENGTH
    }
    return 1
}

function tokenize(file,    line, status, gap, n, size, in_comment, in_directive, continued) {
    gap = ""
    n = in_comment = continued = 0
    while ((status = (getline line < file)) > 0) {
        in_directive = continued || (!in_comment && line ~ /^[ ]*#/)
        continued = in_directive && line ~ /\\$/
        for (; line != ""; line = substr(line, size + 1)) {
            if (in_comment || line ~ /^\/\*/) {
                in_comment = !index(line, "*/")
                size = in_comment ? length(line) : index(line, "*/") + 1
            } else if (match(line, /^[ \t]+/) || match(line, /^\/\/.*/)) {
                size = RLENGTH
            } else {
                size = token_length(line)
                token[file, ++n] = substr(line, 1, size)
                space[file, n] = gap
                directive[file, n] = in_directive
                gap = ""
                continue
            }
            gap = gap substr(line, 1, size)
        }
        gap = gap "\n"
    }
    if (status < 0) {
        fail(file " cannot be read")
    }
    close(file)
    count[file] = n
    space[file, n + 1] = gap
}

function at(file, i) {
    return (file, i) in token ? token[file, i] : ""
}

function make_private(file, name,    prefix) {
    if (name ~ /^(_|hv_|HV_|helve_|HELVE_)/) {
        return
    }
    prefix = "hv_" substr(file, length("src/") + 1) "_"
    sub(/\.c_$/, "_", prefix)
    gsub(/[^A-Za-z0-9]/, "_", prefix)
    renamed[file, name] = (name ~ /^[A-Z]/ ? toupper(prefix) : prefix) name
    names[file] = names[file] " " name
}

# Notes that the declaration which starts at token `start` declares token `i`.
function declare(file, start, i) {
    make_private(file, at(file, i))
    if (at(file, i) ~ /^hv_/ && !is_tag_keyword(at(file, i - 1)) &&
        at(file, start) != "static" && at(file, start) != "typedef") {
        needs_static[file, start] = 1
    }
}

# Finds what a file declares at file scope, and marks the members that its structs declare.
function survey(file,    i, text, after, depth, opened, parens, start, in_value, declarator) {
    depth = parens = start = in_value = 0
    opened[0] = "file"
    for (i = 1; i <= count[file]; i++) {
        text = at(file, i)
        after = at(file, i + 1)
        if (directive[file, i]) {
            if (text == "#define ") {
                make_private(file, after)
            }
            continue
        }
        start = start ? start : i
        if (text == "{") {
            opened[++depth] = is_tag_keyword(at(file, i - 1)) ? at(file, i - 1) : at(file, i - 2)
            if (depth == 1 && !in_value && at(file, i - 1) == ")") {
                opened[depth] = "function"
            }
        } else if (text == "}") {
            start = opened[depth--] == "function" ? 0 : start
        } else if (text == "(" || text == ")") {
            parens += text == "(" ? 1 : -1
            if (depth == 0 && parens == 0 && at(file, start + 1) == "(" && after != ";") {
                start = 0 # the end of a macro's call
            }
        } else if (depth == 0 && parens == 0 && text ~ /^[=,;]$/) {
            in_value = text == "="
            start = text == ";" ? 0 : start
        } else if (is_name(text) && !is_tag_keyword(text)) {
            if (parens == 0) {
                declarator = after ~ /^[[=,;{]$/ || (after == "(" && at(file, i + 2) != "*")
            } else {
                declarator = parens == 1 && at(file, i - 2) at(file, i - 1) after == "(*)"
            }
            if (depth == 0 && declarator && !in_value && i > start) {
                declare(file, start, i)
            } else if (depth == 1 && opened[1] == "enum" && parens == 0 && at(file, i - 1) ~ /^[{,]$/) {
                make_private(file, text)
            } else if (opened[depth] ~ /^(struct|union)$/ && declarator && after != "{") {
                is_member[file, i] = 1
            }
        }
    }
}

# The path of the header that a line includes; "public" for one of helve.h; or else empty.
function included(file, line,    name, path, ignored) {
    if (line !~ /^#[ ]*include ("|<helve\/)/) {
        return ""
    }
    if (line ~ /</) {
        return "public"
    }
    name = line
    gsub(/^[^"]*"|"$/, "", name)
    path = file
    sub(/[^\/]*$/, name, path)
    if ((getline ignored < path) <= 0) {
        return "src/" name
    }
    close(path)
    return path
}

# Lets `file` see the private names that `header` sees.
function inherit(file, header,    list, n) {
    for (n = split(names[header], list, " "); n > 0; n--) {
        if (!((file, list[n]) in renamed)) {
            renamed[file, list[n]] = renamed[header, list[n]]
            names[file] = names[file] " " list[n]
        }
    }
}

function print_file(file,    i, text) {
    printf "\n/* ---- %s ---- */\n\n", file
    for (i = 1; i <= count[file]; i++) {
        text = at(file, i)
        if ((file, i) in is_dropped) {
            printf "%s", (space[file, i] ~ /\/[*\/]/ ? space[file, i] : "")
            continue
        }
        if ((file, text) in renamed && !((file, i) in is_member) && at(file, i - 1) !~ /^(\.|->)$/) {
            text = renamed[file, text]
        }
        if ((file, i) in needs_static) {
            text = text == "extern" ? "static" : "static " text
        }
        printf "%s%s", space[file, i], text
    }
    printf "%s", space[file, i]
}

# Prints a file once, after its headers.
function add(file,    i, header) {
    if (file in count) {
        return
    }
    tokenize(file)
    names[file] = ""
    for (i = 1; i <= count[file]; i++) {
        header = included(file, at(file, i))
        if (header != "") {
            is_dropped[file, i] = 1
        }
        if (header != "" && header != "public") {
            add(header)
            inherit(file, header)
        }
    }
    if (file ~ /^src\//) {
        survey(file)
    }
    print_file(file)
}

BEGIN {
    for (argument = 1; argument < ARGC; argument++) {
        add(ARGV[argument])
    }
}
