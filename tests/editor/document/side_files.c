#include "editor/document/support/fixture.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define PICTURE "\x89PNG\r\n\x1a\n and so on"

/* a/scene.gltf draws one point, at (1, 2, 3), from its second buffer. */
static document *open_with_side_files(const char *buffer_uri, const char *buffer_path) {
    write_bytes(buffer_path, (const float[]){1, 2, 3}, 3 * sizeof(float));
    write_json("a/odd.bin", "12345");
    write_json("a/maps/my picture.png", PICTURE);
    write_json("a/scene.gltf",
               format("{" ASSET ",'nodes':[{'mesh':0}],"
                      "'meshes':[{'primitives':[{'attributes':{'POSITION':0},'mode':0}]}],"
                      "'accessors':[{'bufferView':0,'componentType':5126,'count':1,'type':'VEC3'}],"
                      "'bufferViews':[{'buffer':1,'byteLength':12}],"
                      "'buffers':[{'byteLength':5,'uri':'odd.bin'},{'byteLength':12,'uri':'%s'}],"
                      "'images':[{'uri':'maps\\\\my picture.png'}]}",
                      buffer_uri));
    assert_int_equal(mkdir("b", 0755), 0);
    return open_file("a/scene.gltf");
}

static void assert_complete(const char *path) {
    g_autoptr(document) doc = open_file(path);
    assert_int_equal(document_warning_count(doc), 0);
    assert_vec3_near(document_get_node(doc, 0)->mesh->bounds.max, helve_v3(1, 2, 3), 0);
}

static bool holds(const char *path, const char *text) {
    g_autoptr(GBytes) bytes = read_bytes(path);
    const char *data = g_bytes_get_data(bytes, NULL);
    for (size_t i = 0; i + strlen(text) <= g_bytes_get_size(bytes); i++) {
        if (memcmp(data + i, text, strlen(text)) == 0) {
            return true;
        }
    }
    return false;
}

TEST(saving_into_another_folder_copies_side_files_and_outlives_the_first_folder) {
    g_autoptr(document) doc = open_with_side_files("point.bin", "a/point.bin");
    save_as(doc, "b/scene.gltf");
    assert_int_equal(rename("a", "moved"), 0);
    save_as(doc, NULL);
    assert_same_file("b/scene.gltf", "moved/scene.gltf");
    assert_complete("b/scene.gltf");
}

TEST(a_different_file_of_the_same_name_is_left_alone) {
    g_autoptr(document) doc = open_with_side_files("point.bin", "a/point.bin");
    write_json("b/point.bin", "theirs");
    save_as(doc, "b/scene.gltf");
    assert_string_equal(read_text("b/point.bin"), "theirs");
    assert_contains(read_text("b/scene.gltf"), "'../a/point.bin'");
    assert_complete("b/scene.gltf");
}

TEST(an_outside_file_is_referred_to_and_never_copied) {
    g_autoptr(document) doc = open_with_side_files("../my point.bin", "my point.bin");
    assert_int_equal(mkdir("b/c", 0755), 0);
    save_as(doc, "b/c/scene.gltf");
    assert_contains(read_text("b/c/scene.gltf"), "'../../my%20point.bin'");
    assert_complete("b/c/scene.gltf");
}

TEST(a_glb_embeds_side_files_and_converts_back) {
    g_autoptr(document) doc = open_with_side_files("point.bin", "a/point.bin");
    save_as(doc, "b/scene.GLB");
    assert_int_equal(rename("a", "moved"), 0);
    save_as(doc, NULL);
    assert_true(holds("b/scene.GLB", PICTURE) && !holds("b/scene.GLB", "uri"));
    assert_complete("b/scene.GLB");
    g_autoptr(document) binary = open_file("b/scene.GLB");
    save_as(binary, "back.gltf");
    assert_int_equal(read_text("back.gltf")[0], '{');
    assert_complete("back.gltf");
}

TEST(an_outside_file_is_embedded_only_when_allowed_even_behind_a_link) {
    assert_int_equal(mkdir("a", 0755) | symlink("../private.bin", "a/point.bin"), 0);
    write_bytes("private.bin", (const float[]){1, 2, 3}, 3 * sizeof(float));
    g_autoptr(document) doc = open_with_side_files("point.bin", "unused.bin");
    g_auto(GStrv) none = document_outside_files(doc, "b/scene.gltf");
    assert_null(none[0]);
    g_auto(GStrv) asked = document_outside_files(doc, "b/scene.glb");
    assert_true(g_strv_length(asked) == 1 && g_str_has_suffix(asked[0], "/private.bin"));

    save_as(doc, "b/scene.glb");
    assert_true(holds("b/scene.glb", "../private.bin"));
    assert_complete("b/scene.glb");
    g_auto(GStrv) asked_again = document_outside_files(doc, NULL);
    assert_null(asked_again[0]);

    assert_true(document_save(doc, "b/whole.glb",
                              &(document_save_options){.embed_outside_files = true}, NULL));
    save_as(doc, NULL);
    assert_int_equal(remove("private.bin"), 0);
    assert_complete("b/whole.glb");
}

TEST(a_scene_opened_through_a_link_finds_the_side_files_of_its_target) {
    document_free(open_with_side_files("point.bin", "a/point.bin"));
    const char *original = read_text("a/scene.gltf");
    assert_int_equal(symlink("../a/scene.gltf", "b/link.gltf"), 0);
    g_autoptr(document) doc = open_file("b/link.gltf");
    save_as(doc, NULL);
    assert_string_equal(read_text("a/scene.gltf"), original);
    assert_false(g_file_test("b/point.bin", G_FILE_TEST_EXISTS));
}

TEST(an_import_brings_its_side_files_along) {
    g_autoptr(document) doc = document_new();
    document_import(doc, open_with_side_files("point.bin", "a/point.bin"), DOCUMENT_NONE, NULL);
    assert_int_equal(rename("a", "moved"), 0);
    save_as(doc, "b/scene.gltf");
    assert_complete("b/scene.gltf");
    save_as(doc, "b/scene.glb");
    assert_complete("b/scene.glb");
}

#define WITH_SIDE_BUFFER "{" ASSET ",'nodes':[{}],'buffers':[{'byteLength':4,'uri':'a.bin'}]}"

static document *open_with_side_buffer(void) {
    write_json("a.bin", "ours");
    document *doc = open_json(WITH_SIDE_BUFFER);
    document_rename(doc, 0, "edited");
    return doc;
}

TEST(after_another_export_the_edits_are_saved_with_the_data_that_they_were_made_on) {
    g_autoptr(document) doc = open_with_side_buffer();
    write_json("a.bin", "their data");
    write_json("scene.gltf", replaced(WITH_SIDE_BUFFER, ":4", ":10"));
    for (int i = 0; i < 2; i++) {
        assert_true(
            document_save(doc, NULL, &(document_save_options){.overwrite_changes = true}, NULL));
        assert_contains(read_text("scene.gltf"), data_uri("ours", 4));
    }
    assert_string_equal(read_text("a.bin"), "their data");
    write_json("elsewhere/scene.gltf", "");
    save_as(doc, "elsewhere/scene.gltf");
    assert_contains(read_text("elsewhere/scene.gltf"), "'a.bin'");
    assert_string_equal(read_text("elsewhere/a.bin"), "ours");
}

TEST(a_side_file_that_alone_was_updated_stays_in_use_and_a_deleted_one_comes_back) {
    g_autoptr(document) doc = open_with_side_buffer();
    write_json("a.bin", "anew");
    assert_contains(saved_text(doc), "'a.bin'");
    assert_string_equal(read_text("a.bin"), "anew");
    assert_int_equal(unlink("a.bin"), 0);
    assert_contains(saved_text(doc), "'a.bin'");
    assert_string_equal(read_text("a.bin"), "ours");
}

TEST(a_scene_is_not_saved_over_its_own_side_file) {
    g_autoptr(document) doc = open_with_side_buffer();
    assert_false(document_save(doc, "./a.bin", NULL, NULL));
    assert_string_equal(read_text("a.bin"), "ours");
}

TEST(a_line_end_after_the_json_of_a_glb_outlasts_an_edit) {
    static const char file[] = "glTF\2\0\0\0\x40\0\0\0\x2c\0\0\0JSON{\"asset\":{\"version\":\"2."
                               "0\"},\"nodes\":[{}]}\r\n  ";
    write_bytes("scene.glb", file, sizeof file - 1);
    g_autoptr(document) doc = open_file("scene.glb");
    document_rename(doc, 0, "a");
    document_free(saved_and_reopened(doc, "scene.glb"));
    assert_contains(read_text("scene.glb") + 20, "'a'}]}\r\n");
}

TEST(a_save_that_is_refused_copies_no_side_file) {
    g_autoptr(document) doc = open_with_side_files("point.bin", "a/point.bin");
    assert_int_equal(mkdir("b/folder", 0755), 0);
    assert_false(document_save(doc, "b/folder", NULL, NULL));
    assert_false(g_file_test("b/point.bin", G_FILE_TEST_EXISTS));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FILE_TEST(saving_into_another_folder_copies_side_files_and_outlives_the_first_folder),
        FILE_TEST(a_different_file_of_the_same_name_is_left_alone),
        FILE_TEST(an_outside_file_is_referred_to_and_never_copied),
        FILE_TEST(a_glb_embeds_side_files_and_converts_back),
        FILE_TEST(an_outside_file_is_embedded_only_when_allowed_even_behind_a_link),
        FILE_TEST(a_scene_opened_through_a_link_finds_the_side_files_of_its_target),
        FILE_TEST(an_import_brings_its_side_files_along),
        FILE_TEST(after_another_export_the_edits_are_saved_with_the_data_that_they_were_made_on),
        FILE_TEST(a_side_file_that_alone_was_updated_stays_in_use_and_a_deleted_one_comes_back),
        FILE_TEST(a_scene_is_not_saved_over_its_own_side_file),
        FILE_TEST(a_line_end_after_the_json_of_a_glb_outlasts_an_edit),
        FILE_TEST(a_save_that_is_refused_copies_no_side_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
