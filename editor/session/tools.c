#include "session/tools.h"

/* To add a tool, give it a row. They run in this order, in which the gizmo must come before any
 * that shows components. It is also that of the items in each menu, and of the inspector's rows. */
/* clang-format off */
#define EACH_TOOL(ROW) \
    ROW(picker) \
    ROW(selecting) \
    ROW(gizmo) \
    ROW(snapping) \
    ROW(place) \
    ROW(ruler) \
    ROW(history) \
    ROW(repeat) \
    ROW(clipboard) \
    ROW(hierarchy) \
    ROW(visibility) \
    ROW(arrange) \
    ROW(copies) \
    ROW(fields) \
    ROW(extras) \
    ROW(view) \
    ROW(icons) \
    ROW(adding) \
    ROW(lights) \
    ROW(cameras) \
    ROW(colliders) \
    ROW(sounds) \
    ROW(timeline) \
    ROW(paths) \
    ROW(keys) \
    ROW(viewfinder) \
    ROW(graph) \
    ROW(orientation) \
    ROW(files) \
    ROW(rules)
/* clang-format on */

#define DECLARE(name) extern const tool name##_tool;
#define POINT_AT(name) &name##_tool,

EACH_TOOL(DECLARE)
const tool *const tools[] = {EACH_TOOL(POINT_AT)};
const int tool_count = G_N_ELEMENTS(tools);

static int rank_of(const command *which) {
    static const char *const menus[] = {"File",    "Edit",      "Select", "Add",  "Transform",
                                        "Arrange", "Animation", "View",   "Help", NULL};
    int rank = 0;
    while (menus[rank] && !(which->menu && g_str_has_prefix(which->menu, menus[rank]))) {
        rank++;
    }
    return rank;
}

static int compare_menus(const void *a, const void *b) {
    return rank_of(a) - rank_of(b);
}

static void *gather_commands(void *unused G_GNUC_UNUSED) {
    GArray *all = g_array_new(TRUE, FALSE, sizeof(command));
    for (int i = 0; i < tool_count; i++) {
        for (const command *which = tools[i]->commands; which && which->name; which++) {
            g_array_append_vals(all, which, 1);
            g_array_index(all, command, all->len - 1).tool = i;
        }
    }
    g_array_sort(all, compare_menus); /* which is stable */
    return g_array_free(all, FALSE);
}

const command *all_commands(void) {
    static GOnce once = G_ONCE_INIT;
    return g_once(&once, gather_commands, NULL);
}

static void *gather_properties(void *unused G_GNUC_UNUSED) {
    GArray *all = g_array_new(TRUE, FALSE, sizeof(const property *));
    for (int i = 0; i < tool_count; i++) {
        for (const property *which = tools[i]->properties; which && which->name; which++) {
            g_array_append_val(all, which);
        }
    }
    return g_array_free(all, FALSE);
}

const property *const *all_properties(void) {
    static GOnce once = G_ONCE_INIT;
    return g_once(&once, gather_properties, NULL);
}
