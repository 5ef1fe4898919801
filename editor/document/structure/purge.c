/* Finding what nothing uses. */
#include "document/structure/hierarchy.h"
#include "document/write/draft.h"

typedef struct search {
    const document *doc;
    const bool *doomed;
    bool *is_unused; /* by root */
    GArray *pending; /* roots that were found to be in use */
    walker visitor;
} search;

static void use_node(search *s, int node) {
    const int root = document_get_node(s->doc, node) ? root_above(s->doc, node) : DOCUMENT_NONE;
    if (root != DOCUMENT_NONE && s->is_unused[root]) {
        s->is_unused[root] = false;
        append_id(&s->pending, root);
    }
}

static bool use_reference(void *user, reference *found) {
    if (found->table == TABLE_NODES && found->is_in_extension) {
        use_node(user, found->id);
    }
    return true;
}

static void use_what_tree_names(search *s, int id) {
    const node_entry *node = model_at(s->doc, TABLE_NODES, id);
    const document_skin *skin = document_get_skin(s->doc, node->skin);
    if (s->doomed[id]) {
        return;
    }
    if (node->base.may_name_nodes) {
        walk_source(&s->visitor, TABLE_NODES, node->base.source);
    }
    for (int i = 0; skin && i < skin->joint_count; i++) {
        use_node(s, skin->joints[i]);
    }
    for (int i = 0; i < ids_of(node->base.list).count; i++) {
        use_what_tree_names(s, ids_of(node->base.list).ids[i]);
    }
}

/* A file may have its own reasons for nodes outside every scene. */
static void use_what_the_rest_names(search *s) {
    const document *doc = s->doc;
    walk_source(&s->visitor, TABLE_IMPORTS, doc->text.root);
    for (table_id table = 0; table < table_count(); table++) {
        for (int id = 0; table != TABLE_NODES && id < model_count(doc, table); id++) {
            const entry *item = model_get(doc, table, id);
            if (item && table == TABLE_CHANNELS) {
                use_node(s, ((const channel_entry *)item)->node);
            } else if (item && item->may_name_nodes) {
                walk_source(&s->visitor, table, item->source);
            }
        }
    }
    for (int id = 0; id < doc->pinned_count[TABLE_NODES]; id++) {
        use_node(s, id);
    }
}

static bool has_added_nodes(const document *doc) {
    for (int id = 0; id < document_node_count(doc); id++) {
        const entry *node = model_get(doc, TABLE_NODES, id);
        if (node && node->is_added) {
            return true;
        }
    }
    return false;
}

void doom_unused_nodes(const document *doc, bool *doomed, bool whoever_added) {
    if (!whoever_added && !has_added_nodes(doc)) {
        return;
    }
    g_auto(arena) scratch = {0};
    g_auto(scene_index) index = index_scenes(doc);
    g_autofree bool *is_unused = new_node_flags(doc);
    search s = {doc, doomed, is_unused, NULL, {.memory = &scratch, .reference = use_reference}};
    s.visitor.user = &s;
    for (int id = 0; id < document_node_count(doc); id++) {
        const node_entry *node = model_get(doc, TABLE_NODES, id);
        if (node && node->state.parent == DOCUMENT_NONE) {
            is_unused[id] =
                (whoever_added || node->base.is_added) && scenes_of_root(&index, id).count == 0;
            if (!is_unused[id]) {
                append_id(&s.pending, id);
            }
        }
    }
    if (whoever_added) {
        use_what_the_rest_names(&s);
    }
    for (int i = 0; i < ids_of(s.pending).count; i++) {
        use_what_tree_names(&s, ids_of(s.pending).ids[i]);
    }
    for (int id = 0; id < document_node_count(doc); id++) {
        if (is_unused[id]) {
            doom_subtree(doc, id, doomed);
        }
    }
    unref_list(s.pending);
}

/* An entry that counts as added is left out of the file while it is unused, and is still there for
 * an undo or an import that needs it. */
static int disown_unused(document *doc) {
    g_auto(draft) saved = {.doc = doc};
    g_auto(draft) purged = {.doc = doc, .purges = true};
    draft_contents(&saved);
    draft_contents(&purged);
    int count = 0;
    for (table_id table = FIRST_FILE_TABLE; table < table_count(); table++) {
        for (int id = 0; id < model_count(doc, table); id++) {
            entry *item = model_get(doc, table, id);
            if (item && draft_value(&saved, table, id) && !draft_value(&purged, table, id)) {
                history_touch(doc, item);
                item->is_added = true;
                count++;
            }
        }
    }
    return count;
}

int document_purge(document *doc) {
    g_autofree bool *doomed = new_node_flags(doc);
    doom_unused_nodes(doc, doomed, true);
    int count = 0;
    for (int id = 0; id < document_node_count(doc); id++) {
        /* Where no index may change, a deleted node would only be emptied. */
        doomed[id] &= !model_keeps_indices(doc);
        count += doomed[id];
    }
    document_begin(doc, "Purge");
    delete_doomed(doc, doomed);
    count += disown_unused(doc);
    document_commit(doc);
    if (model_keeps_indices(doc)) {
        model_tell(doc, "Whatever the extension %.100s might use has not been purged.",
                   (const char *)doc->pinning_extensions->pdata[0]);
    }
    return count;
}
