#include "viewport/render/lighting.h"

#include "viewport/floats.h"
#include "viewport/scene_private.h"

/* Up to this illuminance, which makes a white surface nearly white, lights are shown as they are.
 * Exporters write anything up to daylight's 100,000 lux, so above it the exposure comes down: each
 * e-fold then brightens the picture by this part. */
#define FULL_EXPOSURE_LUX 2.5
#define GROWTH_PER_E_FOLD 0.08

/* The studio gives way to such bright lights, but never leaves the unlit side black. */
#define STUDIO_EXPOSURE_POWER 0.1
#define MIN_STUDIO 0.55

#define SHADOW_TAPS 7
/* The spiral of taps grows by this many texels, and surfaces look up this far above themselves. */
#define SHADOW_SPREAD_TEXELS 0.9
#define SHADOW_OFFSET_TEXELS 2.2

typedef struct block_light {
    float position[4], color[4], direction[4];
} block_light;

/* The std140 layout of the block in lighting.glsl. */
typedef struct lighting_block {
    float shadow_from_position[16];
    float toward_eye[4], toward_key[4], toward_fill[4];
    float shadow_texel, shadow_offset;
    int32_t shadow_taps, light_count, directional_count, padding[3];
    block_light lights[MATERIAL_MAX_LIGHTS];
} lighting_block;

typedef struct placed_light {
    const document_light *values;
    helve_vec3 position, toward; /* `toward` points against the way it shines */
    double lux_at_target;
} placed_light;

/* What the light gives to things about `point`, within `spread` of it. */
static double typical_lux(const placed_light *light, helve_vec3 point, double spread) {
    const document_light *values = light->values;
    const double peak =
        values->intensity * fmax(values->color.x, fmax(values->color.y, values->color.z));
    if (values->type == DOCUMENT_LIGHT_DIRECTIONAL) {
        return peak;
    }
    /* A spot is made to throw its light further. */
    const double least = values->type == DOCUMENT_LIGHT_SPOT ? 2 * spread : spread;
    const double distance = fmax(helve_length(helve_sub(light->position, point)), least);
    return distance > 0 ? peak / (distance * distance) : 0;
}

static int compare_importance(const void *first, const void *second) {
    const placed_light *a = first;
    const placed_light *b = second;
    const int a_is_sun = a->values->type == DOCUMENT_LIGHT_DIRECTIONAL;
    const int b_is_sun = b->values->type == DOCUMENT_LIGHT_DIRECTIONAL;
    return a_is_sun != b_is_sun
               ? b_is_sun - a_is_sun
               : (a->lux_at_target < b->lux_at_target) - (a->lux_at_target > b->lux_at_target);
}

/* The directional lights, and then the others by how much they matter to the view. */
static GArray *gather(const shot *view) {
    const viewport_scene *scene = view->frame->scene;
    const viewport_camera *camera = &view->frame->camera;
    GArray *lights = g_array_new(false, false, sizeof(placed_light));
    for (guint i = 0; i < scene->lights->len; i++) {
        const int node = g_array_index(scene->lights, int, i);
        if (!scene_visible_node(scene, node)) {
            continue;
        }
        const helve_mat4 world = document_world(scene->doc, node);
        placed_light light = {
            .values = document_get_light(scene->doc, document_get_node(scene->doc, node)->light),
            .position = helve_mat4_column(&world, 3),
            .toward = helve_normalize(helve_mat4_column(&world, 2)),
        };
        if (light.values && helve_is_finite(light.position)) {
            light.lux_at_target =
                typical_lux(&light, camera->target, helve_orbit_height_at_target(camera) / 2);
            g_array_append_val(lights, light);
        }
    }
    g_array_sort(lights, compare_importance);
    return lights;
}

/* It depends on the scene alone, so the picture does not pump as the camera moves. */
static double exposure_for(const GArray *lights, helve_bounds scene) {
    const helve_vec3 middle = helve_lerp(scene.min, scene.max, 0.5);
    const double spread = helve_length(helve_sub(scene.max, middle)) / 2;
    double excess = 1;
    for (guint i = 0; i < lights->len; i++) {
        const double lux = typical_lux(&g_array_index(lights, placed_light, i), middle, spread);
        excess = fmax(excess, lux / FULL_EXPOSURE_LUX);
    }
    return isfinite(excess) ? (1 + GROWTH_PER_E_FOLD * log(excess)) / excess : 0;
}

static block_light pack(const placed_light *light, helve_vec3 eye, double exposure) {
    const document_light *values = light->values;
    const bool has_range = values->type != DOCUMENT_LIGHT_DIRECTIONAL && values->range > 0;
    double cone_scale = 0;
    double cone_offset = 1;
    if (values->type == DOCUMENT_LIGHT_SPOT) {
        /* The formula of KHR_lights_punctual. */
        cone_scale = 1 / fmax(0.001, cos(values->inner_cone_rad) - cos(values->outer_cone_rad));
        cone_offset = -cos(values->outer_cone_rad) * cone_scale;
    }
    block_light packed;
    store_vec4(packed.position, helve_sub(light->position, eye),
               has_range ? 1 / (values->range * values->range) : 0);
    store_vec4(packed.color, helve_mul(values->color, values->intensity * exposure), cone_scale);
    store_vec4(packed.direction, light->toward, cone_offset);
    return packed;
}

static void describe_shadows(lighting_block *block, const shot *view, const shadow_map *shadows) {
    const helve_vec3 half = {0.5, 0.5, 0.5};
    const helve_mat4 map_from_clip = helve_mat4_from_columns(
        helve_v3(0.5, 0, 0), helve_v3(0, 0.5, 0), helve_v3(0, 0, 0.5), half);
    const helve_mat4 shift =
        relative_to(helve_mat4_identity(), helve_sub(shadows->pass.origin, view->pass.origin));
    const helve_mat4 clip = helve_mat4_multiply(&shadows->pass.clip_from_position, &shift);
    const helve_mat4 map = helve_mat4_multiply(&map_from_clip, &clip);
    const double texel = 1.0 / shadows->target.format.width;
    store_mat4(block->shadow_from_position, &map);
    block->shadow_texel = (float)(SHADOW_SPREAD_TEXELS * texel);
    block->shadow_offset = (float)(SHADOW_OFFSET_TEXELS * texel * 2 * shadows->radius);
    block->shadow_taps = view->draft ? 1 : SHADOW_TAPS;
}

void lighting_bind(GLuint buffer, const shot *view, const shadow_map *shadows) {
    g_autoptr(GArray) lights = gather(view);
    const double exposure = exposure_for(lights, view->scene_bounds);
    lighting_block block = {.light_count = (int32_t)MIN(lights->len, MATERIAL_MAX_LIGHTS)};
    for (int i = 0; i < block.light_count; i++) {
        const placed_light *light = &g_array_index(lights, placed_light, i);
        block.lights[i] = pack(light, view->pass.origin, exposure);
        block.directional_count += light->values->type == DOCUMENT_LIGHT_DIRECTIONAL;
    }
    const double studio = fmax(MIN_STUDIO, pow(exposure, STUDIO_EXPOSURE_POWER));
    const helve_vec3 back = helve_mul(view->forward, -1);
    /* The fill light stands to the camera's right, so that every side of a thing has shape. */
    const helve_vec3 fill =
        helve_add_scaled(helve_add_scaled(back, view->right, 0.7), view->up, 0.3);
    store_vec4(block.toward_eye, back, view->frame->camera.orthographic);
    store_vec4(block.toward_key, shadows_toward_key(), view->frame->scene_lights_only ? 0 : studio);
    store_vec3(block.toward_fill, helve_normalize(fill));
    if (shadows->usable) {
        describe_shadows(&block, view, shadows);
    }
    glBindBufferBase(GL_UNIFORM_BUFFER, MATERIAL_LIGHTING_BINDING, buffer);
    glBufferData(GL_UNIFORM_BUFFER, sizeof block, &block, GL_STREAM_DRAW);
}
