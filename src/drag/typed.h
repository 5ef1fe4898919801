/* A number that is typed during a drag. */
#ifndef HELVE_SRC_DRAG_TYPED_H
#define HELVE_SRC_DRAG_TYPED_H

#include <helve/base.h>

#define HV_TYPED_CAPACITY 32

typedef struct hv_typed {
    bool negative;
    char text[HV_TYPED_CAPACITY]; /* digits, at most one '.', and an exponent; ended by a zero */
    double value;                 /* with its sign */
} hv_typed;

/* Ignores a character that makes no sense here, or makes the number too large. */
void hv_type_character(hv_typed *typed, uint32_t character);
void hv_erase_character(hv_typed *typed);

static inline bool hv_has_typed(const hv_typed *typed) {
    return typed->negative || typed->text[0] != 0;
}

/* Whether there is a number yet, and not just a sign or a point. */
bool hv_has_digits(const hv_typed *typed);

#endif
