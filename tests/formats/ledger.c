/* The sample was written from docs/files.md, and its checksum computed with Python's zlib. */
#include "editor/document/support/fixture.h"

TEST(version_1_says_which_entries_go_once_nothing_uses_them) {
    g_autoptr(document) doc = open_file(SAMPLES_PATH "/ledger-1.gltf");
    assert_true(document_delete(doc, (document_ids){(int[]){1}, 1}, NULL));
    const char *text = saved_text(doc);
    assert_contains(text, "theirs");
    assert_contains(text, "SCALAR");
    static const char *const gone[] = {"ours", "VEC3", "KHR_lights_punctual", "helve-edit"};
    for (size_t i = 0; i < G_N_ELEMENTS(gone); i++) {
        assert_int_equal(count_of(text, gone[i]), 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FILE_TEST(version_1_says_which_entries_go_once_nothing_uses_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
