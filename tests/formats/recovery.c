/* The samples were written from the table in docs/files.md. */
#include "document/model.h"
#include "editor/document/support/fixture.h"

/* The samples say that the file on disk held "123456789", whose CRC-32 is the usual check value. */
#define CHECK_SIZE 9
#define CHECK_CRC 0xCBF43926U

static document *recover(const char *sample) {
    g_autoptr(GError) error = NULL;
    document *doc = document_open_recovery(format(SAMPLES_PATH "/%s", sample), NULL, &error);
    if (!doc) {
        fail_msg("%s", error->message);
    }
    assert_true(document_is_modified(doc));
    return doc;
}

static void assert_holds_the_crate(document *doc) {
    assert_contains(saved_text(doc), quoted("'nodes':[{'name':'crate','translation':[1,2.5,-3]}]"));
}

TEST(version_1_gives_back_the_scene_its_path_and_what_was_on_disk) {
    static const char *const samples[][2] = {{"gltf-1.recovery", "/scenes/caf\xC3\xA9 bar.gltf"},
                                             {"glb-1.recovery", "/scenes/level.glb"}};
    for (size_t i = 0; i < G_N_ELEMENTS(samples); i++) {
        g_autoptr(document) doc = recover(samples[i][0]);
        assert_string_equal(document_file_path(doc), samples[i][1]);
        assert_int_equal(doc->on_disk.size, CHECK_SIZE);
        assert_int_equal(doc->on_disk.checksum, CHECK_CRC);
        assert_holds_the_crate(doc);
    }
}

TEST(version_1_gives_back_a_scene_that_was_never_saved) {
    g_autoptr(document) doc = recover("untitled-1.recovery");
    assert_null(document_file_path(doc));
    assert_holds_the_crate(doc);
}

TEST(the_header_is_written_as_the_samples_have_it) {
    g_autoptr(document) doc = recover("gltf-1.recovery");
    assert_true(document_write_recovery(doc, "again", NULL));
    assert_same_file("again", SAMPLES_PATH "/gltf-1.recovery");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FILE_TEST(version_1_gives_back_the_scene_its_path_and_what_was_on_disk),
        FILE_TEST(version_1_gives_back_a_scene_that_was_never_saved),
        FILE_TEST(the_header_is_written_as_the_samples_have_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
