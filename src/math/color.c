#include <helve/base.h>

#include <math.h>

/* The sRGB decoding function of IEC 61966-2-1. */
static float decode(uint32_t code) {
    const double value = (code & 0xFFU) / 255.0;
    return (float)(value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4));
}

helve_color helve_color_from_srgb(uint32_t rgb) {
    return (helve_color){decode(rgb >> 16U), decode(rgb >> 8U), decode(rgb), 1};
}
