/* Previewing node animations, and editing their keys. */
#ifndef DOCUMENT_ANIMATION_H
#define DOCUMENT_ANIMATION_H

#include "document/base.h"

/* Stands for all animations at once; where two drive the same value, the first wins. */
#define DOCUMENT_EVERY_ANIMATION (-2)

/* One more than the highest animation id. */
int document_animation_count(const document *doc);

/* "" if it has none; NULL if the animation does not exist at present. */
const char *document_animation_name(const document *doc, int animation);

/* The time of the last key that moves a node, or 0. */
double document_animation_duration_s(const document *doc, int animation);

/* The node's local transform at a time; what is not animated keeps its rest value. */
helve_trs document_sample(const document *doc, int node, int animation, double time_s);

/* Makes document_world show the animation at this time; DOCUMENT_NONE goes back to the rest pose.
 * It is not an edit, and does not change any document_node. */
void document_preview(document *doc, int animation, double time_s);

/* Whether the preview animates the node. If so, writes the local transform that is shown, unless
 * `shown` is NULL. */
bool document_previews(const document *doc, int node, helve_trs *shown);

/* Shows such a node elsewhere, until it is keyed or another time is previewed. It is no edit. */
bool document_pose(document *doc, int node, const helve_trs *trs);
bool document_has_poses(const document *doc);
void document_drop_poses(document *doc);

typedef enum document_interpolation {
    DOCUMENT_LINEAR,
    DOCUMENT_STEP,
    DOCUMENT_CUBIC_SPLINE,
} document_interpolation;

/* In the space of the node's parent. Tangents are velocities, in units a second, and count only for
 * a cubic spline: over a segment that lasts T, the Bezier control points are
 * value + out_tangent * T / 3 of its first key, and value - in_tangent * T / 3 of its second. */
typedef struct document_key {
    double time_s;
    helve_vec3 value, in_tangent, out_tangent;
} document_key;

typedef struct document_path {
    document_interpolation interpolation;
    int key_count;
    const document_key *keys;
} document_path;

/* The id of the channel that translates `node` in `animation`, or DOCUMENT_NONE. */
int document_find_path(const document *doc, int node, int animation);

/* No keys if `channel` is no translation channel at present. Valid until the next change. */
document_path document_get_path(const document *doc, int channel);

/* An edit: replaces the channel's keys, which is also how to insert and delete them. A closed path
 * stays closed, and a node that faces along it goes on doing so. No other channel changes, whatever
 * it shares. Numbers are rounded to floats, as the file holds them. Refused unless the numbers are
 * finite, the times are not negative and increase, and there is at least one key (two for a cubic
 * spline). */
bool document_set_path(document *doc, int channel, const document_path *path, GError **error);

/* The edits below take an animation or DOCUMENT_EVERY_ANIMATION. */

/* Keys each node where it is shown: its translation, and its rotation and scale if they have keys
 * or differ from the rest pose. A node that has no keys in any animation gets them in one named
 * "Paths". glTF animates no matrix, so a matrix node gets a translation, rotation and scale. */
bool document_key_nodes(document *doc, document_ids nodes, int animation, double time_s,
                        GError **error);

/* Whether its ends are in one place, which it leaves in between. */
bool document_path_is_closed(const document *doc, int channel);

/* Closes a path by one more key where it starts, or opens it by deleting its last. */
bool document_close_path(document *doc, int channel, bool closed, GError **error);

/* Replaces the node's rotation keys by ones that face along its path, upright: a camera or a light
 * with its -Z, and anything else with +Z, glTF's front. Or deletes such keys. */
bool document_face_along_path(document *doc, int channel, bool faces, GError **error);
bool document_faces_along_path(const document *doc, int channel);

/* Deletes the path, with the rotation and scale keys of its node in that animation. */
void document_remove_path(document *doc, int channel);

#endif
