/* The wording of a drag's readout. */
#include "drag/feedback.h"
#include "drag/solver.h"
#include "drag/text.h"

#include <string.h>

#define TIMES_SIGN "\xC3\x97"
#define FACTOR_DECIMALS 3

/* A reading that differs from what was typed by more than this part was held by a limit. */
#define HELD 1e-9

/* Enough decimals to show a quarter of a pixel's travel, and at least three. */
static int distance_decimals(const hv_solver *solver) {
    const helve_mat4 *to_world = &solver->constraint.to_world;
    const double pixel = helve_camera_pixel_size(&solver->camera, helve_mat4_column(to_world, 3)) /
                         helve_length(helve_mat4_column(to_world, 0));
    int decimals = 3;
    for (double shown = 1e-3; shown > pixel / 4 && pixel > 0 && decimals < 12; decimals++) {
        shown /= 10;
    }
    return decimals;
}

static bool is_plain_number(const char *text) {
    text += *text == '-';
    text += strspn(text, "0123456789.,");
    return *text == 0 || ((*text == 'e' || *text == 'E') &&
                          text[strspn(text, "eE+-0123456789")] == 0 && !strpbrk(text + 2, "+-"));
}

/* The text as it was typed, and then what it comes to, unless that is plain to see. */
static void append_field(hv_text *out, const hv_solver *solver, int field, int decimals,
                         const char *unit) {
    const hv_typed *typed = &solver->typed[field];
    const double reading = helve_component(solver->motion.reading, field);
    const bool has_caret = solver->motion.typed && field == solver->field;
    if (!has_caret && hv_has_typed(typed) == hv_has_number(typed)) {
        hv_write_number(out, reading, decimals);
        hv_write(out, unit);
        return;
    }
    hv_write(out, typed->text);
    hv_write(out, has_caret ? "|" : "");
    const bool is_held = fabs(reading - typed->value) > HELD * fabs(typed->value);
    if (hv_has_typed(typed) && !hv_has_number(typed)) {
        hv_write(out, typed->state == HELVE_EXPRESSION_INCOMPLETE ? " ..." : " ?");
    } else if (hv_has_typed(typed) && (is_held || !is_plain_number(typed->text))) {
        const bool is_rounded = solver->shown.unitless && reading == round(typed->value);
        hv_write(out, is_held && !is_rounded ? " stops at " : " = ");
        hv_write_number(out, reading, decimals);
        hv_write(out, unit);
    } else {
        hv_write(out, unit);
    }
}

/* The name of a field, and a space. Returns the names that are left. */
static const char *append_name(hv_text *out, const char *names, bool is_last) {
    if (!*names) {
        return names;
    }
    names = hv_write_until(out, names, is_last ? 0 : ',');
    hv_write(out, " ");
    while (*names == ',' || *names == ' ') {
        names++;
    }
    return names;
}

/* `names` has one for each field, or is empty. */
static void append_fields(hv_text *out, const hv_solver *solver, const char *names,
                          const char *length_unit) {
    const helve_constraint kind = solver->constraint.kind;
    const int fields = hv_freedom(kind);
    for (int field = 0; field < fields; field++) {
        hv_write(out, field > 0 ? ", " : "");
        names = append_name(out, names, field + 1 == fields);
        if (hv_translates(kind)) {
            append_field(out, solver, field, distance_decimals(solver), length_unit);
        } else if (hv_scales(kind)) {
            hv_write(out, TIMES_SIGN);
            append_field(out, solver, field, FACTOR_DECIMALS, "");
        } else {
            append_field(out, solver, field, HV_ANGLE_DECIMALS, HV_DEGREE_SIGN);
        }
    }
}

static int count_names(const char *label) {
    int count = *label != 0;
    for (; *label; label++) {
        count += *label == ',';
    }
    return count;
}

/* The axes need not be at right angles. */
static double length_of_reading(const helve_motion *motion) {
    helve_vec3 sum = {0, 0, 0};
    for (int i = 0; i < hv_freedom(motion->constraint); i++) {
        sum = helve_add_scaled(sum, motion->axes[i], helve_component(motion->reading, i));
    }
    return hypot(hypot(sum.x, sum.y), sum.z);
}

static void append_readout(hv_text *out, const helve_context *ctx, const hv_solver *solver) {
    const char *label = solver->shown.label;
    const bool is_length = hv_translates(solver->constraint.kind) && !solver->shown.unitless &&
                           solver->layer != HELVE_LAYER_SCREEN;
    const char *unit = is_length ? hv_length_unit(ctx) : "";
    const int fields = hv_freedom(solver->constraint.kind);
    if (fields == 1 || count_names(label) == fields) {
        append_fields(out, solver, label, unit);
        return;
    }
    append_name(out, label, true);
    if (!solver->shown.unitless) {
        hv_write_number(out, length_of_reading(&solver->motion), distance_decimals(solver));
        hv_write(out, unit);
        hv_write(out, " ");
    }
    hv_write(out, "(");
    append_fields(out, solver, "", "");
    hv_write(out, ")");
}

size_t helve_format_motion(const helve_context *ctx, char *text, size_t capacity) {
    const hv_solver *solver = hv_get_solver(ctx);
    hv_text out;
    hv_start_text(&out);
    if (solver) {
        append_fields(&out, solver, "", "");
    }
    return hv_copy_text(out.bytes, text, capacity);
}

void hv_word_readout(const helve_context *ctx, const hv_solver *solver, hv_text *out) {
    hv_start_text(out);
    append_readout(out, ctx, solver);
    if (ctx->settings.reword_readout) {
        const helve_hit *hit = &hv_first_step(ctx)->hit;
        const helve_readout_query query = {hit->view, hit->control, hit->part, solver->shown.label,
                                           &solver->motion};
        memset(out->bytes + out->length, 0, sizeof out->bytes - out->length);
        ctx->settings.reword_readout(ctx->settings.readout_user, &query, out->bytes,
                                     sizeof out->bytes);
        out->bytes[sizeof out->bytes - 1] = 0;
        out->length = strlen(out->bytes);
    }
}

size_t helve_format_readout(const helve_context *ctx, char *text, size_t capacity) {
    const hv_solver *solver = hv_get_solver(ctx);
    hv_text out;
    hv_start_text(&out);
    if (solver) {
        hv_word_readout(ctx, solver, &out);
    }
    return hv_copy_text(out.bytes, text, capacity);
}

void hv_drop_unit(helve_context *ctx) {
    hv_solver *solver = hv_get_solver(ctx);
    if (solver) {
        solver->shown.unitless = true;
    }
}
