/* The meshes that are nearest to a box. */
#include "viewport/pick.h"
#include "viewport/scene_private.h"

typedef struct survey {
    const viewport_scene *scene;
    beam region;
    beam_space world;
    helve_bounds box;
    helve_bounds *nearest;
    double *distances;
    int count, capacity;
} survey;

static double squared_distance(const helve_bounds *a, const helve_bounds *b) {
    const helve_vec3 before = helve_sub(a->min, b->max);
    const helve_vec3 after = helve_sub(b->min, a->max);
    const helve_vec3 gap = {MAX(0, MAX(before.x, after.x)), MAX(0, MAX(before.y, after.y)),
                            MAX(0, MAX(before.z, after.z))};
    return helve_dot(gap, gap);
}

static bool rank_item(void *user, uint32_t index) {
    survey *s = user;
    const helve_bounds *box = scene_box_at(s->scene, index);
    const double distance = squared_distance(box, &s->box);
    double depth;
    if ((s->count == s->capacity && !(distance < s->distances[s->count - 1])) ||
        !beam_may_touch(&s->region, &s->world, box, &depth) ||
        scene_is_excluded(s->scene, scene_item_at(s->scene, index)->node)) {
        return true;
    }
    s->count += s->count < s->capacity;
    int place = s->count - 1;
    for (; place > 0 && s->distances[place - 1] > distance; place--) {
        s->nearest[place] = s->nearest[place - 1];
        s->distances[place] = s->distances[place - 1];
    }
    s->nearest[place] = *box;
    s->distances[place] = distance;
    return true;
}

int viewport_nearest_boxes(viewport_scene *scene, const helve_camera *camera, helve_bounds box,
                           document_ids excluded, helve_bounds *boxes, int capacity) {
    scene_update(scene, excluded);
    const helve_rect view = camera->viewport_px;
    const helve_vec2 half_px = {view.width / 2, view.height / 2};
    g_autofree double *distances = g_new(double, (size_t)capacity);
    survey s = {scene,
                beam_from_camera(camera, half_px),
                beam_space_of_world(camera, helve_v2(view.x + half_px.x, view.y + half_px.y)),
                box,
                boxes,
                distances,
                0,
                capacity};
    box_tree_search(scene->tree, &s.region, &s.world, rank_item, &s);
    return s.count;
}
