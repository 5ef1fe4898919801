#include "page.h"

static const helve_bounds scene = {{-1.5, 0, -0.5}, {1.5, 1.5, 0.5}};

/* Most hosts keep a helve_orbit as their camera; the gallery has a smaller one of its own. */
static void frame(helve_context *ctx) {
    gallery_camera *shown = gallery_get_camera();
    const helve_rect viewport = helve_get_view(ctx)->viewport_px;
    helve_orbit camera = helve_orbit_default();
    helve_orbit_set_perspective(&camera, shown->eye, shown->target, helve_get_camera(ctx)->up,
                                camera.fov_rad, NULL);

    helve_vec3 side;
    if (helve_orientation(ctx, helve_id_of("orientation"), &side, NULL) & HELVE_CLICKED) {
        helve_orbit_align(&camera, side);
    }
    if (gallery_button(ctx, "Frame all", false)) {
        helve_orbit_frame(&camera, helve_v2(viewport.width, viewport.height), scene);
    }
    shown->eye = camera.eye;
    shown->target = camera.target;

    gallery_place_box(helve_v3(-0.5, 0.25, 0), helve_v3(1, 0.25, 0.5));
    gallery_place_box(helve_v3(1, 0.75, 0), helve_v3(0.5, 0.75, 0.5));
}

const gallery_page orientation_page = {
    .title = "Orientation widget",
    .caption = "Click an axis end to look from there, and again to look from behind.",
    .section = GALLERY_TOOLS,
    .camera = {.target = {0, 0.5, 0}},
    .frame = frame,
};
