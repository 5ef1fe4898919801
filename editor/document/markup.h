/* What a game reads from a level's nodes: custom properties, colliders and sounds. */
#ifndef DOCUMENT_MARKUP_H
#define DOCUMENT_MARKUP_H

#include "document/base.h"

/* Custom properties, which glTF calls extras */

/* Whether the text is one JSON value. */
bool document_is_json(const char *text);

/* `text` as a JSON string. The caller frees it. */
char *document_quote(const char *text);

/* A name and then its value as JSON, for each of a node's properties. Free it with g_strfreev. */
char **document_extras(const document *doc, int node);

/* An edit. NULL removes the property. The others keep their text. */
bool document_set_extra(document *doc, document_ids nodes, const char *name, const char *value,
                        GError **error);

/* Colliders, and triggers that have a shape */

typedef enum document_shape_kind {
    DOCUMENT_BOX,
    DOCUMENT_SPHERE,
    DOCUMENT_CAPSULE,
    DOCUMENT_OTHER_SHAPE, /* such as a mesh, which is kept but not shown */
} document_shape_kind;

typedef struct document_shape {
    document_shape_kind kind;
    helve_vec3 centre;
    helve_vec3 size; /* of a box */
    double radius;   /* of a sphere or a capsule; of a tapered one, the larger */
    double height;   /* of a capsule, along Y from tip to tip */
} document_shape;

/* A shape in glTF is centred on its node, so an offset one has a node to itself. */
typedef struct document_collider {
    int holder; /* the node that has it */
    document_shape shape;
    helve_mat4 to_world; /* from the shape's space, which stays where it is as the centre moves */
} document_collider;

/* Whether the node has a collider and nothing else, not even children. */
bool document_is_bare_collider(const document *doc, int node);

/* The node's own collider, or else that of the last of its children that is bare. */
bool document_get_collider(const document *doc, int node, document_collider *collider);

/* An edit of that collider, whose kind stays. No other node's changes, even if they share a shape.
 * Sizes stop above zero. */
bool document_set_collider(document *doc, int node, const document_shape *shape, GError **error);

/* In the node's space. A capsule lies along `axis`. */
typedef struct document_fit {
    int node;
    document_shape shape;
    int axis;
} document_fit;

/* Gives each node a collider in place of any that it has: one of KHR_physics_rigid_bodies, or of
 * OMI's extensions if the file uses only those. */
bool document_add_colliders(document *doc, const document_fit *fits, int count, GError **error);

/* Removes the nodes' colliders, with the children that hold nothing else. */
bool document_remove_colliders(document *doc, document_ids nodes, GError **error);

/* Sounds: the first positional emitter of a node, which several may share */

typedef struct document_sound {
    double gain;
    double inner_radius; /* within it the sound is not reduced */
    double outer_radius; /* 0: unlimited */
} document_sound;

/* `sound` may be NULL. */
bool document_get_sound(const document *doc, int node, document_sound *sound);

/* An edit. Values stop at what KHR_audio_emitter allows. */
void document_set_sound(document *doc, int node, const document_sound *sound);

/* Gives each node an emitter unless it has one, which then plays an MP3 file in a loop. With NULL
 * for `mp3_path` a new emitter has no sound yet. */
bool document_add_sounds(document *doc, document_ids nodes, const char *mp3_path, GError **error);
void document_remove_sounds(document *doc, document_ids nodes);

#endif
