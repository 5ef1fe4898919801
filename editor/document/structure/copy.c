/* A copy is the document as it would be saved if all else were deleted and purged. So those edits
 * are made, and taken back. */
#include "document/structure/hierarchy.h"
#include "document/write/draft.h"

typedef struct keeper {
    document *doc;
    bool *is_kept;
    GArray *asides; /* the tops of trees that are kept only since a kept node names them */
} keeper;

static bool keep_aside(void *user, reference *found) {
    keeper *k = user;
    if (found->table == TABLE_NODES && (found->row->flags & ASIDE) &&
        document_get_node(k->doc, found->id) && !k->is_kept[found->id]) {
        doom_subtree(k->doc, found->id, k->is_kept);
        append_id(&k->asides, found->id);
    }
    return true;
}

/* A collider's mesh or a level of detail may lie elsewhere in the scene. */
static void keep_asides(keeper *k) {
    g_auto(arena) scratch = {0};
    walker visitor = {.memory = &scratch, .user = k, .reference = keep_aside};
    for (int id = 0; id < document_node_count(k->doc); id++) {
        const entry *node = model_at(k->doc, TABLE_NODES, id);
        if (k->is_kept[id] && node->may_name_nodes) {
            walk_source(&visitor, TABLE_NODES, node->source);
        }
    }
}

static bool check_joints(const document *doc, const bool *is_kept, GError **error) {
    for (int id = 0; id < document_node_count(doc); id++) {
        const node_entry *node = model_at(doc, TABLE_NODES, id);
        const document_skin *skin = is_kept[id] ? document_get_skin(doc, node->skin) : NULL;
        for (int i = 0; skin && i < skin->joint_count; i++) {
            if (!is_kept[skin->joints[i]]) {
                return refuse(error, "%.100s can only be copied together with its skeleton.",
                              node_label(node));
            }
        }
    }
    return true;
}

static void show_only(document *doc, document_ids roots, const bool *is_root) {
    for (int scene = 0; scene < document_scene_count(doc); scene++) {
        g_array_set_size(history_edit_ids(doc, model_at(doc, TABLE_SCENES, scene)), 0);
    }
    unlist_nodes(doc, is_root);
    for (int i = 0; i < roots.count; i++) {
        attach(doc, model_at(doc, TABLE_NODES, roots.ids[i]), DOCUMENT_NONE);
    }
}

static bool delete_the_rest(document *doc, document_ids nodes, GError **error) {
    g_autofree bool *is_kept = new_node_flags(doc);
    g_autofree bool *is_root = new_node_flags(doc);
    g_autoptr(GArray) roots = NULL;
    for (int i = 0; i < nodes.count; i++) {
        const int root = root_above(doc, nodes.ids[i]);
        append_id(&roots, root);
        is_root[root] = true;
        doom_subtree(doc, root, is_kept);
    }
    keeper k = {doc, is_kept, NULL};
    keep_asides(&k);
    g_autoptr(GArray) asides = k.asides;
    if (!check_joints(doc, is_kept, error)) {
        return false;
    }
    for (int i = 0; i < ids_of(asides).count; i++) {
        node_entry *aside = model_at(doc, TABLE_NODES, ids_of(asides).ids[i]);
        if (aside->state.parent != DOCUMENT_NONE && !is_kept[aside->state.parent]) {
            history_touch(doc, &aside->base);
            aside->state.parent = DOCUMENT_NONE;
        }
    }
    show_only(doc, ids_of(roots), is_root);
    g_autofree bool *doomed = new_node_flags(doc);
    for (int id = 0; id < document_node_count(doc); id++) {
        doomed[id] = !is_kept[id] && document_get_node(doc, id);
    }
    delete_doomed(doc, doomed);
    return true;
}

static GBytes *compose_copy(const document *doc, GError **error) {
    const destination to = {.as_glb = true, .stands_alone = true};
    g_autoptr(GError) cause = NULL;
    g_autoptr(GPtrArray) pieces = compose_file(doc, &to, &cause);
    if (!pieces) {
        refuse(error, "The selection cannot be copied: %s.", cause->message);
        return NULL;
    }
    GByteArray *whole = g_byte_array_new();
    for (guint i = 0; i < pieces->len; i++) {
        const byte_span piece = span_of_bytes(pieces->pdata[i]);
        g_byte_array_append(whole, piece.data, (guint)piece.size);
    }
    return g_byte_array_free_to_bytes(whole);
}

GBytes *document_copy(document *doc, document_ids nodes, GError **error) {
    const guint warnings = doc->warnings->len;
    document_begin(doc, "Copy");
    GBytes *copy = document_reparent_all(doc, nodes, DOCUMENT_NONE, error) &&
                           delete_the_rest(doc, nodes, error)
                       ? compose_copy(doc, error)
                       : NULL;
    document_rollback(doc);
    g_ptr_array_set_size(doc->warnings, (int)warnings); /* nothing has really moved */
    return copy;
}
