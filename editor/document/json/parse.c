/* jsmn finds the tokens. It lets much through (missing commas, any word as a number), so the walk
 * that builds the tree checks every byte between and within them. */
#include "document/json/json.h"

#include <string.h>

#define JSMN_STATIC
#define JSMN_PARENT_LINKS /* without them, parsing is quadratic */
#include <jsmn.h>

typedef struct builder {
    arena *memory;
    const char *text;
    int length, at;
    const jsmntok_t *tokens;
    int token_count, next_token;
    GPtrArray *pending; /* the items of the containers that are still open */
    GError **error;
} builder;

static void *fail(const builder *b, document_error code, const char *cause) {
    int line = 1;
    int column = 1;
    for (int i = 0; i < b->at; i++) {
        if (b->text[i] == '\n') {
            line++;
            column = 1;
        } else if ((b->text[i] & 0xc0) != 0x80) {
            column++;
        }
    }
    g_set_error(b->error, DOCUMENT_ERROR, (int)code, "line %d, column %d: %s.", line, column,
                cause);
    return NULL;
}

static void *fail_syntax(const builder *b, const char *cause) {
    return fail(b, DOCUMENT_ERROR_BROKEN, b->at < b->length ? cause : "the JSON ends too early");
}

static char peek(const builder *b) {
    return (char)(b->at < b->length ? b->text[b->at] : 0);
}

static bool is_space(char c) {
    return c == ' ' || c == '\n' || c == '\t' || c == '\r';
}

/* Returns where the space began. */
static const char *skip_space(builder *b) {
    const char *start = b->text + b->at;
    while (is_space(peek(b))) {
        b->at++;
    }
    return start;
}

static bool take(builder *b, char c) {
    const bool found = peek(b) == c;
    b->at += found;
    return found;
}

/* Checks the limits before jsmn runs, which is slow on deep nesting. Returns the most tokens that
 * valid JSON of this shape has, or 0 on failure. */
static int measure(builder b) {
    int tokens = 1;
    int depth = 0;
    for (; b.at < b.length; b.at++) {
        const char c = b.text[b.at];
        if (c == '"') {
            for (b.at++; b.at < b.length && b.text[b.at] != '"'; b.at++) {
                b.at += b.text[b.at] == '\\';
            }
        } else if (c == ']' || c == '}') {
            depth--;
        } else if (c == '[' || c == '{' || c == ',' || c == ':') {
            depth += c == '[' || c == '{';
            if (depth > DOCUMENT_MAX_JSON_DEPTH) {
                fail(&b, DOCUMENT_ERROR_LIMIT,
                     "the JSON is nested deeper than the limit of " G_STRINGIFY(
                         DOCUMENT_MAX_JSON_DEPTH) " levels");
                return 0;
            }
            if (++tokens > DOCUMENT_MAX_JSON_VALUES) {
                fail(&b, DOCUMENT_ERROR_LIMIT,
                     "the JSON has more than the limit of " G_STRINGIFY(
                         DOCUMENT_MAX_JSON_VALUES) " keys and values");
                return 0;
            }
        }
    }
    return tokens;
}

/* The next token, if it starts at the cursor. jsmn has none for what it could not read. */
static const jsmntok_t *take_token(builder *b) {
    if (b->next_token == b->token_count) {
        return NULL;
    }
    const jsmntok_t *token = &b->tokens[b->next_token++];
    return token->start - (token->type == JSMN_STRING) == b->at ? token : NULL;
}

static bool take_string(builder *b) {
    const jsmntok_t *token = take_token(b);
    if (!token) {
        fail_syntax(b, "a string is not closed, or has a backslash that should be doubled");
        return false;
    }
    for (b->at++; b->at < token->end; b->at++) {
        if ((unsigned char)b->text[b->at] < ' ') {
            fail_syntax(b, "a string has a line break or control character that is not escaped");
            return false;
        }
    }
    b->at++;
    return true;
}

static bool take_digits(builder *b) {
    const int start = b->at;
    while (g_ascii_isdigit(peek(b))) {
        b->at++;
    }
    return b->at > start;
}

static bool take_number(builder *b) {
    take(b, '-');
    if (!take(b, '0') && !take_digits(b)) {
        return false;
    }
    if (take(b, '.') && !take_digits(b)) {
        return false;
    }
    if (!take(b, 'e') && !take(b, 'E')) {
        return true;
    }
    if (!take(b, '+')) {
        take(b, '-');
    }
    return take_digits(b);
}

static bool take_word(builder *b, const char *word) {
    const int length = (int)strlen(word);
    const bool found =
        b->length - b->at >= length && memcmp(b->text + b->at, word, (size_t)length) == 0;
    b->at += found ? length : 0;
    return found;
}

static bool take_primitive(builder *b, json *value) {
    const int start = b->at;
    const jsmntok_t *token = take_token(b);
    bool valid = true;
    if (take_number(b)) {
        value->kind = JSON_NUMBER;
    } else if (b->at == start && (take_word(b, "true") || take_word(b, "false"))) {
        value->kind = JSON_BOOLEAN;
    } else {
        valid = b->at == start && take_word(b, "null");
    }
    if (!valid || !token || token->end != b->at) {
        b->at = start;
        fail_syntax(b, "expected a JSON value: a number, a string in double quotes, an array, an "
                       "object, true, false or null");
        return false;
    }
    return true;
}

static bool take_value(builder *b, json *value);

static json *take_item(builder *b, const char *lead, bool with_key) {
    json *item = arena_alloc(b->memory, 1, sizeof(json));
    item->lead = lead;
    if (with_key) {
        item->key = b->text + b->at;
        if (peek(b) != '"') {
            return fail_syntax(b, "expected a key in double quotes");
        }
        if (!take_string(b)) {
            return NULL;
        }
        item->key_length = (int)(b->text + b->at - item->key);
        skip_space(b);
        if (!take(b, ':')) {
            return fail_syntax(b, "expected a colon after the key");
        }
        skip_space(b);
    }
    return take_value(b, item) ? item : NULL;
}

static bool take_container(builder *b, json *value) {
    value->kind = peek(b) == '{' ? JSON_OBJECT : JSON_ARRAY;
    const char bracket = value->kind == JSON_OBJECT ? '}' : ']';
    const guint first = b->pending->len;
    take_token(b);
    b->at++;
    const char *space = skip_space(b);
    for (bool more = !take(b, bracket); more;) {
        json *item = take_item(b, space, value->kind == JSON_OBJECT);
        if (!item) {
            return false;
        }
        g_ptr_array_add(b->pending, item);
        space = skip_space(b);
        more = take(b, ',');
        if (more) {
            item->trail = space;
            space = skip_space(b);
        } else if (!take(b, bracket)) {
            fail_syntax(b, bracket == '}' ? "expected a comma or }" : "expected a comma or ]");
            return false;
        }
    }
    value->closing = space;
    value->count = (int)(b->pending->len - first);
    if (value->count > 0) {
        value->items = arena_alloc(b->memory, (size_t)value->count, sizeof(json *));
        memcpy(value->items, b->pending->pdata + first, (size_t)value->count * sizeof(json *));
        g_ptr_array_set_size(b->pending, (int)first);
    }
    return true;
}

static bool take_value(builder *b, json *value) {
    const char first = peek(b);
    if (first == '{' || first == '[') {
        return take_container(b, value);
    }
    value->text = b->text + b->at;
    value->kind = first == '"' ? JSON_STRING : JSON_NULL;
    const bool taken = first == '"' ? take_string(b) : take_primitive(b, value);
    value->length = (int)(b->text + b->at - value->text);
    return taken;
}

static json *take_root(builder *b, json_text *text) {
    text->root_start = (size_t)b->at;
    json *root = take_item(b, NULL, false);
    if (!root) {
        return NULL;
    }
    text->root_end = (size_t)b->at;
    while (b->at < b->length && (is_space(peek(b)) || peek(b) == '\0')) {
        b->at++;
    }
    return b->at < b->length ? fail_syntax(b, "there is text after the end of the JSON") : root;
}

json *json_parse(arena *memory, json_text *text, GError **error) {
    builder b = {.memory = memory, .text = text->start, .length = (int)text->length};
    b.error = error;
    if (take_word(&b, "\xff\xfe") || take_word(&b, "\xfe\xff")) {
        b.at = 0;
        return fail_syntax(&b, "the text is UTF-16, but glTF must be saved as UTF-8");
    }
    take_word(&b, "\xef\xbb\xbf");
    skip_space(&b);
    if (peek(&b) != '{') {
        return fail_syntax(&b, "this is not glTF, which starts with { or is a binary .glb");
    }
    const int capacity = measure(b);
    if (capacity == 0) {
        return NULL;
    }
    /* One more than valid JSON needs, so that the walk reaches the fault in any other. */
    jsmntok_t *tokens = g_new(jsmntok_t, (size_t)capacity + 1);
    jsmn_parser parser;
    jsmn_init(&parser);
    parser.pos = (unsigned)b.at;
    /* Where jsmn gives up, its tokens end, and the walk says why. */
    jsmn_parse(&parser, b.text, text->length, tokens, (unsigned)capacity + 1);
    b.tokens = tokens;
    b.token_count = (int)parser.toknext;
    b.pending = g_ptr_array_new();
    json *root = take_root(&b, text);
    g_ptr_array_unref(b.pending);
    g_free(tokens);
    return root;
}
