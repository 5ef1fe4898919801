/* What saving does to the text of a file. */
#include "document/model.h"
#include "editor/document/support/fixture.h"
#include "support/comma.h"
#include "support/random.h"

#include <string.h>

TEST(only_the_edited_number_changes) {
    const char *text =
        "\xef\xbb\xbf{" ASSET ",\r\n'nodes' : [ {'extras':{'id':18446744073709551615,"
        "'s':'\\u00e9\\/'},\t'translation':[ 0.0 ,-0.0,  1.50E+0],"
        "'rotation':[0,0.707,0,0.707]} ] }\r\n\r\n";
    g_autoptr(document) doc = open_json(text);
    move_to(doc, 0, helve_v3(0.1, 0, 1.5));
    assert_string_equal(saved_text(doc), replaced(text, " 0.0 ", " 0.1 "));
    document_undo(doc);
    assert_string_equal(saved_text(doc), quoted(text));
}

TEST(a_new_member_is_laid_out_like_its_surroundings) {
    static const char *const styles[][2] = {
        {"{" ASSET ",'nodes':[{'name':'a'%s}]}", ",'translation':[1,2,3]"},
        {"{'asset': {'version': '2.0'}, 'nodes': [{'name': 'a'%s}]}", ", 'translation': [1, 2, 3]"},
        {"{" ASSET ",'nodes':[{%s}]}", "'translation':[1,2,3]"},
        {"{\r\n\t" ASSET ",\r\n\t'nodes':[\r\n\t\t{\r\n\t\t\t'scale':[\r\n\t\t\t\t1,\r\n\t\t\t\t1,"
         "\r\n\t\t\t\t1\r\n\t\t\t]%s\r\n\t\t}\r\n\t]\r\n}",
         ",\r\n\t\t\t'translation':[\r\n\t\t\t\t1,\r\n\t\t\t\t2,\r\n\t\t\t\t3\r\n\t\t\t]"},
        {"{\n  " ASSET ",\n  'x' : [ 1, 2 ],\n  'nodes' : [\n    {%s}\n  ]\n}",
         "\n      'translation' : [ 1, 2, 3 ]\n    "},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(styles); i++) {
        g_autoptr(document) doc = open_json(replaced(styles[i][0], "%s", ""));
        move_to(doc, 0, helve_v3(1, 2, 3));
        assert_string_equal(saved_text(doc), replaced(styles[i][0], "%s", styles[i][1]));
    }
}

TEST(numbers_are_the_shortest_that_read_back_exactly) {
    static const struct {
        double value;
        const char *text;
    } cases[] = {
        {0.1, "0.1"},   {100, "100"},       {0.1 + 0.2, "0.30000000000000004"}, {-1e-7, "-1e-7"},
        {1e23, "1e23"}, {5e-324, "5e-324"}, {1.0 / 3, "0.3333333333333333"}};
    use_comma_locale();
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        assert_string_equal(document_format_number(cases[i].value).text, cases[i].text);
    }
    random_source source = {2};
    for (int i = 0; i < 10000; i++) {
        const double value =
            ldexp(random_between(&source, -1, 1), random_below(&source, 200) - 100);
        assert_near(g_ascii_strtod(document_format_number(value).text, NULL), value, 0);
    }
    use_plain_locale();
}

TEST(a_matrix_node_stays_one_and_moving_it_keeps_its_basis) {
    g_autoptr(document) doc = open_workshop();
    move_to(doc, VICE, helve_v3(5, 0.25, 0));
    assert_string_equal(saved_text(doc),
                        replaced(workshop_text(), "5, 0, 0, 1]", "5, 0.25, 0, 1]"));
}

TEST(a_matrix_stays_decomposable) {
    g_autoptr(document) doc = open_workshop();
    const helve_vec3 second_axes[] = {{1, 1, 0}, {0, 0, 0}};
    for (size_t i = 0; i < G_N_ELEMENTS(second_axes); i++) {
        const helve_mat4 wanted = helve_mat4_from_columns(helve_axis(0), second_axes[i],
                                                          helve_axis(2), helve_v3(4, 5, 6));
        assert_true(document_set_matrix(doc, VICE, &wanted));
        g_autoptr(document) saved = saved_and_reopened(doc, "saved.gltf");
        const document_transform *local = &document_get_node(saved, VICE)->local;
        assert_true(local->is_matrix);
        assert_true((float)helve_mat4_determinant(&local->matrix) > 0);
        assert_mat4_near(helve_mat4_from_trs(&local->trs), local->matrix, 1e-12);
        assert_vec3_near(local->trs.translation, helve_v3(4, 5, 6), 0);
    }
}

TEST(turning_a_node_by_its_matrix_keeps_its_scale_and_the_signs_of_it) {
    g_autoptr(document) doc = open_json("{" ASSET ",'nodes':[{'scale':[0.1,-0.7,3]}]}");
    helve_trs turned = document_get_node(doc, 0)->local.trs;
    turned.rotation = helve_quat_from_axis_angle(helve_v3(1, 2, 3), 1);
    const helve_mat4 matrix = helve_mat4_from_trs(&turned);
    assert_true(document_set_matrix(doc, 0, &matrix));
    assert_mat4_near(document_world(doc, 0), matrix, 1e-14);
    assert_contains(saved_text(doc), "'scale':[0.1,-0.7,3]");
}

TEST(a_new_rotation_is_a_unit_one_and_numbers_beyond_floats_are_refused) {
    g_autoptr(document) doc = open_workshop();
    helve_trs trs = helve_trs_identity();
    trs.rotation = (helve_quat){0, 0, 2, 0};
    assert_true(document_set_trs(doc, CART, &trs));
    assert_contains(saved_text(doc), "'cart', 'mesh': 0, 'rotation': [0, 0, 1, 0]}");
    trs.translation.x = 1e39;
    assert_false(document_set_trs(doc, CART, &trs));
    trs.translation.x = NAN;
    assert_false(document_set_trs(doc, CART, &trs));
    assert_int_equal(document_undo_steps(doc), 1);
}

TEST(a_glb_keeps_its_binary_and_unknown_chunks) {
    static const char file[] = "glTF\2\0\0\0\x7c\0\0\0"
                               "\x50\0\0\0JSON{'asset':{'version':'2.0'},'nodes':[{}],"
                               "'buffers':[{'byteLength':3}]}           "
                               "\4\0\0\0BIN\0abc?"
                               "\4\0\0\0ACMEwxyz";
    char data[sizeof file];
    for (size_t i = 0; i < sizeof file; i++) {
        data[i] = (char)(file[i] == '\'' ? '"' : file[i]);
    }
    write_bytes("scene.glb", data, sizeof file - 1);
    g_autoptr(document) doc = open_file("scene.glb");
    move_to(doc, 0, helve_v3(1, 2, 3));
    g_autoptr(document) edited = saved_and_reopened(doc, "edited.glb");
    assert_vec3_near(document_get_node(edited, 0)->local.trs.translation, helve_v3(1, 2, 3), 0);
    g_autoptr(GBytes) bytes = read_bytes("edited.glb");
    const size_t tail = 24;
    assert_int_equal(g_bytes_get_size(bytes) % 4, 0);
    assert_memory_equal(read_text("edited.glb") + g_bytes_get_size(bytes) - tail,
                        file + sizeof file - 1 - tail, tail);
    document_undo(doc);
    save_as(doc, "undone.glb");
    assert_same_file("undone.glb", "scene.glb");
}

/* The oracle shows that the prediction is the validator's own verdict. */
TEST(a_large_matrix_passes_the_validator_after_an_exact_quarter_turn) {
    g_autoptr(document) doc = open_workshop();
    for (int size = 600; size < 1e8; size *= 7) {
        for (int turn = 0; turn < 6; turn++) {
            const helve_vec3 x = helve_mul(helve_axis(turn % 3), -size);
            const helve_vec3 y = helve_mul(helve_axis((turn + 1 + turn / 3) % 3), size);
            const helve_vec3 z = helve_mul(helve_cross(x, y), 1.5 / size);
            const helve_mat4 wanted = helve_mat4_from_columns(x, y, z, helve_v3(0, 0, 0));
            assert_true(document_set_matrix(doc, VICE, &wanted));
            const helve_mat4 *got = &document_get_node(doc, VICE)->local.matrix;
            assert_true(validator_accepts(got));
            assert_mat4_near(*got, wanted, size * 2e-6);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FILE_TEST(only_the_edited_number_changes),
        FILE_TEST(a_new_member_is_laid_out_like_its_surroundings),
        FILE_TEST(numbers_are_the_shortest_that_read_back_exactly),
        FILE_TEST(a_matrix_node_stays_one_and_moving_it_keeps_its_basis),
        FILE_TEST(a_matrix_stays_decomposable),
        FILE_TEST(turning_a_node_by_its_matrix_keeps_its_scale_and_the_signs_of_it),
        FILE_TEST(a_new_rotation_is_a_unit_one_and_numbers_beyond_floats_are_refused),
        FILE_TEST(a_glb_keeps_its_binary_and_unknown_chunks),
        FILE_TEST(a_large_matrix_passes_the_validator_after_an_exact_quarter_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
