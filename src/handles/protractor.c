#include "core/services.h"
#include "drag/feedback.h"
#include "handles/parts.h"

#include <helve/ruler.h>

#define ARC_RADIUS_PX 44
#define MAX_ARM_SHARE 0.8 /* the arc stays inside the shorter arm */
#define FILL_SHARE 0.5    /* of the style's fill opacity, as for an arc */
#define ANGLE_TEXT_SIZE 16

double helve_protractor_angle_deg(helve_protractor_value protractor) {
    const helve_vec3 a = helve_normalize(helve_sub(protractor.from, protractor.corner));
    const helve_vec3 b = helve_normalize(helve_sub(protractor.to, protractor.corner));
    return helve_is_zero(a) || helve_is_zero(b)
               ? 0
               : helve_degrees(atan2(helve_length(helve_cross(a, b)), helve_dot(a, b)));
}

static void draw_angle(const helve_handle *handle, const helve_protractor_value *p) {
    helve_context *ctx = handle->ctx;
    const helve_vec3 first = helve_sub(p->from, p->corner);
    const helve_vec3 second = helve_sub(p->to, p->corner);
    const helve_vec3 start = helve_normalize(first);
    if (helve_is_zero(start) || helve_is_zero(helve_normalize(second))) {
        return;
    }
    /* Arms that are in line span no plane, so the arc faces the eye. */
    const helve_vec3 onward = hv_across(second, start);
    const helve_vec3 normal =
        helve_cross(start, helve_is_zero(onward) ? hv_sideways(handle, p->corner, start) : onward);
    const double radius = fmin(hv_length_px(handle, hv_sized(ctx, ARC_RADIUS_PX)) *
                                   helve_get_pixel_size(ctx, p->corner),
                               MAX_ARM_SHARE * fmin(helve_length(first), helve_length(second)));
    const double angle_deg = helve_protractor_angle_deg(*p);
    const helve_vec3 spoke = helve_mul(start, radius);
    helve_handle_push_outline(handle, HELVE_NO_PART, FILL_SHARE * handle->style->fill_opacity);
    helve_draw_arc(ctx, p->corner, normal, spoke, helve_radians(angle_deg), HELVE_SOLID);
    helve_pop(ctx);
    hv_outline_arc(handle, HELVE_NO_PART, 1, p->corner, normal, spoke, helve_radians(angle_deg));
    char text[ANGLE_TEXT_SIZE];
    hv_format_angle(angle_deg, text, sizeof text);
    const helve_vec3 middle = hv_turned(spoke, normal, angle_deg / 2);
    hv_draw_caption(ctx, helve_add(p->corner, middle), middle, text);
}

helve_status helve_protractor(helve_context *ctx, helve_id id, helve_protractor_value *protractor,
                              const helve_handle_options *options) {
    const helve_handle_setup setup = {.value = protractor,
                                      .value_size = sizeof *protractor,
                                      .type = HELVE_VALUE_PROTRACTOR,
                                      .name = "Measure",
                                      .takes =
                                          HELVE_TAKES_STEP | HELVE_TAKES_LOCKS | HELVE_TAKES_LENGTH,
                                      .limits = HV_LIMIT_XYZ(POSITION)};
    helve_handle *handle = helve_begin_handle(ctx, id, &setup, options);
    if (!handle->usable) {
        return helve_end_handle(handle);
    }
    helve_vec3 *const points[3] = {&protractor->from, &protractor->corner, &protractor->to};
    for (uint32_t part = 0; part < 3; part++) {
        if (helve_handle_is_dragged(handle, part)) {
            const bool is_arm = part != HELVE_PROTRACTOR_CORNER;
            const helve_vec3 corner = hv_start_point(handle, 3);
            handle->label = is_arm ? "Arm" : "Move";
            hv_drag_free_point(handle, 3 * (size_t)part, is_arm ? &corner : NULL, points[part]);
        }
    }
    /* Where points coincide the first cap wins, so the arms come before the corner. */
    const hv_look end = hv_small(handle, helve_dot_cap);
    hv_cap(handle, HELVE_PROTRACTOR_FROM, end, protractor->from, (helve_quat){0});
    hv_cap(handle, HELVE_PROTRACTOR_TO, end, protractor->to, (helve_quat){0});
    hv_cap(handle, HELVE_PROTRACTOR_CORNER, hv_small(handle, helve_square_cap), protractor->corner,
           (helve_quat){0});
    hv_outline_line(handle, HELVE_NO_PART, 1, protractor->corner, protractor->from);
    hv_outline_line(handle, HELVE_NO_PART, 1, protractor->corner, protractor->to);
    draw_angle(handle, protractor);
    return helve_end_handle(handle);
}
