/* What a view's opaque surfaces hide. They are gathered at the first question, into a tree of their
 * boxes on the screen. */
#include "core/pick_figures.h"
#include "core/services.h"
#include "core/views.h"
#include "math/ratio.h"

/* A pointer's questions lie close together, so only the surfaces this near are gathered. After so
 * many gatherings in one frame, all are. */
#define NEARBY_PX 48
#define MAX_NEARBY_GATHERINGS 3

/* So that nothing shows between two triangles, or exactly behind an outline. */
#define SEAM_PX 0.005

/* Twice the area of a triangle that is seen edge-on, in square pixels. */
#define LEAST_AREA 1e-3

#define PLACE_BITS 12

typedef struct surface {
    helve_vec3 corners[3];
    helve_layer layer;
} surface;

typedef struct leaf {
    uint32_t place; /* along a curve that fills the window */
    uint32_t surface;
} leaf;

/* Number i has the children 2i and 2i + 1, and 1 is the root. Past the branches come the leaves. */
typedef struct branch {
    helve_bounds box;
    helve_layer top_layer;
} branch;

/* Gathering */

typedef struct gathering {
    helve_context *ctx;
    hv_cover *cover;
    helve_layer layer;
} gathering;

static helve_vec2 across(helve_vec3 from, helve_vec3 to) {
    return helve_v2(to.x - from.x, to.y - from.y);
}

static double doubled_area(const helve_vec3 corners[3]) {
    return helve_vec2_cross(across(corners[0], corners[1]), across(corners[0], corners[2]));
}

static bool add_surfaces(void *user, const hv_figure *figure) {
    const gathering *g = user;
    for (int i = 2; i < figure->count; i++) {
        const surface fan = {{figure->corners[0], figure->corners[i - 1], figure->corners[i]},
                             g->layer};
        surface *added = fabs(doubled_area(fan.corners)) > LEAST_AREA
                             ? hv_add(g->ctx, &g->cover->surfaces, 1, sizeof *added)
                             : NULL;
        if (added) {
            *added = fan;
        }
    }
    return false;
}

static void walk_unspared(const hv_walk *walk, helve_layer layer, hv_kind kind, uint32_t first,
                          uint32_t end) {
    const hv_cover_frame *frame = &walk->view->cover.frame;
    const void *records = walk->view->visible[layer].records[kind].items;
    const bool spares = layer == HELVE_LAYER_FOREGROUND;
    const uint32_t from = spares ? frame->spared[0][kind] : 0;
    const uint32_t to = spares ? frame->spared[1][kind] : 0;
    hv_walk_records(walk, records, kind, first, end < from ? end : from);
    hv_walk_records(walk, records, kind, first > to ? first : to, end);
}

/* A texture may have holes, so only plain triangles count. */
static void gather_layer(helve_context *ctx, hv_view *view, helve_layer layer) {
    gathering g = {ctx, &view->cover, layer};
    const hv_list *list = &view->visible[layer];
    hv_walk walk = {ctx, view, view->cover.frame.window_px, true, add_surfaces, .user = &g};
    hv_walk_in(&walk, layer);
    walk_unspared(&walk, layer, HV_INSTANCES, 0, list->records[HV_INSTANCES].count);
    for (uint32_t i = 0; i < list->records[HV_BATCHES].count; i++) {
        const helve_batch_record *batch =
            (const helve_batch_record *)list->records[HV_BATCHES].items + i;
        if (batch->texture == 0) {
            walk_unspared(&walk, layer, HV_VERTICES, batch->first_vertex,
                          batch->first_vertex + batch->vertex_count);
        }
    }
}

/* The tree */

static inline helve_bounds joined(helve_bounds a, helve_bounds b) {
    return (helve_bounds){
        {hv_min(a.min.x, b.min.x), hv_min(a.min.y, b.min.y), hv_min(a.min.z, b.min.z)},
        {hv_max(a.max.x, b.max.x), hv_max(a.max.y, b.max.y), hv_max(a.max.z, b.max.z)}};
}

static branch branch_at(const hv_cover *cover, size_t node) {
    const size_t count = cover->surfaces.count;
    if (node < count) {
        return ((const branch *)cover->branches.items)[node];
    }
    const surface *s = (const surface *)cover->surfaces.items +
                       ((const leaf *)cover->leaves.items)[node - count].surface;
    const helve_bounds box = joined((helve_bounds){s->corners[0], s->corners[0]},
                                    (helve_bounds){s->corners[1], s->corners[1]});
    return (branch){joined(box, (helve_bounds){s->corners[2], s->corners[2]}), s->layer};
}

/* Morton order: the bits of x and y in turn. */
static uint32_t place_of(const surface *s, helve_rect window) {
    const helve_vec3 sum = helve_add(helve_add(s->corners[0], s->corners[1]), s->corners[2]);
    const double last = (1U << PLACE_BITS) - 1;
    const uint32_t x = (uint32_t)(last * helve_clamp((sum.x / 3 - window.x) / window.width, 0, 1));
    const uint32_t y = (uint32_t)(last * helve_clamp((sum.y / 3 - window.y) / window.height, 0, 1));
    uint32_t place = 0;
    for (unsigned bit = 0; bit < PLACE_BITS; bit++) {
        place |= (x >> bit & 1U) << 2 * bit | (y >> bit & 1U) << (2 * bit + 1);
    }
    return place;
}

/* One pass of a radix sort, which unlike hv_sort needs no memory of its own. */
static void sort_by_byte(const leaf *from, leaf *to, uint32_t count, unsigned shift) {
    uint32_t starts[257] = {0};
    for (uint32_t i = 0; i < count; i++) {
        starts[(from[i].place >> shift & 255U) + 1]++;
    }
    for (int i = 1; i < 257; i++) {
        starts[i] += starts[i - 1];
    }
    for (uint32_t i = 0; i < count; i++) {
        to[starts[from[i].place >> shift & 255U]++] = from[i];
    }
}

static bool build_tree(helve_context *ctx, hv_cover *cover) {
    const uint32_t count = cover->surfaces.count;
    cover->leaves.count = cover->branches.count = 0;
    leaf *leaves = hv_add(ctx, &cover->leaves, 2 * (size_t)count, sizeof *leaves);
    branch *branches = leaves ? hv_add(ctx, &cover->branches, count, sizeof *branches) : NULL;
    if (!branches) {
        return false;
    }
    leaf *spare = leaves + count;
    for (uint32_t i = 0; i < count; i++) {
        spare[i] =
            (leaf){place_of((const surface *)cover->surfaces.items + i, cover->frame.window_px), i};
    }
    sort_by_byte(spare, leaves, count, 0);
    sort_by_byte(leaves, spare, count, 8);
    sort_by_byte(spare, leaves, count, 16);
    for (size_t node = count; node-- > 1;) {
        const branch a = branch_at(cover, 2 * node);
        const branch b = branch_at(cover, 2 * node + 1);
        branches[node] =
            (branch){joined(a.box, b.box), a.top_layer > b.top_layer ? a.top_layer : b.top_layer};
    }
    return true;
}

static void gather_around(helve_context *ctx, hv_view *view, helve_vec2 at_px) {
    hv_cover *cover = &view->cover;
    uint64_t records = 0; /* an open view gains some between questions */
    for (const hv_list *list = view->visible; list < view->visible + HELVE_LAYER_COUNT; list++) {
        records += (uint64_t)list->records[HV_INSTANCES].count + list->records[HV_VERTICES].count;
    }
    if (records == cover->frame.records && (cover->frame.gatherings > MAX_NEARBY_GATHERINGS ||
                                            hv_contains(cover->frame.window_px, at_px))) {
        return;
    }
    const helve_rect whole = cover->frame.gatherings++ < MAX_NEARBY_GATHERINGS
                                 ? (helve_rect){at_px.x, at_px.y, 0, 0}
                                 : view->given.viewport_px;
    cover->frame.window_px =
        (helve_rect){whole.x - NEARBY_PX, whole.y - NEARBY_PX, whole.width + 2 * NEARBY_PX,
                     whole.height + 2 * NEARBY_PX};
    cover->frame.records = records;
    cover->surfaces.count = 0;
    for (int layer = 0; layer < HELVE_LAYER_COUNT; layer++) {
        gather_layer(ctx, view, (helve_layer)layer);
    }
    if (cover->surfaces.count > 0 && !build_tree(ctx, cover)) {
        cover->surfaces.count = 0;
    }
}

/* Questions */

static bool surface_covers(const surface *s, helve_layer layer, helve_vec3 at) {
    const double area = doubled_area(s->corners);
    double z = 0;
    for (int i = 0; i < 3; i++) {
        const helve_vec3 from = s->corners[(i + 1) % 3];
        const helve_vec2 side = across(from, s->corners[(i + 2) % 3]);
        const double part = helve_vec2_cross(side, across(from, at));
        if ((area > 0 ? part : -part) < -SEAM_PX * helve_vec2_length(side)) {
            return false;
        }
        z += s->corners[i].z * part / area;
    }
    return s->layer > layer || z < at.z;
}

static bool branch_covers(const hv_cover *cover, size_t node, helve_layer layer, helve_vec3 at) {
    const branch b = branch_at(cover, node);
    if (b.top_layer < layer || (b.top_layer == layer && b.box.min.z >= at.z) ||
        at.x < b.box.min.x - SEAM_PX || at.x > b.box.max.x + SEAM_PX ||
        at.y < b.box.min.y - SEAM_PX || at.y > b.box.max.y + SEAM_PX) {
        return false;
    }
    if (node < cover->surfaces.count) {
        return branch_covers(cover, 2 * node, layer, at) ||
               branch_covers(cover, 2 * node + 1, layer, at);
    }
    const leaf *found = (const leaf *)cover->leaves.items + (node - cover->surfaces.count);
    return surface_covers((const surface *)cover->surfaces.items + found->surface, layer, at);
}

bool hv_is_covered(helve_context *ctx, hv_view *view, helve_layer layer, helve_vec3 corner,
                   double slack_px) {
    const helve_camera *camera = hv_layer_camera(view, layer);
    const double slack = slack_px * camera->pixel_size;
    corner.z = camera->orthographic ? corner.z - slack : corner.z / hv_max(1 - slack, 0.5);
    gather_around(ctx, view, helve_v2(corner.x, corner.y));
    return view->cover.surfaces.count > 0 && branch_covers(&view->cover, 1, layer, corner);
}

static bool covers_pick(const hv_search *search, const hv_nearest *nearest) {
    const helve_layer layer = search->span->layer;
    hv_view *view = hv_find_view(search->ctx, search->view->given.id);
    hv_figure point;
    hv_project_figure(hv_layer_camera(search->view, layer), &nearest->position, 1, &point);
    return view && point.count == 1 &&
           hv_is_covered(search->ctx->itself, view, layer, point.corners[0],
                         hv_cover_slack_px(search->span));
}

void hv_prepare_cover(helve_context *ctx) {
    ctx->view->cover.covers_pick = covers_pick;
}

void hv_let_surfaces_cover(helve_context *ctx) {
    hv_prepare_cover(ctx);
    ctx->frame->owner->span_flags |= HV_SPAN_COVERABLE;
}

void hv_spare_from_covering(helve_context *ctx, bool begins) {
    uint32_t(*spared)[HV_PICKABLE_KINDS] = ctx->view->cover.frame.spared;
    for (int kind = 0; kind < HV_PICKABLE_KINDS; kind++) {
        spared[1][kind] = ctx->view->visible[HELVE_LAYER_FOREGROUND].records[kind].count;
        spared[0][kind] = begins ? spared[1][kind] : spared[0][kind];
    }
}
