#include "page.h"

#define HOUSES 2

static const helve_bounds houses[HOUSES] = {{{-2, 0, -0.4}, {-1.3, 0.9, 0.4}},
                                            {{-0.8, 0, -0.4}, {0, 0.6, 0.4}}};
static helve_trs cube = {{1.6, 0.35, 0}, {0, 0, 0, 1}, {0.7, 0.7, 0.7}};

static void offer_houses(void *user, const helve_neighbour_query *query, helve_neighbours *boxes) {
    (void)user, (void)query;
    for (int i = 0; i < HOUSES; i++) {
        helve_offer_box(boxes, houses[i]);
    }
}

static void open_page(helve_context *ctx) {
    helve_snap_to_neighbours(ctx, offer_houses, NULL);
}

static void frame(helve_context *ctx) {
    const helve_target target = {.translation = &cube.translation,
                                 .rotation = &cube.rotation,
                                 .scale = &cube.scale,
                                 .bounds = {{-0.5, -0.5, -0.5}, {0.5, 0.5, 0.5}}};
    helve_gizmo(ctx, helve_id_of("cube"), &target, 1, NULL);
    gallery_place_cube(&cube);
    for (int i = 0; i < HOUSES; i++) {
        gallery_place_box(helve_lerp(houses[i].min, houses[i].max, 0.5),
                          helve_mul(helve_sub(houses[i].max, houses[i].min), 0.5));
    }
}

const gallery_page snap_guides_page = {
    .title = "Guides",
    .caption = "A box snaps to its neighbours' sides and centres, to touching, and to equal gaps.",
    .section = GALLERY_GIZMO,
    .order = 4,
    .camera = {.eye = {1, 2.5, 5.5}, .target = {0, 0.4, 0}},
    .picture = {{.action = GALLERY_DRAG,
                 .control = "cube",
                 .part = HELVE_TRANSLATE_X,
                 .drag_px = {-80, -5}}},
    .open = open_page,
    .frame = frame,
};
