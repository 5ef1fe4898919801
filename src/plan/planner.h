/* What the parts of the planner share.
 *
 * Shapes go into a canvas of premultiplied linear colour that covers only their rectangle, and the
 * last pass composites it. In the direct mode, flattened triangles go into the target instead. */
#ifndef HELVE_PLAN_PLANNER_H
#define HELVE_PLAN_PLANNER_H

#include "core/map.h"
#include "draw/layer_camera.h"
#include "draw/survey.h"
#include "plan/constants.h"

#include <helve/flatten.h>

#include <float.h>

/* The uploads to one buffer, which follow each other in it. */
typedef struct hv_stream {
    hv_array uploads; /* helve_plan_upload; those without bytes take the next of `words` */
    hv_array words;   /* uint32_t */
    uint64_t end;     /* in words */
} hv_stream;

/* A mesh or an atlas in the lasting buffer. */
typedef struct hv_resident {
    uint64_t last_plan;
    uint32_t size; /* in words */
    uint32_t first;
    uint32_t indices, lines, notes, note_count;
} hv_resident;

typedef struct hv_residents {
    hv_array all;   /* hv_resident */
    hv_map meshes;  /* their indices, by key */
    hv_map atlases; /* likewise */
    uint32_t room;  /* of the buffer, in words; zero if the device has none */
    uint64_t plans;
} hv_residents;

/* A size that follows what is needed without changing in every frame. */
typedef struct hv_canvas_size {
    uint32_t width, height;
    uint32_t oversized_plans;
} hv_canvas_size;

/* Each band costs the device a few calls. */
#define HV_MOST_BANDS 16

struct helve_planner {
    helve_planner_options options; /* with the defaults filled in */
    helve_plan plan;
    helve_result result; /* after a failure, nothing more is added */

    /* What is being planned, restated in the target's coordinates */
    helve_draw_data data;
    helve_output output; /* with the defaults filled in */
    helve_plan_target target;
    helve_text_data text;
    hv_array quads; /* helve_text_quad */
    helve_vec2 target_size;
    hv_survey surveys[HELVE_LAYER_COUNT];
    uint32_t supersampling;
    hv_constants constants; /* what all draws share */
    hv_curve curve;

    hv_stream streams[HELVE_BUFFER_COUNT];
    hv_array passes;         /* helve_plan_pass */
    hv_array draws;          /* helve_plan_draw */
    hv_array draw_constants; /* hv_constants */
    helve_plan_rect bands[HV_MOST_BANDS];

    hv_residents residents;
    hv_canvas_size canvas;
    helve_flattener *flattener;
    hv_array runs, groups, dashed; /* for one layer at a time; see runs.c */
    hv_map textures;
};

/* A cast alone would raise an overflow, which the host may trap. */
static inline float hv_to_float(double value) {
    return (float)helve_clamp(value, -FLT_MAX, FLT_MAX);
}

/* Where a point of the target, in physical pixels from its top left corner, is on the canvas. */
static inline helve_vec2 hv_to_canvas(const helve_planner *planner, double x, double y) {
    const double row = planner->target.bottom_row_first ? planner->target_size.y - y : y;
    return helve_vec2_mul(helve_v2(x - planner->plan.area.x, row - planner->plan.area.y),
                          planner->supersampling);
}

/* planner.c */

/* Tells the host of the plan's first failure. */
void hv_plan_fail(helve_planner *planner, helve_result code, const char *message);
void hv_plan_out_of_memory(helve_planner *planner);

/* As hv_append. It returns NULL once the plan has failed, which a lack of memory makes it do. */
static inline void *hv_plan_append(helve_planner *planner, hv_array *array, size_t count,
                                   size_t item_size) {
    void *items = planner->result == HELVE_OK
                      ? hv_append(&planner->options.allocator, array, count, item_size)
                      : NULL;
    if (!items) {
        hv_plan_out_of_memory(planner);
    }
    return items;
}

/* Starts a pass over all of the canvas, or of the target's area. */
void hv_plan_pass(helve_planner *planner, helve_plan_image color, helve_load depth_load);

/* Adds a draw to the latest pass. */
void hv_plan_draw(helve_planner *planner, const helve_plan_draw *draw,
                  const hv_constants *constants);

/* pipelines.c */

uint32_t hv_find_pipeline(helve_shader shader, helve_color_write color, helve_depth_test test);

/* output.c */

void hv_plan_read_output(helve_planner *planner, const helve_output *given);

/* Sets the curve. Returns whether blending in linear light needs a copy of the target. */
bool hv_plan_choose_curve(helve_planner *planner);

/* restate.c */

void hv_plan_restate(helve_planner *planner);

/* placement.c */

typedef struct hv_view_place {
    helve_rect rect;
    helve_vec2 size; /* whole pixels from the target's first one, beyond which nothing is drawn */
} hv_view_place;

helve_rect hv_physical_viewport(const helve_draw_data *data);

/* The size of a target that ends where `rect` does. */
helve_vec2 hv_far_corner(helve_rect rect);

/* `window` is the size that the host gave, or zeros. */
bool hv_place_view(const helve_draw_data *data, const helve_plan_target *target, helve_vec2 window,
                   hv_view_place *place);

/* streams.c */

/* Where the next word goes. */
static inline uint32_t hv_stream_place(const helve_planner *planner, helve_plan_buffer_name name) {
    return (uint32_t)planner->streams[name].end;
}

/* Adds words for the caller to write before it adds more; or returns NULL. */
void *hv_stream_reserve(helve_planner *planner, helve_plan_buffer_name name, size_t count,
                        size_t item_size);

/* Adds records that last as long as the plan, and returns their place. */
uint32_t hv_stream_add(helve_planner *planner, helve_plan_buffer_name name, const void *records,
                       size_t count, size_t item_size);

/* The same for records that do not. */
uint32_t hv_stream_copy(helve_planner *planner, helve_plan_buffer_name name, const void *records,
                        size_t count, size_t item_size);

void hv_stream_restart(hv_stream *stream, uint64_t end);
void hv_stream_finish(helve_planner *planner, helve_plan_buffer_name name);

/* residents.c */

/* Each uploads what is not there yet. After a failure the result is zeros. */
hv_resident hv_resident_mesh(helve_planner *planner, const helve_mesh_record *mesh);
hv_resident hv_resident_atlas(helve_planner *planner);

/* Before a plan: gives the buffer up if most of it has long been unused. */
void hv_age_residents(helve_planner *planner);

/* After it: returns false if the buffer was too small. Then another has been chosen, which is
 * empty, so the plan must be made again. */
bool hv_fit_residents(helve_planner *planner);

void hv_forget_residents(helve_planner *planner);

/* notes.c */

/* Adds the notes of some lines, and returns their number. With a survey, dashes get their phase. */
uint32_t hv_note_lines(helve_planner *planner, helve_plan_buffer_name name,
                       const helve_line_record *lines, uint32_t count, const hv_survey *survey);

/* How far outside the viewport lines are cut, so that their ends stay out of sight. */
static inline double hv_guard_px(const hv_survey *survey) {
    return survey->extent.widest_px / 2 + 2;
}

/* runs.c */

/* Elements that one call can draw, and the passes in which they have something to draw. */
typedef struct hv_run {
    helve_texture texture;
    helve_shader shader;
    unsigned passes; /* a bit for each hv_pass */
    helve_plan_buffer_name geometry;
    hv_source source;
    uint32_t vertex_count, instance_count;
    uint32_t order_count; /* of the records among which its own were submitted */
    uint32_t elements, element_count, vertices, points, instances, chosen, notes, note_count;
} hv_run;

/* Uploads a layer's shapes, and fills `runs`. */
void hv_find_runs(helve_planner *planner, helve_layer layer);

/* layer.c, text.c, tiles.c and direct.c */

void hv_plan_layer(helve_planner *planner, helve_layer layer);

/* `scene` is the image that hides labels. The shaders' depths count from `depth_origin`. */
void hv_plan_text(helve_planner *planner, helve_layer layer, const hv_constants *constants,
                  helve_plan_image scene, double depth_origin);

/* Adds the parts of the canvas to composite to the frame, as their corners, and returns how many.
 */
uint32_t hv_plan_tiles(helve_planner *planner);

void hv_plan_direct(helve_planner *planner);

#endif
