/* Files that use every row of the table of extensions, edited at random. */
#include "document/model.h"
#include "editor/document/support/fixture.h"
#include "editor/document/support/meanings.h"
#include "support/random.h"

#include <string.h>

#define FILE_NODES 19

typedef struct census {
    GHashTable *rows;
    int references;
} census;

static bool count_reference(void *user, reference *found) {
    census *seen = user;
    g_hash_table_add(seen->rows, without_const(found->row));
    seen->references += found->row->kind != ROW_NAME;
    return true;
}

static char *count_uri(void *user, const schema_row *row, const char *uri G_GNUC_UNUSED) {
    g_hash_table_add(((census *)user)->rows, without_const(row));
    return NULL;
}

TEST(the_rows_find_each_reference_of_the_file_and_the_file_uses_each_row) {
    g_autoptr(meanings) known = meanings_new();
    g_autoptr(document) doc = open_file("a/scene.gltf");
    g_autoptr(GHashTable) rows = g_hash_table_new(NULL, NULL);
    g_auto(arena) memory = {0};
    census seen = {rows, 0};
    walker visitor = {&memory, &seen, count_reference, NULL, count_uri, doc, false};
    walk_source(&visitor, TABLE_IMPORTS, doc->text.root);
    for (table_id table = FIRST_FILE_TABLE; table < table_count(); table++) {
        for (int id = 0; id < model_count(doc, table); id++) {
            const resource_entry *item = model_at(doc, table, id);
            walk_source(&visitor, table, item->base.source);
            if (table_schema(table)->data && item->data.path) {
                g_hash_table_add(rows, without_const(table_schema(table)->data));
            }
        }
    }
    assert_int_equal(seen.references, meanings_count(known));
    assert_false(model_keeps_indices(doc));
    for (const schema_row *row = schema_rows; row < schema_rows + schema_row_count; row++) {
        if (row->kind >= ROW_INDEX && row->kind <= ROW_URI && !g_hash_table_contains(rows, row)) {
            fail_msg("every_row.json has no use of %s in %s", row->path, row->holder);
        }
    }
}

typedef struct session {
    document *doc;
    GArray *families; /* by node id */
    random_source source;
} session;

static family *family_of(const session *s, int node) {
    if (node >= (int)s->families->len) {
        g_array_set_size(s->families, (guint)node + 1);
    }
    return &g_array_index(s->families, family, node);
}

/* The nodes of a file have ids from `first` on, in the file's order. */
static void note_file(const session *s, int first) {
    for (int node = first; node < first + FILE_NODES; node++) {
        for (int i = 0; i < FILE_NODES; i++) {
            family_of(s, node)->ids[i] = first + i;
        }
    }
}

static void pair_up(const document *doc, int original, int copy, GArray *pairs) {
    g_array_append_vals(pairs, (const int[]){original, copy}, 2);
    for (int i = 0; i < document_children(doc, original).count; i++) {
        pair_up(doc, document_children(doc, original).ids[i], document_children(doc, copy).ids[i],
                pairs);
    }
}

static void duplicate(const session *s, int node) {
    const int top = document_duplicate(s->doc, node, NULL);
    g_autoptr(GArray) pairs = g_array_new(false, false, sizeof(int));
    pair_up(s->doc, node, top, pairs);
    const document_ids all = ids_of(pairs);
    for (int i = 0; i < all.count; i += 2) {
        family kin = *family_of(s, all.ids[i]);
        for (int k = 0; k < FILE_NODES; k++) {
            for (int j = 0; j < all.count; j += 2) {
                kin.ids[k] =
                    family_of(s, all.ids[i])->ids[k] == all.ids[j] ? all.ids[j + 1] : kin.ids[k];
            }
        }
        *family_of(s, all.ids[i + 1]) = kin;
    }
}

static void import(session *s, int parent) {
    const char *path = random_chance(&s->source, 0.5) ? "a/scene.gltf" : "b/scene.gltf";
    const int group = document_import(s->doc, open_file(path), parent, NULL);
    assert_int_not_equal(group, DOCUMENT_NONE);
    note_file(s, group - FILE_NODES);
}

static void reopen(session *s) {
    GArray *by_index = g_array_new(false, true, sizeof(family));
    for (int index = 0, id; (id = document_node_at_index(s->doc, index)) != DOCUMENT_NONE;
         index++) {
        family kin = *family_of(s, id);
        for (int i = 0; i < FILE_NODES; i++) {
            kin.ids[i] = document_node_index(s->doc, kin.ids[i]);
        }
        g_array_append_val(by_index, kin);
    }
    g_array_unref(s->families);
    s->families = by_index;
    document *again = open_file(document_file_path(s->doc));
    document_free(s->doc);
    s->doc = again;
}

static int pick_shown(session *s) {
    const document_ids shown = document_shown_nodes(s->doc);
    return shown.count > 0 ? shown.ids[random_below(&s->source, shown.count)] : DOCUMENT_NONE;
}

static void edit(session *s) {
    const int node = pick_shown(s);
    const int choice = node == DOCUMENT_NONE ? 0 : random_below(&s->source, 10);
    if (choice < 2) {
        import(s, node);
    } else if (choice < 4) {
        duplicate(s, node);
    } else if (choice < 7) {
        delete_node(s->doc, node);
    } else if (choice == 7) {
        document_reparent(s->doc, node, pick_shown(s), NULL);
    } else if (choice == 8) {
        document_purge(s->doc);
    } else {
        document_undo(s->doc);
    }
}

TEST(after_random_edits_and_imports_each_reference_means_what_it_did) {
    static const char *const paths[] = {"a/saved.gltf", "c/saved.gltf", "c/saved.glb"};
    g_autoptr(meanings) known = meanings_new();
    write_json("c/note.txt", "");
    int followed = 0;
    for (uint64_t seed = 0; seed < 24; seed++) {
        session s = {seed % 4 == 0 ? document_new() : open_file("a/scene.gltf"),
                     g_array_new(false, true, sizeof(family)),
                     {seed}};
        note_file(&s, 0);
        for (int round = 0; round < 4; round++) {
            for (int i = 0; i < 4; i++) {
                edit(&s);
            }
            save_as(s.doc, paths[random_below(&s.source, G_N_ELEMENTS(paths))]);
            followed += meanings_check(known, s.doc, s.families);
            if (random_chance(&s.source, 0.5)) {
                reopen(&s);
            }
        }
        document_free(s.doc);
        g_array_unref(s.families);
    }
    assert_true(followed > 96 * meanings_count(known));
}

TEST(an_import_that_is_deleted_leaves_nothing_behind) {
    g_autoptr(meanings) known = meanings_new();
    g_autoptr(document) doc = open_file("a/scene.gltf");
    const int group = document_import(doc, open_file("b/scene.gltf"), DOCUMENT_NONE, NULL);
    assert_true(delete_node(doc, document_duplicate(doc, group, NULL)) && delete_node(doc, group));
    save_as(doc, "a/saved.gltf");
    assert_same_file("a/saved.gltf", "a/scene.gltf");
}

TEST(an_import_into_an_empty_scene_brings_every_reference_that_is_in_use) {
    g_autoptr(meanings) known = meanings_new();
    session s = {document_new(), g_array_new(false, true, sizeof(family)), {0}};
    note_file(&s,
              document_import(s.doc, open_file("b/scene.gltf"), DOCUMENT_NONE, NULL) - FILE_NODES);
    const char *text = saved_text(s.doc);
    assert_true(meanings_check(known, s.doc, s.families) > 0);
    static const char *const tags[] = {"bscene light", "bscene sky",  "bupdates", "bavatar",
                                       "bmotion",      "bold spring", "bspring",  "bgraph",
                                       "bglow",        "btoon"};
    for (size_t i = 0; i < G_N_ELEMENTS(tags); i++) {
        assert_contains(text, format("'tag': '%s'", tags[i]));
    }
    assert_contains(text, "'dc': 'http://purl.org/dc/elements/1.1/'");
    assert_null(strstr(text, "unused view"));
    document_free(s.doc);
    g_array_unref(s.families);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FILE_TEST(the_rows_find_each_reference_of_the_file_and_the_file_uses_each_row),
        FILE_TEST(after_random_edits_and_imports_each_reference_means_what_it_did),
        FILE_TEST(an_import_that_is_deleted_leaves_nothing_behind),
        FILE_TEST(an_import_into_an_empty_scene_brings_every_reference_that_is_in_use),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
