#include "viewport/measure.h"

#include "viewport/floats.h"
#include "viewport/scene_private.h"

/* What stands right beside a box, or right under it, may be this part of its size out. */
#define CONTACT 1e-7

/* What a quarter turn that was stored in floats may be off by, in radians. */
#define FLOAT_TURN 1e-6

/* A triangle is a wall if its normal rises by less than this sine. */
#define WALL_SINE 1e-4

/* At most so many meshes are a backdrop. Each is this many times as large as all the rest, which
 * must be enough meshes to be a level. */
#define MAX_BACKDROPS 4
#define BACKDROP_RATIO 3
#define LEAST_CONTENT 3

static const document_ids NO_NODES = {NULL, 0};

static helve_mat4 matrix_within(const viewport_scene *scene, const scene_item *item,
                                const helve_mat4 *from_world) {
    const helve_mat4 to_world = scene_item_matrix(scene, item);
    return helve_mat4_multiply(from_world, &to_world);
}

static void visit_mesh(const document_mesh *mesh, const helve_mat4 *matrix,
                       viewport_vertex_visitor *visit, void *user) {
    for (int i = 0; i < mesh->primitive_count; i++) {
        const document_primitive *primitive = &mesh->primitives[i];
        for (size_t k = 0; k < primitive->vertex_count; k++) {
            visit(user, helve_transform_point(matrix, load_vec3(primitive->positions + 3 * k)));
        }
    }
}

void viewport_visit_vertices(viewport_scene *scene, int node, const helve_mat4 *from_world,
                             viewport_vertex_visitor *visit, void *user) {
    scene_update(scene, NO_NODES);
    g_autoptr(GArray) items = scene_list_items(scene, (document_ids){&node, 1});
    for (guint i = 0; i < items->len; i++) {
        const scene_item *item = scene_item_at(scene, g_array_index(items, uint32_t, i));
        const helve_mat4 matrix = matrix_within(scene, item, from_world);
        visit_mesh(&item->form->mesh, &matrix, visit, user);
    }
}

/* Then the box of a mesh's box is its least box, to within `slack` of its size. */
static bool keeps_axes(const helve_mat4 *matrix, helve_bounds box, double slack) {
    const helve_vec3 size = helve_sub(box.max, box.min);
    bool keeps = true;
    for (int row = 0; row < 3; row++) {
        const double x = fabs(matrix->m[row]) * size.x;
        const double y = fabs(matrix->m[4 + row]) * size.y;
        const double z = fabs(matrix->m[8 + row]) * size.z;
        keeps &= x + y + z <= fmax(x, fmax(y, z)) * (1 + slack);
    }
    return keeps;
}

static bool holds(helve_bounds outer, helve_bounds inner) {
    const helve_bounds both = box_union(outer, inner);
    return helve_is_zero(helve_sub(both.min, outer.min)) &&
           helve_is_zero(helve_sub(both.max, outer.max));
}

static void grow(void *bounds, helve_vec3 vertex) {
    *(helve_bounds *)bounds = box_union(*(helve_bounds *)bounds, (helve_bounds){vertex, vertex});
}

static helve_bounds least_box(viewport_scene *scene, int node, const helve_mat4 *from_world,
                              double slack) {
    scene_update(scene, NO_NODES);
    helve_bounds bounds = helve_bounds_empty();
    g_autoptr(GArray) items = scene_list_items(scene, (document_ids){&node, 1});
    for (guint i = 0; i < items->len; i++) {
        const scene_item *item = scene_item_at(scene, g_array_index(items, uint32_t, i));
        const helve_mat4 matrix = matrix_within(scene, item, from_world);
        const document_mesh *mesh = &item->form->mesh;
        const helve_bounds around = helve_bounds_add_box(bounds, mesh->bounds, &matrix);
        if (keeps_axes(&matrix, mesh->bounds, slack)) {
            bounds = around;
        } else if (helve_bounds_is_empty(bounds) || !holds(bounds, around)) {
            visit_mesh(mesh, &matrix, grow, &bounds);
        }
    }
    return bounds;
}

helve_bounds viewport_tight_bounds(viewport_scene *scene, int node, const helve_mat4 *from_world) {
    return least_box(scene, node, from_world, 0);
}

helve_bounds viewport_snug_bounds(viewport_scene *scene, int node, const helve_mat4 *from_world) {
    return least_box(scene, node, from_world, FLOAT_TURN);
}

helve_bounds viewport_world_box(viewport_scene *scene, int node) {
    const helve_mat4 identity = helve_mat4_identity();
    const helve_mat4 world = document_world(scene->doc, node);
    const helve_bounds bounds = viewport_tight_bounds(scene, node, &identity);
    return helve_bounds_is_empty(bounds)
               ? helve_bounds_add_point(bounds, helve_mat4_column(&world, 3))
               : bounds;
}

/* A beam that runs down from the bottom of a box. */
typedef struct sounding {
    viewport_scene *scene;
    viewport_skip_fn *skips;
    void *user;
    beam region;
    beam_space world, local;
    const document_primitive *primitive;
} sounding;

static bool sound_triangle(void *user, uint32_t element) {
    sounding *s = user;
    helve_vec3 corners[3];
    shape_corners(s->primitive, element, corners);
    for (int i = 0; i < 3; i++) {
        corners[i] = beam_space_point(&s->local, corners[i]);
    }
    const helve_vec3 normal =
        helve_cross(helve_sub(corners[1], corners[0]), helve_sub(corners[2], corners[0]));
    if (fabs(normal.z) > WALL_SINE * helve_length(normal)) {
        s->region.max_depth = fmin(s->region.max_depth, beam_least_depth(&s->region, corners, 3));
    }
    return true;
}

static bool sound_item(void *user, uint32_t index) {
    sounding *s = user;
    const scene_item *item = scene_item_at(s->scene, index);
    double depth;
    if (!beam_may_touch(&s->region, &s->world, scene_box_at(s->scene, index), &depth) ||
        s->skips(s->user, item->node)) {
        return true;
    }
    const helve_mat4 model = scene_item_matrix(s->scene, item);
    s->local = beam_space_of_model(&s->world, &model);
    for (int i = 0; i < item->form->mesh.primitive_count; i++) {
        s->primitive = &item->form->mesh.primitives[i];
        if (s->primitive->topology != DOCUMENT_TRIANGLES) {
            continue;
        }
        const box_tree *tree = shape_tree(item->form, i);
        if (tree) {
            box_tree_search(tree, &s->region, &s->local, sound_triangle, s);
        }
        for (uint32_t k = 0; !tree && k < s->primitive->index_count / 3; k++) {
            sound_triangle(s, k);
        }
    }
    return true;
}

bool viewport_height_under(viewport_scene *scene, helve_bounds box, viewport_skip_fn *skips,
                           void *user, double *height) {
    scene_update(scene, NO_NODES);
    const helve_vec3 half = helve_mul(helve_sub(box.max, box.min), 0.5);
    const helve_vec3 bottom = {box.min.x + half.x, box.min.y, box.min.z + half.z};
    const double slack = CONTACT * helve_length(half) + 1e-12 * (1 + helve_length(bottom));
    sounding s = {
        scene,
        skips,
        user,
        {{fmax(half.x - slack, slack), fmax(half.z - slack, slack)}, -slack, INFINITY, true},
        {helve_mat4_from_columns(helve_axis(0), helve_v3(0, 0, -1), helve_axis(1),
                                 helve_v3(0, 0, 0)),
         bottom},
        .primitive = NULL};
    box_tree_search(scene->tree, &s.region, &s.world, sound_item, &s);
    *height = bottom.y - (s.region.max_depth > slack ? s.region.max_depth : 0);
    return isfinite(s.region.max_depth);
}

static double diagonal_of(helve_bounds box) {
    return helve_length(helve_sub(box.max, box.min));
}

helve_bounds viewport_content_bounds(viewport_scene *scene) {
    const helve_bounds whole = viewport_scene_bounds(scene);
    helve_bounds largest[MAX_BACKDROPS + 1]; /* the largest first */
    helve_bounds rest = helve_bounds_empty();
    int count = 0;
    for (uint32_t i = 0; i < scene->boxes->len; i++) {
        const helve_bounds box = *scene_box_at(scene, i);
        if (helve_bounds_is_empty(box)) {
            continue;
        }
        int place = MIN(count, MAX_BACKDROPS);
        for (; place > 0 && diagonal_of(largest[place - 1]) < diagonal_of(box); place--) {
            largest[place] = largest[place - 1];
        }
        largest[place] = box;
        rest = count++ >= MAX_BACKDROPS ? box_union(rest, largest[MAX_BACKDROPS]) : rest;
    }
    for (int i = MIN(count, MAX_BACKDROPS) - 1; i >= 0; i--) {
        if (count - i - 1 >= LEAST_CONTENT &&
            diagonal_of(largest[i]) > BACKDROP_RATIO * diagonal_of(rest)) {
            return rest;
        }
        rest = box_union(rest, largest[i]);
    }
    return whole;
}
