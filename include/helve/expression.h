/* Works out what a user types, during a drag or into a field of the host's: "10/4", "1,5", "-2e-3",
 * "(1 m + 20 cm) / 2", "1/2 in", "1.57 rad", "150%".
 *
 * A number has a point or a comma as its decimal mark, in any locale, and no thousands' mark. There
 * are + - * / and parentheses. A number without a unit is in the unit of the result. */
#ifndef HELVE_EXPRESSION_H
#define HELVE_EXPRESSION_H

#include "base.h"

/* What the result is, and so which units suit it. Their letters may be of either case. */
typedef enum helve_quantity {
    HELVE_QUANTITY_NUMBER = 0, /* none */
    HELVE_QUANTITY_LENGTH = 1, /* mm, cm, m, km, in and ft; the result is in the host's unit */
    HELVE_QUANTITY_ANGLE = 2,  /* deg, the degree sign and rad; the result is in degrees */
    HELVE_QUANTITY_FACTOR = 3  /* % */
} helve_quantity;

typedef enum helve_expression_state {
    HELVE_EXPRESSION_VALID = 0,
    HELVE_EXPRESSION_INCOMPLETE = 1, /* more typing can make it valid; so it is with empty text */
    HELVE_EXPRESSION_INVALID = 2
} helve_expression_state;

/* Writes `value` only if the text is valid; it is then finite. Otherwise `message`, unless NULL,
 * receives a static sentence. `unit_length_m` is the host's unit in metres; zero stands for 1. */
HELVE_API helve_expression_state helve_expression_evaluate(const char *utf8,
                                                           helve_quantity quantity,
                                                           double unit_length_m,
                                                           double *value HELVE_OUT,
                                                           const char **message);

#endif
