#include "page.h"

#define COUNT 3

static helve_trs cubes[COUNT] = {{{-1, 0.25, 0}, {0, 0, 0, 1}, {0.5, 0.5, 0.5}},
                                 {{0.5, 0.25, -0.8}, {0, 0, 0, 1}, {0.5, 0.5, 0.5}},
                                 {{0.5, 0.25, 0.8}, {0, 0, 0, 1}, {0.5, 0.5, 0.5}}};
static helve_pivot pivot = HELVE_PIVOT_MEDIAN;

static void frame(helve_context *ctx) {
    helve_target targets[COUNT];
    for (size_t i = 0; i < COUNT; i++) {
        targets[i] = (helve_target){
            .struct_size = sizeof *targets,
            .id = i + 1,
            .translation = &cubes[i].translation,
            .rotation = &cubes[i].rotation,
            .scale = &cubes[i].scale,
        };
    }
    const helve_gizmo_options options = {
        .struct_size = sizeof options, .modes = HELVE_MODE_ROTATE, .pivot = pivot};
    helve_gizmo(ctx, helve_id_of("selection"), targets, COUNT, &options);

    for (size_t i = 0; i < COUNT; i++) {
        gallery_place_cube(&cubes[i]);
    }
    const char *const names[] = {"Median", "Bounds", "Active", "Individual"};
    for (helve_pivot choice = HELVE_PIVOT_MEDIAN; choice <= HELVE_PIVOT_INDIVIDUAL; choice++) {
        pivot = gallery_button(ctx, names[choice], pivot == choice) ? choice : pivot;
    }
}

const gallery_page gizmo_many_page = {
    .title = "Many targets",
    .caption = "They turn as one about their pivot. Ctrl snaps the angle.",
    .section = GALLERY_GIZMO,
    .order = 5,
    .picture = {{.action = GALLERY_DRAG,
                 .control = "selection",
                 .part = HELVE_ROTATE_Y,
                 .drag_px = {110, -25},
                 .modifiers = HELVE_MODIFIER_SNAP}},
    .frame = frame,
};
