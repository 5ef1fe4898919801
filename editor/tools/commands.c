#include "tools/commands.h"

#include <string.h>

const command *command_named(const char *name) {
    for (size_t i = 0; i < command_count; i++) {
        if (strcmp(commands[i].name, name) == 0) {
            return &commands[i];
        }
    }
    return NULL;
}

const command *command_for_chord(const key_chord *chord) {
    g_autofree char *text = key_chord_to_text(chord);
    for (size_t i = 0; i < command_count; i++) {
        if (g_strcmp0(commands[i].shortcut, text) == 0) {
            return &commands[i];
        }
    }
    return NULL;
}

bool command_starts_drag(const command *which) {
    return g_str_has_prefix(which->name, "drag ");
}

const char *command_obstacle(const editor *ed, const command *which) {
    return which->obstacle ? which->obstacle(ed) : NULL;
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

static bool run(editor *ed, const command *which, const char *const *arguments, int count,
                GError **error) {
    const command_call call = {ed, which->value, arguments, count, error};
    ed->frame_wanted = true;
    return which->run(&call);
}

/* An axis key only starts the drag anew, which is plain to see. */
static void end_drag_for(editor *ed, const command *which) {
    if (which->keeps_drag) {
        return;
    }
    const bool was_editing = document_in_transaction(ed->doc);
    editor_cancel_gesture(ed);
    if (was_editing && !command_starts_drag(which)) {
        editor_remark(ed, "The drag was not finished, so “%s” has cancelled it.", which->name);
    }
}

bool command_choose(editor *ed, const command *which, GError **error) {
    end_drag_for(ed, which);
    if (command_obstacle(ed, which)) {
        editor_remark(ed, "%s", command_obstacle(ed, which));
        return true;
    }
    if (which->asks && ed->shell.ask) {
        ed->shell.ask(ed->shell.user, which);
        return true;
    }
    return !which->run || !check_usage(which->name, which->arguments, 0, NULL) ||
           run(ed, which, NULL, 0, error);
}

static bool fail_unknown(const char *word, GError **error) {
    g_autofree char *prefix = g_strconcat(word, " ", NULL);
    g_autoptr(GString) choices = g_string_new(NULL);
    for (size_t i = 0; i < command_count; i++) {
        if (g_str_has_prefix(commands[i].name, prefix)) {
            g_string_append_printf(choices, "%s%s", choices->len ? "|" : "",
                                   commands[i].name + strlen(prefix));
        }
    }
    return choices->len ? editor_fail(error, "usage: %s%s", prefix, choices->str)
                        : editor_fail(error, "there is no command \"%s\"", word);
}

bool command_run_words(editor *ed, const char *const *words, GError **error) {
    g_autofree char *two_words = words[1] ? g_strjoin(" ", words[0], words[1], NULL) : NULL;
    const command *which = two_words ? command_named(two_words) : NULL;
    const char *const *arguments = words + (which ? 2 : 1);
    which = which ? which : command_named(words[0]);
    if (!which) {
        return fail_unknown(words[0], error);
    }
    int count = 0;
    while (arguments[count]) {
        count++;
    }
    if (!check_usage(which->name, which->arguments, count, error)) {
        return false;
    }
    if (!which->run) {
        return ed->shell.ask ? command_choose(ed, which, error)
                             : editor_fail(error, "\"%s\" needs the window", which->name);
    }
    end_drag_for(ed, which);
    /* Obstacles are about the selection, which arguments that name nodes stand in for. */
    const bool names_nodes = count > 0 && g_str_has_prefix(which->arguments, "[NODE");
    const char *obstacle = names_nodes ? NULL : command_obstacle(ed, which);
    return obstacle ? editor_fail(error, "%s", obstacle) : run(ed, which, arguments, count, error);
}

bool parse_numbers(const char *const *words, int count, double *values, GError **error) {
    for (int i = 0; i < count; i++) {
        char *end = NULL;
        values[i] = g_ascii_strtod(words[i], &end);
        if (end == words[i] || *end != '\0' || !isfinite(values[i])) {
            return editor_fail(error, "\"%s\" is not a finite number", words[i]);
        }
    }
    return true;
}

int parse_node(const editor *ed, const char *word, GError **error) {
    guint64 index = 0;
    const bool is_index =
        word[0] == '@' && g_ascii_string_to_unsigned(word + 1, 10, 0, G_MAXINT, &index, NULL);
    const int node =
        is_index ? document_node_at_index(ed->doc, (int)index) : document_find_node(ed->doc, word);
    if (node == DOCUMENT_NONE) {
        editor_fail(error, "there is no node \"%s\"", word);
    }
    return node;
}

char *node_word(const editor *ed, int node) {
    return g_strdup_printf("@%d", document_node_index(ed->doc, node));
}

bool call_switch(const command_call *call, bool *is_on) {
    if (call->count == 0) {
        *is_on = !*is_on;
    } else if (strcmp(call->words[0], "on") == 0 || strcmp(call->words[0], "off") == 0) {
        *is_on = strcmp(call->words[0], "on") == 0;
    } else {
        return editor_fail(call->error, "\"%s\" is neither on nor off", call->words[0]);
    }
    return true;
}

GArray *call_nodes(const command_call *call) {
    if (call->count == 0) {
        return g_array_copy(call->ed->selection.nodes);
    }
    g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = 0; i < call->count; i++) {
        const int node = parse_node(call->ed, call->words[i], call->error);
        if (node == DOCUMENT_NONE) {
            return NULL;
        }
        g_array_append_val(nodes, node);
    }
    return g_steal_pointer(&nodes);
}
