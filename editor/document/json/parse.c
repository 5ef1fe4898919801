/* The grammar of RFC 8259. The same functions check a file, and later step over its values. */
#include "document/json/json.h"

#include <string.h>

#define STRING_BLOCK 32

typedef struct scanner {
    const char *at, *end;
    bool is_checked; /* so a string or a container need only be searched for its end */
    int depth;
    json_extent extent;
    int element_count; /* of the latest checked container, if that is an array */
    ptrdiff_t longest_string;
    const char *cause;
    document_error code;
} scanner;

static bool fail(scanner *s, const char *cause) {
    s->cause = s->at < s->end ? cause : "the JSON ends too early";
    s->code = DOCUMENT_ERROR_BROKEN;
    return false;
}

static bool exceed(scanner *s, const char *cause) {
    s->cause = cause;
    s->code = DOCUMENT_ERROR_LIMIT;
    return false;
}

static char peek(const scanner *s) {
    return (char)(s->at < s->end ? *s->at : 0);
}

static bool is_space(char c) {
    return c == ' ' || c == '\n' || c == '\t' || c == '\r';
}

/* Returns where the space began. */
static const char *skip_space(scanner *s) {
    const char *start = s->at;
    const char *at = start;
    while (at < s->end && (unsigned char)*at <= ' ' && is_space(*at)) {
        at++;
    }
    s->at = at;
    return start;
}

static bool take(scanner *s, char c) {
    const bool found = peek(s) == c;
    s->at += found;
    return found;
}

static bool take_word(scanner *s, const char *word) {
    const ptrdiff_t length = (ptrdiff_t)strlen(word);
    const bool found = s->end - s->at >= length && memcmp(s->at, word, (size_t)length) == 0;
    s->at += found ? length : 0;
    return found;
}

/* What follows a backslash. */
static bool take_escape(scanner *s) {
    if (!take(s, 'u')) {
        const bool known = peek(s) && strchr("\"\\/bfnrt", peek(s));
        s->at += known;
        return known;
    }
    for (int i = 0; i < 4; i++, s->at++) {
        if (!g_ascii_isxdigit(peek(s))) {
            return false;
        }
    }
    return true;
}

static const char *end_of_checked_string(const char *at, const char *end) {
    for (bool escaped = true; escaped;) {
        at = memchr(at + 1, '"', (size_t)(end - at - 1));
        escaped = false;
        for (const char *before = at - 1; *before == '\\'; before--) {
            escaped = !escaped;
        }
    }
    return at + 1;
}

static bool is_plain(unsigned char c) {
    return (c >= ' ') & (c != '"') & (c != '\\');
}

/* A data URI may be most of a file. The compiler tests the characters of a block all at once. */
static const char *skip_plain(const char *at, const char *end) {
    for (; end - at >= STRING_BLOCK; at += STRING_BLOCK) {
        unsigned char are_plain = 1;
        for (int i = 0; i < STRING_BLOCK; i++) {
            are_plain &= is_plain((unsigned char)at[i]);
        }
        if (!are_plain) {
            break;
        }
    }
    while (at < end && is_plain((unsigned char)*at)) {
        at++;
    }
    return at;
}

static bool take_string(scanner *s) {
    if (s->is_checked) {
        s->at = end_of_checked_string(s->at, s->end);
        return true;
    }
    const char *start = s->at++;
    for (;;) {
        s->at = skip_plain(s->at, s->end);
        if (take(s, '"')) {
            s->longest_string = MAX(s->longest_string, s->at - start);
            return true;
        }
        if (s->at < s->end && peek(s) != '\\') {
            return fail(s, "a string has a line break or control character that is not escaped");
        }
        if (!take(s, '\\') || !take_escape(s)) {
            s->at = start;
            return fail(s, "a string is not closed, or has a backslash that should be doubled");
        }
    }
}

static bool take_digits(scanner *s) {
    const char *start = s->at;
    while (peek(s) >= '0' && peek(s) <= '9') {
        s->at++;
    }
    return s->at > start;
}

static bool take_number(scanner *s) {
    take(s, '-');
    if (!take(s, '0') && !take_digits(s)) {
        return false;
    }
    if (take(s, '.') && !take_digits(s)) {
        return false;
    }
    if (!take(s, 'e') && !take(s, 'E')) {
        return true;
    }
    if (!take(s, '+')) {
        take(s, '-');
    }
    return take_digits(s);
}

static json_kind kind_starting_with(char first) {
    switch (first) {
    case '{':
        return JSON_OBJECT;
    case '[':
        return JSON_ARRAY;
    case '"':
        return JSON_STRING;
    case 't':
    case 'f':
        return JSON_BOOLEAN;
    case 'n':
        return JSON_NULL;
    default:
        return JSON_NUMBER;
    }
}

static bool take_primitive(scanner *s) {
    const char *start = s->at;
    const bool valid = kind_starting_with(peek(s)) == JSON_NUMBER
                           ? take_number(s)
                           : take_word(s, "true") || take_word(s, "false") || take_word(s, "null");
    if (valid && !g_ascii_isalnum(peek(s)) && peek(s) != '.') {
        return true;
    }
    s->at = start;
    return fail(s, "expected a JSON value: a number, a string in double quotes, an array, an "
                   "object, true, false or null");
}

static bool count_value(scanner *s) {
    return ++s->extent.values <= DOCUMENT_MAX_JSON_VALUES || s->is_checked ||
           exceed(s, "the JSON has more than the limit of " G_STRINGIFY(
                         DOCUMENT_MAX_JSON_VALUES) " keys and values");
}

static bool take_key(scanner *s, json *item) {
    item->key = s->at;
    if (peek(s) != '"') {
        return fail(s, "expected a key in double quotes");
    }
    if (!count_value(s) || !take_string(s)) {
        return false;
    }
    item->key_length = (int)(s->at - item->key);
    skip_space(s);
    if (!take(s, ':')) {
        return fail(s, "expected a colon after the key");
    }
    skip_space(s);
    return true;
}

static bool take_value(scanner *s);

/* Takes what follows an opening bracket or an item: the next item, or else the closing bracket. */
static bool take_item(scanner *s, char bracket, bool is_first, json *item) {
    item->lead = skip_space(s);
    if (take(s, bracket)) {
        return false;
    }
    if (!is_first) {
        if (!take(s, ',')) {
            return fail(s, bracket == '}' ? "expected a comma or }" : "expected a comma or ]");
        }
        item->lead = skip_space(s);
    }
    if (bracket == '}' && !take_key(s, item)) {
        return false;
    }
    item->text = s->at;
    return take_value(s);
}

/* Each comma or colon comes before one more key or value, as does a bracket that is not empty. */
static void skip_checked_container(scanner *s) {
    const char *at = s->at;
    int values = 0;
    int outer_separators = 0;
    int depth = 0;
    int deepest = 0;
    do {
        const char c = *at++;
        if (c == ',' || c == ':') {
            values++;
            outer_separators += depth == 1;
        } else if (c == '"') {
            at = end_of_checked_string(at - 1, s->end);
        } else if (c == '[' || c == '{') {
            depth++;
            deepest = MAX(deepest, depth);
            while (is_space(*at)) {
                at++;
            }
            values += *at != ']' && *at != '}';
        } else {
            depth -= c == ']' || c == '}';
        }
    } while (depth > 0);
    s->at = at;
    s->extent = (json_extent){s->extent.values + values, MAX(s->extent.depth, deepest)};
    s->element_count = values > 0 ? outer_separators + 1 : 0;
}

static bool take_container(scanner *s) {
    if (s->is_checked) {
        skip_checked_container(s);
        return true;
    }
    if (++s->depth > DOCUMENT_MAX_JSON_DEPTH) {
        return exceed(s, "the JSON is nested deeper than the limit of " G_STRINGIFY(
                             DOCUMENT_MAX_JSON_DEPTH) " levels");
    }
    const char bracket = *s->at++ == '{' ? '}' : ']';
    json item;
    for (bool is_first = true; take_item(s, bracket, is_first, &item); is_first = false) {
    }
    s->depth--;
    return !s->cause;
}

static bool take_value(scanner *s) {
    const char first = peek(s);
    return count_value(s) && (first == '{' || first == '[' ? take_container(s)
                              : first == '"'               ? take_string(s)
                                                           : take_primitive(s));
}

static void take_file(scanner *s, json_text *text) {
    if (take_word(s, "\xff\xfe") || take_word(s, "\xfe\xff")) {
        s->at = text->start;
        fail(s, "the text is UTF-16, but glTF must be saved as UTF-8");
        return;
    }
    take_word(s, "\xef\xbb\xbf");
    skip_space(s);
    text->root.text = s->at;
    if (peek(s) != '{') {
        fail(s, "this is not glTF, which starts with { or is a binary .glb");
    } else if (take_value(s)) {
        text->root.length = (int)(s->at - text->root.text);
        text->value_count = s->extent.values;
        text->longest_string = (size_t)s->longest_string;
        while (s->at < s->end && (is_space(*s->at) || *s->at == '\0')) {
            s->at++;
        }
        if (s->at < s->end) {
            fail(s, "there is text after the end of the JSON");
        }
    }
}

bool json_check(json_text *text, GError **error) {
    scanner s = {.at = text->start, .end = text->start + text->length};
    take_file(&s, text);
    if (!s.cause) {
        return true;
    }
    int line = 1;
    int column = 1;
    for (const char *at = text->start; at < s.at; at++) {
        line += *at == '\n';
        column = *at == '\n' ? 1 : column + ((*at & 0xc0) != 0x80);
    }
    g_set_error(error, DOCUMENT_ERROR, (int)s.code, "line %d, column %d: %s.", line, column,
                s.cause);
    return false;
}

static scanner checked(const char *at, const char *end) {
    return (scanner){.at = at, .end = end, .is_checked = true};
}

static void describe(json *value, const char *end, arena *home) {
    value->length = (int)(end - value->text);
    value->kind = (uint8_t)kind_starting_with(*value->text);
    value->is_folded = json_is_container(value);
    value->home = value->is_folded ? home : NULL;
}

json *json_open(arena *memory, json_span span) {
    if (!span.text) {
        return NULL;
    }
    json *value = arena_alloc(memory, 1, sizeof(json));
    value->text = span.text;
    describe(value, span.text + span.length, memory);
    return value;
}

json_extent json_measure(json_span span) {
    scanner s = checked(span.text, span.text + span.length);
    take_value(&s);
    return s.extent;
}

json_cursor json_begin(const json *folded) {
    if (!folded || !folded->is_folded) {
        return (json_cursor){0};
    }
    return (json_cursor){folded->text + 1,
                         folded->text + folded->length,
                         folded->home,
                         folded->kind == JSON_OBJECT ? '}' : ']',
                         true,
                         0};
}

bool json_next(json_cursor *cursor, json *item) {
    scanner s = checked(cursor->at, cursor->end);
    *item = (json){0};
    if (!cursor->bracket || !take_item(&s, cursor->bracket, cursor->is_first, item)) {
        cursor->bracket = 0;
        return false;
    }
    describe(item, s.at, cursor->home);
    item->count = item->kind == JSON_ARRAY ? s.element_count : 0;
    cursor->at = s.at;
    cursor->is_first = false;
    cursor->value_count = s.extent.values;
    return true;
}

bool json_next_scalar(json_span *rest, json *scalar) {
    scanner s = checked(rest->text, rest->text + rest->length);
    while (s.at < s.end && (is_space(*s.at) || strchr("[]{},:", *s.at))) {
        s.at++;
    }
    *scalar = (json){.text = s.at};
    if (s.at == s.end || !take_value(&s)) {
        return false;
    }
    describe(scalar, s.at, NULL);
    *rest = (json_span){s.at, (int)(s.end - s.at)};
    return true;
}

/* Most containers have no more items than this, and are then read only once. */
#define FEW_ITEMS 16

static void unfold(json *value) {
    json few[FEW_ITEMS];
    json_cursor cursor = json_begin(value);
    int count = 0;
    while (count < FEW_ITEMS && json_next(&cursor, &few[count])) {
        count++;
    }
    json_cursor rest = cursor;
    for (json item; json_next(&cursor, &item);) {
        count++;
    }
    json *items = arena_try_alloc(value->home, (size_t)count, sizeof(json) + sizeof(json *));
    value->is_folded = false;
    value->count = value->capacity = items ? count : 0;
    value->items = items ? (json **)(void *)(items + count) : NULL;
    value->closing = value->is_foreign ? NULL : cursor.at;
    for (int i = 0; items && i < count; i++) {
        json *item = value->items[i] = &items[i];
        if (i < FEW_ITEMS) {
            *item = few[i];
        } else {
            json_next(&rest, item);
        }
        item->is_foreign = value->is_foreign;
        item->lead = item->is_foreign ? NULL : item->lead;
        item->trail = item->is_foreign || i + 1 == count ? NULL : item->text + item->length;
    }
}

int json_count_quietly(const json *array) {
    return json_is(array, JSON_ARRAY) ? array->count : 0;
}

int json_size(const json *container) {
    if (container && container->is_folded) {
        /* Unfolding changes nothing that a reader can see. */
        unfold(without_const(container));
    }
    return container ? container->count : 0;
}

json *json_item(const json *container, int index) {
    return index >= 0 && index < json_size(container) ? container->items[index] : NULL;
}
