#include "editor/support/cubes.h"
#include "script/recorder.h"
#include "script/source.h"
#include "session/commands.h"
#include "session/tools.h"

#include <glib/gstdio.h>
#include <math.h>
#include <string.h>

static void play_file(editor *ed, const char *path) {
    g_autoptr(GError) error = NULL;
    g_autoptr(script_source) source = script_source_open(path, &error);
    if (!source || !script_source_play(source, &(script_player){.ed = ed}, &error)) {
        fail_msg("%s", error->message);
    }
}

/* The comments in the samples derive these values. */
TEST(version_1_plays_to_known_values) {
    g_autoptr(editor) ed = open_cubes();
    play_file(ed, SAMPLES_PATH "/script-1.txt");
    assert_at(ed, 0, 2, 1, -1.5);
    assert_same_turn(local_of(ed, 0)->rotation, ((helve_quat){0, 0, sqrt(0.5), sqrt(0.5)}), 1e-9);
    assert_vec3_near(local_of(ed, 0)->scale, helve_v3(1, 1, 1), 0);
    assert_vec3_near(local_of(ed, 1)->translation, helve_v3(3, 0, 0), 1e-9);
    assert_selected(ed, "[0, 1]");
    assert_non_null(strstr(play(ed, "print node @0"), "\"name\": \"a # \\\"b\\\" \\\\\""));
    assert_non_null(strstr(play(ed, "print properties lamp"), "\"light.range\": 7"));
}

TEST(version_2_plays_to_known_values) {
    g_autoptr(editor) ed = open_flight();
    play_file(ed, SAMPLES_PATH "/script-2.txt");
    assert_at(ed, CAR, 3, -1, 0);
    assert_at(ed, document_node_count(ed->ws->doc) - 1, 3, -1, 2);
    assert_at(ed, TWIN, 0, -1, 0);
    assert_int_equal(document_purge(ed->ws->doc), 0);
    assert_steps(ed, 6);
}

TEST(paths_follow_from_version_2_on) {
    static const char *const starts[] = {"", "version 1", "version 2"};
    g_autofree char *path = NULL;
    assert_true(g_close(g_file_open_tmp(NULL, &path, NULL), NULL));
    for (int i = 0; i < 3; i++) {
        g_autoptr(editor) ed = open_flight();
        g_autofree char *text =
            g_strconcat(starts[i], "\nselect car\nset translation 3 -4 0\ntime 2\n", NULL);
        assert_true(g_file_set_contents(path, text, -1, NULL));
        play_file(ed, path);
        assert_at(ed, CAR, i == 2 ? 3 : 0, -1, 0);
    }
    g_unlink(path);
}

static bool is_property(const char *name) {
    for (const property *const *each = all_properties(); *each; each++) {
        if (strcmp((*each)->name, name) == 0) {
            return true;
        }
    }
    return false;
}

static void assert_names_are_known(const char *path) {
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_auto(GStrv) names = g_strsplit(g_strchomp(text), "\n", -1);
    assert_true(g_strv_length(names) > 0);
    for (size_t i = 0; names[i]; i++) {
        const bool is_set = g_str_has_prefix(names[i], "set ");
        if (is_set ? !is_property(names[i] + strlen("set ")) : !command_named(names[i])) {
            fail_msg("scripts can no longer say \"%s\"", names[i]);
        }
    }
}

TEST(every_command_and_property_of_every_version_is_still_there) {
    assert_names_are_known(SAMPLES_PATH "/script-names-1.txt");
    assert_names_are_known(SAMPLES_PATH "/script-names-2.txt");
}

TEST(a_recorded_script_states_its_version) {
    g_autofree char *path = NULL;
    assert_true(g_close(g_file_open_tmp(NULL, &path, NULL), NULL));
    g_autoptr(editor) ed = open_cubes();
    script_recorder *recorder = script_recorder_start(ed, path, NULL);
    play(ed, "move 1.5 2");
    assert_true(script_recorder_finish(recorder, NULL));
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_unlink(path);
    assert_string_equal(text, "version 2\n# Recorded by helve-edit\nmove 1.5 2\n");
}

TEST(a_later_version_is_refused) {
    g_autoptr(editor) ed = open_cubes();
    play_failing(ed, "version 200", "the script is of version 200, and this release plays");
    play_failing(ed, "version 0", "\"0\" is not a version");
    play_failing(ed, "version 1.5", "\"1.5\" is not a version");
}

static void note_if_missing(GString *missing, GStrv listed, const char *prefix, const char *name) {
    g_autofree char *line = g_strconcat(prefix, name, NULL);
    if (!g_strv_contains((const char *const *)listed, line)) {
        g_string_append_printf(missing, "%s\n", line);
    }
}

TEST(every_command_and_property_is_listed_for_a_version) {
    g_autofree char *first = NULL;
    g_autofree char *second = NULL;
    assert_true(g_file_get_contents(SAMPLES_PATH "/script-names-1.txt", &first, NULL, NULL));
    assert_true(g_file_get_contents(SAMPLES_PATH "/script-names-2.txt", &second, NULL, NULL));
    g_autofree char *both = g_strconcat(first, second, NULL);
    g_auto(GStrv) listed = g_strsplit(both, "\n", -1);
    g_autoptr(GString) missing = g_string_new(NULL);
    for (const command *which = all_commands(); which->name; which++) {
        note_if_missing(missing, listed, "", which->name);
    }
    for (const property *const *each = all_properties(); *each; each++) {
        note_if_missing(missing, listed, "set ", (*each)->name);
    }
    if (missing->len > 0) {
        fail_msg("the list of the next version lacks:\n%s", missing->str);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_plays_to_known_values),
        cmocka_unit_test(a_recorded_script_states_its_version),
        cmocka_unit_test(a_later_version_is_refused),
        cmocka_unit_test(version_2_plays_to_known_values),
        cmocka_unit_test(paths_follow_from_version_2_on),
        cmocka_unit_test(every_command_and_property_of_every_version_is_still_there),
        cmocka_unit_test(every_command_and_property_is_listed_for_a_version),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
