/* Commands that change how the scene is seen. None of them is an edit. */
#include "tools/handlers.h"

#include <string.h>

/* The largest framebuffer that OpenGL drivers commonly allow. */
static const int MAX_VIEWPORT_SIDE_PX = 16384;

static bool is_whole_between(double value, double low, double high) {
    return value >= low && value <= high && value == floor(value);
}

bool run_viewport(const command_call *call) {
    double size[2];
    if (!parse_numbers(call->words, 2, size, call->error)) {
        return false;
    }
    if (!is_whole_between(size[0], 1, MAX_VIEWPORT_SIDE_PX) ||
        !is_whole_between(size[1], 1, MAX_VIEWPORT_SIDE_PX)) {
        return editor_fail(call->error, "a viewport's sides are whole numbers from 1 to %d",
                           MAX_VIEWPORT_SIDE_PX);
    }
    call->ed->size_px = helve_v2(size[0], size[1]);
    return true;
}

static bool parse_vector(const char *const *words, const char *keyword, helve_vec3 *vector,
                         GError **error) {
    double values[3];
    if (strcmp(words[0], keyword) != 0) {
        return editor_fail(error, "expected \"%s\", not \"%s\"", keyword, words[0]);
    }
    if (!parse_numbers(words + 1, 3, values, error)) {
        return false;
    }
    *vector = helve_v3(values[0], values[1], values[2]);
    return true;
}

bool run_camera(const command_call *call) {
    helve_vec3 eye = {0};
    helve_vec3 target = {0};
    helve_vec3 up = {0};
    double value = 0;
    if (!parse_vector(call->words, "eye", &eye, call->error) ||
        !parse_vector(call->words + 4, "target", &target, call->error) ||
        !parse_vector(call->words + 8, "up", &up, call->error) ||
        !parse_numbers(call->words + 13, 1, &value, call->error)) {
        return false;
    }
    viewport_camera *camera = &call->ed->camera;
    const char *lens = call->words[12];
    const char *fault = "expected \"fov\" or \"ortho\" before the last number";
    helve_result result = HELVE_ERROR_INVALID_ARGUMENT;
    if (strcmp(lens, "fov") == 0) {
        result = helve_orbit_set_perspective(camera, eye, target, up, helve_radians(value), &fault);
    } else if (strcmp(lens, "ortho") == 0) {
        result = helve_orbit_set_orthographic(camera, eye, target, up, value, &fault);
    }
    return result == HELVE_OK || editor_fail(call->error, "%s", fault);
}

bool run_frame(const command_call *call) {
    editor_frame_selection(call->ed);
    return true;
}

bool run_view_home(const command_call *call) {
    editor_reset_view(call->ed);
    return true;
}

bool run_view_axis(const command_call *call) {
    helve_orbit_align(&call->ed->camera,
                      helve_mul(helve_axis(call->value / 2), call->value % 2 ? -1 : 1));
    return true;
}

bool run_orthographic(const command_call *call) {
    bool orthographic = call->ed->camera.orthographic;
    if (!call_switch(call, &orthographic)) {
        return false;
    }
    helve_orbit_use_orthographic(&call->ed->camera, orthographic);
    return true;
}

bool is_orthographic(const editor *ed, int value G_GNUC_UNUSED) {
    return ed->camera.orthographic;
}

bool run_grid(const command_call *call) {
    return call_switch(call, &call->ed->grid_shown);
}

bool is_grid_shown(const editor *ed, int value G_GNUC_UNUSED) {
    return ed->grid_shown;
}

bool run_swipe(const command_call *call) {
    double travel[2];
    if (!parse_numbers(call->words, 2, travel, call->error)) {
        return false;
    }
    pointer_swipe(call->ed, helve_v2(travel[0], travel[1]));
    return true;
}

bool run_zoom(const command_call *call) {
    double factor = 0;
    if (!parse_numbers(call->words, 1, &factor, call->error)) {
        return false;
    }
    if (factor <= 0) {
        return editor_fail(call->error, "a zoom factor is greater than zero");
    }
    pointer_zoom(call->ed, factor);
    return true;
}

bool run_scene(const command_call *call) {
    editor *ed = call->ed;
    int scene = 0;
    for (; scene < document_scene_count(ed->doc); scene++) {
        g_autofree char *numbered = g_strdup_printf("@%d", scene);
        if (strcmp(call->words[0], numbered) == 0 ||
            g_strcmp0(call->words[0], document_scene_name(ed->doc, scene)) == 0) {
            break;
        }
    }
    if (scene == document_scene_count(ed->doc)) {
        return editor_fail(call->error, "there is no scene \"%s\"", call->words[0]);
    }
    document_show_scene(ed->doc, scene);
    selection_replace_with(&ed->selection, DOCUMENT_NONE);
    editor_frame_selection(ed);
    return true;
}

bool run_icons(const command_call *call) {
    bool shown = are_icons_shown(call->ed, 0);
    const bool understood = call_switch(call, &shown);
    call->ed->components.icons_hidden = !shown;
    return understood;
}

bool are_icons_shown(const editor *ed, int value G_GNUC_UNUSED) {
    return !ed->components.icons_hidden;
}
