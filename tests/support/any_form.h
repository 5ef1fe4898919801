/* Every call that edits one variable: each stock handle and each form of the gizmo, in doubles and
 * in floats. */
#ifndef TESTS_SUPPORT_ANY_FORM_H
#define TESTS_SUPPORT_ANY_FORM_H

#include "support/any_handle.h"

typedef struct any_form {
    int call; /* an any_kind, or a form of the gizmo */
    bool in_floats;
} any_form;

/* Room for the variable of any form. */
typedef union any_variable {
    any_value value;
    helve_trs trs;
    helve_mat4 matrix;
    double doubles[16];
    float floats[16];
} any_variable;

/* Steps from a zeroed form through them all. */
any_form any_next_form(any_form form);
bool any_is_form(any_form form);

#define EACH_FORM(form) for (any_form(form) = {0}; any_is_form(form); (form) = any_next_form(form))

/* Makes a variable on the heap at its exact size, so that the sanitizers see any overrun. Each
 * `variant` gives another value. Free it with free(). */
void *any_new_variable(any_form form, int variant);

/* Whether it is a gizmo whose place its variable does not decide. */
bool any_stays_in_place(any_form form);

size_t any_variable_size(any_form form);
bool any_same_variable(any_form form, const void *a, const void *b);

/* The call has the id ANY_HANDLE. `object` may be zero. */
helve_status any_show(helve_context *ctx, any_form form, void *variable, helve_id object);

/* Puts an event's value back, as the manual says. */
helve_result any_put_back(helve_context *ctx, any_form form, const helve_value *value,
                          void *variable);

#endif
