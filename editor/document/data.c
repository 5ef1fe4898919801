/* The data of buffers, images and their like, wherever it is now. */
#include "document/model.h"

const char *side_file_path(const resource_entry *item) {
    return item->copy_path && g_file_test(item->copy_path, G_FILE_TEST_IS_REGULAR)
               ? item->copy_path
               : item->data.path;
}

GBytes *read_entry_data(const resource_entry *item, size_t wanted, GError **error) {
    resource now = item->data;
    now.path = side_file_path(item);
    now.bytes = item->embedded ? span_of_bytes(item->embedded) : now.bytes;
    return resource_read(&now, wanted, error);
}

GBytes *keep_bytes(resource_entry *item) {
    if (!item->embedded) {
        item->embedded = read_entry_data(item, G_MAXSIZE, NULL);
    }
    return item->embedded;
}

resource_entry *next_resource(const document *doc, const resource_entry *item) {
    int id = item ? item->base.id + 1 : 0;
    for (table_id table = item ? item->base.table : 0; table < table_count(); table++, id = 0) {
        if (table_holds_data(table) && id < model_count(doc, table)) {
            return model_at(doc, table, id);
        }
    }
    return NULL;
}
