/* Builds a short text with numbers in it, the same in every locale. */
#ifndef HELVE_SRC_DRAG_TEXT_H
#define HELVE_SRC_DRAG_TEXT_H

#include <helve/base.h>

#define HV_DEGREE_SIGN "\xC2\xB0"
#define HV_ANGLE_DECIMALS 2

/* Holds a label and three typed fields, each with its result. */
#define HV_TEXT_SIZE 448

/* What does not fit is left out. */
typedef struct hv_text {
    char bytes[HV_TEXT_SIZE];
    size_t length;
} hv_text;

static inline void hv_start_text(hv_text *out) {
    out->length = 0;
    out->bytes[0] = 0;
}

/* Writes a piece up to its end, or to the first `stop`. Returns what is left of it. */
static inline const char *hv_write_until(hv_text *out, const char *piece, char stop) {
    size_t length = out->length;
    for (; *piece && *piece != stop && length + 1 < sizeof out->bytes; piece++) {
        out->bytes[length++] = *piece;
    }
    out->bytes[length] = 0;
    out->length = length;
    return piece;
}

static inline void hv_write(hv_text *out, const char *piece) {
    hv_write_until(out, piece, 0);
}

/* Rounded, and without the zeros that end its fraction. */
void hv_write_number(hv_text *out, double value, int decimals);

/* What follows a length in the host's unit, such as " mm"; empty if that unit has no name. */
const char *hv_length_unit(const helve_context *ctx);

/* As snprintf does, but it cuts between characters. */
size_t hv_copy_text(const char *from, char *text, size_t capacity);

#endif
