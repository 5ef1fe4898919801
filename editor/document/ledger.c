/* A file lists the entries that the editor added to it, so that they can still go once nothing uses
 * them after it has been opened again. docs/files.md has the format.
 *
 * Another program may keep the list but change the tables. A checksum then no longer fits, and no
 * entry counts as the editor's. */
#include "document/model.h"

#include <zlib.h>

#define LEDGER_PATH "extras/" LEDGER_KEY

static uLong add_text(uLong sum, const char *text) {
    return crc32_z(sum, (const Bytef *)text, strlen(text));
}

static uLong add_table(uLong sum, table_id table, int count) {
    g_autofree char *text = g_strdup_printf("%s %d\n", table_path(table), count);
    return add_text(sum, text);
}

/* Only what no edit of a value changes, so that such an edit leaves the ledger as it is. */
static uLong add_entry(uLong sum, table_id table, const json *value) {
    const json *name = json_is(value, JSON_STRING) ? value : json_get(value, "name");
    const json *size = json_get(value, table == TABLE_ACCESSORS ? "count" : "byteLength");
    g_autofree char *plain = table == TABLE_NODES ? NULL : json_string(name);
    g_autofree char *text = g_strdup_printf("%s %d\n", plain ? plain : "", json_index(size));
    return add_text(sum, text);
}

/* Lists the ids in text such as "0-3 7". False unless they rise, and are below `count`. */
static bool parse_ranges(const char *text, int count, GArray **ids) {
    for (int64_t least = 0; *text;) {
        char *end = NULL;
        const int64_t first = g_ascii_strtoll(text, &end, 10);
        const int64_t last = *end == '-' ? g_ascii_strtoll(end + 1, &end, 10) : first;
        if (end == text || first < least || last < first || last >= count) {
            return false;
        }
        for (int64_t id = first; id <= last; id++) {
            append_id(ids, (int)id);
        }
        least = last + 1;
        text = end;
    }
    return true;
}

void ledger_read(document *doc, const json *root) {
    const json *ledger = json_find(root, "asset/" LEDGER_PATH);
    GArray *listed[MAX_TABLES] = {0};
    g_auto(arena) scratch = {0};
    uLong sum = 0;
    bool fits = ledger != NULL;
    for (table_id table = FIRST_FILE_TABLE; fits && table < table_count(); table++) {
        g_autofree char *text = json_string(json_get(json_get(ledger, "added"), table_path(table)));
        fits = !text || parse_ranges(text, doc->loaded_count[table], &listed[table]);
        sum = text ? add_table(sum, table, doc->loaded_count[table]) : sum;
        for (int i = 0; i < ids_of(listed[table]).count; i++) {
            const entry *item = model_at(doc, table, ids_of(listed[table]).ids[i]);
            const arena empty = scratch;
            sum = add_entry(sum, table, json_open(&scratch, item->source));
            arena_rewind(&scratch, &empty);
        }
    }
    doc->has_ledger = fits && json_number(json_get(ledger, "check"), -1) == (double)sum;
    for (table_id table = FIRST_FILE_TABLE; table < table_count(); table++) {
        for (int i = 0; doc->has_ledger && i < ids_of(listed[table]).count; i++) {
            entry *item = model_at(doc, table, ids_of(listed[table]).ids[i]);
            item->is_added = item->was_added = true;
        }
        unref_list(listed[table]);
    }
}

static char *format_ranges(const GByteArray *added) {
    GString *text = g_string_new(NULL);
    for (guint first = 0, end = 0; first < added->len; first = end + 1) {
        for (end = first; end < added->len && added->data[end];) {
            end++;
        }
        if (end > first) {
            g_string_append_printf(text, "%s%u", text->len > 0 ? " " : "", first);
        }
        if (end > first + 1) {
            g_string_append_printf(text, "-%u", end - 1);
        }
    }
    return g_string_free(text, false);
}

void ledger_write(arena *memory, json *root, GByteArray *const added[MAX_TABLES]) {
    json *asset = json_get(root, "asset");
    const json *extras = json_get(asset, "extras");
    if (extras && !json_is(extras, JSON_OBJECT)) {
        return;
    }
    uLong sum = 0;
    for (table_id table = FIRST_FILE_TABLE; table < table_count(); table++) {
        g_autofree char *text = format_ranges(added[table]);
        json *lists = *text ? json_ensure(memory, asset, LEDGER_PATH "/added", JSON_OBJECT)
                            : json_find(asset, LEDGER_PATH "/added");
        json_update_string(memory, lists, table_path(table), text);
        const json *array = *text ? json_find(root, table_path(table)) : NULL;
        sum = *text ? add_table(sum, table, json_count(array)) : sum;
        for (int i = 0; i < json_count(array); i++) {
            sum = added[table]->data[i] ? add_entry(sum, table, json_at(array, i)) : sum;
        }
    }
    if (json_size(json_find(asset, LEDGER_PATH "/added")) > 0) {
        json_update_number(memory, json_find(asset, LEDGER_PATH), "check", (double)sum, NAN);
    } else if (json_find(asset, LEDGER_PATH)) {
        json_prune(asset, LEDGER_PATH);
    }
}
