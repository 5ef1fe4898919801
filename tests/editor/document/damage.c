/* The fuzz target on seeded damage, so that it runs wherever the tests do. */
#include "editor/document/fuzz/target.h"
#include "editor/document/support/edits.h"
#include "editor/document/support/fixture.h"

#define ROUNDS 1500

static void damage(const char *path) {
    g_autoptr(GBytes) original = read_bytes(path);
    const size_t size = g_bytes_get_size(original);
    random_source source = {size};
    int opened = 0;
    for (int round = 0; round < ROUNDS; round++) {
        uint8_t *data = g_memdup2(g_bytes_get_data(original, NULL), size);
        /* Changed digits keep the JSON valid, and so reach further. */
        const bool digits_only = round % 4 != 0;
        for (int left = 2; left > 0;) {
            uint8_t *byte = &data[random_below(&source, (int)size)];
            if (!digits_only || g_ascii_isdigit(*byte)) {
                *byte = (uint8_t)(digits_only ? '0' + random_below(&source, 10)
                                              : random_below(&source, 256));
                left--;
            }
        }
        opened += exercise_document(data, size);
        g_free(data);
    }
    assert_in_range(opened, ROUNDS / 20, ROUNDS - ROUNDS / 20);
}

TEST(a_damaged_gltf_is_refused_or_works_in_full) {
    damage(WORKSHOP_PATH);
}

TEST(a_damaged_glb_is_refused_or_works_in_full) {
    g_autoptr(document) doc = open_workshop();
    save_as(doc, "scene.glb");
    damage("scene.glb");
}

TEST(a_file_that_is_cut_off_anywhere_is_refused) {
    g_autoptr(document) doc = open_workshop();
    save_as(doc, "scene.glb");
    const char *const paths[] = {"scene.gltf", "scene.glb"};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        g_autoptr(GBytes) whole = read_bytes(paths[i]);
        for (size_t size = 0; size + 1 < g_bytes_get_size(whole); size += 1 + size / 64) {
            assert_false(exercise_document(g_bytes_get_data(whole, NULL), size));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FILE_TEST(a_damaged_gltf_is_refused_or_works_in_full),
        FILE_TEST(a_damaged_glb_is_refused_or_works_in_full),
        FILE_TEST(a_file_that_is_cut_off_anywhere_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
