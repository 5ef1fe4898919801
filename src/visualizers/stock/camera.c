#include "core/services.h"
#include "handles/parts.h"
#include "visualizers/stock/common.h"

/* Drags keep the field of view this far from none and from half a turn. */
#define LEAST_ANGLE_DEG 1

/* Drags keep the near plane below this part of the far one. */
#define NEAR_OF_FAR 0.999

/* A near plane is seldom more than a few pixels from its camera. Its handle stands this far to the
 * side, or the gizmo's centre would cover it. */
#define NEAR_STEM_PX 44

#define CAMERA_RGB 0.48F, 0.72F, 1
#define FRUSTUM_OPACITY 0.5F
#define ENDLESS_DASH_PX 5

/* An infinite frustum is drawn this many times as deep as the picture frame. */
#define ENDLESS_DEPTH 3

static const helve_vec3 origin = {0, 0, 0};
static const helve_vec3 forward = {0, 0, -1};

/* clang-format off */
static const hv_glyph glyph[] = {
    -80, 45, 30, 45, 30, -45, -80, -45, -80, 45, HV_LIFT,
    30, 12, 80, 42, 80, -42, 30, -12, HV_LIFT, HV_LIFT};
/* clang-format on */

static double aspect_of(const helve_visit *visit) {
    const helve_camera_value *lens = visit->value;
    const helve_rect viewport = visit->camera->viewport_px;
    return lens->aspect > 0 ? lens->aspect : viewport.width / viewport.height;
}

/* The top right corner of what the camera sees at a depth. */
static helve_vec3 corner_at(const helve_visit *visit, double depth) {
    const helve_camera_value *lens = visit->value;
    if (lens->fov_deg == 0) {
        return helve_v3(fabs(lens->half_width), fabs(lens->half_height), -depth);
    }
    const double half_height = depth * tan(helve_radians(lens->fov_deg) / 2);
    return helve_v3(half_height * aspect_of(visit), half_height, -depth);
}

/* The depth of the picture frame, which carries the handles of the lens. In perspective its top
 * edge is a fixed distance away on the screen, so it stays in reach at any angle. */
static double frame_depth(const helve_visit *visit) {
    const helve_camera_value *lens = visit->value;
    return lens->fov_deg == 0
               ? lens->near_depth
               : hv_sized(visit->ctx, HV_REACH_PX) * helve_get_pixel_size(visit->ctx, origin) *
                     cos(helve_radians(lens->fov_deg) / 2);
}

static void draw_section(helve_context *ctx, helve_vec3 corner) {
    helve_set_edged(ctx, true);
    helve_draw_rectangle(ctx, helve_v3(0, 0, corner.z), helve_v3(corner.x, 0, 0),
                         helve_v3(0, corner.y, 0), HELVE_WIRE);
}

static void draw_edges(helve_context *ctx, helve_vec3 from, helve_vec3 to) {
    helve_set_edged(ctx, true);
    for (int i = 0; i < 4; i++) {
        const double x = i % 2 ? -1 : 1;
        const double y = i / 2 ? -1 : 1;
        helve_draw_line(ctx, helve_v3(x * from.x, y * from.y, from.z),
                        helve_v3(x * to.x, y * to.y, to.z));
    }
}

static void draw_frustum(const helve_visit *visit) {
    helve_context *ctx = visit->ctx;
    const helve_camera_value *lens = visit->value;
    const helve_vec3 frame = corner_at(visit, frame_depth(visit));
    const double roof = fmin(frame.x, frame.y) / 2;
    const helve_vec3 up_mark[3] = {{-roof, frame.y + roof / 3, frame.z},
                                   {roof, frame.y + roof / 3, frame.z},
                                   {0, frame.y + roof * 4 / 3, frame.z}};
    draw_edges(ctx, corner_at(visit, 0), frame);
    draw_section(ctx, frame);
    helve_set_edged(ctx, true);
    helve_draw_polygon(ctx, up_mark, 3, HELVE_WIRE);

    helve_push(ctx);
    helve_set_layer(ctx, HELVE_LAYER_WORLD);
    helve_set_hidden_opacity(ctx, HV_HIDDEN_OPACITY);
    helve_set_color(ctx, (helve_color){CAMERA_RGB, FRUSTUM_OPACITY});
    draw_section(ctx, corner_at(visit, lens->near_depth));
    double end = lens->far_depth;
    if (end > 0) {
        draw_section(ctx, corner_at(visit, end));
    } else {
        helve_set_dash(ctx, hv_sized(visit->ctx, ENDLESS_DASH_PX));
        end = lens->near_depth +
              ENDLESS_DEPTH * hv_sized(visit->ctx, HV_REACH_PX) * helve_get_pixel_size(ctx, origin);
    }
    draw_edges(ctx, corner_at(visit, lens->near_depth), corner_at(visit, end));
    helve_pop(ctx);
}

static void drag_angle(helve_handle *handle, double *angle_deg) {
    const helve_range range = {LEAST_ANGLE_DEG, 180 - LEAST_ANGLE_DEG};
    const double half_rad = helve_radians(*handle->start) / 2;
    const helve_drag_options drag = {.constraint = HELVE_CONSTRAINT_RING,
                                     .axes = {{1, 0, 0}},
                                     .radius_px = hv_sized(handle->ctx, HV_REACH_PX),
                                     .label = "Field of view",
                                     .spoke = {0, sin(half_rad), -cos(half_rad)}};
    hv_drag_number(handle, drag, angle_deg, 2, range);
}

/* The frame's top edge turns about the camera, and the bottom edge mirrors it. What the user reads,
 * types and snaps is the whole angle between them. */
static void edit_angle(const helve_visit *visit) {
    helve_context *ctx = visit->ctx;
    double *angle_deg = &((helve_camera_value *)visit->value)->fov_deg;
    const helve_handle_setup setup = {
        .value = angle_deg, .value_size = sizeof *angle_deg, .name = "Edit Field of View"};
    helve_handle *handle = helve_begin_handle(ctx, helve_id_of("fov"), &setup, NULL);
    if (helve_handle_is_dragged(handle, 0)) {
        drag_angle(handle, angle_deg);
    }
    if (handle->usable) {
        const helve_vec3 corner = corner_at(visit, frame_depth(visit));
        helve_handle_draw_cap(handle, 0, (helve_cap){0}, helve_v3(0, corner.y, corner.z),
                              helve_quat_identity(), 0);
    }
    helve_end_handle(handle);
}

/* A half size may be negative, which mirrors the picture. It keeps its sign. */
static void edit_half_size(const helve_visit *visit, const char *name, int axis, double *half) {
    const helve_limits limits = {.distance = helve_at_least(HV_LEAST_DISTANCE)};
    const helve_handle_options options = {.limits = &limits, .object = visit->component};
    double magnitude = fabs(*half);
    helve_distance_slider(visit->ctx, helve_id_of(name), helve_mul(forward, frame_depth(visit)),
                          helve_axis(axis), &magnitude, &options);
    *half = copysign(magnitude, *half);
}

/* Across the camera's axis and the line of sight, and downward on the screen. */
static helve_vec3 near_stem(const helve_visit *visit) {
    const helve_mat4 *pose = &helve_get_scope(visit->ctx)->matrix;
    const helve_vec3 across = helve_cross(
        helve_mat4_column(pose, 2), helve_camera_sight(visit->camera, helve_mat4_column(pose, 3)));
    const helve_vec3 side = {helve_dot(across, helve_mat4_column(pose, 0)),
                             helve_dot(across, helve_mat4_column(pose, 1)), 0};
    const double length =
        hv_sized(visit->ctx, NEAR_STEM_PX) * helve_get_pixel_size(visit->ctx, origin);
    return helve_is_zero(side)
               ? helve_v3(0, -length, 0)
               : helve_mul(helve_normalize(side),
                           helve_dot(across, visit->camera->up) > 0 ? -length : length);
}

static void edit_planes(const helve_visit *visit) {
    helve_context *ctx = visit->ctx;
    helve_camera_value *lens = visit->value;
    const bool bounded = lens->far_depth > 0;
    helve_limits limits = {.distance =
                               hv_between(lens->fov_deg == 0 ? 0 : HV_LEAST_DISTANCE,
                                          bounded ? lens->far_depth * NEAR_OF_FAR : INFINITY)};
    helve_handle_options options = {
        .cap.draw = helve_square_cap, .limits = &limits, .label = "Near"};
    const helve_vec3 stem = near_stem(visit);
    helve_distance_slider(ctx, helve_id_of("near"), stem, forward, &lens->near_depth, &options);
    const helve_vec3 centre = helve_mul(forward, lens->near_depth);
    helve_draw_dotted_line(ctx, centre, helve_add(centre, stem), 0);
    if (bounded) {
        limits.distance = helve_at_least(fmax(lens->near_depth / NEAR_OF_FAR, HV_LEAST_DISTANCE));
        options.label = "Far";
        helve_distance_slider(ctx, helve_id_of("far"), origin, forward, &lens->far_depth, &options);
    }
}

static void edit_lens(helve_visit *visit) {
    helve_camera_value *lens = visit->value;
    if (!(lens->fov_deg >= 0 && lens->fov_deg < 180)) {
        helve_report(visit->ctx, HELVE_ERROR_INVALID_ARGUMENT,
                     "A camera's field of view is negative, or not under 180 degrees.");
        return;
    }
    if (lens->fov_deg == 0) {
        edit_half_size(visit, "width", 0, &lens->half_width);
        edit_half_size(visit, "height", 1, &lens->half_height);
    } else {
        edit_angle(visit);
    }
    edit_planes(visit);
    draw_frustum(visit);
}

static void draw(helve_visit *visit) {
    static const hv_icon_type icon = {draw, glyph, .color = {CAMERA_RGB, 1}};
    if (hv_show_icon(visit, &icon)) {
        edit_lens(visit);
    }
}

const helve_visualizer *helve_camera_visualizer(void) {
    static const helve_property properties[] = {
        HV_PROPERTY(helve_camera_value, fov_deg), HV_PROPERTY(helve_camera_value, half_width),
        HV_PROPERTY(helve_camera_value, half_height), HV_PROPERTY(helve_camera_value, near_depth),
        HV_PROPERTY(helve_camera_value, far_depth)};
    static const helve_visualizer visualizer = {.struct_size = sizeof visualizer,
                                                .always = true,
                                                .value_size = sizeof(helve_camera_value),
                                                .properties = properties,
                                                .property_count = HV_COUNT(properties),
                                                .draw = draw};
    return &visualizer;
}
