#include "viewport/render/shadows.h"

#include "viewport/scene_private.h"

#include <string.h>

#define MAP_SIDE 2048
#define DRAFT_MAP_SIDE 1024

/* The map reaches at least this many view heights from the target. */
#define REACH_PER_VIEW_HEIGHT 1.5

/* Past this many indices a software renderer would stall each drag, and so draws no shadows. */
#define SOFTWARE_INDEX_LIMIT 1500000

/* Shadows fade out toward the map's edge, which must therefore clear the scene. */
#define EDGE_MARGIN 1.1

helve_vec3 shadows_toward_key(void) {
    return helve_normalize(helve_v3(-0.5, 0.75, 0.6));
}

static helve_vec3 round_to(helve_vec3 point, double step) {
    return helve_mul(helve_v3(round(point.x / step), round(point.y / step), round(point.z / step)),
                     step);
}

/* The whole scene if it is small enough, or else what is around the target. Both go in coarse
 * steps, so that a moving camera can keep the map and a moving node does not make the others
 * shimmer. */
static mesh_pass plan(const shot *view, double *radius) {
    const helve_bounds scene = view->scene_bounds;
    const helve_vec3 middle = helve_lerp(scene.min, scene.max, 0.5);
    const double scene_radius = helve_length(helve_sub(scene.max, middle));
    const double view_height = helve_orbit_height_at_target(&view->frame->camera);
    const double near_radius = exp2(ceil(log2(REACH_PER_VIEW_HEIGHT * view_height)));
    const double whole_radius = exp2(ceil(4 * log2(scene_radius * EDGE_MARGIN)) / 4);
    const bool whole = whole_radius <= near_radius;
    *radius = whole ? whole_radius : near_radius;
    const helve_vec3 centre =
        whole ? round_to(middle, *radius / 16) : round_to(view->frame->camera.target, *radius / 4);
    const double reach = exp2(ceil(log2(scene_radius + helve_length(helve_sub(centre, middle)))));
    const helve_mat4 turn =
        helve_look_at(helve_v3(0, 0, 0), helve_mul(shadows_toward_key(), -1), helve_axis(1));
    const helve_mat4 projection = helve_orthographic(2 * *radius, 1, -reach, reach);
    return (mesh_pass){.kind = PASS_SHADOW,
                       .origin = centre,
                       .clip_from_position = helve_mat4_multiply(&projection, &turn)};
}

static bool draw(shadow_map *map, mesh_drawer *drawer, const shot *view, int side) {
    const viewport_scene *scene = view->frame->scene;
    if (!target_bind(&map->target, (target_format){side, side, .has_depth = true})) {
        return false;
    }
    meshes_begin(drawer, scene, &map->pass);
    const uint64_t indices = meshes_add(drawer, 0, scene->items->len, 0);
    if ((view->software && indices > SOFTWARE_INDEX_LIMIT) || meshes_sort(drawer).draw_calls == 0) {
        return false;
    }
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(2.5F, 4);
    meshes_draw(drawer, false);
    glDisable(GL_POLYGON_OFFSET_FILL);
    return true;
}

static void bind_map(shadow_map *map) {
    if (!map->sampler) {
        glGenSamplers(1, &map->sampler);
        glSamplerParameteri(map->sampler, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glSamplerParameteri(map->sampler, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glSamplerParameteri(map->sampler, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        glSamplerParameteri(map->sampler, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    }
    glActiveTexture(GL_TEXTURE0 + MATERIAL_SHADOW_UNIT);
    glBindTexture(GL_TEXTURE_2D, map->target.depth);
    glBindSampler(MATERIAL_SHADOW_UNIT, map->sampler);
    glActiveTexture(GL_TEXTURE0);
}

bool shadows_update(shadow_map *map, mesh_drawer *drawer, const shot *view) {
    const viewport_frame *frame = view->frame;
    double radius = 0;
    const mesh_pass pass = plan(view, &radius);
    if (frame->hide_shadows || frame->scene_lights_only ||
        !helve_mat4_is_finite(&pass.clip_from_position) || !helve_is_finite(pass.origin)) {
        map->usable = false;
        map->scene_serial = 0;
        bind_map(map);
        return false;
    }
    const int side = view->draft ? DRAFT_MAP_SIDE : MAP_SIDE;
    const bool current =
        map->scene_serial == frame->scene->serial &&
        map->scene_revision == frame->scene->revision && map->target.format.width >= side &&
        helve_is_zero(helve_sub(pass.origin, map->pass.origin)) &&
        memcmp(&pass.clip_from_position, &map->pass.clip_from_position, sizeof(helve_mat4)) == 0;
    if (!current) {
        map->scene_serial = frame->scene->serial;
        map->scene_revision = frame->scene->revision;
        map->pass = pass;
        map->radius = radius;
        map->usable = draw(map, drawer, view, side);
    }
    bind_map(map);
    return !current && map->usable;
}

void shadows_clear(shadow_map *map) {
    target_clear(&map->target);
    glDeleteSamplers(1, &map->sampler);
    *map = (shadow_map){0};
}
