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
        {"bug.glb", "version 1\nselect a\n", OUTPUT_RECORDING},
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

int main(void) {
    const struct CMUnitTest tests[] = {
        FILE_TEST(an_output_replaces_only_an_empty_file_or_one_of_its_own_kind),
        FILE_TEST(a_picture_does_not_replace_a_texture_of_the_scene),
        FILE_TEST(of_two_saves_of_one_file_at_once_one_is_told),
        FILE_TEST(saving_into_the_renamed_folder_keeps_the_uris_that_work_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
