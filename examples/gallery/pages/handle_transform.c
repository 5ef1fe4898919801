#include "page.h"

static helve_trs cubes[3] = {{{-2.6, 0.3, 0}, {0, 0, 0, 1}, {0.6, 0.6, 0.6}},
                             {{-0.1, 0.3, 0}, {0, 0, 0, 1}, {0.6, 0.6, 0.6}},
                             {{2, 0.3, 0}, {0, 0, 0, 1}, {0.6, 0.6, 0.6}}};

static void frame(helve_context *ctx) {
    helve_gizmo_position(ctx, helve_id_of("position"), cubes[0].rotation, &cubes[0].translation,
                         NULL);
    helve_gizmo_rotation(ctx, helve_id_of("rotation"), cubes[1].translation, &cubes[1].rotation,
                         NULL);
    helve_gizmo_scale(ctx, helve_id_of("scale"), cubes[2].translation, cubes[2].rotation,
                      &cubes[2].scale, NULL);
    for (int i = 0; i < 3; i++) {
        gallery_place_cube(&cubes[i]);
    }
}

const gallery_page handle_transform_page = {
    .title = "Position, rotation, scale",
    .caption = "One mode of the gizmo on one variable.",
    .section = GALLERY_HANDLES,
    .order = 11,
    .camera = {.eye = {2.5, 3.2, 7}, .target = {0, 0.5, 0}},
    .frame = frame,
};
