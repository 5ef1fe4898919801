/* Writes source text back as it was, and lays out new values like their surroundings. */
#include "document/json/json.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

/* Some white space of the source, followed by a number of indentation steps. */
typedef struct space {
    const char *text;
    size_t length;
    int indents;
} space;

/* The space in a container: before its first item, before the others, and before its end. */
typedef struct layout {
    space first, later, closing;
} layout;

typedef struct writer {
    GString *out;
    space indent;
    space colon; /* the last one seen, with the space around it */
    json_span model;
    bool knows_numbers;
    layout numbers;
} writer;

/* Longer values from another file keep their own layout, and so need no memory to be written. */
#define MAX_RELAID_BYTES (1 << 20)

static const space no_space = {"", 0, 0};

static space space_at(const char *text) {
    space run = {text ? text : "", 0, 0};
    for (char c = *run.text; c == ' ' || c == '\n' || c == '\t' || c == '\r';) {
        c = run.text[++run.length];
    }
    return run;
}

/* The last line break of a run and the indentation after it; empty if it has no line break. */
static space last_line(space run) {
    for (size_t i = run.length; i-- > 0;) {
        if (run.text[i] == '\n' || run.text[i] == '\r') {
            i -= i > 0 && run.text[i] == '\n' && run.text[i - 1] == '\r';
            return (space){run.text + i, run.length - i, run.indents};
        }
    }
    return no_space;
}

static void write_space(writer *w, space run) {
    g_string_append_len(w->out, run.text, (gssize)run.length);
    for (int i = 0; i < run.indents; i++) {
        g_string_append_len(w->out, w->indent.text, (gssize)w->indent.length);
    }
}

static space colon_of(const json *member) {
    const char *start = member->key + member->key_length;
    const size_t through_colon = space_at(start).length + 1;
    return (space){start, through_colon + space_at(start + through_colon).length, 0};
}

/* The space before an item that follows one with `previous` before it. */
static space space_after(const writer *w, space previous, bool previous_is_first) {
    const space line = last_line(previous);
    if (line.length > 0) {
        return line;
    }
    if (!previous_is_first) {
        return previous;
    }
    return (space){" ", w->colon.text[w->colon.length - 1] == ' ', 0};
}

static const char *before_space(const char *at) {
    while (g_ascii_isspace(at[-1])) {
        at--;
    }
    return at;
}

/* That of the first array in the model that starts with two numbers. */
static layout layout_of_numbers(const writer *w) {
    json_span rest = w->model;
    json first = {0};
    for (json next; rest.text && json_next_scalar(&rest, &next); first = next) {
        if (first.kind != JSON_NUMBER || next.kind != JSON_NUMBER) {
            continue;
        }
        const char *opening = before_space(first.text);
        const char *later = before_space(next.text);
        if (opening[-1] == '[' && later[-1] == ',' && later[-2] != ']') {
            const char *end = memchr(rest.text, ']', (size_t)rest.length);
            return (layout){space_at(opening), space_at(later), space_at(before_space(end))};
        }
    }
    return (layout){no_space, space_after(w, no_space, true), no_space};
}

static bool has_numbers_on_one_line(writer *w) {
    if (!w->knows_numbers) {
        w->knows_numbers = true;
        w->numbers = layout_of_numbers(w);
    }
    return last_line(w->numbers.later).length == 0;
}

/* `lead` is the space before the container itself. */
static layout new_layout(writer *w, const json *container, space lead) {
    const json *first = json_at(container, 0);
    if (json_is(first, JSON_NUMBER) && (!first->lead || !container->closing) &&
        has_numbers_on_one_line(w)) {
        return w->numbers;
    }
    const space line = last_line(lead);
    const space inner = {line.text, line.length, line.length > 0 ? line.indents + 1 : 0};
    return (layout){inner, space_after(w, inner, true), line};
}

/* The source's space before an object's first member, or NULL. */
static const char *first_lead_of(const json *value) {
    if (value->kind != JSON_OBJECT || value->is_foreign) {
        return NULL;
    }
    if (value->is_folded) {
        return value->text[1 + space_at(value->text + 1).length] == '}' ? NULL : value->text + 1;
    }
    return value->count > 0 ? value->items[0]->lead : NULL;
}

static void write_value(writer *w, const json *value, space lead) {
    if (value->is_foreign && value->is_folded && value->length <= MAX_RELAID_BYTES) {
        json_size(value);
    }
    if (!json_is_container(value) || value->is_folded) {
        g_string_append_len(w->out, value->text, value->length);
        return;
    }
    const layout fresh = new_layout(w, value, lead);
    g_string_append_c(w->out, value->kind == JSON_OBJECT ? '{' : '[');
    space before = no_space;
    bool items_on_one_line = false;
    for (int i = 0; i < value->count; i++) {
        const json *item = value->items[i];
        if (item->lead) {
            before = space_at(item->lead);
        } else if (i < 2 && !value->items[0]->lead) {
            before = i == 0 ? fresh.first : fresh.later;
        } else {
            before = space_after(w, before, i == 1);
        }
        write_space(w, before);
        if (value->kind == JSON_OBJECT) {
            w->colon = item->lead ? colon_of(item) : w->colon;
            g_string_append_len(w->out, item->key, item->key_length);
            write_space(w, w->colon);
        }
        if (first_lead_of(item)) {
            items_on_one_line = last_line(space_at(first_lead_of(item))).length == 0;
        }
        write_value(w, item, items_on_one_line && value->kind == JSON_ARRAY ? no_space : before);
        if (i + 1 < value->count) {
            write_space(w, space_at(item->trail));
            g_string_append_c(w->out, ',');
        }
    }
    write_space(w, value->closing || value->count == 0 ? space_at(value->closing) : fresh.closing);
    g_string_append_c(w->out, value->kind == JSON_OBJECT ? '}' : ']');
}

void json_write(const json *value, json_span model, GString *out) {
    writer w = {.out = out, .indent = no_space, .colon = {": ", 2, 0}, .model = model};
    json_span rest = model;
    json key;
    if (model.text && json_next_scalar(&rest, &key)) {
        const space line = last_line(space_at(model.text + 1));
        w.indent = space_at(line.text + strspn(line.text, "\r\n"));
        w.colon = colon_of(&(json){.key = key.text, .key_length = key.length});
    }
    write_value(&w, value, no_space);
}

void json_write_tight(const json *value, GString *out) {
    size_t kept = out->len;
    json_write(value, (json_span){0}, out);
    bool in_string = false;
    for (size_t i = kept; i < out->len; i++) {
        const char c = out->str[i];
        if (in_string || !g_ascii_isspace(c)) {
            out->str[kept++] = c;
        }
        if (c == '\\') {
            out->str[kept++] = out->str[++i];
        }
        in_string ^= c == '"';
    }
    g_string_truncate(out, kept);
}

json_span json_freeze(arena *memory, const json *value) {
    g_autoptr(GString) text = g_string_new(NULL);
    json_write(value, (json_span){0}, text);
    return (json_span){arena_copy_text(memory, text->str), (int)text->len};
}

document_number_text document_format_number(double value) {
    document_number_text number;
    /* %g drops trailing zeros, so DBL_DIG digits cover every shorter spelling of a normal number.
     */
    for (int digits = fabs(value) < DBL_MIN ? 1 : DBL_DIG; digits <= DBL_DECIMAL_DIG; digits++) {
        char format[8];
        g_snprintf(format, sizeof format, "%%.%dg", digits);
        g_ascii_formatd(number.text, sizeof number.text, format, value);
        if (g_ascii_strtod(number.text, NULL) == value) {
            break;
        }
    }
    char *exponent = strchr(number.text, 'e');
    if (exponent) {
        const size_t room = sizeof number.text - (size_t)(exponent - number.text);
        g_snprintf(exponent, room, "e%ld", strtol(exponent + 1, NULL, 10));
    }
    return number;
}
