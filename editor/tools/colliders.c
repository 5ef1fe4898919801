/* Fits colliders to meshes, and has their handles and properties. */
#include "viewport/measure.h"
#include "workspace/components.h"
#include "workspace/tool.h"

/* Of a larger selection only the active node has handles, and of a scene only so many show. */
static const int MAX_EDITED = 64;
static const guint MAX_SHOWN = 2000;

/* A flat mesh gets a box this thick, as a part of its diagonal. */
static const double LEAST_THICKNESS = 1e-3;

/* A capsule stands upright unless its meshes are this much longer another way. */
static const double LYING_RATIO = 1.1;

static const helve_color WIRE_COLOR = {0.3F, 0.85F, 0.3F, 0.6F};
static const double HIDDEN_OPACITY = 0.25;

typedef struct colliders {
    union { /* what helve is reading */
        helve_box_value box;
        helve_sphere_value sphere;
        helve_capsule_value capsule;
    } shown;

    bool shows_all;
    GArray *holders;
    uint64_t holders_revision; /* of the structure; zero if they are out of date */
} colliders;

static const component_type TYPES[] = {
    [DOCUMENT_BOX] = {"box collider", helve_box_collider_visualizer},
    [DOCUMENT_SPHERE] = {"sphere collider", helve_sphere_collider_visualizer},
    [DOCUMENT_CAPSULE] = {"capsule collider", helve_capsule_collider_visualizer},
    {0}};

static char *name_face(uint32_t part) {
    return g_strdup_printf("collider.%c%c", part % 2 ? '-' : '+', "xyz"[part / 2 % 3]);
}

static const component_handle HANDLES[] = {{"bounds", {.name_part = name_face}}, {0}};

static bool find(const workspace *ws, int node, document_collider *collider) {
    return document_get_collider(ws->doc, node, collider) &&
           collider->shape.kind != DOCUMENT_OTHER_SHAPE;
}

static bool read_collider(workspace *ws, void *state, int node, helve_component_data *data) {
    colliders *own = state;
    document_collider collider;
    if (!find(ws, node, &collider)) {
        return false;
    }
    const document_shape *shape = &collider.shape;
    if (shape->kind == DOCUMENT_BOX) {
        own->shown.box = (helve_box_value){shape->centre, shape->size};
    } else {
        own->shown.capsule = (helve_capsule_value){shape->centre, shape->radius, shape->height};
    }
    data->world = collider.to_world;
    data->value = &own->shown;
    data->value_size = sizeof own->shown;
    return true;
}

static bool write_collider(workspace *ws, void *state G_GNUC_UNUSED, int node,
                           const helve_component_data *data) {
    document_collider collider;
    if (!find(ws, node, &collider)) {
        return false;
    }
    const helve_box_value *box = data->value;
    const helve_capsule_value *round = data->value; /* a sphere's value begins a capsule's */
    document_shape shape = {.kind = collider.shape.kind, .centre = box->centre};
    if (shape.kind == DOCUMENT_BOX) {
        shape.size = box->size;
    } else {
        shape.radius = round->radius;
        shape.height = round->height;
    }
    return document_set_collider(ws->doc, node, &shape, NULL);
}

static const component_kind KIND = {"collider",    "Edit Collider",        TYPES, HANDLES, NULL,
                                    read_collider, .write = write_collider};

static void init(workspace *ws, void *state) {
    ((colliders *)state)->holders = g_array_new(FALSE, FALSE, sizeof(int));
    components_register(ws, &KIND, state);
}

static void release(void *state) {
    g_array_unref(((colliders *)state)->holders);
}

static void take_document(workspace *ws G_GNUC_UNUSED, void *state) {
    ((colliders *)state)->holders_revision = 0;
}

/* Showing */

static void draw_wire(workspace *ws, const document_collider *collider) {
    helve_context *ctx = ws->helve;
    const document_shape *shape = &collider->shape;
    const helve_vec3 up = {0, fmax(shape->height / 2 - shape->radius, 0), 0};
    helve_push(ctx);
    helve_set_matrix(ctx, &collider->to_world);
    helve_set_layer(ctx, HELVE_LAYER_WORLD);
    helve_set_hidden_opacity(ctx, HIDDEN_OPACITY);
    helve_set_color(ctx, WIRE_COLOR);
    if (shape->kind == DOCUMENT_BOX) {
        helve_draw_box(ctx, shape->centre, helve_quat_identity(), helve_mul(shape->size, 0.5),
                       HELVE_WIRE);
    } else if (shape->kind == DOCUMENT_SPHERE) {
        helve_draw_sphere(ctx, shape->centre, shape->radius, HELVE_WIRE);
    } else {
        helve_draw_capsule(ctx, helve_sub(shape->centre, up), helve_add(shape->centre, up),
                           shape->radius, HELVE_WIRE);
    }
    helve_pop(ctx);
}

static void draw_all(workspace *ws, colliders *own) {
    document_collider collider;
    if (own->holders_revision != ws->seen.structure) {
        own->holders_revision = ws->seen.structure;
        g_array_set_size(own->holders, 0);
        const document_ids shown = document_shown_nodes(ws->doc);
        for (int i = 0; i < shown.count && own->holders->len < MAX_SHOWN; i++) {
            g_array_append_vals(own->holders, &shown.ids[i],
                                find(ws, shown.ids[i], &collider) &&
                                    collider.holder == shown.ids[i]);
        }
    }
    for (guint i = 0; i < own->holders->len; i++) {
        const int node = g_array_index(own->holders, int, i);
        if (viewport_scene_is_visible(ws->scene, node) && find(ws, node, &collider)) {
            draw_wire(ws, &collider);
        }
    }
}

/* The grips of the bounds mode lie just where a fitted collider has its own. */
static void show(workspace *ws, int node, const document_collider *collider) {
    if (!viewport_scene_is_visible(ws->scene, collider->holder)) {
        return;
    }
    if (workspace_is_locked(ws, collider->holder) || ws->transform.modes > HELVE_MODE_ALL) {
        draw_wire(ws, collider);
    } else {
        components_show(ws, &KIND, TYPES[collider->shape.kind].name, node, true);
    }
}

static void show_selected(workspace *ws, int node) {
    document_collider own = {.holder = DOCUMENT_NONE};
    if (find(ws, node, &own) &&
        (own.holder == node || !selection_has(&ws->selection, own.holder))) {
        show(ws, node, &own);
    }
    const document_ids children = document_children(ws->doc, node);
    for (int i = 0; children.count <= MAX_EDITED && i < children.count; i++) {
        const int child = children.ids[i];
        document_collider other;
        if (child != own.holder && !selection_has(&ws->selection, child) &&
            document_is_bare_collider(ws->doc, child) && find(ws, child, &other)) {
            show(ws, child, &other);
        }
    }
}

static void run(workspace *ws, void *state) {
    colliders *own = state;
    if (own->shows_all) {
        draw_all(ws, own);
    }
    const document_ids nodes = selection_nodes(&ws->selection);
    for (int i = nodes.count > MAX_EDITED ? nodes.count - 1 : 0;
         i < nodes.count && !ws->first_rules; i++) {
        show_selected(ws, nodes.ids[i]);
    }
}

/* Fitting */

/* A sphere is a capsule with no axis. */
typedef struct hull {
    helve_vec3 centre, axis;
    double radius, half_length;
} hull;

static double distance_from_axis(const hull *h, helve_vec3 vertex, double *along) {
    const helve_vec3 offset = helve_sub(vertex, h->centre);
    *along = helve_dot(offset, h->axis);
    return helve_length(helve_add_scaled(offset, h->axis, -*along));
}

static void widen(void *user, helve_vec3 vertex) {
    hull *h = user;
    double along = 0;
    h->radius = fmax(h->radius, distance_from_axis(h, vertex, &along));
}

static void lengthen(void *user, helve_vec3 vertex) {
    hull *h = user;
    double along = 0;
    const double away = distance_from_axis(h, vertex, &along);
    h->half_length =
        fmax(h->half_length, fabs(along) - sqrt(fmax(h->radius * h->radius - away * away, 0)));
}

/* The least shape about the middle of the meshes that holds all their vertices. */
static document_fit fit(workspace *ws, int node, document_shape_kind kind) {
    document_fit result = {node, {.kind = kind}, 1};
    const helve_mat4 world = document_world(ws->doc, node);
    helve_mat4 inverse;
    const helve_bounds box = helve_mat4_invert(&world, &inverse)
                                 ? viewport_tight_bounds(ws->scene, node, &inverse)
                                 : helve_bounds_empty();
    const helve_vec3 size = helve_sub(box.max, box.min);
    document_shape *shape = &result.shape;
    if (helve_bounds_is_empty(box) || helve_is_zero(size)) {
        shape->size = kind == DOCUMENT_BOX ? helve_v3(1, 1, 1) : shape->size;
        shape->radius = kind == DOCUMENT_BOX ? 0 : 0.5;
        shape->height = kind == DOCUMENT_CAPSULE ? 2 : 0;
        return result;
    }
    const double least = LEAST_THICKNESS * helve_length(size);
    shape->centre = helve_add_scaled(box.min, size, 0.5);
    if (kind == DOCUMENT_BOX) {
        shape->size = helve_v3(size.x > 0 ? size.x : least, size.y > 0 ? size.y : least,
                               size.z > 0 ? size.z : least);
        return result;
    }
    hull h = {.centre = shape->centre, .radius = least};
    if (kind == DOCUMENT_CAPSULE) {
        result.axis = fmax(size.x, size.z) <= LYING_RATIO * size.y ? 1 : size.x >= size.z ? 0 : 2;
        h.axis = helve_axis(result.axis);
    }
    viewport_visit_vertices(ws->scene, node, &inverse, widen, &h);
    shape->radius = h.radius;
    if (kind == DOCUMENT_CAPSULE) {
        viewport_visit_vertices(ws->scene, node, &inverse, lengthen, &h);
        shape->height = 2 * (h.half_length + h.radius);
    }
    return result;
}

static bool has_meshes(workspace *ws, int node) {
    const helve_mat4 identity = helve_mat4_identity();
    return !helve_bounds_is_empty(viewport_tight_bounds(ws->scene, node, &identity));
}

/* An empty by itself becomes an invisible wall. Among props, it or a light was only swept along. */
static bool run_collider(const command_call *call) {
    workspace *ws = call->ws;
    const document_ids nodes = selection_nodes(&ws->selection);
    bool has_props = false;
    for (int i = 0; i < nodes.count && !has_props; i++) {
        has_props = has_meshes(ws, nodes.ids[i]);
    }
    bool skips = false;
    g_autoptr(GArray) fits = g_array_new(FALSE, FALSE, sizeof(document_fit));
    for (int i = 0; i < nodes.count; i++) {
        const int parent = document_get_node(ws->doc, nodes.ids[i])->parent;
        if (!viewport_scene_is_visible(ws->scene, nodes.ids[i])) {
            return editor_fail(call->error, "a selected node is hidden, so it cannot be measured");
        }
        if (selection_has(&ws->selection, parent) &&
            document_is_bare_collider(ws->doc, nodes.ids[i])) {
            continue;
        }
        if (has_props && !has_meshes(ws, nodes.ids[i])) {
            skips = true;
        } else {
            const document_fit fitted = fit(ws, nodes.ids[i], (document_shape_kind)call->value);
            g_array_append_val(fits, fitted);
        }
    }
    if (skips) {
        workspace_remark(ws, "A node with no mesh gets a collider only if no prop is selected.");
    }
    return document_add_colliders(ws->doc, (const void *)fits->data, (int)fits->len, call->error);
}

static bool run_remove(const command_call *call) {
    return document_remove_colliders(call->ws->doc, selection_nodes(&call->ws->selection),
                                     call->error);
}

static bool run_show_all(const command_call *call) {
    return call_switch(call, &((colliders *)call->state)->shows_all);
}

static bool are_all_shown(const command_call *call) {
    return ((const colliders *)call->state)->shows_all;
}

/* Properties */

static bool get(workspace *ws, const property *which, int node, property_value *value) {
    document_collider collider;
    if (!find(ws, node, &collider) || !(which->kinds & (1U << collider.shape.kind))) {
        return false;
    }
    *value = property_read(which, &collider.shape);
    return true;
}

static bool set(workspace *ws, const property *which, int node, property_value value,
                GError **error) {
    document_collider collider;
    document_get_collider(ws->doc, node, &collider);
    property_write(which, &collider.shape, value);
    return document_set_collider(ws->doc, node, &collider.shape, error);
}

enum {
    BOX = 1U << DOCUMENT_BOX,
    SPHERE = 1U << DOCUMENT_SPHERE,
    CAPSULE = 1U << DOCUMENT_CAPSULE
};

#define COLLIDER(member, count, shapes)                                                            \
    "Collider", count, HELVE_QUANTITY_LENGTH, get, set,                                            \
        .offset = offsetof(document_shape, member), .kinds = (shapes), .is_recent = true

static const property PROPERTIES[] = {
    {"collider.centre", "Centre", COLLIDER(centre, 3, BOX | SPHERE | CAPSULE)},
    {"collider.size", "Size", COLLIDER(size, 3, BOX), .is_limited = true},
    {"collider.radius", "Radius", COLLIDER(radius, 1, SPHERE | CAPSULE), .is_limited = true},
    {"collider.height", "Height", COLLIDER(height, 1, CAPSULE), .is_limited = true,
     .hint = "From tip to tip"},
    {0}};

#define FIT(kind)                                                                                  \
    run_collider, .value = (kind), .obstacle = needs_unlocked_selection, .repeats = true

/* clang-format off */
static const command COMMANDS[] = {
    {"collider box", NULL, FIT(DOCUMENT_BOX), MENU("Add", "Box Collider", NULL), SECTION},
    {"collider sphere", NULL, FIT(DOCUMENT_SPHERE), MENU("Add", "Sphere Collider", NULL)},
    {"collider capsule", NULL, FIT(DOCUMENT_CAPSULE), MENU("Add", "Capsule Collider", NULL)},
    {"collider none", NULL, run_remove, .obstacle = needs_unlocked_selection, .repeats = true,
     MENU("Add", "Remove the Collider", NULL)},
    {"colliders", "[on|off]", run_show_all, SWITCH(are_all_shown, 0),
     MENU("View/Show", "All Colliders", NULL)},
    {0}};
/* clang-format on */

const tool colliders_tool = {.state_size = sizeof(colliders),
                             .init = init,
                             .release = release,
                             .take_document = take_document,
                             .run = run,
                             .commands = COMMANDS,
                             .properties = PROPERTIES};
