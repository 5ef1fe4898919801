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

void hv_write(hv_text *out, const char *piece) {
    while (*piece && out->length + 1 < sizeof out->bytes) {
        out->bytes[out->length++] = *piece++;
    }
    out->bytes[out->length] = 0;
}

void hv_write_number(hv_text *out, double value, int decimals) {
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
    hv_write(out, value < 0 && scaled > 0 ? "-" : "");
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
    hv_write(out, digits + first);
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
    hv_text out = {.length = 0};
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
    hv_text out = {.length = 0};
    hv_write_number(&out, angle_deg, HV_ANGLE_DECIMALS);
    hv_write(&out, HV_DEGREE_SIGN);
    return hv_copy_text(out.bytes, text, capacity);
}
