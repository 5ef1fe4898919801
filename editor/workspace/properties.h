/* The values that the inspector shows and the command "set" edits: of nodes, or of a path's keys.
 */
#ifndef EDITOR_WORKSPACE_PROPERTIES_H
#define EDITOR_WORKSPACE_PROPERTIES_H

#include "workspace/workspace.h"

#include <helve/expression.h>

#define PROPERTY_MAX_NUMBERS 3

/* More nodes than this are taken to differ, since comparing them would slow every drag. */
#define PROPERTY_MAX_COMPARED 1000

typedef struct property_value {
    double numbers[PROPERTY_MAX_NUMBERS];
} property_value;

typedef struct property property;

struct property {
    const char *name;
    const char *label;
    const char *group; /* the heading that it stands under, or NULL */
    int count;         /* of its numbers */
    helve_quantity quantity;
    /* The subject is a node, or the number of a selected key. False if it has no such property. */
    bool (*get)(workspace *ws, const property *which, int subject, property_value *value);
    bool (*set)(workspace *ws, const property *which, int node, property_value value,
                GError **error);
    const char *hint; /* or NULL */

    /* Keys have this in place of `set`. */
    bool (*set_keys)(workspace *ws, const property *which, document_ids keys,
                     const property_value *values, GError **error);

    /* For the functions above: where its numbers lie, and a bit for each kind that has them. */
    size_t offset;
    unsigned kinds;

    bool is_color;
    bool is_limited; /* a value may stop short of what was asked */
    bool is_recent;  /* scripts of version 1 do not print it */
};

/* A new array of what is selected and has the property, the active one last. */
GArray *property_subjects(workspace *ws, const property *which);

/* As document_extras, for all that is selected, with the active node's first. A value is empty
 * where the nodes differ, or where one lacks it. */
char **property_extras(const workspace *ws);

/* Between a struct's numbers at the property's offset, where an angle is in radians, and a value.
 */
property_value property_read(const property *which, const void *holder);
void property_write(const property *which, void *holder, property_value value);

/* The value to show: with zero for what is only the rounding of a file's floats. */
property_value property_without_noise(const property *which, property_value value);

#endif
