/* The limits of opening a file hold for edits too, so that what is saved opens again. */
#include "document/write/draft.h"

/* The entry, and the viewport's record, item, box and place in its tree. */
#define BYTES_PER_NODE 300
/* The matrix is decoded data; these are the viewport's, with room for its arrays to double. */
#define BYTES_PER_INSTANCE 220

/* At most what saving adds to a new entry: its name, its transform, its place in a list. */
#define VALUES_PER_NEW_ENTRY 20
#define BYTES_PER_NEW_ENTRY 100

typedef struct load {
    int64_t nodes, instances, values, bytes, decoded_bytes;
} load;

double bytes_to_show(int64_t nodes, int64_t instances) {
    return (double)nodes * BYTES_PER_NODE + (double)instances * BYTES_PER_INSTANCE;
}

/* What the entry's data adds to the file. */
static int64_t embedded_size(const document *doc, const entry *item) {
    const resource_entry *data = table_holds_data(item->table) ? (const void *)item : NULL;
    const size_t size = !data || data->data.is_data_uri ? 0
                        : data->embedded                ? g_bytes_get_size(data->embedded)
                        : item->table == TABLE_BUFFERS  ? data->data.bytes.size
                                                        : 0;
    return (int64_t)(doc->saves_as_glb ? size : size / 3 * 4);
}

static void add_entry(const document *doc, const entry *item, bool is_loaded, load *total) {
    if (item->table == TABLE_NODES) {
        total->nodes++;
        total->instances += ((const node_entry *)item)->state.instance_count;
    } else if (item->table == TABLE_CHANNELS && item->list) {
        const int64_t size = item->list->len * (int64_t)sizeof(float);
        total->decoded_bytes += size;
        total->bytes += doc->saves_as_glb ? size : size / 3 * 4;
    }
    total->decoded_bytes += item->decoded_bytes;
    if (!is_loaded) {
        total->values += item->value_count + VALUES_PER_NEW_ENTRY;
        total->bytes += item->source.length + BYTES_PER_NEW_ENTRY + embedded_size(doc, item);
    }
}

/* With no draft, what was added and is no longer used counts too. */
static load weigh(const document *doc, const draft *d) {
    load total = {.values = doc->text.value_count,
                  .bytes = (int64_t)g_bytes_get_size(doc->original)};
    for (table_id table = 0; table < table_count(); table++) {
        for (int id = 0; id < model_count(doc, table); id++) {
            const entry *item = model_at(doc, table, id);
            const bool is_loaded = id < doc->loaded_count[table];
            if (item->alive && (!d || table < FIRST_FILE_TABLE || draft_value(d, table, id))) {
                add_entry(doc, item, is_loaded, &total);
            } else if (is_loaded) {
                total.nodes += table == TABLE_NODES && model_keeps_place(doc, table, id);
                total.values -= item->value_count;
                total.bytes -= item->source.length;
            }
        }
    }
    return total;
}

static bool check_load(load total, GError **error) {
    const struct {
        int64_t amount, limit;
        const char *what;
    } limits[] = {
        {total.nodes, DOCUMENT_MAX_NODES, "nodes"},
        {total.instances, DOCUMENT_MAX_INSTANCES, "instances"},
        {total.values, DOCUMENT_MAX_JSON_VALUES, "JSON keys and values"},
        {total.bytes, DOCUMENT_MAX_FILE_BYTES, "bytes in the file"},
        {total.decoded_bytes, DOCUMENT_MAX_DECODED_BYTES, "bytes of decoded data"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(limits); i++) {
        if (limits[i].amount > limits[i].limit) {
            return refuse(error, "There would be more than the limit of %" G_GINT64_FORMAT " %s.",
                          limits[i].limit, limits[i].what);
        }
    }
    return true;
}

bool check_limits(const document *doc, GError **error) {
    const load most = weigh(doc, NULL);
    if (check_load(most, NULL)) {
        return true;
    }
    if (!check_load((load){.nodes = most.nodes, .instances = most.instances}, error)) {
        return false;
    }
    g_auto(draft) d = {.doc = doc};
    draft_contents(&d);
    return check_load(weigh(doc, &d), error);
}

bool check_room_for(const document *doc, int64_t nodes, int64_t instances, GError **error) {
    const load now = weigh(doc, NULL);
    const double bytes = bytes_to_show(nodes, instances) + (double)nodes * sizeof(node_entry);
    return check_load((load){.nodes = now.nodes + nodes, .instances = now.instances + instances},
                      error) &&
           (memory_is_available(bytes) || refuse(error, "There is not enough memory for that."));
}
