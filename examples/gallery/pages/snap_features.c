#include "page.h"

static const helve_vec3 table_centre = {1.25, 0.5, -0.5};
static const helve_vec3 table_half_size = {0.75, 0.5, 0.5};

static helve_trs cube = {{-1, 0.25, 0.5}, {0, 0, 0, 1}, {0.5, 0.5, 0.5}};
static helve_vec3 base_in_cube = {0.5, -0.5, -0.5};
static bool is_picking;

/* A cube with sides of 1 about the origin. */
static const float corners[] = {-0.5F, -0.5F, -0.5F, 0.5F,  -0.5F, -0.5F, -0.5F, 0.5F,
                                -0.5F, 0.5F,  0.5F,  -0.5F, -0.5F, -0.5F, 0.5F,  0.5F,
                                -0.5F, 0.5F,  -0.5F, 0.5F,  0.5F,  0.5F,  0.5F,  0.5F};
static const uint32_t triangles[] = {0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6, 0, 1, 5, 0, 5, 4,
                                     2, 6, 7, 2, 7, 3, 0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5};
static const helve_mesh_options cube_mesh = {
    .positions = corners, .indices = triangles, .vertex_count = 8, .index_count = 36};

static helve_mat4 table_matrix(void) {
    return helve_mat4_from_trs(
        &(helve_trs){table_centre, {0, 0, 0, 1}, helve_mul(table_half_size, 2)});
}

static void offer_scene(void *user, const helve_feature_query *query, helve_features *features) {
    (void)user, (void)query; /* so small a scene needs no index */
    const helve_mat4 table = table_matrix();
    helve_offer_mesh(features, &cube_mesh, &table);
    helve_offer_circle(features, helve_v3(0.5, 0, 1.25), helve_axis(1), 0.5);
}

static void offer_cube(void *user, const helve_feature_query *query, helve_features *features) {
    (void)query;
    helve_offer_mesh(features, &cube_mesh, user);
}

static void open_page(helve_context *ctx) {
    helve_snap_to_features(ctx, offer_scene, NULL);
}

static void pick_base(helve_context *ctx, helve_mat4 *world) {
    helve_picked_point point;
    helve_mat4 inverse;
    if (helve_pick_point(ctx, helve_id_of("base"), offer_cube, world, &point) & HELVE_CLICKED &&
        helve_mat4_invert(world, &inverse)) {
        base_in_cube = helve_transform_point(&inverse, point.position_world);
        is_picking = false;
    }
}

static void frame(helve_context *ctx) {
    helve_mat4 world = helve_mat4_from_trs(&cube);
    is_picking ^= gallery_button(ctx, "Pick the point that snaps", is_picking);
    if (is_picking) {
        pick_base(ctx, &world);
    }
    const helve_vec3 base = helve_transform_point(&world, base_in_cube);
    helve_gizmo_trs(ctx, helve_id_of("cube"), &cube, &(helve_gizmo_options){.snap_base = &base});

    world = helve_mat4_from_trs(&cube);
    helve_draw_circle(ctx, helve_v3(0.5, 0, 1.25), helve_axis(1), 0.5, HELVE_WIRE);
    helve_set_color(ctx, helve_get_style(ctx)->snap_color);
    helve_draw_point(ctx, helve_transform_point(&world, base_in_cube), 7);
    gallery_place_cube(&cube);
    gallery_place_box(table_centre, table_half_size);
}

const gallery_page snap_features_page = {
    .title = "Snapping to features",
    .caption = "Point at a corner, edge or face during a drag. Rest on a point to line up with it.",
    .section = GALLERY_GIZMO,
    .order = 4,
    .camera = {.target = {0.25, 0.5, 0}},
    .picture = {{.action = GALLERY_DRAG,
                 .control = "cube",
                 .part = HELVE_TRANSLATE_Y,
                 .drag_px = {117, 43}}},
    .open = open_page,
    .frame = frame,
};
