#include "editor/support/cubes.h"
#include "script/recorder.h"
#include "script/source.h"
#include "tools/commands.h"
#include "tools/properties.h"

#include <glib/gstdio.h>
#include <math.h>
#include <string.h>

/* The sample's comments derive these values. */
TEST(version_1_plays_to_known_values) {
    g_autoptr(editor) ed = open_cubes();
    g_autoptr(GError) error = NULL;
    g_autoptr(script_source) source = script_source_open(SAMPLES_PATH "/script-1.txt", &error);
    if (!source || !script_source_play(source, &(script_player){.ed = ed}, &error)) {
        fail_msg("%s", error->message);
    }
    assert_at(ed, 0, 2, 1, -1.5);
    assert_same_turn(local_of(ed, 0)->rotation, ((helve_quat){0, 0, sqrt(0.5), sqrt(0.5)}), 1e-9);
    assert_vec3_near(local_of(ed, 0)->scale, helve_v3(1, 1, 1), 0);
    assert_vec3_near(local_of(ed, 1)->translation, helve_v3(3, 0, 0), 1e-9);
    assert_selected(ed, "[0, 1]");
    assert_non_null(strstr(play(ed, "print node @0"), "\"name\": \"a # \\\"b\\\" \\\\\""));
    assert_non_null(strstr(play(ed, "print properties lamp"), "\"light.range\": 7"));
}

static bool is_property(const char *name) {
    for (size_t i = 0; i < property_count; i++) {
        if (strcmp(properties[i].name, name) == 0) {
            return true;
        }
    }
    return false;
}

TEST(every_command_and_property_of_version_1_is_still_there) {
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents(SAMPLES_PATH "/script-names-1.txt", &text, NULL, NULL));
    g_auto(GStrv) names = g_strsplit(g_strchomp(text), "\n", -1);
    assert_true(g_strv_length(names) > 0);
    for (size_t i = 0; names[i]; i++) {
        const bool is_set = g_str_has_prefix(names[i], "set ");
        if (is_set ? !is_property(names[i] + strlen("set ")) : !command_named(names[i])) {
            fail_msg("scripts can no longer say \"%s\"", names[i]);
        }
    }
}

TEST(a_recorded_script_states_its_version) {
    g_autofree char *path = NULL;
    assert_true(g_close(g_file_open_tmp(NULL, &path, NULL), NULL));
    g_autoptr(editor) ed = open_cubes();
    script_recorder *recorder = script_recorder_start(ed, path, NULL);
    play(ed, "version 1\nmove 1.5 2");
    assert_true(script_recorder_finish(recorder, NULL));
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_unlink(path);
    assert_string_equal(text, "version 1\nmove 1.5 2\n");
}

TEST(a_later_version_is_refused) {
    g_autoptr(editor) ed = open_cubes();
    play_failing(ed, "version 200", "the script is of version 200, and this release plays");
    play_failing(ed, "version 0", "\"0\" is not a version");
    play_failing(ed, "version 1.5", "\"1.5\" is not a version");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_plays_to_known_values),
        cmocka_unit_test(every_command_and_property_of_version_1_is_still_there),
        cmocka_unit_test(a_recorded_script_states_its_version),
        cmocka_unit_test(a_later_version_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
