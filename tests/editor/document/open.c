#include "editor/document/support/fixture.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define BROKEN DOCUMENT_ERROR_BROKEN
#define LIMIT DOCUMENT_ERROR_LIMIT

TEST(broken_json_is_refused_with_its_place) {
    static const char *const faults[][2] = {
        {"[1 2]", "column 8: expected a comma or ]"},
        {"[1,]", "column 8: expected a JSON value"},
        {"[,1]", "column 6: expected a JSON value"},
        {"{'a':1,}", "column 12: expected a key"},
        {"{'a' 1}", "column 10: expected a colon"},
        {"{'a':1 'b':2}", "column 12: expected a comma or }"},
        {"{a:1}", "column 6: expected a key"},
        {"[1}", "column 7: expected a comma or ]"},
        {"01", "column 5: expected a JSON value"},
        {"1.", "column 5: expected a JSON value"},
        {".5", "column 5: expected a JSON value"},
        {"+1", "column 5: expected a JSON value"},
        {"1e", "column 5: expected a JSON value"},
        {"NaN", "column 5: expected a JSON value"},
        {"-Infinity", "column 5: expected a JSON value"},
        {"truer", "column 5: expected a JSON value"},
        {"'\xc3\xa9\t'", "column 7: a string has a line break or control character"},
        {"'c:\\dir'", "column 5: a string is not closed, or has a backslash"},
        {"'\\u12'", "column 5: a string is not closed, or has a backslash"},
        {"1} x", "column 8: there is text after the end"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        assert_refused(format("{" ASSET ",\n'x':%s}", faults[i][0]), BROKEN,
                       format("line 2, %s", faults[i][1]));
    }
}

TEST(what_is_not_gltf_says_so) {
    assert_refused("", BROKEN, "the file is empty");
    assert_refused("<html>", BROKEN, "this is not glTF");
    assert_refused("\xff\xfe{", BROKEN, "UTF-16");
    assert_refused("{'asset':{", BROKEN, "ends too early");
    assert_refused("{}", BROKEN, "the file has no 'asset'");
    assert_refused("{'asset':{'version':'1.0'}}", BROKEN, "asset.version is not 2");
    assert_refused("{'asset':{'version':'2.1','minVersion':'2.1'}}", BROKEN, "asset.minVersion");
    assert_refused("glTF\x01\x01\x01\x01 and so on", BROKEN, "not version 2");
}

TEST(a_broken_value_is_named_by_its_line_and_path) {
    static const char *const faults[][3] = {
        {"'children': [1, 2]", "'children': [1, 77]",
         "line 11: nodes[0].children[1] refers to nodes[77], which does not exist"},
        {"'children': [8]", "'children': [8, 1]", "already a child of nodes[0]"},
        {"'name': 'knee'", "'children': [6]", "is its own ancestor"},
        {"'name': 'cart'", "'children': [4]", "nodes[4] is its own ancestor"},
        {"[1, 2, 3]", "[1, 2]", "nodes[0].translation should have 3 numbers, not 2"},
        {"[1, 2, 3]", "[1, '2', 3]", "nodes[0].translation[1] should be a number"},
        {"[1, 2, 3]", "[1, 2, 1e999]", "is too large a number"},
        {"'mesh': 0", "'mesh': 0.5", "refers to meshes[0.5]"},
        {"'scene': 0", "'scene': 2", "refers to scenes[2]"},
        {"'type': 'spot'", "'type': 'area'", "should be point, spot or directional"},
        {"'count': 3", "'count': 4000000000", "outside the 36 bytes of bufferViews[0]"},
        {"'count': 3", "'count': 2", "has the index 2, but only 2 vertices"},
        {"'count': 3", "'count': -3", "should be a whole number that is not negative"},
        {"'byteOffset': 0", "'byteOffset': 99999", "bufferViews[0] ends at byte 100035, outside"},
        {"'componentType': 5126", "'componentType': 5124", "is not a component type"},
        {"'sampler': 0", "'sampler': 9", "is not a sampler of this animation"},
        {"'TEXCOORD_0': 1", "'TEXCOORD_0': 0", "needs 2 components, but accessors[0] has 3"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        assert_refused(replaced(workshop_text(), faults[i][0], faults[i][1]), BROKEN, faults[i][2]);
    }
}

static const char *chain(int length) {
    GString *nodes = g_string_new(NULL);
    for (int i = 1; i < length; i++) {
        g_string_append_printf(nodes, "{'children':[%d],'translation':[1,0,0]},", i);
    }
    const char *text = format("{" ASSET ",'nodes':[%s{}]}", nodes->str);
    g_string_free(nodes, true);
    return text;
}

TEST(the_hierarchy_may_be_as_deep_as_the_limit_and_no_deeper) {
    const int depth = DOCUMENT_MAX_HIERARCHY_DEPTH;
    g_autoptr(document) doc = open_json(chain(depth));
    assert_near(document_world(doc, depth - 1).m[12], depth - 1, 0);
    assert_int_equal(document_add(doc, DOCUMENT_EMPTY, depth - 1, NULL), DOCUMENT_NONE);
    assert_refused(chain(depth + 1), LIMIT, "limit of 2048 levels of hierarchy");
}

TEST(files_beyond_the_other_limits_are_refused) {
    char *brackets = g_strnfill(1000000, '[');
    assert_refused(format("{'a':%s", brackets), LIMIT, "nested deeper than the limit of 256");
    g_free(brackets);
    const char *zeros = "'accessors':[{'componentType':5126,'type':'VEC3','count':400000000}]";
    assert_refused(
        format("{" ASSET ",%s,'meshes':[{'primitives':[{'attributes':{'POSITION':0}}]}]}", zeros),
        LIMIT, "bytes of decoded data");
    assert_refused(format("{" ASSET ",%s,'meshes':[{}],'nodes':[{'mesh':0,'extensions':"
                          "{'EXT_mesh_gpu_instancing':{'attributes':{'SCALE':0}}}}]}",
                          zeros),
                   LIMIT, "limit of 10000000 instances");

    GString *nodes = g_string_new("0");
    for (int i = 0; i < DOCUMENT_MAX_NODES; i++) {
        g_string_append(nodes, ",0");
    }
    assert_refused(format("{" ASSET ",'nodes':[%s]}", nodes->str), LIMIT, "2000000 nodes");
    g_string_free(nodes, true);

    assert_int_equal(truncate("scene.gltf", (off_t)DOCUMENT_MAX_FILE_BYTES + 1), 0);
    g_autoptr(GError) error = NULL;
    assert_null(document_open("scene.gltf", NULL, &error));
    assert_int_equal(error->code, LIMIT);
}

TEST(ordinary_variations_open_and_save_unchanged) {
    static const char *const variations[][2] = {
        {"{", "\xef\xbb\xbf \r\n{"},
        {"'mesh': 0,", "'mesh' :\t0.0e1 ,\r\n"},
        {"'translation'", "'tr\\u0061nslation'"},
        {"'name': 'bench'", "'name': 'old', 'camera': null, 'name': 'bench'"},
        {"'version': '2.0'", "'version': 2"},
        {"'nodes': [0, 3,", "'nodes': [1, 0, 2, 3,"},
        {"'scenes'", "'no scenes'"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(variations); i++) {
        const char *text = replaced(workshop_text(), variations[i][0], variations[i][1]);
        g_autoptr(document) doc = open_json(text);
        assert_int_equal(document_children(doc, DOCUMENT_NONE).ids[0], BENCH);
        assert_int_equal(document_children(doc, DOCUMENT_NONE).ids[1], CAMERA);
        const document_node *bench = document_get_node(doc, BENCH);
        assert_string_equal(bench->name, "bench");
        assert_non_null(bench->mesh);
        assert_vec3_near(bench->local.trs.translation, helve_v3(1, 2, 3), 0);
        assert_string_equal(saved_text(doc), text);
    }
}

TEST(names_are_unescaped_and_made_valid) {
    g_autoptr(document) doc = open_json(
        "{" ASSET
        ",'nodes':[{'name':'\\u00e9\\/\\n\\ud83d\\ude00'},{'name':'\xe9\\ud83d\\u0000'}]}");
    assert_string_equal(document_get_node(doc, 0)->name, "\u00e9/\n\U0001f600");
    assert_string_equal(document_get_node(doc, 1)->name, "\ufffd\ufffd\ufffd");
}

static const char *with_buffer(const char *uri) {
    return format("{" ASSET ",'buffers':[{'byteLength':4,'uri':'%s'}]}", uri);
}

TEST(a_side_file_is_found_however_its_uri_is_spelled) {
    write_json("side files/w\u00fcrfel.bin", "1234");
    write_json("100%.bin", "1234");
    static const char *const uris[] = {"side files/w\u00fcrfel.bin",
                                       "side%20files/w%C3%BCrfel.bin",
                                       "side files\\\\w\\u00fcrfel.bin",
                                       "./side files/../100%.bin",
                                       "Side Files/wu\\u0308rfel.BIN",
                                       "data:;base64,MTIzNA",
                                       "DATA:application/gltf-buffer;BASE64,MTIzNA%3D%3D",
                                       "data:application/octet-stream,12%334"};
    for (size_t i = 0; i < G_N_ELEMENTS(uris); i++) {
        document_free(open_json(with_buffer(uris[i])));
    }
}

TEST(only_regular_local_files_are_read) {
    assert_int_equal(mkfifo("pipe.bin", 0600), 0);
    write_json("short.bin", "12");
    assert_refused(with_buffer("pipe.bin"), BROKEN, "it is not a regular file");
    assert_refused(with_buffer("gone.bin"), BROKEN,
                   "'gone.bin', which cannot be read: there is no");
    assert_refused(with_buffer("short.bin"), BROKEN,
                   "should have 4 bytes, but its data has only 2");
    assert_refused(with_buffer("https://scenes.invalid/a.bin"), BROKEN, "from a network");
    assert_refused(with_buffer("a\\nb"), BROKEN, "cannot be read");
    g_autoptr(GError) error = NULL;
    assert_null(document_open("pipe.bin", NULL, &error));
    assert_string_equal(error->message, "pipe.bin cannot be opened: it is not a regular file.");
}

typedef struct watcher {
    int calls_left;
    double last;
} watcher;

static bool watch(double fraction, void *user_data) {
    watcher *w = user_data;
    assert_true(fraction >= w->last && fraction <= 1);
    w->last = fraction;
    return w->calls_left-- > 0;
}

TEST(opening_reports_progress_and_can_be_cancelled_at_each_report) {
    for (int allowed = 0;; allowed++) {
        watcher w = {allowed, 0};
        g_autoptr(GError) error = NULL;
        g_autoptr(document) doc =
            document_open(WORKSHOP_PATH, &(document_progress){watch, &w}, &error);
        if (doc) {
            assert_true(allowed > 10 && w.last == 1);
            return;
        }
        assert_int_equal(error->code, DOCUMENT_ERROR_CANCELLED);
        assert_int_equal(w.calls_left, -1);
    }
}

TEST(each_scene_shows_its_own_nodes) {
    g_autoptr(document) doc = open_workshop();
    assert_int_equal(document_shown_nodes(doc).count, WORKSHOP_NODES - 1);
    assert_false(document_is_shown(doc, PLAN));
    document_show_scene(doc, 1);
    const int expected[] = {BENCH, VICE, LAMP, PLAN};
    assert_int_equal(document_shown_nodes(doc).count, G_N_ELEMENTS(expected));
    assert_memory_equal(document_shown_nodes(doc).ids, expected, sizeof expected);
    assert_string_equal(document_scene_name(doc, 1), "top");
    assert_int_equal(document_find_node(doc, "cart"), CART);
    assert_false(document_is_modified(doc));
}

TEST(more_json_values_than_the_limit_are_refused) {
    const size_t size = 2 * (size_t)DOCUMENT_MAX_JSON_VALUES;
    char *zeros = g_strnfill(size, '0');
    for (size_t i = 1; i < size; i += 2) {
        zeros[i] = ',';
    }
    assert_refused(format("{'extras':[%s0]}", zeros), LIMIT, "limit of 50000000 keys and values");
    g_free(zeros);
}

TEST(a_glb_whose_lengths_leave_out_the_padding_opens_and_saves) {
    const char *text = quoted("{" ASSET ",'nodes':[{}],'buffers':[{'byteLength':3}]}");
    const uint32_t length = (uint32_t)strlen(text);
    const uint32_t padding = 4 - length % 4;
    assert_true(padding < 4);
    for (uint32_t uncounted = 0; uncounted <= padding + 1; uncounted++) {
        const uint32_t head[] = {2, 12 + 8 + length + padding + 8 + 4 - uncounted, length};
        g_autoptr(GString) file =
            g_string_append_len(g_string_new("glTF"), (const char *)head, sizeof head);
        g_string_append_printf(file, "JSON%s%*s", text, (int)padding, "");
        g_string_append_len(file, "\3\0\0\0BIN\0abc\0", 12);
        write_bytes("scene.glb", file->str, file->len);
        g_autoptr(document) doc = open_file("scene.glb");
        save_as(doc, "same.glb");
        assert_same_file("same.glb", "scene.glb");
        document_rename(doc, 0, "a");
        g_autoptr(document) again = saved_and_reopened(doc, "edited.glb");
        assert_contains(saved_text(again), data_uri("abc", 3));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FILE_TEST(broken_json_is_refused_with_its_place),
        FILE_TEST(what_is_not_gltf_says_so),
        FILE_TEST(a_broken_value_is_named_by_its_line_and_path),
        FILE_TEST(the_hierarchy_may_be_as_deep_as_the_limit_and_no_deeper),
        FILE_TEST(files_beyond_the_other_limits_are_refused),
        FILE_TEST(ordinary_variations_open_and_save_unchanged),
        FILE_TEST(names_are_unescaped_and_made_valid),
        FILE_TEST(a_side_file_is_found_however_its_uri_is_spelled),
        FILE_TEST(only_regular_local_files_are_read),
        FILE_TEST(opening_reports_progress_and_can_be_cancelled_at_each_report),
        FILE_TEST(each_scene_shows_its_own_nodes),
        FILE_TEST(more_json_values_than_the_limit_are_refused),
        FILE_TEST(a_glb_whose_lengths_leave_out_the_padding_opens_and_saves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
