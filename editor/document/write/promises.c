/* Some extensions state facts about a file. One that edits have made untrue is taken out. */
#include "document/write/draft.h"

bool has_one_plain_root(const document *doc) {
    const document_ids roots = document_children(doc, DOCUMENT_NONE);
    if (document_scene_count(doc) != 1 || roots.count != 1) {
        return false;
    }
    for (int id = 0; id < roots.ids[0]; id++) {
        if (model_keeps_place(doc, TABLE_NODES, id)) {
            return false;
        }
    }
    const document_transform *local = &document_get_node(doc, roots.ids[0])->local;
    const helve_trs trs = helve_trs_identity();
    const helve_mat4 matrix = helve_mat4_identity();
    const document_transform identity =
        local->is_matrix ? transform_from_matrix(&matrix) : transform_from_trs(&trs);
    return same_transform(local, &identity);
}

static void note_withdrawn(draft *d, const char *name, const char *reason) {
    d->is_restructured = true;
    draft_note(d, "%s is left out, since %s.", name, reason);
}

/* It then goes unless something still uses it. */
static void disown_declaration(draft *d, const char *name) {
    static const table_id tables[] = {TABLE_USED, TABLE_REQUIRED};
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++) {
        for (int id = 0; id < draft_count(d, tables[i]); id++) {
            const named_entry *declared = model_at(d->doc, tables[i], id);
            if (g_str_equal(declared->name, name) && declared->is_bare) {
                draft_drop(d, tables[i], id);
            } else if (g_str_equal(declared->name, name)) {
                d->is_added[tables[i]]->data[id] = true;
            }
        }
    }
}

static void withdraw_geometry(draft *d, const char *name) {
    const document *doc = d->doc;
    g_autofree bool *is_reshaped = new_node_flags(doc);
    for (int i = 0; i < ids_of(d->reshaped_nodes).count; i++) {
        for (int id = ids_of(d->reshaped_nodes).ids[i]; id != DOCUMENT_NONE && !is_reshaped[id];) {
            is_reshaped[id] = true;
            id = document_get_node(doc, id)->parent;
        }
    }
    g_autofree char *path = g_strconcat("extensions/", name, NULL);
    bool is_withdrawn = false;
    bool is_still_made = false;
    for (int id = 0; id < draft_count(d, TABLE_SCENES); id++) {
        const named_entry *scene = model_at(doc, TABLE_SCENES, id);
        bool is_broken = !same_ids(scene->base.list, scene->loaded_roots);
        for (int i = 0; i < ids_of(scene->base.list).count; i++) {
            is_broken |= is_reshaped[ids_of(scene->base.list).ids[i]];
        }
        const bool is_made = json_find(draft_value(d, TABLE_SCENES, id), path) != NULL;
        if (is_made && is_broken) {
            json_prune(draft_value(d, TABLE_SCENES, id), path);
        }
        is_withdrawn |= is_made && is_broken;
        is_still_made |= is_made && !is_broken;
    }
    if (is_withdrawn) {
        note_withdrawn(d, name, "the bounds and counts that it states may no longer be right");
    }
    if (is_withdrawn && !is_still_made) {
        disown_declaration(d, name);
    }
}

void withdraw_broken_promises(draft *d) {
    for (const schema_row *row = schema_rows; row < schema_rows + schema_row_count; row++) {
        if (row->kind != ROW_EXTENSION || !(row->flags & (PROMISES_ONE_ROOT | PROMISES_GEOMETRY)) ||
            model_find_named(d->doc, TABLE_USED, row->path) == DOCUMENT_NONE) {
            continue;
        }
        if (row->flags & PROMISES_GEOMETRY) {
            withdraw_geometry(d, row->path);
        } else if ((d->doc->had_one_root || d->is_restructured) && !has_one_plain_root(d->doc)) {
            disown_declaration(d, row->path);
            note_withdrawn(d, row->path, "the scene is no longer one root without a transform");
        }
    }
}
