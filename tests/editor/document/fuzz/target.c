#include "editor/document/fuzz/target.h"

#include "document/read/reader.h"
#include "document/write/draft.h"
#include "editor/document/support/edits.h"

/* Far below the real limit, so that no input takes long. */
#define MAX_DECODED_BYTES 1000000
#define EDITS 12

static document *open_small(GBytes *bytes, int64_t limit, GError **error) {
    return open_content(bytes, "fuzz.gltf", NULL, NULL, limit, error);
}

static void use_mesh(const document_mesh *mesh, const document_skin *skin) {
    for (int i = 0; mesh && i < mesh->primitive_count; i++) {
        const document_primitive *p = &mesh->primitives[i];
        for (uint32_t slot = 0; slot < p->index_count; slot++) {
            const size_t vertex = p->indices[slot];
            g_assert_true(vertex < p->vertex_count && isfinite(p->positions[3 * vertex + 2]));
            g_assert_true(!p->colors || isfinite(p->colors[4 * vertex + 3]));
            g_assert_true(!skin || !p->joints || p->joints[4 * vertex] < (float)skin->joint_count);
        }
        document_pixels pixels;
        const document_image *image = p->material->base_color_texture.image;
        if (image && document_decode_image(image, &pixels, NULL)) {
            g_free(pixels.rgba);
        }
    }
}

static void use(document *doc) {
    g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
    document_preview(doc, DOCUMENT_EVERY_ANIMATION, 0.5);
    const document_ids shown = document_shown_nodes(doc);
    for (int i = 0; i < shown.count; i++) {
        const document_node *node = document_get_node(doc, shown.ids[i]);
        document_world(doc, shown.ids[i]);
        if (node->mesh && g_hash_table_add(used, g_ptr_array_index(doc->meshes, node->mesh->id))) {
            use_mesh(node->mesh, document_get_skin(doc, node->skin));
        }
    }
}

static GBytes *compose_bytes(const document *doc, const destination *to, GError **error) {
    g_autoptr(GPtrArray) pieces = compose_file(doc, to, error);
    GByteArray *whole = g_byte_array_new();
    for (guint i = 0; pieces && i < pieces->len; i++) {
        const byte_span piece = span_of_bytes(pieces->pdata[i]);
        g_byte_array_append(whole, piece.data, (guint)piece.size);
    }
    return g_byte_array_free_to_bytes(whole);
}

static void check_that_it_reopens(const document *doc, bool as_glb) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) saved = compose_bytes(doc, &(destination){.as_glb = as_glb}, &error);
    g_assert_no_error(error);
    g_autoptr(document) reopened = open_small(saved, DOCUMENT_MAX_DECODED_BYTES, &error);
    g_assert_no_error(error);
    g_assert_nonnull(reopened);
}

bool exercise_document(const uint8_t *data, size_t size) {
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(document) doc = open_small(bytes, MAX_DECODED_BYTES, &error);
    if (!doc) {
        g_assert_true(g_str_has_prefix(error->message, "fuzz.gltf: "));
        return false;
    }
    random_source source = {g_bytes_hash(bytes)};
    if (random_chance(&source, 0.3)) {
        document_import(doc, open_small(bytes, MAX_DECODED_BYTES, NULL), DOCUMENT_NONE, NULL);
    }
    edit_at_random(doc, &source, EDITS, NULL);
    use(doc);
    check_that_it_reopens(doc, random_chance(&source, 0.5));
    while (document_undo_steps(doc) > 0) {
        document_undo(doc);
    }
    g_autoptr(GBytes) undone =
        compose_bytes(doc, &(destination){.as_glb = doc->saves_as_glb}, NULL);
    g_assert_true(g_bytes_equal(undone, bytes));
    return true;
}

/* The fuzzer must not choose files to read, so it is linked to find none. */
char *find_no_file(const char *path, char *resolved) __asm__("__wrap_realpath");

char *find_no_file(const char *path G_GNUC_UNUSED, char *resolved G_GNUC_UNUSED) {
    return NULL;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    exercise_document(data, size);
    return 0;
}
