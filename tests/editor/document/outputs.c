/* What is written replaces only its own kind, and only what the editor has seen. */
#include "editor/document/support/fixture.h"

#include <stdio.h>

TEST(an_output_replaces_only_an_empty_file_or_one_of_its_own_kind) {
    static const struct {
        const char *name, *content;
        int kind; /* or -1 for none, and -2 for any */
    } files[] = {
        {"empty.gltf", "", -2},
        {"scene.png", "\xef\xbb\xbf {" ASSET "}", OUTPUT_SCENE},
        {"broken.GLTF", "{'asset':", OUTPUT_SCENE},
        {"avatar.vrm", "glTF", OUTPUT_SCENE},
        {"picture.gltf", "\x89PNG\r\n", OUTPUT_PICTURE},
        {"bug.glb", "version 2\n# Recorded by helve-edit\nselect a\n", OUTPUT_RECORDING},
        {"pipeline.txt", "version 2\n# Mine\nselect a\n", -1},
        {"tileset.json", "{'asset':{'version':'1.1'},'root':{}}", -1},
        {"package.json", "{'name':'mine'}", -1},
        {"notes.txt", "version 2.5 is out\n", -1},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        write_json(files[i].name, files[i].content);
        for (output_kind kind = OUTPUT_SCENE; kind <= OUTPUT_RECORDING; kind++) {
            assert_int_equal(document_check_output(NULL, files[i].name, kind, NULL),
                             files[i].kind == -2 || files[i].kind == (int)kind);
        }
    }
    g_autoptr(document) doc = open_workshop();
    g_autoptr(GError) error = NULL;
    assert_false(document_save(doc, "notes.txt", &(document_save_options){true, true}, &error));
    assert_string_equal(error->message, "notes.txt is not replaced, since it is not a glTF scene.");
    assert_string_equal(read_text("notes.txt"), "version 2.5 is out\n");
}

TEST(a_picture_does_not_replace_a_texture_of_the_scene) {
    write_json("wood.png", "\x89PNG of wood");
    g_autoptr(document) doc = open_json("{" ASSET ",'images':[{'uri':'wood.png'}]}");
    g_autoptr(GBytes) png = g_bytes_new_static("\x89PNG", 4);
    assert_false(document_write_picture(doc, "./wood.png", png, NULL));
    assert_string_equal(read_text("wood.png"), "\x89PNG of wood");
}

static void *run_write(void *write) {
    document_run_write(write);
    return NULL;
}

TEST(of_two_saves_of_one_file_at_once_one_is_told) {
    for (int round = 0; round < 20; round++) {
        const char *path = round % 2 ? "scene.gltf" : format("new-%d.gltf", round);
        document *docs[] = {open_workshop(), open_file("scene.gltf")};
        document_write *writes[2];
        GThread *threads[2];
        for (int i = 0; i < 2; i++) {
            document_rename(docs[i], CART, i == 0 ? "first" : "second");
            writes[i] = document_begin_save(docs[i], path, NULL, NULL);
        }
        for (int i = 0; i < 2; i++) {
            threads[i] = g_thread_new("saving", run_write, writes[i]);
        }
        int saved = 0;
        for (int i = 0; i < 2; i++) {
            g_thread_join(threads[i]);
            g_autoptr(GError) error = NULL;
            if (document_end_write(docs[i], writes[i], &error)) {
                saved++;
                assert_contains(read_text(path), document_get_node(docs[i], CART)->name);
            } else {
                assert_int_equal(error->code, DOCUMENT_ERROR_CHANGED_ON_DISK);
            }
            document_free(docs[i]);
        }
        assert_int_equal(saved, 1);
    }
}

TEST(saving_into_the_renamed_folder_keeps_the_uris_that_work_there) {
    const char *text = "{" ASSET ",'images':[{'uri':'maps/wood.png'},{'uri':'../shared.png'}],"
                       "'buffers':[{'byteLength':4,'uri':'data.bin'}]}";
    write_json("old/level/maps/wood.png", "\x89PNG\r\n\x1a\n of wood");
    write_json("old/shared.png", "\x89PNG\r\n\x1a\n of stone");
    write_json("old/level/data.bin", "1234");
    write_json("old/level/scene.gltf", text);
    g_autoptr(document) doc = open_file("old/level/scene.gltf");
    assert_int_equal(rename("old", "new"), 0);
    save_as(doc, "new/level/scene.gltf");
    assert_string_equal(read_text("new/level/scene.gltf"), quoted(text));
    g_autoptr(document) elsewhere = saved_and_reopened(doc, "whole.glb");
    assert_int_equal(document_warning_count(elsewhere), 0);
}

static document *open_textured(const char *folder) {
    write_json(format("%s/wood.png", folder), "\x89PNG\r\n\x1a\n of wood");
    write_json(format("%s/data.bin", folder), "1234");
    write_json(format("%s/scene.gltf", folder),
               "{" ASSET ",'nodes':[{}],'images':[{'uri':'wood.png'}],"
               "'buffers':[{'byteLength':4,'uri':'data.bin'}]}");
    return open_file(format("%s/scene.gltf", folder));
}

TEST(side_files_are_still_found_for_another_folder_once_their_own_is_renamed) {
    g_autoptr(document) doc = open_textured("old");
    assert_int_equal(rename("old", "new"), 0);
    assert_true(document_write_recovery(doc, "edits.recovery", NULL));
    g_autoptr(document) recovered = document_open_recovery("edits.recovery", NULL, NULL);
    assert_non_null(recovered);
    assert_contains(document_file_path(recovered), "/new/scene.gltf");

    write_json("other/empty", "");
    save_as(doc, "other/scene.gltf");
    assert_same_file("other/wood.png", "new/wood.png");
    assert_same_file("other/data.bin", "new/data.bin");
    assert_same_file("other/scene.gltf", "new/scene.gltf");
}

static const char *last_warning(const document *doc) {
    return document_warning(doc, document_warning_count(doc) - 1);
}

TEST(a_save_tells_of_a_side_file_that_is_gone_or_no_longer_fits) {
    g_autoptr(document) doc = open_textured("level");
    write_json("level/data.bin", "12");
    save_as(doc, NULL);
    assert_contains(last_warning(doc), "data.bin is gone or no longer fits");
    assert_int_equal(remove("level/wood.png"), 0);
    save_as(doc, "scene.gltf");
    assert_contains(last_warning(doc), "wood.png is gone");
}

TEST(an_imports_missing_texture_does_not_become_the_levels_own) {
    g_autoptr(document) doc = open_textured("level");
    write_json("props/chair.gltf",
               "{" ASSET ",'nodes':[{'mesh':0}],'meshes':[{'primitives':[{'attributes':{},"
               "'material':0}]}],'materials':[{'emissiveTexture':{'index':0}}],"
               "'textures':[{'source':0}],'images':[{'uri':'wood.png'}]}");
    assert_int_not_equal(document_import(doc, open_file("props/chair.gltf"), DOCUMENT_NONE, NULL),
                         DOCUMENT_NONE);
    save_as(doc, NULL);
    assert_contains(read_text("level/scene.gltf"),
                    "[{'uri':'wood.png'},{'uri':'../props/wood.png'}]");
}

TEST(a_change_to_a_file_is_noticed_after_saving_elsewhere_or_renaming_its_folder) {
    g_autoptr(document) doc = open_textured("old");
    save_as(doc, "old/backup.gltf");
    save_as(doc, "old/scene.gltf");
    save_as(doc, "old/backup.gltf");
    write_json("old/scene.gltf", "{" ASSET ",'extras':'theirs'}");
    assert_int_equal(rename("old", "new"), 0);
    g_autoptr(GError) error = NULL;
    assert_false(document_save(doc, "new/scene.gltf", NULL, &error));
    assert_int_equal(error->code, DOCUMENT_ERROR_CHANGED_ON_DISK);
    assert_contains(read_text("new/scene.gltf"), "theirs");
    assert_true(document_save(doc, "new/scene.gltf", &(document_save_options){true, false}, NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FILE_TEST(an_output_replaces_only_an_empty_file_or_one_of_its_own_kind),
        FILE_TEST(a_picture_does_not_replace_a_texture_of_the_scene),
        FILE_TEST(of_two_saves_of_one_file_at_once_one_is_told),
        FILE_TEST(saving_into_the_renamed_folder_keeps_the_uris_that_work_there),
        FILE_TEST(side_files_are_still_found_for_another_folder_once_their_own_is_renamed),
        FILE_TEST(a_save_tells_of_a_side_file_that_is_gone_or_no_longer_fits),
        FILE_TEST(an_imports_missing_texture_does_not_become_the_levels_own),
        FILE_TEST(a_change_to_a_file_is_noticed_after_saving_elsewhere_or_renaming_its_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
