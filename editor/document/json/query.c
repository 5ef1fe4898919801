#include "document/json/json.h"

#include <string.h>

/* Whole numbers of this many digits are exact in a double. */
#define EXACT_DIGITS 15
#define REPLACEMENT_CHARACTER 0xfffd

bool json_is(const json *value, json_kind kind) {
    return value && value->kind == kind;
}

bool json_is_container(const json *value) {
    return json_is(value, JSON_ARRAY) || json_is(value, JSON_OBJECT);
}

static gunichar read_hex(const char *digits) {
    gunichar unit = 0;
    for (int i = 0; i < 4; i++) {
        unit = unit * 16 + (gunichar)g_ascii_xdigit_value(digits[i]);
    }
    return unit;
}

/* `at` is the backslash of \uXXXX. Returns what follows the character. */
static const char *append_unicode(GString *out, const char *at) {
    gunichar code = read_hex(at + 2);
    at += 6;
    if ((code & 0xfc00) == 0xd800 && at[0] == '\\' && at[1] == 'u' &&
        (read_hex(at + 2) & 0xfc00) == 0xdc00) {
        code = 0x10000 + ((code & 0x3ff) << 10) + (read_hex(at + 2) & 0x3ff);
        at += 6;
    }
    g_string_append_unichar(out, code && g_unichar_validate(code) ? code : REPLACEMENT_CHARACTER);
    return at;
}

static char *unquote(const char *quoted, int length) {
    static const char letters[] = "bfnrt\"\\/";
    static const char meanings[] = "\b\f\n\r\t\"\\/";
    const char *end = quoted + length - 1;
    GString *out = g_string_sized_new((size_t)length);
    for (const char *at = quoted + 1; at < end;) {
        const char *escape = memchr(at, '\\', (size_t)(end - at));
        g_string_append_len(out, at, (escape ? escape : end) - at);
        if (!escape) {
            break;
        }
        if (escape[1] == 'u') {
            at = append_unicode(out, escape);
        } else {
            g_string_append_c(out, meanings[strchr(letters, escape[1]) - letters]);
            at = escape + 2;
        }
    }
    if (g_utf8_validate_len(out->str, out->len, NULL)) {
        return g_string_free(out, false);
    }
    char *mended = g_utf8_make_valid(out->str, (gssize)out->len);
    g_string_free(out, true);
    return mended;
}

static bool reads_as(const char *quoted, int quoted_length, const char *text, size_t length) {
    const size_t inner = (size_t)quoted_length - 2;
    if (inner < length || (length > 0 && quoted[1] != text[0] && quoted[1] != '\\')) {
        return false;
    }
    if (!memchr(quoted + 1, '\\', inner)) {
        return inner == length && memcmp(quoted + 1, text, length) == 0;
    }
    char *plain = unquote(quoted, quoted_length);
    const bool same = strlen(plain) == length && memcmp(plain, text, length) == 0;
    g_free(plain);
    return same;
}

bool json_has_key(const json *member, const char *key) {
    return member->key && reads_as(member->key, member->key_length, key, strlen(key));
}

json_span json_span_of(const json *value) {
    return value ? (json_span){value->text, value->length} : (json_span){0};
}

bool json_may_mention(json_span span, const char *word) {
    const size_t length = (size_t)span.length;
    return span.text && (memmem(span.text, length, word, strlen(word)) ||
                         memmem(span.text, length, "\\u00", strlen("\\u00")));
}

static json *get_member(const json *object, const char *key, size_t length) {
    for (int i = json_is(object, JSON_OBJECT) ? json_size(object) : 0; i-- > 0;) {
        json *member = object->items[i];
        if (reads_as(member->key, member->key_length, key, length)) {
            return member->kind == JSON_NULL ? NULL : member;
        }
    }
    return NULL;
}

json *json_get(const json *object, const char *key) {
    return get_member(object, key, strlen(key));
}

json *json_find(const json *object, const char *path) {
    const size_t length = strcspn(path, "/");
    json *member = json_is(object, JSON_ARRAY) && g_ascii_isdigit(*path)
                       ? json_at(object, (int)MIN(g_ascii_strtoull(path, NULL, 10), G_MAXINT))
                       : get_member(object, path, length);
    return member && path[length] ? json_find(member, path + length + 1) : member;
}

int json_count(const json *array) {
    return json_is(array, JSON_ARRAY) ? json_size(array) : 0;
}

json *json_at(const json *array, int index) {
    return index >= 0 && index < json_count(array) ? array->items[index] : NULL;
}

double json_number(const json *value, double fallback) {
    if (!json_is(value, JSON_NUMBER)) {
        return fallback;
    }
    double whole = 0;
    for (int i = 0; i < value->length; i++) {
        if (i == EXACT_DIGITS || !g_ascii_isdigit(value->text[i])) {
            /* A number is always followed by something that ends it. */
            return g_ascii_strtod(value->text, NULL);
        }
        whole = whole * 10 + (value->text[i] - '0');
    }
    return whole;
}

bool json_is_true(const json *value) {
    return json_is(value, JSON_BOOLEAN) && value->text[0] == 't';
}

int json_index(const json *value) {
    const double number = json_number(value, -1);
    return number >= 0 && number <= G_MAXINT && number == floor(number) ? (int)number
                                                                        : DOCUMENT_NONE;
}

char *json_string(const json *value) {
    return json_is(value, JSON_STRING) ? unquote(value->text, value->length) : NULL;
}

char *json_key(const json *member) {
    return unquote(member->key, member->key_length);
}

bool json_is_text(const json *value, const char *text) {
    return json_is(value, JSON_STRING) && reads_as(value->text, value->length, text, strlen(text));
}

char *json_path_at(json_span root, const char *position) {
    GString *path = g_string_new(NULL);
    json item = {.text = root.text, .length = root.length, .kind = JSON_OBJECT, .is_folded = true};
    json_cursor cursor = json_begin(&item);
    for (int index = 0; json_next(&cursor, &item); index++) {
        if (item.text + item.length <= position) {
            continue;
        }
        if (item.key) {
            g_string_append_printf(path, ".%.*s", item.key_length - 2, item.key + 1);
        } else {
            g_string_append_printf(path, "[%d]", index);
        }
        if (position <= item.text) {
            break;
        }
        cursor = json_begin(&item);
        index = -1;
    }
    char *found = path->len > 0 ? g_utf8_make_valid(path->str + 1, -1) : NULL;
    g_string_free(path, true);
    return found;
}
