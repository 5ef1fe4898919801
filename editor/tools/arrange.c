/* Lines the selection up by its boxes in the world, and drops it onto what is under it. */
#include "viewport/measure.h"
#include "workspace/pose.h"
#include "workspace/tool.h"

/* A move by less than this part of the coordinates is rounding. */
static const double ROUNDING = 1e-14;

/* Ground is looked for this far out from a prop's centre, in halves of its width. It is looked for
 * from just under the prop's top, since what lies on the top is carried. */
static const double BEYOND = 1.25;
static const double UNDER_TOP = 0.99;

typedef struct boxed_node {
    int node;
    helve_bounds box;
    double rank; /* by which they are sorted */
} boxed_node;

static double side_of(helve_bounds box, int axis, int side) {
    const double low = helve_component(box.min, axis);
    const double high = helve_component(box.max, axis);
    return side == 0 ? low : side == 2 ? high : (low + high) / 2;
}

static int compare_ranks(const void *a, const void *b) {
    const double first = ((const boxed_node *)a)->rank;
    const double second = ((const boxed_node *)b)->rank;
    return (first > second) - (first < second);
}

/* A new array, sorted by one side of the boxes. */
static GArray *measure(workspace *ws, const GArray *nodes, int axis, int side) {
    GArray *boxed = g_array_sized_new(FALSE, FALSE, sizeof(boxed_node), nodes->len);
    for (guint i = 0; i < nodes->len; i++) {
        boxed_node each = {.node = g_array_index(nodes, int, i)};
        each.box = viewport_world_box(ws->scene, each.node);
        each.rank = side_of(each.box, axis, side);
        g_array_append_val(boxed, each);
    }
    g_array_sort(boxed, compare_ranks);
    return boxed;
}

static bool move_to(const command_call *call, const boxed_node *each, int axis, double from,
                    double to) {
    const double reach = helve_length(each->box.min) + helve_length(each->box.max);
    return fabs(to - from) <= ROUNDING * reach ||
           pose_move(call->ws, each->node, helve_mul(helve_axis(axis), to - from), call->error);
}

static const char *needs_two(const workspace *ws) {
    return selection_nodes(&ws->selection).count < 2
               ? "select the nodes to move, and last the one to align them with"
           : workspace_has_sub_objects(ws) ? "keys are selected, not nodes"
                                           : NULL;
}

static bool run_align(const command_call *call) {
    workspace *ws = call->ws;
    const int axis = call->value / 3;
    const int side = call->value % 3;
    const int active = selection_active(&ws->selection);
    const double goal = side_of(viewport_world_box(ws->scene, active), axis, side);
    g_autoptr(GArray) nodes = selection_tops_without(&ws->selection, ws->doc, active);
    g_autoptr(GArray) boxed = measure(ws, nodes, axis, side);
    document_begin(ws->doc, "Align");
    bool done = true;
    for (guint i = 0; done && i < boxed->len; i++) {
        const boxed_node *each = &g_array_index(boxed, boxed_node, i);
        if (workspace_is_locked(ws, each->node)) {
            done = editor_fail(call->error, "a selected node is locked");
        } else if (document_is_within(ws->doc, active, each->node)) {
            workspace_remark(ws, "A node that holds the active one stays where it is.");
        } else {
            done = move_to(call, each, axis, each->rank, goal);
        }
    }
    return workspace_conclude(ws, done);
}

static bool run_distribute(const command_call *call) {
    workspace *ws = call->ws;
    const int axis = call->value;
    g_autoptr(GArray) nodes = selection_tops(&ws->selection, ws->doc);
    if (nodes->len < 3) {
        return editor_fail(call->error, "it takes three nodes to have gaps to even out");
    }
    g_autoptr(GArray) boxed = measure(ws, nodes, axis, 1);
    const boxed_node *row = (const void *)boxed->data;
    const guint last = boxed->len - 1;
    double filled = 0;
    for (guint i = 1; i < last; i++) {
        filled += side_of(row[i].box, axis, 2) - side_of(row[i].box, axis, 0);
    }
    const double start = side_of(row[0].box, axis, 2);
    const double gap = (side_of(row[last].box, axis, 0) - start - filled) / last;
    document_begin(ws->doc, "Distribute");
    bool done = true;
    filled = 0;
    for (guint i = 1; done && i < last; i++) {
        const double low = side_of(row[i].box, axis, 0);
        done = move_to(call, &row[i], axis, low, start + filled + gap * i);
        filled += side_of(row[i].box, axis, 2) - low;
    }
    return workspace_conclude(ws, done);
}

/* Those that are yet to fall hold nothing up. */
typedef struct fall {
    const document *doc;
    GHashTable *waiting;
    double sky; /* a height above everything */
} fall;

static bool is_waiting(void *user, int node) {
    const fall *all = user;
    return node_set_find_above(all->waiting, all->doc, node) != DOCUMENT_NONE;
}

/* Finds the highest surface under a point, if that is above the bottom of the box. */
static bool find_cover(workspace *ws, fall *all, helve_bounds box, helve_vec3 from,
                       double *height) {
    return viewport_height_under(ws->scene, (helve_bounds){from, from}, is_waiting, all, height) &&
           *height > box.min.y;
}

/* Ground reaches beyond what is sunk in it, but for one side, where it may end. So a prop that
 * stands on this one, or inside it, is no ground. */
static bool find_ground(workspace *ws, fall *all, helve_bounds box, double below, double *height) {
    helve_vec3 centre = helve_lerp(box.min, box.max, 0.5);
    centre.y = below;
    if (!find_cover(ws, all, box, centre, height)) {
        return false;
    }
    int sides = 0;
    for (int i = 0; i < 4; i++) {
        const int axis = i < 2 ? 0 : 2;
        const double out = side_of(box, axis, i % 2 * 2) - side_of(box, axis, 1);
        double beside = 0;
        sides += find_cover(ws, all, box, helve_add_scaled(centre, helve_axis(axis), out * BEYOND),
                            &beside);
    }
    return sides >= 3;
}

/* A prop that has sunk into the ground comes up, and does not fall through it. One that only pokes
 * through a ceiling gets clear sooner by falling. */
static bool find_rest(workspace *ws, fall *all, helve_bounds box, double *height) {
    const bool found = viewport_height_under(ws->scene, box, is_waiting, all, height);
    if (found && *height == box.min.y) {
        return true;
    }
    const double drop = box.min.y - *height;
    const double top = box.min.y + (box.max.y - box.min.y) * UNDER_TOP;
    double ground = 0;
    bool is_sunk = false;
    if (find_ground(ws, all, box, top, &ground)) {
        is_sunk = !found || drop > ground - box.min.y || box.max.y - drop > ground;
    } else {
        is_sunk = find_cover(ws, all, box, helve_lerp(box.min, box.max, 0.5), &ground) ||
                  (!found && find_ground(ws, all, box, all->sky, &ground));
    }
    *height = is_sunk ? ground : *height;
    return found || is_sunk;
}

/* The lowest goes first, so that a pile stays a pile. */
static bool run_drop(const command_call *call) {
    workspace *ws = call->ws;
    g_autoptr(GArray) nodes = selection_tops(&ws->selection, ws->doc);
    g_autoptr(GArray) boxed = measure(ws, nodes, 1, 0);
    g_autoptr(GHashTable) waiting = node_set_new();
    for (guint i = 0; i < nodes->len; i++) {
        node_set_put(waiting, g_array_index(nodes, int, i), true);
    }
    const helve_bounds whole = viewport_scene_bounds(ws->scene);
    fall all = {ws->doc, waiting, helve_bounds_is_empty(whole) ? 0 : whole.max.y + 1};
    int stranded = DOCUMENT_NONE;
    int stranded_count = 0;
    document_begin(ws->doc, "Drop");
    bool done = true;
    for (guint i = 0; done && i < boxed->len; i++) {
        const boxed_node *each = &g_array_index(boxed, boxed_node, i);
        double height = 0;
        if (find_rest(ws, &all, each->box, &height)) {
            done = move_to(call, each, 1, each->rank, height);
        } else {
            stranded = each->node;
            stranded_count++;
        }
        node_set_put(waiting, each->node, false);
    }
    if (done && stranded_count > 0) {
        g_autofree char *label = workspace_node_label(ws, stranded);
        workspace_remark(ws, "There is nothing under “%s”%s.", label,
                         stranded_count > 1 ? " and others, so they stay" : ", so it stays");
    }
    return workspace_conclude(ws, done);
}

#define ALIGN(words, axis, side, text, starts)                                                     \
    {                                                                                              \
        "align " words, NULL, run_align, .value = (axis)*3 + (side), .obstacle = needs_two,        \
                                         .repeats = true, .starts_section = (starts),              \
                                         MENU("Arrange/Align with the Active Node", text, NULL)    \
    }

#define DISTRIBUTE(word, axis, text)                                                               \
    {                                                                                              \
        "distribute " word, NULL, run_distribute,                                                  \
            .value = (axis), .obstacle = needs_movable_nodes, .repeats = true,                     \
            MENU("Arrange/Even Out the Gaps", text, NULL)                                          \
    }

/* clang-format off */
static const command COMMANDS[] = {
    ALIGN("x min", 0, 0, "Least X", false),
    ALIGN("x centre", 0, 1, "Centres on X", false),
    ALIGN("x max", 0, 2, "Greatest X", false),
    ALIGN("y min", 1, 0, "Least Y", true),
    ALIGN("y centre", 1, 1, "Centres on Y", false),
    ALIGN("y max", 1, 2, "Greatest Y", false),
    ALIGN("z min", 2, 0, "Least Z", true),
    ALIGN("z centre", 2, 1, "Centres on Z", false),
    ALIGN("z max", 2, 2, "Greatest Z", false),
    DISTRIBUTE("x", 0, "Along X"),
    DISTRIBUTE("y", 1, "Along Y"),
    DISTRIBUTE("z", 2, "Along Z"),
    {"drop", NULL, run_drop, .obstacle = needs_movable_nodes, .repeats = true,
     MENU("Arrange", "Drop onto What Is Under", "end")},
    {0}};
/* clang-format on */

const tool arrange_tool = {.commands = COMMANDS};
