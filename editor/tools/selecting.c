/* Selects by a click, by a box, and by command. */
#include "workspace/components.h"
#include "workspace/level.h"
#include "workspace/outline.h"
#include "workspace/picking.h"
#include "workspace/printing.h"
#include "workspace/tool.h"

static const control_tag MARQUEE = {.name = "marquee", .is_background = true};

static void run(workspace *ws, void *state G_GNUC_UNUSED) {
    helve_set_disabled(ws->helve, ws->point_request != NULL);
    helve_marquee(ws->helve, workspace_tag(ws, helve_id_of("marquee"), &MARQUEE), NULL);
}

static void subtract(workspace *ws, const GArray *nodes) {
    g_autoptr(GHashTable) gone = node_set_new();
    for (guint i = 0; i < nodes->len; i++) {
        node_set_put(gone, g_array_index(nodes, int, i), true);
    }
    const document_ids before = selection_nodes(&ws->selection);
    g_autoptr(GArray) kept = g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = 0; i < before.count; i++) {
        g_array_append_vals(kept, &before.ids[i], !node_set_has(gone, before.ids[i]));
    }
    selection_replace(&ws->selection, ids_of(kept));
}

/* A box takes the keys of a path that is shown, if it holds any, and otherwise nodes. */
static void select_in_box(workspace *ws, helve_region *region) {
    const helve_rect box_px = region->bounds_px;
    const helve_select_mode mode = region->mode;
    if (helve_visualizers_select_region(ws->visualizers, region) > 0) {
        return;
    }
    g_autoptr(GArray) nodes =
        picking_box(ws, helve_v2(box_px.x, box_px.y),
                    helve_v2(box_px.x + box_px.width, box_px.y + box_px.height));
    level_box(ws, nodes);
    if (mode == HELVE_SELECT_SUBTRACT) {
        subtract(ws, nodes);
    } else {
        (mode == HELVE_SELECT_ADD ? selection_extend : selection_replace)(&ws->selection,
                                                                          ids_of(nodes));
    }
}

/* The handles of visualizers make no click events. */
static void pass_click_on_component(workspace *ws) {
    const helve_press *press = helve_get_press(ws->helve);
    if (ws->was_clicked && !ws->first_rules &&
        components_has_handle(ws, workspace_tag_of(ws, press->hit.control))) {
        components_click_behind(ws, press);
    }
}

static void after_frame(workspace *ws, void *state G_GNUC_UNUSED) {
    pass_click_on_component(ws);
    helve_region *region = helve_get_swept_region(ws->helve, EDITOR_VIEW);
    if (!region) {
        return;
    }
    /* Either key adds, and both together subtract. */
    const pointer_state *pointer = &ws->pointer;
    const unsigned keys = (pointer->press_modifiers | pointer->modifiers) & (KEY_CTRL | KEY_SHIFT);
    region->mode = keys == (KEY_CTRL | KEY_SHIFT) && !ws->first_rules ? HELVE_SELECT_SUBTRACT
                   : keys                                             ? HELVE_SELECT_ADD
                                                                      : HELVE_SELECT_REPLACE;
    if (hypot(region->bounds_px.width, region->bounds_px.height) > CLICK_SLOP_PX) {
        select_in_box(ws, region);
    } else if (!workspace_has_sub_objects(ws)) {
        level_click(ws, picking_node(ws, pointer->press_px), keys != 0, pointer->is_double);
    } else if (!keys) { /* a miss must not take the whole path away */
        helve_visualizers_deselect(ws->visualizers);
    }
    ws->frame_wanted = true;
}

static bool run_select(const command_call *call) {
    g_autoptr(GArray) nodes = call_nodes(call);
    if (nodes) {
        selection_replace(&call->ws->selection, ids_of(nodes));
    }
    return nodes != NULL;
}

static bool run_select_none(const command_call *call) {
    selection_replace_with(&call->ws->selection, DOCUMENT_NONE);
    return true;
}

static bool run_select_all(const command_call *call) {
    workspace *ws = call->ws;
    if (call->count == 0 && workspace_has_sub_objects(ws)) {
        helve_visualizers_select(ws->visualizers, EDITOR_VIEW, NULL, false);
        return true;
    }
    g_autoptr(GArray) matches = outline_search(ws->doc, call->count > 0 ? call->words[0] : "");
    g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(int));
    for (guint i = 0; i < matches->len; i++) {
        const int node = g_array_index(matches, outline_row, i).node;
        if ((call->count > 0 || level_is_prop(ws, node)) &&
            viewport_scene_is_visible(ws->scene, node) && !workspace_is_locked(ws, node)) {
            g_array_append_vals(nodes, &node, 1);
        }
    }
    selection_replace(&ws->selection, ids_of(nodes));
    return true;
}

static bool run_select_parent(const command_call *call) {
    g_autoptr(GArray) nodes = g_array_copy(call->ws->selection.nodes);
    for (guint i = 0; i < nodes->len; i++) {
        int *node = &g_array_index(nodes, int, i);
        const int parent = document_get_node(call->ws->doc, *node)->parent;
        *node = parent == DOCUMENT_NONE ? *node : parent;
    }
    selection_replace(&call->ws->selection, ids_of(nodes));
    return true;
}

static bool run_pick(const command_call *call) {
    call->ws->level.picks_meshes = call->value;
    level_enter(call->ws, DOCUMENT_NONE);
    return true;
}

static bool is_pick(const command_call *call) {
    return call->ws->level.picks_meshes == call->value;
}

static const char *needs_parts(const workspace *ws) {
    const int active = selection_active(&ws->selection);
    return active == DOCUMENT_NONE || document_children(ws->doc, active).count == 0
               ? "the active node has no parts to enter"
               : NULL;
}

static bool run_enter(const command_call *call) {
    workspace *ws = call->ws;
    const int active = selection_active(&ws->selection);
    level_enter(ws, active);
    selection_replace_with(&ws->selection, document_children(ws->doc, active).ids[0]);
    return true;
}

static const char *needs_entered_prop(const workspace *ws) {
    return ws->level.entered == DOCUMENT_NONE ? "no prop has been entered" : NULL;
}

static bool run_leave(const command_call *call) {
    return level_leave(call->ws);
}

static void print_entered(workspace *ws, const void *state G_GNUC_UNUSED, int node G_GNUC_UNUSED,
                          GString *json) {
    const int entered = ws->level.entered;
    put_number(json,
               entered == DOCUMENT_NONE ? NAN : (double)document_node_index(ws->doc, entered));
}

/* clang-format off */
static const command COMMANDS[] = {
    {"select", "NODE...", run_select, .keeps_drag = true},
    {"select-all", "[TEXT]", run_select_all, .asks = true, MENU("Select", "Select All", "ctrl+a")},
    {"select none", NULL, run_select_none, MENU("Select", "Select None", "ctrl+shift+a")},
    {"select-parent", NULL, run_select_parent, .obstacle = needs_selection,
     MENU("Select", "Select Parent", "p")},
    {"find", .asks = true, MENU("Select", "Find…", "ctrl+f"), SECTION},
    {"prop enter", NULL, run_enter, .obstacle = needs_parts,
     MENU("Select", "Enter the Prop", NULL), SECTION},
    {"prop leave", NULL, run_leave, .obstacle = needs_entered_prop,
     MENU("Select", "Leave the Prop", NULL)},
    {"pick props", NULL, run_pick, CHOICE(is_pick, false),
     MENU("Select", "A Click Takes a Whole Prop", NULL), SECTION},
    {"pick meshes", NULL, run_pick, CHOICE(is_pick, true),
     MENU("Select", "A Click Takes One Mesh", NULL)},
    {0}};
/* clang-format on */

static const topic TOPICS[] = {{"entered", print_entered, false}, {0}};

const tool selecting_tool = {
    .run = run, .after_frame = after_frame, .commands = COMMANDS, .topics = TOPICS};
