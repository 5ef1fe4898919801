#include "editor/support/cubes.h"
#include "tools/handlers.h"
#include "tools/properties.h"

TEST(names_and_shortcuts_each_lead_to_their_own_command) {
    for (const command *which = commands; which < commands + command_count; which++) {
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
    for (const command *which = commands; which < commands + command_count; which++) {
        if (which->menu && !which->asks) {
            g_autoptr(editor) ed = open_cubes();
            play(ed, "import \"" FLIGHT_PATH "\"\nselect target bird\ntime 0\nset scale 2 2 2\nset "
                     "scale 3 3 3\nundo\npath select 1");
            if (which->run == run_place) {
                play(ed, "stop\nkey escape\nview top");
            }
            const bool was_on = which->is_on && which->is_on(ed, which->value);
            play(ed, which->name);
            if (which->is_on && !ed->picker.request) {
                assert_int_equal(which->is_on(ed, which->value), which->is_choice || !was_on);
            }
        }
    }
}

/* The manual writes "`mode translate\|rotate`" for two commands. */
static bool is_documented(const char *manual, const char *name) {
    g_auto(GStrv) words = g_strsplit(name, " ", 2);
    g_autofree char *pattern =
        words[1] ? g_strdup_printf("`%s ([^` ]*\\|)?%s[` \\\\]", words[0], words[1])
                 : g_strdup_printf("`%s[` ]", name);
    return g_regex_match_simple(pattern, manual, 0, 0);
}

TEST(the_manual_lists_every_command_and_property) {
    g_autofree char *manual = NULL;
    assert_true(g_file_get_contents(DOCS_PATH "/scripts.md", &manual, NULL, NULL));
    assert_false(is_documented(manual, "mode sideways"));
    for (size_t i = 0; i < command_count + property_count; i++) {
        const char *name =
            i < command_count ? commands[i].name : properties[i - command_count].name;
        if (!is_documented(manual, name)) {
            fail_msg("docs/scripts.md does not list \"%s\"", name);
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
