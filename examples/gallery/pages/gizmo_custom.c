#include "page.h"

static helve_trs cube = {{0, 0.5, 0}, {0, 0, 0, 1}, {1, 1, 1}};
static helve_mesh spike;

/* A double pyramid along +X; its unit is the length of an arrow. */
static void open_page(helve_context *ctx) {
    static const float positions[][3] = {{0.15F, 0, 0},     {1, 0, 0},          {0.75F, 0.08F, 0},
                                         {0.75F, 0, 0.08F}, {0.75F, -0.08F, 0}, {0.75F, 0, -0.08F}};
    static const uint32_t indices[] = {0, 3, 2, 0, 4, 3, 0, 5, 4, 0, 2, 5,
                                       1, 2, 3, 1, 3, 4, 1, 4, 5, 1, 5, 2};
    const helve_mesh_options mesh = {.struct_size = sizeof mesh,
                                     .positions = positions[0],
                                     .vertex_count = 6,
                                     .indices = indices,
                                     .index_count = 24};
    spike = helve_add_mesh(ctx, &mesh);
}

static void frame(helve_context *ctx) {
    const helve_gizmo_override overrides[] = {
        {.struct_size = sizeof *overrides, .handle = HELVE_TRANSLATE_X, .mesh = spike},
        {.handle = HELVE_TRANSLATE_Z, .mesh = spike, .pick_radius_px = 14},
        {.handle = HELVE_TRANSLATE_XZ, .has_color = true, .color = {1, 0.2F, 0.8F, 1}},
        {.handle = HELVE_TRANSLATE_VIEW, .disabled = true},
    };
    const helve_gizmo_options options = {
        .struct_size = sizeof options,
        .locked_translation = 2, /* Y */
        .overrides = overrides,
        .override_count = 4,
    };
    helve_gizmo_trs(ctx, helve_id_of("cube"), &cube, &options);
    gallery_place_cube(&cube);
}

const gallery_page gizmo_custom_page = {
    .title = "Your own look",
    .caption =
        "Each handle takes a mesh, a colour, an offset and a pick radius. Axes can be locked.",
    .section = GALLERY_GIZMO,
    .order = 6,
    .camera = {.target = {0, 0.5, 0}},
    .open = open_page,
    .frame = frame,
};
