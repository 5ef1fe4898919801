#include "viewport/pick.h"

#include "viewport/scene_private.h"

/* A ray's beam has a little width, so that rounding never loses a flat box. */
#define RAY_HALF_PX 0.01

/* A surface hides a point only from this far in front of it, in pixels at its depth. */
#define CONTACT_PX 0.5

/* A visit ends after this many, which keeps it within a frame. */
#define MAX_VISITED_CORNERS 60000

/* Sets of topologies. */
enum {
    SURFACES = 1 << DOCUMENT_TRIANGLES,
    THIN_PARTS = 1 << DOCUMENT_POINTS | 1 << DOCUMENT_LINES,
};

typedef struct query query;

/* Looks at a point, segment or triangle, given in its shape's space and in the beam's. Returns
 * false to leave the rest of the item alone. */
typedef bool element_test(query *search, const helve_vec3 corners[3], const helve_vec3 in_beam[3]);

struct query {
    viewport_scene *scene;
    const helve_camera *camera;
    element_test *test;
    int topologies;
    beam region;
    beam_space world;

    /* What is being looked at */
    int node;
    helve_mat4 model;
    beam_space local;
    const document_primitive *primitive;

    bool found;
    bool first_is_enough;
    viewport_hit hit;
    GArray *nodes; /* of a box selection */

    /* Of a visit */
    viewport_part_visitor *visit;
    void *user;
    GArray *corners; /* of the item that is being looked at */
    document_topology topology;
    guint corners_left;
};

static query make_query(viewport_scene *scene, const helve_camera *camera, helve_vec2 centre_px,
                        helve_vec2 half_px, int topologies, element_test *test) {
    return (query){
        .scene = scene,
        .camera = camera,
        .test = test,
        .topologies = topologies,
        .region = beam_from_camera(camera, half_px),
        .world = beam_space_of_world(camera, centre_px),
    };
}

static bool visit_element(void *user, uint32_t element) {
    query *search = user;
    helve_vec3 corners[3];
    helve_vec3 in_beam[3];
    shape_corners(search->primitive, element, corners);
    for (int i = 0; i < 3; i++) {
        in_beam[i] = beam_space_point(&search->local, corners[i]);
    }
    return search->test(search, corners, in_beam);
}

/* Returns false if the search is over. */
static bool search_primitive(query *search, const box_tree *tree) {
    if (tree) {
        return box_tree_search(tree, &search->region, &search->local, visit_element, search);
    }
    for (uint32_t i = 0; i < search->primitive->index_count / search->primitive->topology; i++) {
        if (!visit_element(search, i)) {
            return false;
        }
    }
    return true;
}

static void hand_over_corners(query *search) {
    if (search->corners && search->corners->len > 0) {
        search->visit(search->user,
                      &(viewport_part){search->node, search->topology,
                                       (const void *)search->corners->data, search->corners->len});
        g_array_set_size(search->corners, 0);
    }
}

static bool visit_item(void *user, uint32_t index) {
    query *search = user;
    const scene_item *item = scene_item_at(search->scene, index);
    double depth;
    if (!beam_may_touch(&search->region, &search->world, scene_box_at(search->scene, index),
                        &depth) ||
        scene_is_excluded(search->scene, item->node)) {
        return true;
    }
    search->node = item->node;
    search->model = scene_item_matrix(search->scene, item);
    search->local = beam_space_of_model(&search->world, &search->model);
    for (int i = 0; i < item->form->mesh.primitive_count; i++) {
        search->primitive = &item->form->mesh.primitives[i];
        if (search->topologies & 1 << search->primitive->topology &&
            beam_may_touch(&search->region, &search->local, &search->primitive->bounds, &depth) &&
            !search_primitive(search, shape_tree(item->form, i))) {
            break;
        }
    }
    hand_over_corners(search);
    return !(search->found && search->first_is_enough);
}

static bool run(query *search) {
    box_tree_search(search->scene->tree, &search->region, &search->world, visit_item, search);
    return search->found;
}

static void record_hit(query *search, helve_vec3 position, helve_vec3 normal_world) {
    const helve_vec3 position_world = helve_transform_point(&search->model, position);
    const bool faces_away =
        helve_dot(normal_world, helve_camera_sight(search->camera, position_world)) > 0;
    search->found = true;
    search->hit = (viewport_hit){
        .node = search->node,
        .position_world = position_world,
        .normal_world = faces_away ? helve_sub(helve_v3(0, 0, 0), normal_world) : normal_world,
        .depth = beam_space_point(&search->local, position).z,
    };
}

static bool test_triangle(query *search, const helve_vec3 corners[3], const helve_vec3 in_beam[3]) {
    double weights[3];
    if (!beam_meets_triangle(&search->region, in_beam, weights)) {
        return true;
    }
    const helve_vec3 u = helve_sub(corners[1], corners[0]);
    const helve_vec3 v = helve_sub(corners[2], corners[0]);
    record_hit(search, helve_add_scaled(helve_add_scaled(corners[0], u, weights[1]), v, weights[2]),
               helve_normalize(helve_cross(helve_transform_vector(&search->model, u),
                                           helve_transform_vector(&search->model, v))));
    search->region.max_depth = search->hit.depth;
    return !search->first_is_enough;
}

static query make_ray(viewport_scene *scene, const helve_camera *camera, helve_vec2 position_px) {
    return make_query(scene, camera, position_px, helve_v2(RAY_HALF_PX, RAY_HALF_PX), SURFACES,
                      test_triangle);
}

/* A find becomes the one to beat: the beam narrows to it. */
static void narrow_to(query *search, double distance_px) {
    search->region.half_px = helve_v2(distance_px, distance_px);
}

static bool test_thin(query *search, const helve_vec3 corners[3], const helve_vec3 in_beam[3]) {
    double along = 0;
    const double distance_px = beam_distance_px(&search->region, in_beam[0], in_beam[1], &along);
    if (distance_px <= search->region.half_px.x) {
        record_hit(search, helve_lerp(corners[0], corners[1], along), helve_v3(0, 0, 0));
        narrow_to(search, distance_px);
    }
    return true;
}

bool viewport_pick_surface(viewport_scene *scene, const helve_camera *camera,
                           helve_vec2 position_px, document_ids excluded, viewport_hit *hit) {
    scene_update(scene, excluded);
    query search = make_ray(scene, camera, position_px);
    run(&search);
    if (scene->has_thin_parts) {
        /* A line that lies on a surface wins over it. */
        if (search.found) {
            search.region.max_depth += VIEWPORT_THIN_PICK_RADIUS_PX *
                                       helve_camera_pixel_size(camera, search.hit.position_world);
        }
        narrow_to(&search, VIEWPORT_THIN_PICK_RADIUS_PX);
        search.topologies = THIN_PARTS;
        search.test = test_thin;
        run(&search);
    }
    if (search.found) {
        *hit = search.hit;
    }
    return search.found;
}

static bool is_occluded(viewport_scene *scene, const helve_camera *camera, helve_vec3 point_world) {
    helve_vec2 position_px;
    if (!helve_camera_project(camera, point_world, &position_px)) {
        return false;
    }
    query search = make_ray(scene, camera, position_px);
    search.first_is_enough = true;
    search.region.max_depth = helve_camera_depth(camera, point_world) -
                              CONTACT_PX * helve_camera_pixel_size(camera, point_world);
    return run(&search);
}

bool viewport_is_occluded(viewport_scene *scene, const helve_camera *camera,
                          helve_vec3 point_world) {
    scene_update(scene, (document_ids){NULL, 0});
    return is_occluded(scene, camera, point_world);
}

static bool test_vertices(query *search, const helve_vec3 corners[3], const helve_vec3 in_beam[3]) {
    for (int i = 0; i < (int)search->primitive->topology; i++) {
        double along = 0;
        const double distance_px =
            beam_distance_px(&search->region, in_beam[i], in_beam[i], &along);
        if (distance_px < search->region.half_px.x &&
            !is_occluded(search->scene, search->camera,
                         helve_transform_point(&search->model, corners[i]))) {
            record_hit(search, corners[i], helve_v3(0, 0, 0));
            narrow_to(search, distance_px);
        }
    }
    return true;
}

bool viewport_pick_vertex(viewport_scene *scene, const helve_camera *camera, helve_vec2 position_px,
                          double radius_px, document_ids excluded, viewport_hit *hit) {
    scene_update(scene, excluded);
    query search = make_query(scene, camera, position_px, helve_v2(radius_px, radius_px),
                              SURFACES | THIN_PARTS, test_vertices);
    if (run(&search)) {
        *hit = search.hit;
    }
    return search.found;
}

static bool test_overlap(query *search, const helve_vec3 corners[3] G_GNUC_UNUSED,
                         const helve_vec3 in_beam[3]) {
    if (!beam_touches(&search->region, in_beam, (int)search->primitive->topology)) {
        return true;
    }
    g_array_append_val(search->nodes, search->node);
    return false;
}

static int compare_ids(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

GArray *viewport_pick_box(viewport_scene *scene, const helve_camera *camera, helve_vec2 corner_px,
                          helve_vec2 opposite_px, document_ids excluded) {
    scene_update(scene, excluded);
    const helve_vec2 half_px = helve_vec2_mul(helve_vec2_sub(opposite_px, corner_px), 0.5);
    query search =
        make_query(scene, camera, helve_vec2_add(corner_px, half_px),
                   helve_v2(fabs(half_px.x), fabs(half_px.y)), SURFACES | THIN_PARTS, test_overlap);
    GArray *nodes = g_array_new(false, false, sizeof(int));
    search.nodes = nodes;
    run(&search);

    /* A node comes once for each of its instances. */
    g_array_sort(nodes, compare_ids);
    guint kept = 0;
    for (guint i = 0; i < nodes->len; i++) {
        if (kept == 0 || g_array_index(nodes, int, i) != g_array_index(nodes, int, kept - 1)) {
            g_array_index(nodes, int, kept++) = g_array_index(nodes, int, i);
        }
    }
    return g_array_set_size(nodes, kept);
}

static bool gather_corners(query *search, const helve_vec3 corners[3],
                           const helve_vec3 in_beam[3]) {
    const document_topology topology = search->primitive->topology;
    if (!beam_touches(&search->region, in_beam, (int)topology)) {
        return true;
    }
    if (topology != search->topology) {
        hand_over_corners(search);
        search->topology = topology;
    }
    for (int i = 0; i < (int)topology; i++) {
        const helve_vec3 world = helve_transform_point(&search->model, corners[i]);
        g_array_append_vals(search->corners, &world, 1);
    }
    search->corners_left -= MIN(search->corners_left, (guint)topology);
    search->found = search->corners_left == 0;
    return !search->found;
}

void viewport_visit_parts(viewport_scene *scene, const helve_camera *camera, helve_vec2 position_px,
                          double radius_px, document_ids excluded, viewport_part_visitor *visit,
                          void *user) {
    scene_update(scene, excluded);
    query search = make_query(scene, camera, position_px, helve_v2(radius_px, radius_px),
                              SURFACES | THIN_PARTS, gather_corners);
    search.first_is_enough = true;
    search.visit = visit;
    search.user = user;
    search.corners = g_array_new(false, false, sizeof(helve_vec3));
    search.corners_left = MAX_VISITED_CORNERS;
    run(&search);
    g_array_unref(search.corners);
}
