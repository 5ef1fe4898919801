#include "workspace/printing.h"

#include <string.h>

void put_string(GString *json, const char *text) {
    if (!text) {
        g_string_append(json, "null");
        return;
    }
    g_string_append_c(json, '"');
    for (const char *at = text; *at; at++) {
        if (*at == '"' || *at == '\\') {
            g_string_append_printf(json, "\\%c", *at);
        } else if ((unsigned char)*at < ' ') {
            g_string_append_printf(json, "\\u%04x", (unsigned)*at);
        } else {
            g_string_append_c(json, *at);
        }
    }
    g_string_append_c(json, '"');
}

void put_number(GString *json, double value) {
    g_string_append(json, isfinite(value) ? document_format_number(value).text : "null");
}

void put_comma(GString *json) {
    if (!strchr("{[", json->str[json->len - 1])) {
        g_string_append(json, ", ");
    }
}

static void put_key(GString *json, const char *key) {
    put_comma(json);
    g_string_append_printf(json, "\"%s\": ", key);
}

void put_numbers(GString *json, const char *key, const double *values, int count) {
    put_key(json, key);
    if (count == 1) {
        put_number(json, values[0]);
        return;
    }
    g_string_append_c(json, '[');
    for (int i = 0; i < count; i++) {
        put_comma(json);
        put_number(json, values[i]);
    }
    g_string_append_c(json, ']');
}

void put_vector(GString *json, const char *key, helve_vec3 v) {
    put_numbers(json, key, (const double[]){v.x, v.y, v.z}, 3);
}

void put_indices(GString *json, const workspace *ws, document_ids nodes) {
    g_string_append_c(json, '[');
    for (int i = 0; i < nodes.count; i++) {
        put_comma(json);
        put_number(json, document_node_index(ws->doc, nodes.ids[i]));
    }
    g_string_append_c(json, ']');
}
