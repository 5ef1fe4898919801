/* Puts a value into a variable of the host's, in floats or doubles. */
#include <helve/context.h>
#include <helve/gizmo.h>
#include <helve/value.h>

#include <float.h>
#include <string.h>

/* The numbers of a transform that a single variable holds; none if the host stores two channels. */
static helve_value narrow_to_channel(helve_value value) {
    /* Both kinds have a rotation between a translation and a scale. */
    const char *bytes = value.bytes;
    if (value.channels == HELVE_MODE_ROTATE) {
        value.bytes = bytes + sizeof(helve_vec3);
        value.size -= 2 * sizeof(helve_vec3);
    } else if (value.channels == HELVE_MODE_TRANSLATE || value.channels == HELVE_MODE_SCALE) {
        value.bytes =
            value.channels == HELVE_MODE_SCALE ? bytes + value.size - sizeof(helve_vec3) : bytes;
        value.size = sizeof(helve_vec3);
    }
    return value;
}

static void convert(const helve_value *value, char *variable, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (value->in_floats) {
            const double number = ((const float *)value->bytes)[i];
            memcpy(variable + i * sizeof number, &number, sizeof number);
        } else {
            const float number =
                (float)helve_clamp(((const double *)value->bytes)[i], -FLT_MAX, FLT_MAX);
            memcpy(variable + i * sizeof number, &number, sizeof number);
        }
    }
}

static helve_result refuse(helve_context *ctx, const char *message) {
    return helve_report(ctx, HELVE_ERROR_INVALID_ARGUMENT, message);
}

helve_result helve_store(helve_context *ctx, const helve_value *value, void *variable,
                         size_t size) {
    if (!value || !value->bytes || value->type == HELVE_VALUE_NONE || !variable) {
        return refuse(ctx, "helve_store needs a value and a variable.");
    }
    if (value->type == HELVE_VALUE_KEYS || value->type == HELVE_VALUE_COMPONENT) {
        return refuse(ctx, "Keys are stored by helve_store_keys, and a component by "
                           "helve_visualizers_store.");
    }
    const bool is_trs =
        (value->type == HELVE_VALUE_TRS && value->size == sizeof(helve_trs)) ||
        (value->type == HELVE_VALUE_EULER_TRS && value->size == sizeof(helve_euler_trs));
    const helve_value stored = is_trs ? narrow_to_channel(*value) : *value;
    /* Ten floats may hold a transform's channels in any order. */
    if (is_trs && stored.size == value->size &&
        (size != value->size || value->channels != HELVE_MODE_ALL)) {
        return refuse(ctx, "A transform that is not one helve_trs or helve_euler_trs is stored by "
                           "helve_store_target.");
    }
    const size_t count = stored.size / (stored.in_floats ? sizeof(float) : sizeof(double));
    if (size == stored.size) {
        memcpy(variable, stored.bytes, size);
    } else if ((stored.type != HELVE_VALUE_BYTES || stored.in_floats) &&
               size == count * (stored.in_floats ? sizeof(double) : sizeof(float))) {
        convert(&stored, variable, count);
    } else {
        return refuse(ctx, "A variable has not the size of the value that is stored into it, in "
                           "floats or in doubles.");
    }
    return HELVE_OK;
}
