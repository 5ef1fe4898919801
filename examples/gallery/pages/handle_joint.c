#include "page.h"

static helve_joint_value joint = {.min_deg = {-40, -35, -25}, .max_deg = {35, 25, 45}};

static void frame(helve_context *ctx) {
    const helve_joint_motion motions[3] = {HELVE_JOINT_LIMITED, HELVE_JOINT_LIMITED,
                                           HELVE_JOINT_LIMITED};
    helve_joint_limits(ctx, helve_id_of("shoulder"), helve_v3(0, 0.8, 0), motions, &joint, NULL);
}

const gallery_page handle_joint_page = {
    .title = "Joint limits",
    .caption = "The least and greatest angle about each axis; an axis can also be free or locked.",
    .section = GALLERY_SHAPE_HANDLES,
    .order = 6,
    .camera = {.target = {0, 0.8, 0}},
    .frame = frame,
};
