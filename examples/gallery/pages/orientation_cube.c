#include "page.h"

static void frame(helve_context *ctx) {
    gallery_camera *shown = gallery_get_camera();
    helve_orbit camera = helve_orbit_default();
    helve_orbit_set_perspective(&camera, shown->eye, shown->target, helve_get_camera(ctx)->up,
                                camera.fov_rad, NULL);

    helve_vec3 side;
    helve_vec2 travel_px;
    const helve_orientation_options options = {.travel_px = &travel_px};
    const helve_status status = helve_orientation_cube(ctx, helve_id_of("cube"), &side, &options);
    if (status & HELVE_CLICKED) {
        helve_orbit_align(&camera, side);
    } else if (status & HELVE_CHANGED) {
        helve_orbit_turn(&camera, travel_px);
    }
    if (status & (HELVE_CLICKED | HELVE_CHANGED)) {
        shown->eye = camera.eye;
        helve_request_redraw(ctx);
    }

    gallery_place_box(helve_v3(-0.5, 0.25, 0), helve_v3(1, 0.25, 0.5));
    gallery_place_box(helve_v3(1, 0.75, 0), helve_v3(0.5, 0.75, 0.5));
}

const gallery_page orientation_cube_page = {
    .title = "Orientation cube",
    .caption = "Click a face, an edge or a corner to look from there. Drag the cube to orbit.",
    .section = GALLERY_TOOLS,
    .camera = {.target = {0, 0.5, 0}},
    .picture = {{.action = GALLERY_HOVER, .control = "cube", .part = 18}},
    .frame = frame,
};
