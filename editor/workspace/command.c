#include "workspace/command.h"

#include <float.h>
#include <string.h>

const char *needs_selection(const workspace *ws) {
    return selection_nodes(&ws->selection).count > 0 ? NULL : "nothing is selected";
}

const char *needs_unlocked_selection(const workspace *ws) {
    const document_ids nodes = selection_nodes(&ws->selection);
    for (int i = 0; i < nodes.count && g_hash_table_size(ws->locked) > 0; i++) {
        if (workspace_is_locked(ws, nodes.ids[i])) {
            return "a selected node is locked";
        }
    }
    return needs_selection(ws);
}

const char *needs_unlocked_nodes(const workspace *ws) {
    return workspace_has_sub_objects(ws) ? "keys are selected, not nodes"
                                         : needs_unlocked_selection(ws);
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

bool parse_amount(const char *text, helve_quantity quantity, double *value, GError **error) {
    const char *cause = NULL;
    return parse_numbers(&text, 1, value, NULL) ||
           helve_expression_evaluate(text, quantity, 1, value, &cause) == HELVE_EXPRESSION_VALID ||
           editor_fail(error, "\"%s\" is not a finite number or an expression for one. %s", text,
                       cause);
}

bool parse_time(const char *word, double *time_s, GError **error) {
    return parse_numbers(&word, 1, time_s, error) &&
           ((*time_s >= 0 && *time_s <= FLT_MAX) ||
            editor_fail(error, "a time is not negative, and fits a float"));
}

int parse_node(const workspace *ws, const char *word, GError **error) {
    guint64 index = 0;
    const bool is_index =
        word[0] == '@' && g_ascii_string_to_unsigned(word + 1, 10, 0, G_MAXINT, &index, NULL);
    const int node =
        is_index ? document_node_at_index(ws->doc, (int)index) : document_find_node(ws->doc, word);
    if (node == DOCUMENT_NONE) {
        editor_fail(error, "there is no node \"%s\"", word);
    }
    return node;
}

char *node_word(const workspace *ws, int node) {
    return g_strdup_printf("@%d", document_node_index(ws->doc, node));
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

bool call_inverse_switch(const command_call *call, bool *is_off) {
    bool is_on = !*is_off;
    const bool understood = call_switch(call, &is_on);
    *is_off = !is_on;
    return understood;
}

bool call_position(const command_call *call, helve_vec3 *position) {
    double numbers[3] = {0};
    if (call->count != 3) {
        return editor_fail(call->error, "a position has three numbers");
    }
    if (!parse_numbers(call->words, 3, numbers, call->error)) {
        return false;
    }
    *position = helve_v3(numbers[0], numbers[1], numbers[2]);
    return true;
}

GArray *call_nodes(const command_call *call) {
    if (call->count == 0) {
        return g_array_copy(call->ws->selection.nodes);
    }
    g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = 0; i < call->count; i++) {
        const int node = parse_node(call->ws, call->words[i], call->error);
        if (node == DOCUMENT_NONE) {
            return NULL;
        }
        g_array_append_val(nodes, node);
    }
    return g_steal_pointer(&nodes);
}
