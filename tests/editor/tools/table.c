#include "editor/support/cubes.h"
#include "session/commands.h"
#include "session/tools.h"

#include <string.h>

TEST(names_and_shortcuts_each_lead_to_their_own_command) {
    for (const command *which = all_commands(); which->name; which++) {
        assert_ptr_equal(command_named(which->name), which);
        key_chord chord;
        if (which->shortcut) {
            assert_true(key_chord_parse(which->shortcut, &chord));
            assert_ptr_equal(command_for_chord(&chord), which);
            assert_non_null(which->menu);
        }
    }
}

TEST(every_menu_item_runs_without_arguments_or_asks_for_them) {
    for (const command *which = all_commands(); which->name; which++) {
        if (which->menu && !which->asks) {
            g_autoptr(editor) ed = open_cubes();
            play(ed, "import \"" FLIGHT_PATH "\"\nselect target behind bird\ncollider box\nsound\n"
                     "set scale 2 2 2\nset scale 3 3 3\nundo\ntime 0");
            if (g_str_has_prefix(which->menu, "Animation")) {
                play(ed, "path select 1");
            }
            play(ed, strcmp(which->name, "prop leave") == 0   ? "select parent\nprop enter"
                     : strcmp(which->name, "prop enter") == 0 ? "select parent"
                                                              : "view top");
            const bool was_on = which->is_on && command_is_on(ed, which);
            play(ed, which->name);
            if (which->is_on && !ed->ws->point_request) {
                assert_int_equal(command_is_on(ed, which), which->is_choice || !was_on);
            }
        }
    }
}

/* The manual writes "`mode translate\|rotate`" for two commands. */
static bool is_documented(const char *manual, const char *name) {
    const char *space = strrchr(name, ' ');
    g_autofree char *pattern = space ? g_strdup_printf("`%.*s ([^` ]*\\|)?%s[` \\\\]",
                                                       (int)(space - name), name, space + 1)
                                     : g_strdup_printf("`%s[` ]", name);
    return g_regex_match_simple(pattern, manual, 0, 0);
}

TEST(the_manual_lists_every_command_and_property) {
    g_autofree char *manual = NULL;
    assert_true(g_file_get_contents(DOCS_PATH "/scripts.md", &manual, NULL, NULL));
    assert_false(is_documented(manual, "mode sideways"));
    for (const command *which = all_commands(); which->name; which++) {
        if (!is_documented(manual, which->name)) {
            fail_msg("docs/scripts.md does not list \"%s\"", which->name);
        }
    }
    for (const property *const *each = all_properties(); *each; each++) {
        if (!is_documented(manual, (*each)->name)) {
            fail_msg("docs/scripts.md does not list \"%s\"", (*each)->name);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_and_shortcuts_each_lead_to_their_own_command),
        cmocka_unit_test(every_menu_item_runs_without_arguments_or_asks_for_them),
        cmocka_unit_test(the_manual_lists_every_command_and_property),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
