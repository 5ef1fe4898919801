/* The text that is typed into one coordinate of a drag. */
#ifndef HELVE_SRC_DRAG_TYPED_H
#define HELVE_SRC_DRAG_TYPED_H

#include <helve/expression.h>

#define HV_TYPED_CAPACITY 64

typedef struct hv_typed {
    char text[HV_TYPED_CAPACITY]; /* UTF-8, ended by a zero */
    uint32_t excess;              /* the characters that did not fit, which make it invalid */
    helve_expression_state state;
    double value; /* if it is valid */
} hv_typed;

void hv_type_character(hv_typed *typed, uint32_t character);
void hv_erase_character(hv_typed *typed);

/* As recordings of version 1 mean it: a minus changes the sign, and what is not a part of one
 * number is passed over. */
void hv_type_as_version_1(hv_typed *typed, uint32_t character);

/* Sets `state` and `value`. */
void hv_evaluate_typed(hv_typed *typed, helve_quantity quantity, double unit_length_m);

static inline bool hv_has_typed(const hv_typed *typed) {
    return typed->text[0] != 0;
}

static inline bool hv_has_number(const hv_typed *typed) {
    return hv_has_typed(typed) && typed->state == HELVE_EXPRESSION_VALID;
}

#endif
