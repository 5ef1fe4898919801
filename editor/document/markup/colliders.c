/* Box, sphere and capsule colliders, in the forms of Khronos and of OMI. */
#include "document/markup/source.h"

#include <string.h>

/* The extensions allow no shape without a volume. */
#define LEAST_SIZE 1e-6

/* A centre that is nearer to the origin than this part of the shape's size is rounding. */
#define CENTRED 1e-6

typedef struct form {
    const char *extension;
    const char *part;  /* its member that makes the collider */
    const char *index; /* the path of the shape's index, from the extension */
    const char *shapes;
    double capsule_radius, capsule_height; /* by default */
    bool is_trigger;
} form;

#define KHRONOS "KHR_physics_rigid_bodies"
#define OMI "OMI_physics_body"

/* New colliders take one of the first two. */
static const form FORMS[] = {
    {KHRONOS, "collider", "collider/geometry/shape", "KHR_implicit_shapes", 0.25, 0.5, false},
    {OMI, "collider", "collider/shape", "OMI_physics_shape", 0.5, 1, false},
    {KHRONOS, "collider", "collider/shape", "KHR_collision_shapes", 0.25, 0.5, false},
    {"OMI_physics_shape", "shape", "shape", "OMI_physics_shape", 0.5, 1, false},
    {KHRONOS, "trigger", "trigger/geometry/shape", "KHR_implicit_shapes", 0.25, 0.5, true},
    {OMI, "trigger", "trigger/shape", "OMI_physics_shape", 0.5, 1, true},
    {KHRONOS, "trigger", "trigger/shape", "KHR_collision_shapes", 0.25, 0.5, true},
};

static const char *const KIND_NAMES[] = {"box", "sphere", "capsule"};

/* A node's collider. */
typedef struct use {
    node_entry *node; /* NULL if there is none */
    const form *form;
    entry *shape; /* NULL for a mesh's, or for an index that leads nowhere */
} use;

static use use_of(const document *doc, int id, bool solid_only) {
    node_entry *node = model_at(doc, TABLE_NODES, id);
    if (!node->base.source.text || !json_may_mention(node->base.source, "_physics_")) {
        return (use){0};
    }
    g_auto(arena) scratch = {0};
    const json *extensions = json_get(json_open(&scratch, node->base.source), "extensions");
    for (const form *f = FORMS; f < FORMS + G_N_ELEMENTS(FORMS); f++) {
        const int index = json_index(json_find(json_get(extensions, f->extension), f->index));
        if (index != DOCUMENT_NONE && !(solid_only && f->is_trigger)) {
            return (use){node, f, model_get(doc, table_of_extension(f->shapes, "shapes"), index)};
        }
    }
    return json_find(extensions, KHRONOS "/collider") ? (use){node, FORMS, NULL} : (use){0};
}

static bool has_nothing_else(const document *doc, int id) {
    const document_node *node = document_get_node(doc, id);
    return !node->mesh && node->light == DOCUMENT_NONE && node->camera == DOCUMENT_NONE &&
           document_children(doc, id).count == 0 && !document_get_sound(doc, id, NULL);
}

bool document_is_bare_collider(const document *doc, int node) {
    return has_nothing_else(doc, node) && use_of(doc, node, false).node;
}

static use find_use(const document *doc, int node, bool solid_only) {
    use found = use_of(doc, node, solid_only);
    const document_ids children = document_children(doc, node);
    for (int i = children.count; !found.node && i-- > 0;) {
        if (has_nothing_else(doc, children.ids[i])) {
            found = use_of(doc, children.ids[i], solid_only);
        }
    }
    return found;
}

/* Shapes */

static document_shape read_shape(const use *from) {
    g_auto(arena) scratch = {0};
    const json *value = from->shape ? json_open(&scratch, from->shape->source) : NULL;
    document_shape shape = {0};
    while (shape.kind < DOCUMENT_OTHER_SHAPE &&
           !json_is_text(json_get(value, "type"), KIND_NAMES[shape.kind])) {
        shape.kind++;
    }
    const json *sizes =
        shape.kind < DOCUMENT_OTHER_SHAPE ? json_get(value, KIND_NAMES[shape.kind]) : NULL;
    for (int i = 0; shape.kind == DOCUMENT_BOX && i < 3; i++) {
        shape.size = helve_with_component(shape.size, i,
                                          json_number(json_at(json_get(sizes, "size"), i), 1));
    }
    if (shape.kind == DOCUMENT_SPHERE) {
        shape.radius = json_number(json_get(sizes, "radius"), 0.5);
    } else if (shape.kind == DOCUMENT_CAPSULE && json_get(sizes, "radius")) {
        /* OMI's earlier form has one radius, and the height from tip to tip. */
        shape.radius = json_number(json_get(sizes, "radius"), 0.5);
        shape.height = json_number(json_get(sizes, "height"), 2);
    } else if (shape.kind == DOCUMENT_CAPSULE) {
        const double usual = from->form->capsule_radius;
        shape.radius = fmax(json_number(json_get(sizes, "radiusTop"), usual),
                            json_number(json_get(sizes, "radiusBottom"), usual));
        shape.height =
            json_number(json_get(sizes, "height"), from->form->capsule_height) + 2 * shape.radius;
    }
    return shape;
}

/* Only what differs from `was` is written, so a tapered capsule stays so as its height changes. */
static void write_shape(arena *memory, json *value, const document_shape *shape,
                        const document_shape *was) {
    json_update_string(memory, value, "type", KIND_NAMES[shape->kind]);
    json *sizes = json_ensure(memory, value, KIND_NAMES[shape->kind], JSON_OBJECT);
    const double radius = fmax(shape->radius, LEAST_SIZE);
    if (shape->kind == DOCUMENT_BOX) {
        const double size[] = {fmax(shape->size.x, LEAST_SIZE), fmax(shape->size.y, LEAST_SIZE),
                               fmax(shape->size.z, LEAST_SIZE)};
        json_update_numbers(memory, sizes, "size", size, (const double[]){NAN, NAN, NAN}, 3);
    } else if (shape->kind == DOCUMENT_SPHERE || json_get(sizes, "radius")) {
        json_update_number(memory, sizes, "radius", radius, NAN);
        if (shape->kind == DOCUMENT_CAPSULE) {
            json_update_number(memory, sizes, "height", fmax(shape->height, 2 * radius), NAN);
        }
    } else {
        json_update_number(memory, sizes, "height", fmax(shape->height - 2 * radius, LEAST_SIZE),
                           NAN);
        if (shape->radius != was->radius) {
            json_update_number(memory, sizes, "radiusBottom", radius, NAN);
            json_update_number(memory, sizes, "radiusTop", radius, NAN);
        }
    }
}

static bool count_user(void *user, reference *found) {
    document *doc = user;
    if (found->table >= FIRST_OTHER_TABLE) {
        entry *target = model_at(doc, found->table, found->id);
        const bool is_known = g_hash_table_contains(doc->shape_users, target);
        g_hash_table_insert(doc->shape_users, target, is_known ? doc : NULL);
    }
    return true;
}

/* One edit may ask this of a great many shapes, so they are counted once for a transaction. */
static bool is_shared(document *doc, const entry *shape) {
    if (!doc->shape_users) {
        doc->shape_users = g_hash_table_new(NULL, NULL);
        g_auto(arena) scratch = {0};
        walker visitor = {.memory = &scratch, .user = doc, .reference = count_user};
        for (int id = 0; id < document_node_count(doc); id++) {
            const entry *node = model_get(doc, TABLE_NODES, id);
            if (node && node->source.text && json_may_mention(node->source, "_physics_")) {
                walk_source(&visitor, TABLE_NODES, node->source);
            }
        }
    }
    return g_hash_table_lookup(doc->shape_users, shape) != NULL;
}

/* Nodes */

static json *extension_in(arena *memory, json *node, const form *f) {
    return json_ensure(memory, json_ensure(memory, node, "extensions", JSON_OBJECT), f->extension,
                       JSON_OBJECT);
}

static void point_at(document *doc, const use *at, const entry *shape) {
    g_auto(arena) scratch = {0};
    json *value = open_node_source(&scratch, at->node);
    json *holder = extension_in(&scratch, value, at->form);
    const char *slash = strrchr(at->form->index, '/');
    if (slash) {
        g_autofree char *way = g_strndup(at->form->index, (size_t)(slash - at->form->index));
        holder = json_ensure(&scratch, holder, way, JSON_OBJECT);
    }
    json_remove(holder, "node"); /* these two make a collider of a mesh */
    json_remove(holder, "convexHull");
    json_update_number(&scratch, holder, "shape", shape->id, NAN);
    set_node_source(doc, at->node, value);
}

/* Takes the collider out of its node, and returns it with its material and filter. */
static json *take_part(document *doc, const use *from, arena *memory) {
    json *value = open_node_source(memory, from->node);
    g_autofree char *path =
        g_strjoin("/", "extensions", from->form->extension, from->form->part, NULL);
    json *part = json_find(value, path);
    if (part) {
        json_prune(value, path);
        set_node_source(doc, from->node, value);
    }
    return part;
}

static bool move_to_child(document *doc, use *moved, GError **error) {
    const node_entry *owner = moved->node;
    if (!check_depth(doc, owner->base.id, 1, error)) {
        return false;
    }
    g_auto(arena) scratch = {0};
    json *part = take_part(doc, moved, &scratch);
    g_autofree char *name =
        g_strconcat(owner->state.name, *owner->state.name ? " " : "", "Collider", NULL);
    moved->node = add_empty(doc, name, owner->base.id);
    moved->node->base.may_name_nodes = owner->base.may_name_nodes;
    if (part) {
        json *value = open_node_source(&scratch, moved->node);
        json_set(&scratch, extension_in(&scratch, value, moved->form), moved->form->part, part);
        set_node_source(doc, moved->node, value);
    }
    return true;
}

/* The turn and scale of a node that is nothing but its collider. False if it has more. */
static bool own_axes(const document *doc, const node_entry *node, helve_mat4 *axes,
                     helve_mat4 *inverse) {
    *axes = node->state.local.matrix;
    axes->m[12] = axes->m[13] = axes->m[14] = 0;
    return has_nothing_else(doc, node->base.id) && !node_is_animated(node) &&
           helve_mat4_invert(axes, inverse);
}

static document_collider describe(const document *doc, const use *found) {
    const document_node *node = &found->node->state;
    document_collider collider = {found->node->base.id, read_shape(found),
                                  document_world(doc, found->node->base.id)};
    helve_mat4 axes;
    helve_mat4 inverse;
    if (own_axes(doc, found->node, &axes, &inverse)) {
        const helve_mat4 parent = document_world(doc, node->parent);
        collider.to_world = helve_mat4_multiply(&parent, &axes);
        collider.shape.centre = helve_transform_vector(&inverse, node->local.trs.translation);
    }
    return collider;
}

bool document_get_collider(const document *doc, int node, document_collider *collider) {
    const use found = find_use(doc, node, false);
    if (found.node) {
        *collider = describe(doc, &found);
    }
    return found.node != NULL;
}

static bool check_shape(const document_shape *shape, GError **error) {
    return fits_float(helve_length(shape->centre) + helve_length(shape->size) +
                      fabs(shape->radius) + fabs(shape->height)) ||
           refuse(error, "The collider would get a number that is too large for a file.");
}

static void resize(document *doc, const use *at, const document_shape *shape,
                   const document_shape *was) {
    if (helve_is_zero(helve_sub(shape->size, was->size)) && shape->radius == was->radius &&
        shape->height == was->height) {
        return;
    }
    g_auto(arena) scratch = {0};
    json *value = json_open(&scratch, at->shape->source);
    write_shape(&scratch, value, shape, was);
    if (is_shared(doc, at->shape)) {
        point_at(doc, at, add_entry_from(doc, at->shape->table, value));
    } else {
        history_set_source(doc, at->shape, value);
    }
}

bool document_set_collider(document *doc, int node, const document_shape *shape, GError **error) {
    use found = find_use(doc, node, false);
    const document_shape was = found.node ? describe(doc, &found).shape : *shape;
    if (!found.node || !found.shape || was.kind != shape->kind ||
        was.kind == DOCUMENT_OTHER_SHAPE) {
        return refuse(error, "There is no such collider.");
    }
    if (!check_shape(shape, error)) {
        return false;
    }
    document_begin(doc, "Edit Collider");
    resize(doc, &found, shape, &was);
    bool done = true;
    if (!helve_is_zero(helve_sub(shape->centre, was.centre))) {
        helve_mat4 axes;
        helve_mat4 inverse;
        if (!own_axes(doc, found.node, &axes, &inverse)) {
            done = move_to_child(doc, &found, error);
            axes = helve_mat4_identity();
        }
        helve_trs local = found.node->state.local.trs;
        local.translation = helve_transform_vector(&axes, shape->centre);
        done = done && document_set_trs(doc, found.node->base.id, &local);
    }
    document_commit(doc);
    return done;
}

static bool declares(const document *doc, const char *extension) {
    return model_find_named(doc, TABLE_USED, extension) != DOCUMENT_NONE;
}

static bool add_collider(document *doc, const document_fit *fit, const form *usual,
                         GError **error) {
    use at = find_use(doc, fit->node, true);
    if (!at.node) {
        at = (use){model_at(doc, TABLE_NODES, fit->node), usual, NULL};
    }
    const document_shape *shape = &fit->shape;
    const bool is_aside =
        fit->axis != 1 ||
        helve_length(shape->centre) > CENTRED * (helve_length(shape->size) + shape->radius);
    if (!check_shape(shape, error) ||
        (is_aside && at.node->base.id == fit->node && !move_to_child(doc, &at, error))) {
        return false;
    }
    if (at.node->base.id != fit->node) {
        const helve_trs place = {
            shape->centre, helve_quat_between(helve_axis(1), helve_axis(fit->axis)), {1, 1, 1}};
        document_set_trs(doc, at.node->base.id, &place);
    }
    const document_shape was = read_shape(&at);
    if (was.kind == shape->kind) {
        resize(doc, &at, shape, &was);
        return true;
    }
    g_auto(arena) scratch = {0};
    json *value = json_new(&scratch, JSON_OBJECT);
    write_shape(&scratch, value, shape, &(document_shape){.radius = NAN});
    point_at(doc, &at, add_entry_from(doc, table_of_extension(at.form->shapes, "shapes"), value));
    declare_extension(doc, at.form->shapes);
    declare_extension(doc, at.form->extension);
    return true;
}

bool document_add_colliders(document *doc, const document_fit *fits, int count, GError **error) {
    const bool is_omi =
        !declares(doc, KHRONOS) && (declares(doc, OMI) || declares(doc, "OMI_physics_shape"));
    document_begin(doc, "Add Collider");
    for (int i = 0; i < count; i++) {
        if (!add_collider(doc, &fits[i], &FORMS[is_omi], error)) {
            document_rollback(doc);
            return false;
        }
    }
    return history_commit_growth(doc, error);
}

bool document_remove_colliders(document *doc, document_ids nodes, GError **error) {
    g_autoptr(GArray) bare = NULL;
    document_begin(doc, "Remove Collider");
    for (int i = 0; i < nodes.count; i++) {
        g_auto(arena) scratch = {0};
        const use own = use_of(doc, nodes.ids[i], false);
        if (own.node) {
            take_part(doc, &own, &scratch);
        }
        const document_ids children = document_children(doc, nodes.ids[i]);
        for (int k = 0; k < children.count; k++) {
            if (document_is_bare_collider(doc, children.ids[k])) {
                append_id(&bare, children.ids[k]);
            }
        }
    }
    if (bare && !document_delete(doc, ids_of(bare), error)) {
        document_rollback(doc);
        return false;
    }
    document_commit(doc);
    return true;
}
