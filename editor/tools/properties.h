/* The values of a node that the inspector shows and the command "set" edits. */
#ifndef EDITOR_TOOLS_PROPERTIES_H
#define EDITOR_TOOLS_PROPERTIES_H

#include "tools/editor.h"

typedef enum property_group {
    PROPERTY_TRANSFORM,
    PROPERTY_LIGHT,
    PROPERTY_CAMERA,
    PROPERTY_GROUP_COUNT
} property_group;

#define PROPERTY_MAX_NUMBERS 3

typedef struct property {
    const char *name;
    const char *label;
    property_group group;
    int count;        /* of its numbers */
    size_t offset;    /* of those, in a helve_trs, document_light or document_camera */
    unsigned kinds;   /* a bit for each type of light, or each projection, that has it */
    bool is_angle;    /* in degrees here, and in radians in the document */
    const char *hint; /* or NULL */
} property;

extern const property properties[];
extern const size_t property_count;

/* Reads a property's numbers. Returns false if the node has no such property. */
bool property_get(const editor *ed, const property *which, int node, double *values);

/* The angles that the inspector shows for a rotation: those last typed or dragged, if they give it.
 */
helve_vec3 properties_angles_of(const editor *ed, helve_quat rotation);

#endif
