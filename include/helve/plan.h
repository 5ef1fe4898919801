/* The render plan: what to upload and draw for one view, in terms that every graphics API has.
 * helve's own backends only translate it; docs/own-renderer.md tells how to write another.
 *
 * Run a plan in this order: make its buffers and images, do its uploads, copy from the target, and
 * run its passes. All pixels here are physical, and rows count from an image's first. */
#ifndef HELVE_PLAN_H
#define HELVE_PLAN_H

#include "output.h"

/* Keeps the plan's memory, and knows what the device holds. One thread uses it at a time. */
typedef struct helve_planner helve_planner;

/* Pipelines */

/* A pair of a vertex and a fragment shader; shaders.h has their code. */
typedef enum helve_shader {
    HELVE_SHADER_STROKE = 0,
    HELVE_SHADER_FILL = 1,
    HELVE_SHADER_FILL_TEXTURED = 2,
    HELVE_SHADER_TEXT = 3,
    HELVE_SHADER_COMPOSITE = 4,
    HELVE_SHADER_BLEND = 5,
    HELVE_SHADER_FLAT = 6,
    HELVE_SHADER_FLAT_TEXTURED = 7,
    HELVE_SHADER_FLAT_DEPTH = 8,
    HELVE_SHADER_FLAT_TEXTURED_DEPTH = 9
} helve_shader;

#define HELVE_SHADER_COUNT 10

typedef enum helve_color_write {
    HELVE_COLOR_REPLACE = 0,
    HELVE_COLOR_BLEND = 1, /* source * 1 + destination * (1 - source alpha), in all four channels */
    HELVE_COLOR_KEEP = 2   /* no channel is written */
} helve_color_write;

/* When a fragment's depth passes against the stored one. The values are Vulkan's. */
typedef enum helve_depth_test {
    HELVE_DEPTH_LESS = 1,
    HELVE_DEPTH_LESS_OR_EQUAL = 3,
    HELVE_DEPTH_GREATER = 4,
    HELVE_DEPTH_GREATER_OR_EQUAL = 6,
    HELVE_DEPTH_ALWAYS = 7
} helve_depth_test;

/* Every pipeline draws a list of triangles, with no vertex attributes, indices, culling or stencil.
 */
typedef struct helve_pipeline {
    helve_shader shader;
    helve_color_write color;
    helve_depth_test depth_test;
    uint32_t image_count; /* that its fragment shader reads: 0, 1 or 2 */
    /* The last of those is a shape's texture, read through a sampler. Others are read by texel. */
    bool samples_texture;
    bool writes_depth;
    bool is_for_canvas; /* otherwise it draws into the target, and has the target's formats */
} helve_pipeline;

#define HELVE_PIPELINE_COUNT 21

/* An entry of the fixed table of pipelines, or NULL past its end. */
HELVE_API const helve_pipeline *helve_pipeline_get(uint32_t index) HELVE_OPTIONAL HELVE_STATIC;

/* Buffers */

/* Both are read-only storage buffers of 32-bit words. */
typedef enum helve_plan_buffer_name {
    HELVE_BUFFER_FRAME = 0,  /* this view's records */
    HELVE_BUFFER_LASTING = 1 /* meshes and fonts, which later plans go on using */
} helve_plan_buffer_name;

#define HELVE_BUFFER_COUNT 2

/* Its offset and size are bytes, and multiples of 4. */
typedef struct helve_plan_upload {
    const void *bytes;
    uint32_t size;
    uint32_t offset;
} helve_plan_upload;

/* Uploads into a buffer that is not new go only where nothing has been written yet, so they need
 * not wait for the device. */
typedef struct helve_plan_buffer {
    const helve_plan_upload *uploads;
    uint32_t upload_count;
    uint32_t size; /* in bytes; a multiple of 16 */
    /* Take another buffer of at least that size. Earlier plans may still be reading the old one. */
    bool is_new;
} helve_plan_buffer;

/* Images */

typedef enum helve_plan_image {
    /* Yours to make and keep, each 2D with one level and one sample. None needs first contents. */
    HELVE_IMAGE_CANVAS = 0,       /* RGBA in 16-bit floats; drawn into and read */
    HELVE_IMAGE_CANVAS_DEPTH = 1, /* 32-bit float depth; only drawn into */
    HELVE_IMAGE_COPY = 2,         /* in the target's format; copied into and read */
    HELVE_IMAGE_BLANK = 3,        /* in the canvas's format; bound where a shader reads nothing */
    /* The host's */
    HELVE_IMAGE_TARGET = 4,
    HELVE_IMAGE_SCENE_DEPTH = 5,
    HELVE_IMAGE_TEXTURE = 6 /* helve_plan_draw.texture */
} helve_plan_image;

#define HELVE_OWN_IMAGE_COUNT 4

typedef struct helve_plan_size {
    uint32_t width, height;
} helve_plan_size;

typedef struct helve_plan_rect {
    uint32_t x, y, width, height;
} helve_plan_rect;

/* Passes and draws */

typedef enum helve_load {
    HELVE_LOAD_NONE = 0, /* there is no such attachment */
    HELVE_LOAD_KEEP = 1,
    HELVE_LOAD_CLEAR = 2 /* colour to zeros, and depth to 1 */
} helve_load;

typedef struct helve_plan_pass {
    /* The canvas, with its own depth; or the target, with the depth that the host has attached. */
    helve_plan_image color;
    helve_load color_load;    /* colour is always stored */
    helve_load depth_load;    /* the canvas's is always cleared; the host's is not written */
    helve_plan_rect viewport; /* with depths from 0 to 1; it is the scissor too */
    uint32_t first_draw;
    uint32_t draw_count;
} helve_plan_pass;

/* The uniform buffer of one draw, for both shaders. Its size suits any API's rule for offsets. */
typedef struct helve_plan_constants {
    uint32_t words[64];
} helve_plan_constants;

/* It binds the frame's buffer and `geometry`, and starts at vertex 0 and instance 0. */
typedef struct helve_plan_draw {
    helve_texture texture;
    uint32_t pipeline; /* for helve_pipeline_get */
    helve_plan_buffer_name geometry;
    helve_plan_image images[2]; /* as many as the pipeline's `image_count` */
    uint32_t vertex_count;
    uint32_t instance_count;
} helve_plan_draw;

/* May grow. */
typedef struct helve_plan {
    const helve_plan_pass *
        passes HELVE_COUNT(pass_count); /* with none, there is nothing at all to do */
    const helve_plan_draw *draws;
    const helve_plan_constants *constants HELVE_COUNT(draw_count);
    /* The parts of `area` that matter, from its corner. Copying and clearing may skip the rest; on
     * the canvas, multiply them by `stats.supersampling`. */
    const helve_plan_rect *bands;
    uint32_t pass_count;
    uint32_t draw_count;
    uint32_t band_count;
    /* The part of the target that is drawn into. If this plan uses HELVE_IMAGE_COPY, copy that part
     * to its first texel. */
    helve_plan_rect area;
    helve_plan_size target_size; /* as much of the target as is known to be there */
    helve_plan_buffer buffers[HELVE_BUFFER_COUNT];
    /* The size that each of your images needs; zeros for one that this plan does not use. Sizes
     * seldom change from plan to plan. */
    helve_plan_size images[HELVE_OWN_IMAGE_COUNT];
    helve_draw_stats stats;
} helve_plan;

/* Planning */

typedef struct helve_planner_options {
    uint32_t struct_size;
    uint32_t largest_image_px;     /* the longest side that the device allows; 0: 8192 */
    uint64_t largest_buffer_bytes; /* 0: 128 MiB. More than 1 GiB is never used. */
    /* Clip space's +Y points to an image's last row, as in Vulkan and OpenGL. It points to the
     * first in Direct3D, Metal, WebGPU and SDL_GPU. */
    bool y_points_to_last_row;
    helve_allocator allocator;
    helve_error_fn *on_error;
    void *error_user;
} helve_planner_options;

/* Returns a target's size, or zeros if it cannot tell. `view` is the view's viewport. */
typedef helve_vec2 helve_measure_target_fn(void *user, helve_rect view) HELVE_NO_REENTRY;

/* What is known of the image that a view is drawn into. */
typedef struct helve_plan_target {
    uint32_t struct_size;
    uint32_t width, height;
    uint32_t layer; /* of an array, for the shaders that take one */
    bool is_srgb;   /* the device encodes what is written to it */
    bool is_float;
    /* It cannot be copied, or is multisampled. Edges then blend in its own encoding. */
    bool no_copy;
    /* You have the scene's depth to bind; or, in the direct mode, it is attached. */
    bool has_depth;
    bool bottom_row_first;
    /* The rest are optional clues to where the view lies; see helve_plan_target_place_view. */
    bool is_window;      /* it is no texture */
    helve_rect viewport; /* the graphics API's own, which may be left from other work */
    /* Stands in for `width` and `height` where they are slow to learn. It is called only if the
     * other clues leave a doubt. */
    helve_measure_target_fn *measure HELVE_NOT_KEPT;
    void *measure_user;
} helve_plan_target;

/* Returns NULL on failure, which goes to `on_error`. One planner serves any number of views. */
HELVE_API helve_planner *helve_planner_create(const helve_planner_options *options);

/* Accepts NULL. */
HELVE_API void helve_planner_destroy(helve_planner *planner);

/* Plans one view. NULL `data`, and a failure, give a plan with no passes. The planner takes for
 * granted that plans are run in the order in which they were made. */
HELVE_API helve_result helve_planner_make(helve_planner *planner,
                                          const helve_draw_data *data HELVE_OPTIONAL,
                                          const helve_output *output HELVE_OPTIONAL,
                                          const helve_plan_target *target);

/* The latest plan; NULL if `planner` is. It points into the draw data and the text, and is valid
 * while they are, until the next call that changes the planner. */
HELVE_API const helve_plan *helve_planner_get_plan(const helve_planner *planner HELVE_OPTIONAL)
    HELVE_OPTIONAL HELVE_LENT_BY(planner);

/* Call it if you could not run a plan, or have lost the buffers. The plan becomes empty, and the
 * next one uploads everything again. */
HELVE_API void helve_planner_reset(helve_planner *planner);

/* False if a plan would surely be empty, so that you need not look at the target. Either may be
 * NULL. */
HELVE_API bool helve_draw_data_has_shapes(const helve_draw_data *data HELVE_OPTIONAL,
                                          const helve_text_data *text HELVE_OPTIONAL);

/* Finds where a view lies in a target, as a planner does when helve_output.target_viewport does not
 * say: at its `viewport_px` in a window, and over all of a texture that a panel shows. Returns
 * false if the clues allow two places, or none. */
HELVE_API bool helve_plan_target_place_view(const helve_plan_target *target,
                                            const helve_draw_data *data,
                                            helve_rect *place HELVE_OUT);

#endif
