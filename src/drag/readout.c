/* A motion as text, the same in every locale. */
#include "drag/solver.h"

#include <stdio.h>
#include <string.h>

#define DEGREE_SIGN "\xC2\xB0"
#define TIMES_SIGN "\xC3\x97"

/* A double has no more digits than this, and larger numbers get an exponent. */
#define MAX_DIGITS 15

/* A reading that differs from what was typed by more than this part was held by a limit. */
#define HELD 1e-9

typedef struct readout {
    char text[HV_READOUT_SIZE];
    size_t length;
} readout;

static void append(readout *out, const char *piece) {
    while (*piece && out->length + 1 < sizeof out->text) {
        out->text[out->length++] = *piece++;
    }
}

/* Writes a whole number of 10^-decimals, without the zeros that end its fraction. */
static void append_number(readout *out, double value, int decimals) {
    int64_t unit = 1;
    for (int i = 0; i < decimals && fabs(value) * (double)unit < 1e14; i++) {
        unit *= 10;
    }
    int exponent = 0;
    for (; fabs(value) >= 1e15; exponent += 3) {
        value /= 1000;
    }
    const int64_t scaled = llround(fabs(value) * (double)unit);
    char digits[2 * MAX_DIGITS];
    append(out, value < 0 && scaled > 0 ? "-" : "");
    size_t first = sizeof digits - 1;
    digits[first] = 0;
    bool significant = false;
    for (int64_t rest = scaled, place = 1; rest > 0 || place <= unit; rest /= 10, place *= 10) {
        if (place == unit && significant) {
            digits[--first] = '.';
        }
        significant = significant || rest % 10 != 0 || place >= unit;
        if (significant) {
            digits[--first] = (char)('0' + rest % 10);
        }
    }
    append(out, digits + first);
    if (exponent > 0) {
        snprintf(digits, sizeof digits, "e%d", exponent);
        append(out, digits);
    }
}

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
static void append_field(readout *out, const hv_solver *solver, int field, int decimals,
                         const char *unit) {
    const hv_typed *typed = &solver->typed[field];
    const double reading = helve_component(solver->motion.reading, field);
    const bool has_caret = solver->motion.typed && field == solver->field;
    if (!has_caret && hv_has_typed(typed) == hv_has_number(typed)) {
        append_number(out, reading, decimals);
        append(out, unit);
        return;
    }
    append(out, typed->text);
    append(out, has_caret ? "|" : "");
    const bool is_held = fabs(reading - typed->value) > HELD * fabs(typed->value);
    if (hv_has_typed(typed) && !hv_has_number(typed)) {
        append(out, typed->state == HELVE_EXPRESSION_INCOMPLETE ? " ..." : " ?");
    } else if (hv_has_typed(typed) && (is_held || !is_plain_number(typed->text))) {
        append(out, is_held ? " stops at " : " = ");
        append_number(out, reading, decimals);
        append(out, unit);
    } else {
        append(out, unit);
    }
}

size_t helve_format_motion(const helve_context *ctx, char *text, size_t capacity) {
    const hv_solver *solver = hv_get_solver(ctx);
    readout out = {.length = 0};
    if (solver) {
        const helve_constraint kind = solver->constraint.kind;
        const bool turns = !hv_translates(kind) && !hv_scales(kind);
        append(&out, hv_scales(kind) ? TIMES_SIGN : "");
        for (int field = 0; field < hv_freedom(kind); field++) {
            append(&out, field > 0 ? ", " : "");
            append_field(&out, solver, field,
                         turns             ? 2
                         : hv_scales(kind) ? 3
                                           : distance_decimals(solver),
                         turns ? DEGREE_SIGN : "");
        }
    }
    if (text && capacity > 0) {
        const size_t kept = out.length < capacity ? out.length : capacity - 1;
        memcpy(text, out.text, kept);
        text[kept] = 0;
    }
    return out.length;
}
