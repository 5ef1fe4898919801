#include "tools/properties.h"

#include "tools/handlers.h"

#include <string.h>

enum {
    POINT = 1U << DOCUMENT_LIGHT_POINT,
    SPOT = 1U << DOCUMENT_LIGHT_SPOT,
    PERSPECTIVE = 1,
    ORTHOGRAPHIC = 2,
    ANY = 0xFF
};

#define TRANSFORM(field) PROPERTY_TRANSFORM, 3, offsetof(helve_trs, field), ANY
#define LIGHT(field, count, kinds) PROPERTY_LIGHT, count, offsetof(document_light, field), kinds
#define CAMERA(field, kinds) PROPERTY_CAMERA, 1, offsetof(document_camera, field), kinds

const property properties[] = {
    {"translation", "Position", TRANSFORM(translation), false, "Relative to the parent"},
    {"rotation", "Rotation", TRANSFORM(rotation), true, "Degrees about Z, then X, then Y"},
    {"scale", "Scale", TRANSFORM(scale), false, NULL},
    {"light.color", "Colour", LIGHT(color, 3, ANY), false, "Linear red, green and blue, 0 to 1"},
    {"light.intensity", "Intensity", LIGHT(intensity, 1, ANY), false,
     "Candela, or lux for a directional light"},
    {"light.range", "Range", LIGHT(range, 1, POINT | SPOT), false, "0 is unlimited"},
    {"light.inner", "Inner cone", LIGHT(inner_cone_rad, 1, SPOT), true, "Degrees from the axis"},
    {"light.outer", "Outer cone", LIGHT(outer_cone_rad, 1, SPOT), true, "Degrees from the axis"},
    {"camera.fov", "Field of view", CAMERA(yfov_rad, PERSPECTIVE), true, "Vertical, in degrees"},
    {"camera.aspect", "Aspect ratio", CAMERA(aspect_ratio, PERSPECTIVE), false,
     "0 follows the viewport"},
    {"camera.xmag", "Half width", CAMERA(xmag, ORTHOGRAPHIC), false, NULL},
    {"camera.ymag", "Half height", CAMERA(ymag, ORTHOGRAPHIC), false, NULL},
    {"camera.near", "Near", CAMERA(znear, ANY), false, NULL},
    {"camera.far", "Far", CAMERA(zfar, ANY), false, "0 is infinite, in perspective"},
};

const size_t property_count = G_N_ELEMENTS(properties);

/* Nearer than this to straight up or down, Y and Z turn about the same axis within rounding. */
static const double GIMBAL_LOCK_COSINE = 1e-8;

/* Well above the rounding of a matrix node's decomposition, and far below what can be seen. */
static const double SAME_ROTATION_TOLERANCE = 1e-14;

/* What a way through radians may change. */
static const double ROUNDING = 1e-12;

/* Y is the last turn, so a heading, the commonest rotation, reads the same all the way round. */
static helve_quat rotation_from_angles(helve_vec3 degrees) {
    static const int order[] = {2, 0, 1};
    helve_quat rotation = helve_quat_identity();
    for (size_t i = 0; i < G_N_ELEMENTS(order); i++) {
        const double angle_rad = helve_radians(helve_component(degrees, order[i]));
        rotation = helve_quat_multiply(helve_quat_from_axis_angle(helve_axis(order[i]), angle_rad),
                                       rotation);
    }
    return rotation;
}

helve_vec3 properties_angles_of(const editor *ed, helve_quat rotation) {
    const helve_quat q = helve_quat_normalize(rotation);
    const helve_quat typed = rotation_from_angles(ed->typed_angles_deg);
    if (fabs(q.x * typed.x + q.y * typed.y + q.z * typed.z + q.w * typed.w) >
        1 - SAME_ROTATION_TOLERANCE) {
        return ed->typed_angles_deg;
    }
    const helve_vec3 x = helve_rotate(q, helve_axis(0));
    const helve_vec3 y = helve_rotate(q, helve_axis(1));
    const helve_vec3 z = helve_rotate(q, helve_axis(2));
    const double level = hypot(z.x, z.z);
    const bool locked = level < GIMBAL_LOCK_COSINE;
    return helve_v3(helve_degrees(atan2(-z.y, level)),
                    helve_degrees(locked ? atan2(-x.z, x.x) : atan2(z.x, z.z)),
                    locked ? 0 : helve_degrees(atan2(x.y, y.y)));
}

static bool is_rotation(const property *which) {
    return which->group == PROPERTY_TRANSFORM && which->is_angle;
}

/* The struct that holds a property of a node, or NULL. */
static const char *holder_of(const editor *ed, const property *which, int node) {
    const document_node *source = document_get_node(ed->doc, node);
    if (which->group == PROPERTY_LIGHT) {
        const document_light *light = document_get_light(ed->doc, source->light);
        return light && (which->kinds & (1U << light->type)) ? (const char *)light : NULL;
    }
    if (which->group == PROPERTY_CAMERA) {
        const document_camera *camera = document_get_camera(ed->doc, source->camera);
        return camera && (which->kinds & (camera->orthographic ? ORTHOGRAPHIC : PERSPECTIVE))
                   ? (const char *)camera
                   : NULL;
    }
    return (const char *)&source->local.trs;
}

bool property_get(const editor *ed, const property *which, int node, double *values) {
    const char *holder = holder_of(ed, which, node);
    if (!holder) {
        return false;
    }
    if (is_rotation(which)) {
        const helve_vec3 angles =
            properties_angles_of(ed, document_get_node(ed->doc, node)->local.trs.rotation);
        memcpy(values, &angles, sizeof angles);
        return true;
    }
    memcpy(values, holder + which->offset, (size_t)which->count * sizeof(double));
    values[0] = which->is_angle ? helve_degrees(values[0]) : values[0];
    return true;
}

static void set_transform(editor *ed, const property *which, int node, helve_vec3 value) {
    document_transform local = document_get_node(ed->doc, node)->local;
    if (local.is_matrix && which->offset == offsetof(helve_trs, translation)) {
        memcpy(&local.matrix.m[12], &value, sizeof value); /* the basis keeps its numbers */
        document_set_matrix(ed->doc, node, &local.matrix);
        return;
    }
    if (is_rotation(which)) {
        ed->typed_angles_deg = value;
        local.trs.rotation = rotation_from_angles(value);
    } else {
        memcpy((char *)&local.trs + which->offset, &value, sizeof value);
    }
    document_set_trs(ed->doc, node, &local.trs);
}

static void set_property(editor *ed, const property *which, int node, double *values) {
    const document_node *target = document_get_node(ed->doc, node);
    if (which->group == PROPERTY_TRANSFORM) {
        set_transform(ed, which, node, helve_v3(values[0], values[1], values[2]));
        return;
    }
    const size_t size = (size_t)which->count * sizeof(double);
    values[0] = which->is_angle ? helve_radians(values[0]) : values[0];
    if (which->group == PROPERTY_LIGHT) {
        document_light light = *document_get_light(ed->doc, target->light);
        memcpy((char *)&light + which->offset, values, size);
        document_set_light(ed->doc, target->light, &light);
    } else {
        document_camera camera = *document_get_camera(ed->doc, target->camera);
        memcpy((char *)&camera + which->offset, values, size);
        document_set_camera(ed->doc, target->camera, &camera);
    }
}

static const property *property_named(const char *name) {
    for (size_t i = 0; i < property_count; i++) {
        if (strcmp(properties[i].name, name) == 0) {
            return &properties[i];
        }
    }
    return NULL;
}

static void remark_on_clamping(editor *ed, const property *which, int node, const double *wanted) {
    double got[PROPERTY_MAX_NUMBERS] = {0};
    property_get(ed, which, node, got);
    for (int i = 0; i < which->count; i++) {
        if (fabs(got[i] - wanted[i]) > ROUNDING * fabs(wanted[i])) {
            editor_remark(ed, "%s stops at %s, the nearest value that glTF allows.", which->label,
                          document_format_number(got[i]).text);
            return;
        }
    }
}

bool run_set(const command_call *call) {
    editor *ed = call->ed;
    const int node = selection_active(&ed->selection);
    const property *which = property_named(call->words[0]);
    double values[PROPERTY_MAX_NUMBERS] = {0};
    if (!which || !holder_of(ed, which, node)) {
        return editor_fail(call->error, "the active node has no property \"%s\"", call->words[0]);
    }
    if (call->count - 1 != which->count) {
        return editor_fail(call->error, "%s takes %s", which->name,
                           which->count == 1 ? "one number" : "three numbers");
    }
    if (editor_is_locked(ed, node)) {
        return editor_fail(call->error, "the active node is locked");
    }
    if (!parse_numbers(call->words + 1, which->count, values, call->error)) {
        return false;
    }
    document_begin(ed->doc, which->label);
    set_property(ed, which, node, (double[]){values[0], values[1], values[2]});
    document_commit(ed->doc);
    if (which->group == PROPERTY_TRANSFORM) {
        transform_remark_on_skin(ed, node);
    } else {
        remark_on_clamping(ed, which, node, values);
    }
    return true;
}
