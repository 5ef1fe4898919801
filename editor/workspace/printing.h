/* The JSON that scripts print. Numbers read back exactly. */
#ifndef EDITOR_WORKSPACE_PRINTING_H
#define EDITOR_WORKSPACE_PRINTING_H

#include "workspace/workspace.h"

/* NULL is null. */
void put_string(GString *json, const char *text);

/* A product of finite transforms can overflow, and JSON has no word for that but null. */
void put_number(GString *json, double value);

/* Unless this is the first item of its array or object. */
void put_comma(GString *json);

/* Members. One number stands alone; more make an array. */
void put_numbers(GString *json, const char *key, const double *values, int count);
void put_vector(GString *json, const char *key, helve_vec3 v);

/* An array of the indices that the nodes would be saved with. */
void put_indices(GString *json, const workspace *ws, document_ids nodes);

#endif
