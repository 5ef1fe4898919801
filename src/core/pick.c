/* Decides which part of a view a pointer picks. */
#include "core/pick.h"

#include "core/pointer.h"
#include "core/views.h"
#include "math/camera.h"

/* Where an orthographic view has no angle for a pixel, a ray gets that of a 1080-line screen. */
#define RAY_PIXEL_RAD 0.001

/* Spans follow on each other if no more records than this lie between them. */
#define MAX_GAP 8

/* Sifting this many shapes at once makes its setting up count for nothing. */
#define MAX_AHEAD 1024

helve_verdict hv_judge(hv_rank shape, hv_rank rival) {
    if (shape.priority != rival.priority) {
        return shape.priority > rival.priority ? HELVE_VERDICT_WINS : HELVE_VERDICT_LOWER_PRIORITY;
    }
    if (fabs(shape.distance_px - rival.distance_px) > HV_TIE_PX) {
        return shape.distance_px < rival.distance_px ? HELVE_VERDICT_WINS : HELVE_VERDICT_FARTHER;
    }
    if (shape.layer != rival.layer) {
        return shape.layer > rival.layer ? HELVE_VERDICT_WINS : HELVE_VERDICT_LOWER_LAYER;
    }
    return shape.depth < rival.depth   ? HELVE_VERDICT_WINS
           : shape.depth > rival.depth ? HELVE_VERDICT_DEEPER
                                       : HELVE_VERDICT_DRAWN_LATER;
}

static hv_rank rank_of(const hv_span *span, const hv_nearest *nearest) {
    return (hv_rank){span->priority, span->layer, nearest->distance_px, nearest->depth};
}

static bool beats_best(const hv_search *search, const hv_nearest *nearest) {
    return !search->best_span ||
           hv_judge(rank_of(search->span, nearest), rank_of(search->best_span, &search->best)) ==
               HELVE_VERDICT_WINS;
}

static helve_vec3 world_position(const hv_view *view, const hv_span *span, helve_vec3 position) {
    return helve_add(position, hv_layer_camera(view, span->layer)->eye);
}

static bool is_hidden(const hv_search *search, const hv_nearest *nearest) {
    const helve_settings *settings = &search->ctx->settings;
    if (search->finds_hidden) {
        return false;
    }
    if (search->span->flags & HV_SPAN_COVERABLE &&
        search->view->cover.covers_pick(search, nearest)) {
        return true;
    }
    if (search->span->layer != HELVE_LAYER_WORLD || !settings->is_hidden) {
        return false;
    }
    const helve_hidden_query query = {
        .view = search->view->given.id,
        .control = search->span->control,
        .camera = &search->view->camera,
        .position_world = world_position(search->view, search->span, nearest->position)};
    return settings->is_hidden(settings->hidden_user, &query);
}

static bool is_accepted(const hv_search *search, const hv_nearest *nearest) {
    if (!search->accepts) {
        return true;
    }
    helve_hit hit = hv_hit_of_span(search->view, search->span);
    hit.part += search->part_offset;
    hit.distance_px = nearest->distance_px;
    hit.depth = nearest->depth;
    hit.position_world = world_position(search->view, search->span, nearest->position);
    return search->accepts(search, &hit);
}

void hv_offer(hv_search *search, hv_nearest nearest, double half_width_px) {
    if (!(nearest.distance_px <= hv_max(hv_max(search->reach_px, half_width_px), HV_TIE_PX))) {
        return;
    }
    nearest.distance_px = hv_max(nearest.distance_px - half_width_px, 0);
    if (beats_best(search, &nearest) && is_accepted(search, &nearest) &&
        !is_hidden(search, &nearest)) {
        search->best_span = search->span;
        search->best_part = search->span->part + search->part_offset;
        search->best = nearest;
    }
}

helve_hit hv_hit_of_span(const hv_view *view, const hv_span *span) {
    return (helve_hit){.view = view->given.id,
                       .control = span->control,
                       .part = span->part,
                       .priority = span->priority,
                       .cursor = span->cursor,
                       .layer = span->layer};
}

hv_probe hv_probe_layer(const hv_view *view, helve_layer layer, const helve_pointer *pointer) {
    const helve_camera *camera = hv_layer_camera(view, layer);
    if (pointer->kind != HELVE_POINTER_RAY) {
        return hv_make_probe(camera, camera->eye, pointer->position_px);
    }
    const helve_camera along =
        hv_ray_camera(pointer->ray, camera->up, camera->right,
                      camera->orthographic ? RAY_PIXEL_RAD : camera->pixel_size);
    return hv_make_probe(&along, camera->eye, helve_v2(0, 0));
}

/* A measured distance holds for the pointer of its frame, and is a bound for any other. */
void hv_search_measured(hv_search *search, size_t index, const helve_pointer *pointer,
                        double extra_px) {
    if (pointer->kind == HELVE_POINTER_RAY) {
        return;
    }
    const hv_measured *measured = (const hv_measured *)search->view->measured.items + index;
    const helve_camera *camera = hv_layer_camera(search->view, measured->span.layer);
    search->span = &measured->span;
    search->reach_px = measured->span.radius_px + extra_px;
    const double moved_px =
        helve_vec2_length(helve_vec2_sub(pointer->position_px, measured->pointer_px));
    hv_offer(search,
             (hv_nearest){measured->distance_px + moved_px,
                          helve_camera_depth(camera, measured->position_world),
                          helve_sub(measured->position_world, camera->eye)},
             0);
}

double hv_extra_reach_px(const hv_view *view, const helve_pointer *pointer) {
    return hv_is_blunt(pointer) ? hv_max(view->touch_reach_px, 0) : 0;
}

bool hv_hit_of_search(const hv_search *search, const helve_pointer *pointer, helve_hit *hit) {
    if (!search->best_span) {
        return false;
    }
    *hit = hv_hit_of_span(search->view, search->best_span);
    hit->part = search->best_part;
    hit->distance_px = search->best.distance_px;
    hit->depth = search->best.depth;
    hit->position_world = world_position(search->view, search->best_span, search->best.position);
    if (pointer->kind == HELVE_POINTER_RAY) {
        helve_camera_project(&search->view->camera, hit->position_world, &hit->pointer_px);
    } else {
        hit->pointer_px = pointer->position_px;
    }
    return true;
}

/* What is known of a shelf: from the latest span that was sifted up to `end`, no record is within
 * this pick radius. */
typedef struct clearing {
    uint32_t end;
    float radius_px;
} clearing;

typedef struct sweep {
    hv_search *search;
    const helve_pointer *pointer;
    double extra_px;
    const helve_camera *probed;
    bool has_sifted; /* the rest is set only then */
    clearing clear[HV_SHELVES];
    uint16_t ahead[HV_SHELVES]; /* how many shapes past that span were sifted */
} sweep;

static void probe_layer(sweep *s, helve_layer layer) {
    const helve_camera *camera = hv_layer_camera(s->search->view, layer);
    if (camera != s->probed) {
        s->probed = camera;
        s->search->probe = hv_probe_layer(s->search->view, layer, s->pointer);
    }
}

/* Makes a span the one in hand. Returns false if none of its shapes can win. */
static inline bool take_up(sweep *s, const hv_span *span) {
    hv_search *search = s->search;
    if ((search->best_span && span->priority < search->best_span->priority) ||
        (span->layer == HELVE_LAYER_SCREEN && s->pointer->kind == HELVE_POINTER_RAY)) {
        return false;
    }
    probe_layer(s, span->layer);
    search->span = span;
    search->reach_px = span->radius_px + s->extra_px;
    return true;
}

/* While a shelf's spans follow on each other, it sifts ever farther past the one in hand, so that
 * most spans need only a comparison. */
HV_SELDOM static void sift_span(sweep *s, const hv_span *span) {
    if (!take_up(s, span)) {
        return;
    }
    hv_search *search = s->search;
    const hv_sieve sieve = hv_sieve_of(search);
    clearing *clear = &s->clear[span->shelf];
    uint16_t *ahead = &s->ahead[span->shelf];
    *ahead = span->first > clear->end + MAX_GAP ? 0
             : *ahead < MAX_AHEAD               ? (uint16_t)(2 * *ahead + MAX_GAP)
                                                : *ahead;
    const uint32_t count = hv_shelf_of(search->view, span)->count;
    const uint32_t wanted = span->end + *ahead * hv_stride_of(sieve.kind);
    const uint32_t near = hv_sift(&sieve, span->first, wanted < count ? wanted : count);
    *clear = (clearing){near, span->radius_px};
    if (near < span->end) {
        hv_search_span_from(search, near);
    }
}

static void sweep_spans(sweep *s, const hv_span *span, const hv_span *end) {
    if (span < end && !s->has_sifted) {
        memset(s->clear, 0, sizeof s->clear);
        memset(s->ahead, 0, sizeof s->ahead);
        s->has_sifted = true;
    }
    for (; span < end; span++) {
        const clearing *clear = &s->clear[span->shelf];
        if (span->end > clear->end || span->radius_px > clear->radius_px) {
            sift_span(s, span);
        }
    }
}

/* An inner group is so small that sifting would rule out little more. */
static void search_inner_groups(sweep *s, const hv_group *outer, const hv_span *spans) {
    const hv_group *end = outer + 1 + outer->inner_count;
    for (const hv_group *group = outer + 1;
         (group = hv_sift_groups(&s->search->probe, group, end, s->extra_px)) < end; group++) {
        for (uint32_t i = group->first_span; i < group->end_span; i++) {
            if (take_up(s, &spans[i])) {
                hv_search_span(s->search);
            }
        }
    }
}

/* The end of the groups that can be sifted with this one: they are of its layer, and no span or
 * inner group lies between them. */
static const hv_group *end_of_run(const hv_group *group, const hv_group *end,
                                  const hv_span *spans) {
    const uint8_t layer = spans[group->first_span].layer;
    while (group + 1 < end && group[1].first_span == group->end_span &&
           spans[group[1].first_span].layer == layer) {
        group++;
    }
    return group + 1;
}

static void sweep_view(sweep *s) {
    const hv_view *view = s->search->view;
    const hv_span *spans = view->spans.items;
    const hv_group *groups = view->groups.items;
    uint32_t next = 0;
    for (uint32_t i = 0; i < view->groups.count;) {
        const hv_group *group = groups + i;
        const hv_group *end = end_of_run(group, groups + view->groups.count, spans);
        sweep_spans(s, spans + next, spans + group->first_span);
        probe_layer(s, spans[group->first_span].layer);
        for (; (group = hv_sift_groups(&s->search->probe, group, end, s->extra_px)) < end;
             group++) {
            if (group->inner_count > 0) {
                search_inner_groups(s, group, spans);
            } else {
                sweep_spans(s, spans + group->first_span, spans + group->end_span);
            }
        }
        next = end[-1].end_span;
        i = (uint32_t)(end - groups) + end[-1].inner_count;
    }
    sweep_spans(s, spans + next, spans + view->spans.count);
}

const hv_span *hv_pick_among(hv_search *search, const helve_pointer *pointer, helve_hit *hit) {
    const hv_view *view = search->view;
    const double extra_px = hv_extra_reach_px(view, pointer);
    if (view->spans.count > 0) {
        sweep s;
        s.search = search;
        s.pointer = pointer;
        s.extra_px = extra_px;
        s.probed = NULL;
        s.has_sifted = false;
        sweep_view(&s);
    }
    for (size_t i = 0; i < view->measured.count; i++) {
        hv_search_measured(search, i, pointer, extra_px);
    }
    return hv_hit_of_search(search, pointer, hit) ? search->best_span : NULL;
}

static bool is_of_another_control(const hv_search *search, const helve_hit *hit) {
    return hit->control != ((const helve_hit *)search->user)->control;
}

bool helve_pick_behind(helve_context *ctx, const helve_hit *front, helve_hit *hit) {
    hv_search search = {.ctx = ctx,
                        .view = hv_find_view(ctx, front->view),
                        .accepts = is_of_another_control,
                        .user = front};
    const helve_pointer pointer = {.position_px = front->pointer_px};
    helve_hit unused;
    return search.view && hv_pick_among(&search, &pointer, hit ? hit : &unused);
}

bool helve_pick(helve_context *ctx, helve_id view, helve_vec2 pointer_px, helve_hit *hit) {
    const hv_view *found = hv_find_view(ctx, view);
    const helve_pointer pointer = {.position_px = pointer_px};
    helve_hit unused;
    return found && found != ctx->view && hv_contains(found->given.viewport_px, pointer_px) &&
           hv_pick_among(&(hv_search){.ctx = ctx, .view = found}, &pointer, hit ? hit : &unused);
}
