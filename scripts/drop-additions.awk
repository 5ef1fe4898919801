# Usage: awk -f drop-additions.awk OWNED_STRUCTS BASELINE NEW
# Prints the abidw file NEW without the additions that a release may make: new enumerators, and
# fields at the end of a struct that may grow. Any difference that is left is a break. abidiff's own
# suppression of appended fields would also hide other changes to the same struct.

function attribute(name) {
    if (!match($0, " " name "='[^']*'")) {
        return ""
    }
    return substr($0, RSTART + length(name) + 3, RLENGTH - length(name) - 4)
}

# A struct's size is a part of whatever holds, takes or returns it by value.
function may_grow(name,    id) {
    for (id in struct_of) {
        if (struct_of[id] == name && id in by_value) {
            return 0
        }
    }
    return name in is_sized
}

BEGIN {
    status = fields = growing = dropping = 0
    type = ""
}

FILENAME == ARGV[1] {
    is_sized[$0] = 1
    next
}

/^<(class|enum|union)-decl / {
    type = attribute("name")
    fields = growing = 0
}

/^<data-member / {
    fields++
}

FILENAME == ARGV[2] {
    if (/^<class-decl /) {
        struct_of[attribute("id")] = type
        bits[type] = attribute("size-in-bits")
    } else if (/^<(typedef-decl|qualified-type-def) / && attribute("type-id") in struct_of) {
        struct_of[attribute("id")] = struct_of[attribute("type-id")]
    } else if (/^<(var-decl|parameter|return|array-type-def) /) {
        by_value[attribute("type-id")] = 1
    }
    if (/^<\/class-decl/) {
        field_count[type] = fields
    } else if (/^<var-decl name='struct_size'/ && fields == 1) {
        is_sized[type] = 1
    } else if (/^<enumerator /) {
        is_promised[attribute("name")] = 1
    }
    next
}

/^<class-decl / && type in field_count && may_grow(type) {
    growing = 1
    if (attribute("size-in-bits") + 0 > bits[type] + 0) {
        sub(/size-in-bits='[0-9]*'/, "size-in-bits='" bits[type] "'")
    }
}

/^<data-member / {
    dropping = growing && fields > field_count[type]
    if (dropping && attribute("layout-offset-in-bits") + 0 < bits[type] + 0) {
        print "a new field of " type " lies in padding that hosts may have left unset" | "cat >&2"
        status = 1
    }
}

!dropping && (!/^<enumerator / || attribute("name") in is_promised) {
    print
}

/^<\/data-member/ {
    dropping = 0
}

END {
    exit status
}
