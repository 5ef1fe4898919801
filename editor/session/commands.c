#include "session/commands.h"

#include "session/tools.h"

#include <string.h>

#define MAX_NAME_WORDS 3

const command *command_named(const char *name) {
    const command *which = all_commands();
    while (which->name && strcmp(which->name, name) != 0) {
        which++;
    }
    return which->name ? which : NULL;
}

const command *command_for_chord(const key_chord *chord) {
    g_autofree char *text = key_chord_to_text(chord);
    const command *which = all_commands();
    while (which->name && g_strcmp0(which->shortcut, text) != 0) {
        which++;
    }
    return which->name ? which : NULL;
}

bool command_starts_drag(const command *which) {
    return g_str_has_prefix(which->name, "drag ");
}

const char *command_obstacle(const editor *ed, const command *which) {
    return which->obstacle ? which->obstacle(ed->ws) : NULL;
}

bool command_is_on(const editor *ed, const command *which) {
    return which->is_on(&(command_call){ed->ws, ed->states[which->tool], .value = which->value});
}

bool check_usage(const char *name, const char *arguments, int count, GError **error) {
    if (!arguments) {
        return count == 0 || editor_fail(error, "\"%s\" takes no arguments", name);
    }
    g_auto(GStrv) words = g_strsplit(arguments, " ", -1);
    int required = 0;
    int most = 0;
    for (; words[most]; most++) {
        required += required == most && words[most][0] != '[';
    }
    return (count >= required && (count <= most || strstr(arguments, "..."))) ||
           editor_fail(error, "usage: %s %s", name, arguments);
}

/* A command as it was given. */
typedef struct order {
    const command *which;
    const char *const *words;     /* all of them */
    const char *const *arguments; /* those after its name */
    int count;
} order;

static bool carry_out(editor *ed, const order *given, GError **error) {
    const command *which = given->which;
    ed->ws->frame_wanted = true;
    return which->run(&(command_call){ed->ws, ed->states[which->tool], which->value,
                                      given->arguments, given->count, error});
}

static bool run(editor *ed, const order *given, GError **error) {
    workspace *ws = ed->ws;
    const uint64_t opened = ws->documents_opened;
    const uint64_t step = document_undo_serial(ws->doc);
    const bool done = carry_out(ed, given, error);
    const bool has_edited =
        done && opened == ws->documents_opened && document_undo_serial(ws->doc) > step;
    for (int i = 0; has_edited && i < tool_count; i++) {
        if (tools[i]->after_edit) {
            tools[i]->after_edit(ws, ed->states[i], given->which, given->words);
        }
    }
    return done;
}

/* An axis key only starts the drag anew, which is plain to see. */
static void end_drag_for(workspace *ws, const command *which) {
    if (which->keeps_drag) {
        return;
    }
    const bool was_editing = document_in_transaction(ws->doc);
    workspace_cancel_gesture(ws);
    if (was_editing && !command_starts_drag(which)) {
        workspace_remark(ws, "The drag was not finished, so “%s” has cancelled it.", which->name);
    }
}

bool command_choose(editor *ed, const command *which, GError **error) {
    end_drag_for(ed->ws, which);
    if (command_obstacle(ed, which)) {
        workspace_remark(ed->ws, "%s", command_obstacle(ed, which));
        return true;
    }
    if (which->asks && ed->shell.ask) {
        ed->shell.ask(ed->shell.user, which, NULL);
        return true;
    }
    g_auto(GStrv) name = g_strsplit(which->name, " ", -1);
    const char *const *words = (const char *const *)name;
    return !which->run || !check_usage(which->name, which->arguments, 0, NULL) ||
           run(ed, &(order){which, words, words + g_strv_length(name), 0}, error);
}

static void fail_unknown(const char *word, GError **error) {
    g_autofree char *prefix = g_strconcat(word, " ", NULL);
    g_autoptr(GString) choices = g_string_new(NULL);
    for (const command *which = all_commands(); which->name; which++) {
        if (g_str_has_prefix(which->name, prefix)) {
            g_string_append_printf(choices, "%s%s", choices->len ? "|" : "",
                                   which->name + strlen(prefix));
        }
    }
    if (choices->len) {
        editor_fail(error, "usage: %s%s", prefix, choices->str);
    } else {
        editor_fail(error, "there is no command \"%s\"", word);
    }
}

/* The longest name that the words start with counts. */
static bool read_order(const char *const *words, order *given, GError **error) {
    *given = (order){.words = words};
    g_autoptr(GString) name = g_string_new(NULL);
    for (int i = 0; i < MAX_NAME_WORDS && words[i]; i++) {
        g_string_append_printf(name, "%s%s", i > 0 ? " " : "", words[i]);
        const command *which = command_named(name->str);
        if (which) {
            given->which = which;
            given->arguments = words + i + 1;
        }
    }
    if (!given->which) {
        fail_unknown(words[0], error);
        return false;
    }
    while (given->arguments[given->count]) {
        given->count++;
    }
    return check_usage(given->which->name, given->which->arguments, given->count, error);
}

/* Obstacles are about the selection, which arguments that name nodes stand in for. */
static bool check_obstacle(const editor *ed, const order *given, GError **error) {
    const bool names_nodes = given->count > 0 && g_str_has_prefix(given->which->arguments, "[NODE");
    const char *obstacle = names_nodes ? NULL : command_obstacle(ed, given->which);
    return !obstacle || editor_fail(error, "%s", obstacle);
}

bool command_run_words(editor *ed, const char *const *words, GError **error) {
    order given;
    if (!read_order(words, &given, error)) {
        return false;
    }
    if (!given.which->run && !ed->shell.ask) {
        return editor_fail(error, "\"%s\" needs the window", given.which->name);
    }
    end_drag_for(ed->ws, given.which);
    if (!given.which->run) {
        ed->shell.ask(ed->shell.user, given.which, given.arguments[0]);
        return true;
    }
    return check_obstacle(ed, &given, error) && run(ed, &given, error);
}

bool command_run_within(editor *ed, const char *const *words, GError **error) {
    order given;
    return read_order(words, &given, error) && check_obstacle(ed, &given, error) &&
           carry_out(ed, &given, error);
}
