#include "editor/support/cubes.h"
#include "script/recorder.h"
#include "script/source.h"
#include "script/words.h"

#include <glib/gstdio.h>
#include <string.h>

TEST(quotes_comments_and_escapes_split_as_documented) {
    static const char line[] = " a\t\"b # c\" \"\" d\\e \"f\\\"\\\\\\g\"h#i \"\r";
    static const char *const wanted[] = {"a", "b # c", "", "d\\e", "f\"\\\\gh", NULL};
    g_auto(GStrv) words = script_split(line, strlen(line), NULL);
    assert_true(g_strv_equal((const char *const *)words, wanted));
    assert_null(script_split("a\0b", 3, NULL));
}

TEST(any_word_reads_back_as_it_was_written) {
    static const char *const wanted[] = {"", "#", "\"", "\\", "a \\", "a\nb", "\\n ", "ü", NULL};
    g_autoptr(GString) line = g_string_new(NULL);
    for (size_t i = 0; wanted[i]; i++) {
        script_append_word(line, wanted[i]);
    }
    assert_null(strchr(line->str, '\n'));
    g_auto(GStrv) words = script_split(line->str, line->len, NULL);
    assert_true(g_strv_equal((const char *const *)words, wanted));
}

TEST(print_writes_json_with_exact_numbers) {
    g_autoptr(editor) ed = open_cubes();
    assert_string_equal(
        play(ed,
             "select target\nrename \"\\\"a\\\"\\n\"\nset translation 0.1 -2 0.30000000000000004\n"
             "print node @0\nprint state"),
        "{\"name\": \"\\\"a\\\"\\u000a\", \"translation\": [0.1, -2, 0.30000000000000004], "
        "\"rotation\": [0, 0, 0, 1], \"scale\": [1, 1, 1], \"world\": [1, 0, 0, 0, 0, 1, 0, 0, "
        "0, 0, 1, 0, 0.1, -2, 0.30000000000000004, 1]}\n"
        "{\"hovered\": null, \"dragging\": false, \"modified\": true, \"undo_steps\": 2, "
        "\"redo_steps\": 0}\n");
}

TEST(a_wrong_line_names_its_fault_and_changes_nothing) {
    static const char *const lines[][2] = {
        {"swim", "no command \"swim\""},
        {"mode", "mode translate|rotate|scale|all"},
        {"mode rotate now", "takes no arguments"},
        {"select behind nobody", "no node \"nobody\""},
        {"select @10", "no node \"@10\""},
        {"select \"target", "not closed"},
        {"down 1", "usage: down X Y"},
        {"down 1 2 fourth", "not left, middle or right"},
        {"move 1 nan", "not a finite number"},
        {"move 1,5 2", "not a finite number"},
        {"hold meta", "not ctrl, shift or alt"},
        {"key ctrl+", "no key"},
        {"type \xff", "UTF-8"},
        {"viewport 0 600", "whole numbers"},
        {"viewport 1e9 600", "whole numbers"},
        {"camera eye 0 0 0 target 0 0 0 up 0 1 0 fov 50", "eye"},
        {"camera eye 0 0 1 at 0 0 0 up 0 1 0 fov 50", "expected \"target\""},
        {"snap 1 -1 0", "negative"},
        {"snap grid yes", "neither on nor off"},
        {"print", "usage: print node NODE"},
        {"save my file.gltf", "double quotes"},
        {"scene @1", "no scene \"@1\""},
        {"select target # first\rdelete", "carriage return"},
        {"undo", "nothing to undo"},
        {"about", "needs the window"},
    };
    g_autoptr(editor) ed = open_cubes();
    play(ed, "select target");
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        play_failing(ed, lines[i][0], lines[i][1]);
        assert_selected(ed, "[0]");
        assert_false(document_is_modified(ed->ws->doc));
    }
}

static char *new_temporary_file(void) {
    char *path = NULL;
    assert_true(g_close(g_file_open_tmp(NULL, &path, NULL), NULL));
    return path;
}

static bool play_file(editor *ed, const char *path, GError **error) {
    g_autoptr(script_source) source = script_source_open(path, error);
    script_player player = {.ed = ed};
    const bool played = script_source_play(source, &player, error);
    g_unlink(path);
    return played;
}

TEST(a_recording_repeats_what_was_done_bit_for_bit) {
    static const char report[] = "print node target\nprint node @10\nprint state\nprint view";
    g_autofree char *path = new_temporary_file();
    g_autoptr(editor) recorded = open_cubes();
    script_recorder *recorder = script_recorder_start(recorded, path, NULL);
    play(
        recorded,
        "down 370.125 330\nup\nkey ctrl+d\nrename \"a # \\\"b\\\"\"\ndown 480 300\n"
        "hold shift\nmove 512.3456789012345 301\nhold\nup\ndown 9 9 right\nmove 40 30\n"
        "up\nzoom 1.1\ntype \"ez#\"\nkey backspace\ntype \"-12,5\"\nkey enter\nkey x\nblur\nleave");
    assert_true(script_recorder_finish(recorder, NULL));
    g_autofree char *wanted = g_strdup(play(recorded, report));
    assert_steps(recorded, 4);

    g_autoptr(editor) replayed = open_cubes();
    assert_true(play_file(replayed, path, NULL));
    assert_string_equal(play(replayed, report), wanted);
}

TEST(a_byte_order_mark_crlf_and_no_last_newline_are_read_and_lines_are_counted) {
    g_autofree char *path = new_temporary_file();
    g_autoptr(editor) ed = open_cubes();
    g_autoptr(GError) error = NULL;
    assert_true(g_file_set_contents(path, "\xEF\xBB\xBFselect eye\r\n\r\n# no\r\nswim", -1, NULL));
    assert_false(play_file(ed, path, &error));
    assert_selected(ed, "[7]");
    assert_true(g_str_has_prefix(error->message + strlen(path), ":4: there is no command"));
}

TEST(a_line_past_the_limit_is_refused) {
    g_autofree char *path = new_temporary_file();
    g_autofree char *line = g_strnfill(SCRIPT_MAX_LINE_BYTES + 1, ' ');
    g_autoptr(editor) ed = open_cubes();
    g_autoptr(GError) error = NULL;
    assert_true(g_file_set_contents_full(path, line, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    assert_false(play_file(ed, path, &error));
    assert_non_null(strstr(error->message, ":1: the line is longer"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quotes_comments_and_escapes_split_as_documented),
        cmocka_unit_test(any_word_reads_back_as_it_was_written),
        cmocka_unit_test(print_writes_json_with_exact_numbers),
        cmocka_unit_test(a_wrong_line_names_its_fault_and_changes_nothing),
        cmocka_unit_test(a_recording_repeats_what_was_done_bit_for_bit),
        cmocka_unit_test(a_byte_order_mark_crlf_and_no_last_newline_are_read_and_lines_are_counted),
        cmocka_unit_test(a_line_past_the_limit_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
