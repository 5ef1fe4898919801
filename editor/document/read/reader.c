#include "document/read/reader.h"

#include <string.h>

/* No range in a file comes near this, and products of it with a stride fit 64 bits. */
#define MAX_SIZE 1e15

static const char NO_MEMORY[] = "needs more memory than there is";

static int line_of(const json_text *text, const char *position) {
    int line = 1;
    for (const char *at = text->start; at < position; at++) {
        line += *at == '\n';
    }
    return line;
}

static bool fail_with(reader *r, document_error code, const json *at, const char *cause) {
    if (r->error) {
        return false;
    }
    /* What could not be unfolded reads as empty, and so seems to be at fault. */
    if (r->scratch.exhausted || r->unfolded.exhausted) {
        code = DOCUMENT_ERROR_LIMIT;
        cause = NO_MEMORY;
        at = NULL;
    }
    const document *doc = r->doc;
    const char *position = at && at->lead ? at->lead + strspn(at->lead, " \t\r\n") : NULL;
    char *path = position ? json_path_at(doc->text.root, position) : NULL;
    char line[32] = "";
    if (path && !doc->parts.is_glb) {
        g_snprintf(line, sizeof line, "line %d: ", line_of(&doc->text, position));
    }
    r->error = g_error_new(DOCUMENT_ERROR, (int)code, "%s: %s%s %s.", doc->name, line,
                           path ? path : "the file", cause);
    g_free(path);
    return false;
}

bool reader_has_memory(reader *r, double bytes) {
    if (r->error) {
        return false;
    }
    return (!r->scratch.exhausted && !r->unfolded.exhausted && memory_is_available(bytes)) ||
           fail_with(r, DOCUMENT_ERROR_LIMIT, NULL, NO_MEMORY);
}

json *open_entry(arena *memory, const entry *item) {
    json *source = json_open(memory, item->source);
    source->lead = item->source.text;
    return source;
}

bool reader_fail(reader *r, const json *at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *cause = format_message(format, arguments);
    va_end(arguments);
    fail_with(r, DOCUMENT_ERROR_BROKEN, at, cause);
    g_free(cause);
    return false;
}

bool reader_exceed(reader *r, const json *at, const char *what, int64_t limit) {
    char *cause = g_strdup_printf("goes past the limit of %" G_GINT64_FORMAT " %s", limit, what);
    fail_with(r, DOCUMENT_ERROR_LIMIT, at, cause);
    g_free(cause);
    return false;
}

bool reader_proceed(reader *r) {
    if (!r->error && r->progress &&
        !r->progress->report(r->fraction_done, r->progress->user_data)) {
        r->error = g_error_new(DOCUMENT_ERROR, DOCUMENT_ERROR_CANCELLED,
                               "%s: opening was cancelled.", r->doc->name);
    }
    return !r->error;
}

bool reader_has_room(reader *r, const json *at, size_t count, size_t size) {
    return (double)count * (double)size <= (double)r->bytes_left ||
           reader_exceed(r, at, "bytes of decoded data", DOCUMENT_MAX_DECODED_BYTES);
}

bool reader_charge(reader *r, const json *at, size_t count, size_t size) {
    if (!reader_has_room(r, at, count, size)) {
        return false;
    }
    r->bytes_left -= (int64_t)(count * size);
    r->current->decoded_bytes += (int64_t)(count * size);
    return !r->error;
}

void *reader_alloc(reader *r, const json *at, size_t count, size_t size) {
    if (r->error) {
        return NULL;
    }
    void *memory = arena_try_alloc(&r->doc->memory, count, size);
    if (!memory) {
        fail_with(r, DOCUMENT_ERROR_LIMIT, at, NO_MEMORY);
    }
    return memory;
}

bool require(reader *r, const json *object, const char *key) {
    return json_get(object, key) ? !r->error : reader_fail(r, object, "has no \"%s\"", key);
}

bool check_kind(reader *r, const json *value, json_kind kind) {
    static const char *const names[] = {"null",     "true or false", "a number",
                                        "a string", "an array",      "an object"};
    return value->kind == kind || reader_fail(r, value, "should be %s", names[kind]);
}

json *read_member(reader *r, const json *object, const char *path, json_kind kind) {
    json *member = json_find(object, path);
    return member && check_kind(r, member, kind) ? member : NULL;
}

static double check_number(reader *r, const json *value, double fallback) {
    if (!value || !check_kind(r, value, JSON_NUMBER)) {
        return fallback;
    }
    const double number = json_number(value, fallback);
    return fits_float(number) || reader_fail(r, value, "is too large a number") ? number : fallback;
}

double read_number(reader *r, const json *object, const char *key, double fallback) {
    return check_number(r, json_get(object, key), fallback);
}

size_t read_size(reader *r, const json *object, const char *key, size_t fallback) {
    const double number = read_number(r, object, key, (double)fallback);
    if (number < 0 || number > MAX_SIZE || number != floor(number)) {
        reader_fail(r, json_get(object, key),
                    number > MAX_SIZE ? "is too large a number"
                                      : "should be a whole number that is not negative");
        return fallback;
    }
    return (size_t)number;
}

int check_reference(reader *r, const json *value, table_id table) {
    const int index = json_index(value);
    if (index != DOCUMENT_NONE && index < r->counts[table]) {
        return index;
    }
    const char *slash = strrchr(table_path(table), '/');
    if (check_kind(r, value, JSON_NUMBER)) {
        reader_fail(r, value, "refers to %s[%.*s], which does not exist",
                    slash ? slash + 1 : table_path(table), MIN(value->length, 24), value->text);
    }
    return DOCUMENT_NONE;
}

int read_reference(reader *r, const json *object, const char *key, table_id table) {
    const json *member = json_get(object, key);
    return member ? check_reference(r, member, table) : DOCUMENT_NONE;
}

const char *read_name(reader *r, const json *object) {
    char *text = json_string(read_member(r, object, "name", JSON_STRING));
    const char *name = text ? arena_copy_text(&r->doc->memory, text) : "";
    g_free(text);
    return name;
}

bool read_numbers(reader *r, const json *object, const char *key, double *numbers, int count) {
    const json *array = read_member(r, object, key, JSON_ARRAY);
    if (!array) {
        return false;
    }
    /* Unfolding a great many would take long. */
    const bool is_long = array->is_folded && array->length > 100 * count;
    const int found = is_long ? json_count_quietly(array) : json_count(array);
    if (found != count) {
        return reader_fail(r, array, "should have %d numbers, not %d", count, found);
    }
    for (int i = 0; i < count; i++) {
        numbers[i] = check_number(r, json_at(array, i), numbers[i]);
    }
    return true;
}

int read_choice(reader *r, const json *object, const char *key, const char *const *choices) {
    const json *member = read_member(r, object, key, JSON_STRING);
    if (!member) {
        return 0;
    }
    for (int i = 0; choices[i]; i++) {
        if (json_is_text(member, choices[i])) {
            return i;
        }
    }
    GString *list = g_string_new(choices[0]);
    for (int i = 1; choices[i]; i++) {
        g_string_append_printf(list, "%s%s", choices[i + 1] ? ", " : " or ", choices[i]);
    }
    reader_fail(r, member, "should be %s", list->str);
    g_string_free(list, true);
    return 0;
}
