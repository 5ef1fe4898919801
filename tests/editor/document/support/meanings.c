#include "editor/document/support/meanings.h"

#include "document/model.h"
#include "editor/document/support/fixture.h"

#include <string.h>

#define DATA_BYTES 97
#define PACKED_AT 92 /* where meshopt's form of no indices is */
#define SIDE_FILE_START "\x89PNG and then "

typedef struct meaning {
    const char *list; /* the path of the array that it is in */
    int index;
    const json *value;
} meaning;

struct meanings {
    arena memory;
    GHashTable *by_tag;
    int count;
};

typedef void tag_visitor(void *user, const char *tag, meaning place);

static void visit_tags(const json *value, const char *path, tag_visitor *visit, void *user) {
    for (int i = 0; json_is_container(value) && i < json_size(value); i++) {
        const json *item = json_item(value, i);
        g_autofree char *key = item->key ? json_key(item) : g_strdup_printf("%d", i);
        g_autofree char *below = g_strconcat(path, *path ? "/" : "", key, NULL);
        g_autofree char *own = json_string(item);
        g_autofree char *tag =
            own && *own == '#' ? g_strdup(own + 1) : json_string(json_get(item, "tag"));
        if (tag) {
            visit(user, tag, (meaning){path, i, item});
        }
        visit_tags(item, below, visit, user);
    }
}

static void remember(void *user, const char *tag, meaning place) {
    meanings *known = user;
    meaning *kept = arena_alloc(&known->memory, 1, sizeof place);
    *kept = (meaning){arena_copy_text(&known->memory, place.list), place.index, place.value};
    assert_true(g_hash_table_insert(known->by_tag, g_strdup(tag), kept));
}

static json *parse(arena *memory, const char *text, size_t length) {
    json_text whole = {.start = text, .length = length};
    assert_true(json_check(&whole, NULL));
    return json_open(memory, whole.root);
}

static uint8_t data_byte(char letter, size_t offset) {
    static const uint8_t packed[] = {0xd1, 0, 0, 0, 0};
    /* Each float is finite, and the sparse index is 0. */
    return offset >= PACKED_AT ? packed[offset - PACKED_AT]
           : offset == 16      ? 0
                               : (uint8_t)((offset * 7 + (size_t)letter) % 61 + 1);
}

static gboolean put_index(const GMatchInfo *match, GString *out, void *user) {
    meanings *known = user;
    g_autofree char *quoted_tag = g_match_info_fetch(match, 1);
    g_autofree char *inner_tag = g_match_info_fetch(match, 2);
    const meaning *target =
        g_hash_table_lookup(known->by_tag, *quoted_tag ? quoted_tag : inner_tag);
    assert_non_null(target);
    g_string_append_printf(out, "%d", target ? target->index : 0);
    known->count++;
    return false;
}

static void write_side_files(char letter, const char *text) {
    g_autoptr(GRegex) uri = g_regex_new("\"uri\": \"([^\"]+)\"", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(uri, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *name = g_match_info_fetch(match, 1);
        const char *content = format(SIDE_FILE_START "%s", name);
        write_bytes(format("%c/%s", letter, name), content, strlen(content));
    }
    uint8_t data[DATA_BYTES];
    for (size_t i = 0; i < DATA_BYTES; i++) {
        data[i] = data_byte(letter, i);
    }
    write_bytes(format("%c/%cdata.bin", letter, letter), data, sizeof data);
}

meanings *meanings_new(void) {
    meanings *known = g_new0(meanings, 1);
    known->by_tag = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GRegex) references = g_regex_new("\"@([ab][^\"]*)\"|@([ab][^/]*)", 0, 0, NULL);
    for (const char *letter = "ab"; *letter; letter++) {
        char *text = arena_copy_text(&known->memory, read_text(EVERY_ROW_PATH));
        g_strdelimit(text, "$", *letter);
        visit_tags(parse(&known->memory, text, strlen(text)), "", remember, known);
        known->count = 0;
        g_autofree char *scene =
            g_regex_replace_eval(references, text, -1, 0, 0, put_index, known, NULL);
        write_bytes(format("%c/scene.gltf", *letter), scene, strlen(scene));
        write_side_files(*letter, text);
    }
    return known;
}

void meanings_free(meanings *known) {
    g_hash_table_unref(known->by_tag);
    arena_clear(&known->memory);
    g_free(known);
}

int meanings_count(const meanings *known) {
    return known->count;
}

typedef struct check {
    const meanings *known;
    const document *doc, *reopened;
    const GArray *families;
    const json *root;
    const json *fault; /* the first member that was found to differ */
    const family *kin; /* of the holder, if that is a node */
    int followed;
} check;

/* What a string of every_row.json refers to, or NULL. */
static const meaning *meant_by(const check *c, const json *wanted, char **tag) {
    g_autofree char *text = json_string(wanted);
    const char *at = text ? strchr(text, '@') : NULL;
    *tag = at ? g_strndup(at + 1, strcspn(at + 1, "/")) : NULL;
    return at ? g_hash_table_lookup(c->known->by_tag, *tag) : NULL;
}

static bool is_outside_scenes(const char *tag) {
    return strcmp(tag + 1, "lod") == 0 || strcmp(tag + 1, "hull") == 0;
}

static bool may_be_missing(const check *c, const json *wanted) {
    g_autofree char *tag = NULL;
    const meaning *target = meant_by(c, wanted, &tag);
    if (target && strcmp(target->list, "nodes") == 0) {
        const int id = c->kin ? c->kin->ids[target->index] : DOCUMENT_NONE;
        return !is_outside_scenes(tag) &&
               (!document_get_node(c->doc, id) || strcmp(tag + 1, "part") == 0);
    }
    bool may = target && (strstr(target->list, "springBone") || strstr(target->list, "secondary"));
    for (int i = 0; json_is_container(wanted) && i < json_size(wanted); i++) {
        may |= may_be_missing(c, json_item(wanted, i));
    }
    return may;
}

static bool leads_to(check *c, const json *wanted, const json *saved) {
    g_autofree char *tag = NULL;
    const meaning *target = meant_by(c, wanted, &tag);
    g_autofree char *pointer = json_string(saved);
    const int index = pointer ? (int)g_ascii_strtoll(pointer + strlen(target->list) + 2, NULL, 10)
                              : json_index(saved);
    const json *found = json_at(json_find(c->root, target->list), index);
    g_autofree char *text =
        json_string(json_is(found, JSON_STRING) ? found : json_get(found, "tag"));
    c->followed++;
    if (c->kin && strcmp(target->list, "nodes") == 0 && !is_outside_scenes(tag) &&
        document_node_index(c->doc, c->kin->ids[target->index]) != index) {
        return false;
    }
    return text && strcmp(text + (*text == '#'), tag) == 0;
}

static bool has_side_file(const check *c, const json *wanted, const json *saved) {
    g_autofree char *name = json_string(json_get(wanted, "uri"));
    g_autofree char *uri = json_string(json_get(saved, "uri"));
    const view_entry *view =
        model_get(c->reopened, TABLE_BUFFER_VIEWS, json_index(json_get(saved, "bufferView")));
    g_auto(arena) memory = {0};
    resource found = {.bytes = view ? view->bytes : (byte_span){0}};
    if (uri) {
        resource_locate(&found, &memory, uri, c->reopened->path, NULL);
    }
    g_autoptr(GBytes) content = resource_read(&found, G_MAXSIZE, NULL);
    g_autofree char *expected = g_strconcat(SIDE_FILE_START, name, NULL);
    return content && g_bytes_get_size(content) == strlen(expected) &&
           memcmp(span_of_bytes(content).data, expected, strlen(expected)) == 0;
}

static bool means_the_same(check *c, const json *wanted, const json *saved);

static bool has_the_members(check *c, const json *wanted, const json *saved) {
    for (int i = 0; i < json_size(wanted); i++) {
        const json *member = json_item(wanted, i);
        g_autofree char *key = json_key(member);
        const json *own = json_get(saved, key);
        /* Edits change these, and data is checked by its bytes. */
        if (g_strv_contains((const char *const[]){"children", "buffer", "byteOffset", NULL}, key)) {
            continue;
        }
        if (strcmp(key, "uri") == 0 ? !has_side_file(c, wanted, saved)
            : own                   ? !means_the_same(c, member, own)
                                    : !may_be_missing(c, member)) {
            c->fault = c->fault ? c->fault : member;
            return false;
        }
    }
    return true;
}

static bool means_the_same(check *c, const json *wanted, const json *saved) {
    if (wanted->kind == JSON_OBJECT) {
        return has_the_members(c, wanted, saved);
    }
    if (wanted->kind == JSON_ARRAY) {
        const bool is_whole = json_count(saved) == json_count(wanted);
        int next = 0;
        for (int i = 0; i < json_count(wanted); i++) {
            const json *element = json_at(wanted, i);
            if (next < json_count(saved) && means_the_same(c, element, json_at(saved, next))) {
                next++;
            } else if (is_whole || !may_be_missing(c, element)) {
                return false;
            }
        }
        return next == json_count(saved) && next > 0;
    }
    if (memchr(wanted->text, '@', (size_t)wanted->length)) {
        return leads_to(c, wanted, saved);
    }
    return wanted->length == saved->length &&
           !memcmp(wanted->text, saved->text, (size_t)saved->length);
}

static void check_bytes(const check *c, const char *tag, const json *wanted, int index) {
    const byte_span bytes =
        ((const view_entry *)model_at(c->reopened, TABLE_BUFFER_VIEWS, index))->bytes;
    const size_t start = (size_t)json_number(json_get(wanted, "byteOffset"), 0);
    for (size_t i = 0; bytes.data && i < bytes.size; i++) {
        assert_int_equal(bytes.data[i], data_byte(tag[0], start + i));
    }
}

static void check_entry(void *user, const char *tag, meaning place) {
    check *c = user;
    const meaning *original = g_hash_table_lookup(c->known->by_tag, tag);
    const bool is_node = strcmp(place.list, "nodes") == 0;
    const int id = is_node ? document_node_at_index(c->doc, place.index) : DOCUMENT_NONE;
    c->fault = NULL;
    c->kin = is_node && !is_outside_scenes(tag) ? &g_array_index(c->families, family, id) : NULL;
    if (strcmp(place.list, "bufferViews") == 0) {
        check_bytes(c, tag, original->value, place.index);
    }
    if (strcmp(tag + 1, "data") != 0 && !means_the_same(c, original->value, place.value)) {
        fail_msg("%s[%d], tagged %s, has changed its meaning at %s", place.list, place.index, tag,
                 c->fault ? json_key(c->fault) : "its start");
    }
}

static void check_parallel(const check *c) {
    const json *properties = json_find(c->root, "extensions/VRM/materialProperties");
    const json *materials = json_get(c->root, "materials");
    assert_true(!properties || json_count(properties) == json_count(materials));
    for (int i = 0; i < json_count(properties); i++) {
        g_autofree char *name = json_string(json_get(json_at(materials, i), "name"));
        assert_true(json_is_text(json_get(json_at(properties, i), "name"), name));
    }
}

int meanings_check(const meanings *known, const document *doc, const GArray *families) {
    g_autoptr(document) reopened = open_file(document_file_path(doc));
    g_auto(arena) memory = {0};
    check c = {known, doc,  reopened, families, json_open(&memory, reopened->text.root),
               NULL,  NULL, 0};
    visit_tags(c.root, "", check_entry, &c);
    check_parallel(&c);
    return c.followed;
}
