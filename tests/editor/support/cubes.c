#include "editor/support/cubes.h"

#include "script/words.h"

#include <string.h>

static char printed[65536];

static bool play_lines(editor *ed, const char *lines, GError **error) {
    printed[0] = '\0';
    script_player player = {
        .ed = ed, .output = fmemopen(printed, sizeof printed, "w"), .version = SCRIPT_VERSION};
    g_auto(GStrv) each = g_strsplit(lines, "\n", -1);
    char **line = each;
    while (*line && script_play_line(&player, *line, strlen(*line), error)) {
        line++;
    }
    fclose(player.output);
    if (*line && line[1]) {
        fail_msg("\"%s\" failed: %s", *line, (*error)->message);
    }
    return !*line;
}

const char *play(editor *ed, const char *lines) {
    g_autoptr(GError) error = NULL;
    if (!play_lines(ed, lines, &error)) {
        fail_msg("the last line failed: %s", error->message);
    }
    return printed;
}

void play_failing(editor *ed, const char *lines, const char *cause) {
    g_autoptr(GError) error = NULL;
    if (play_lines(ed, lines, &error)) {
        fail_msg("\"%s\" did not fail", lines);
    } else if (!strstr(error->message, cause)) {
        fail_msg("\"%s\" does not say \"%s\"", error->message, cause);
    }
}

static editor *open_scene(const char *path) {
    document *doc = document_open(path, NULL, NULL);
    assert_non_null(doc);
    editor *ed = editor_new(doc);
    play(ed, "viewport 800 600\ncamera eye 0 0 10 target 0 0 0 up 0 1 0 ortho 12");
    return ed;
}

editor *open_cubes(void) {
    return open_scene(CUBES_PATH);
}

editor *open_flight(void) {
    return open_scene(FLIGHT_PATH);
}

editor *open_street(void) {
    return open_scene(STREET_PATH);
}

void drag_handle(editor *ed, const char *name, double x_px, double y_px) {
    g_autofree char *start = g_strdup_printf("{\"name\": \"%s\", \"x\": ", name);
    const char *entry = strstr(play(ed, "print handles"), start);
    if (!entry) {
        fail_msg("there is no handle \"%s\"", name);
        return;
    }
    char *rest = NULL;
    const double x = g_ascii_strtod(entry + strlen(start), &rest);
    const double y = g_ascii_strtod(rest + strlen(", \"y\": "), NULL);
    g_autofree char *lines =
        g_strdup_printf("down %.17g %.17g\nmove %.17g %.17g\nup", x, y, x + x_px, y + y_px);
    play(ed, lines);
}

helve_vec3 origin_of(const editor *ed, int node) {
    const helve_mat4 world = document_world(ed->ws->doc, node);
    return helve_mat4_column(&world, 3);
}

const helve_trs *local_of(const editor *ed, int node) {
    return &document_get_node(ed->ws->doc, node)->local.trs;
}
