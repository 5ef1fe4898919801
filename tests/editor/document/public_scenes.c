#include "editor/document/support/edits.h"
#include "editor/document/support/fixture.h"

#include <stdio.h>

#define EDITS 40

TEST(every_scene_saves_identically_with_no_edit_and_with_all_edits_undone) {
    g_autoptr(GPtrArray) scenes = find_scenes(PUBLIC_SCENES);
    assert_true(scenes->len > 0);
    for (guint i = 0; i < scenes->len; i++) {
        const char *original = g_ptr_array_index(scenes, i);
        const char *saved =
            format("%u/%s", i, g_str_has_suffix(original, ".glb") ? "a.glb" : "a.gltf");
        write_json(saved, "");
        g_autoptr(document) doc = open_file(original);
        save_as(doc, saved);
        assert_same_file(saved, original);

        random_source source = {i};
        edit_at_random(doc, &source, EDITS, WORKSHOP_PATH);
        assert_true(document_is_modified(doc));
        document_free(saved_and_reopened(doc, saved));
        while (document_undo_steps(doc) > 0) {
            assert_true(document_undo(doc));
        }
        save_as(doc, saved);
        assert_same_file(saved, original);
    }
}

TEST(every_base_colour_image_decodes) {
    g_autoptr(GPtrArray) scenes = find_scenes(PUBLIC_SCENES);
    int decoded = 0;
    for (guint i = 0; i < scenes->len; i++) {
        g_autoptr(document) doc = open_file(g_ptr_array_index(scenes, i));
        bool *seen = g_new0(bool, (size_t)document_image_count(doc) + 1);
        for (int node = 0; node < document_node_count(doc); node++) {
            const document_mesh *mesh = document_get_node(doc, node)->mesh;
            for (int part = 0; mesh && part < mesh->primitive_count; part++) {
                const document_image *image =
                    mesh->primitives[part].material->base_color_texture.image;
                if (image && !seen[image->id]) {
                    document_pixels pixels;
                    assert_true(document_decode_image(image, &pixels, NULL));
                    g_free(pixels.rgba);
                    seen[image->id] = true;
                    decoded++;
                }
            }
        }
        g_free(seen);
    }
    assert_true(decoded > 0);
}

TEST(truck_town_is_imported_with_all_its_bodies_colliders_and_shapes) {
    const char *path = PUBLIC_SCENES "/TruckTown/town_model.gltf";
    g_autoptr(document) doc = document_new();
    document_import(doc, open_file(path), DOCUMENT_NONE, NULL);
    assert_int_equal(document_warning_count(doc), 0);
    const char *saved = saved_text(doc);
    static const char *const parts[] = {"'OMI_physics_body'", "'motion'", "'collider'", "'shape'",
                                        "'trimesh'",          "'mesh'"};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        assert_true(count_of(saved, parts[i]) > 0);
        assert_int_equal(count_of(saved, parts[i]), count_of(read_text(path), parts[i]));
    }
}

int main(void) {
    if (!g_file_test(PUBLIC_SCENES, G_FILE_TEST_IS_DIR)) {
        puts("SKIPPED: there is no folder " PUBLIC_SCENES);
        return EXIT_SKIPPED;
    }
    const struct CMUnitTest tests[] = {
        FILE_TEST(every_scene_saves_identically_with_no_edit_and_with_all_edits_undone),
        FILE_TEST(every_base_colour_image_decodes),
        FILE_TEST(truck_town_is_imported_with_all_its_bodies_colliders_and_shapes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
