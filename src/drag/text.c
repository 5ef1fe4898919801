#include "drag/text.h"

#include "core/state.h"
#include "drag/feedback.h"

#include <stdio.h>
#include <string.h>

/* A double has no more digits than this, and larger numbers get an exponent. */
#define MAX_DIGITS 15

/* A short length gets more decimals, to show three digits; past the last lies rounding noise. */
#define LENGTH_DECIMALS 3
#define MAX_LENGTH_DECIMALS 6

/* A host may have kept the length of its unit in a float. */
#define SAME_UNIT 1e-6

void hv_write_number(hv_text *out, double value, int decimals) {
    double unit = 1;
    int places = 0;
    for (; places < decimals && fabs(value) * unit < 1e14; places++) {
        unit *= 10;
    }
    int exponent = 0;
    for (; fabs(value) >= 1e15; exponent += 3) {
        value /= 1000;
    }
    uint64_t rest = (uint64_t)llround(fabs(value) * unit);
    const bool is_negative = value < 0 && rest > 0;
    for (; places > 0 && rest % 10 == 0; places--) {
        rest /= 10;
    }
    char digits[2 * MAX_DIGITS];
    char *first = digits + sizeof digits - 1;
    *first = 0;
    for (; rest > 0 || places >= 0; rest /= 10) {
        *--first = (char)('0' + rest % 10);
        if (--places == 0) {
            *--first = '.';
        }
    }
    if (is_negative) {
        *--first = '-';
    }
    hv_write(out, first);
    if (exponent > 0) {
        snprintf(digits, sizeof digits, "e%d", exponent);
        hv_write(out, digits);
    }
}

const char *hv_length_unit(const helve_context *ctx) {
    static const struct {
        char name[4];
        double length_m;
    } units[] = {{" m", 1},     {" mm", 0.001},  {" cm", 0.01},
                 {" km", 1000}, {" in", 0.0254}, {" ft", 0.3048}};
    for (size_t i = 0; i < sizeof units / sizeof *units; i++) {
        if (fabs(ctx->settings.unit_length_m - units[i].length_m) < SAME_UNIT * units[i].length_m) {
            return units[i].name;
        }
    }
    return "";
}

size_t hv_copy_text(const char *from, char *text, size_t capacity) {
    const size_t length = strlen(from);
    if (text && capacity > 0) {
        size_t kept = length < capacity ? length : capacity - 1;
        while (kept > 0 && ((unsigned char)from[kept] & 0xC0U) == 0x80) {
            kept--;
        }
        memcpy(text, from, kept);
        text[kept] = 0;
    }
    return length;
}

size_t helve_format_length(const helve_context *ctx, double length, char *text, size_t capacity) {
    hv_text out;
    hv_start_text(&out);
    if (isfinite(length)) {
        int decimals = LENGTH_DECIMALS;
        for (double shown = fabs(length); shown < 0.1 && decimals < MAX_LENGTH_DECIMALS;
             decimals++) {
            shown *= 10;
        }
        hv_write_number(&out, length, decimals);
        hv_write(&out, hv_length_unit(ctx));
    }
    return hv_copy_text(out.bytes, text, capacity);
}

size_t hv_format_angle(double angle_deg, char *text, size_t capacity) {
    hv_text out;
    hv_start_text(&out);
    hv_write_number(&out, angle_deg, HV_ANGLE_DECIMALS);
    hv_write(&out, HV_DEGREE_SIGN);
    return hv_copy_text(out.bytes, text, capacity);
}
