#include "page.h"

static helve_ruler_value ruler = {.from = {-1, 1, 0.6}, .to = {1, 1, -0.6}};

static void offer_corners(void *user, const helve_feature_query *query, helve_features *features) {
    (void)user;
    (void)query;
    for (int i = 0; i < 8; i++) {
        helve_offer_point(features,
                          helve_v3(i % 2 ? 1 : -1, i % 4 < 2 ? 0 : 1, i < 4 ? 0.6 : -0.6));
    }
}

static void open_page(helve_context *ctx) {
    helve_snap_to_features(ctx, offer_corners, NULL);
}

static void frame(helve_context *ctx) {
    gallery_place_box(helve_v3(0, 0.5, 0), helve_v3(1, 0.5, 0.6));
    helve_ruler(ctx, helve_id_of("ruler"), &ruler, NULL);
}

const gallery_page handle_ruler_page = {
    .title = "Ruler",
    .caption = "Shows the distance between two points, which snap to the corners of the box.",
    .section = GALLERY_SHAPE_HANDLES,
    .order = 10,
    .camera = {.eye = {1.2, 3.6, 3.6}, .target = {0, 0.6, 0}},
    .open = open_page,
    .frame = frame,
};
