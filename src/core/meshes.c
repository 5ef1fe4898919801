#include "core/meshes.h"

#include "core/ids.h"

#include <string.h>

static uint64_t geometry_size(const hv_geometry *geometry) {
    return (uint64_t)geometry->vertex_count * sizeof(helve_mesh_vertex) +
           (uint64_t)geometry->index_count * sizeof(uint32_t) +
           (uint64_t)geometry->line_count * sizeof(helve_line_record);
}

bool hv_allocate_geometry(helve_context *ctx, hv_geometry *geometry) {
    const uint64_t size = geometry_size(geometry);
    void *block = size == (size_t)size
                      ? ctx->allocator.reallocate(ctx->allocator.user, NULL, (size_t)size)
                      : NULL;
    if (!block) {
        hv_out_of_memory(ctx);
        return false;
    }
    geometry->vertices = memset(block, 0, (size_t)size);
    geometry->indices = (void *)(geometry->vertices + geometry->vertex_count);
    geometry->lines = (void *)(geometry->indices + geometry->index_count);
    return true;
}

/* The array of records can move, and the draw data of views that have ended points into it. */
static void repoint_draw_data(helve_context *ctx) {
    for (size_t i = 0; i < ctx->views.count; i++) {
        hv_view_at(ctx, i)->data.meshes = ctx->meshes.records.items;
    }
}

static uint32_t free_slot(helve_context *ctx) {
    hv_meshes *meshes = &ctx->meshes;
    for (uint32_t slot = 1; slot < meshes->slots.count; slot++) {
        if (!hv_mesh_slot_at(ctx, slot)->block) {
            return slot;
        }
    }
    const uint32_t added = meshes->slots.count == 0 ? 2 : 1;
    const bool fits =
        hv_reserve(&ctx->allocator, &meshes->records, added, sizeof(helve_mesh_record)) &&
        hv_reserve(&ctx->allocator, &meshes->slots, added, sizeof(hv_mesh_slot));
    repoint_draw_data(ctx);
    if (!fits) {
        hv_out_of_memory(ctx);
        return 0;
    }
    for (uint32_t i = 0; i < added; i++) {
        *hv_mesh_at(ctx, meshes->records.count++) = (helve_mesh_record){0};
        *hv_mesh_slot_at(ctx, meshes->slots.count++) = (hv_mesh_slot){0};
    }
    return meshes->slots.count - 1;
}

static void include_point(helve_mesh_record *record, hv_mesh_slot *slot, const float point[3]) {
    for (int i = 0; i < 3; i++) {
        record->min[i] = fminf(record->min[i], point[i]);
        record->max[i] = fmaxf(record->max[i], point[i]);
    }
    slot->radius = fmaxf(slot->radius, (float)helve_length(helve_v3(point[0], point[1], point[2])));
}

uint32_t hv_add_mesh(helve_context *ctx, const hv_geometry *geometry, bool pick_exactly) {
    const uint32_t index = free_slot(ctx);
    if (index == 0) {
        ctx->allocator.reallocate(ctx->allocator.user, geometry->vertices, 0);
        return 0;
    }
    const uint64_t counts = helve_id_child(geometry->vertex_count, geometry->line_count);
    helve_mesh_record *record = hv_mesh_at(ctx, index);
    *record = (helve_mesh_record){
        .key = hv_hash_bytes(counts, geometry->vertices, (size_t)geometry_size(geometry)),
        .vertices = geometry->vertices,
        .indices = geometry->indices,
        .lines = geometry->lines,
        .vertex_count = geometry->vertex_count,
        .index_count = geometry->index_count,
        .line_count = geometry->line_count,
        .min = {INFINITY, INFINITY, INFINITY},
        .max = {-INFINITY, -INFINITY, -INFINITY}};
    hv_mesh_slot *slot = hv_mesh_slot_at(ctx, index);
    *slot = (hv_mesh_slot){geometry->vertices, slot->generation + 1, 0, pick_exactly, false};
    for (uint32_t i = 0; i < geometry->vertex_count; i++) {
        include_point(record, slot, geometry->vertices[i].position);
    }
    for (uint32_t i = 0; i < geometry->line_count; i++) {
        include_point(record, slot, geometry->lines[i].from);
        include_point(record, slot, geometry->lines[i].to);
    }
    if (!pick_exactly) {
        slot->radius *= sqrtf(3); /* now it holds the bounding box too */
    }
    return index;
}

static void forget_instances(hv_list *list, uint32_t slot) {
    helve_instance_record *instances = list->records[HV_INSTANCES].items;
    for (uint32_t i = 0; i < list->records[HV_INSTANCES].count; i++) {
        if (instances[i].mesh == slot) {
            instances[i].mesh = 0;
        }
    }
}

void hv_remove_mesh(helve_context *ctx, uint32_t slot) {
    ctx->allocator.reallocate(ctx->allocator.user, hv_mesh_slot_at(ctx, slot)->block, 0);
    hv_mesh_slot_at(ctx, slot)->block = NULL;
    *hv_mesh_at(ctx, slot) = (helve_mesh_record){0};
    for (size_t i = 0; i < ctx->views.count; i++) {
        for (int layer = 0; layer < HELVE_LAYER_COUNT; layer++) {
            forget_instances(&hv_view_at(ctx, i)->visible[layer], slot);
            forget_instances(&hv_view_at(ctx, i)->invisible[layer], slot);
        }
    }
    ctx->hover.stale = true;
}

void hv_free_meshes(helve_context *ctx) {
    for (uint32_t slot = 1; slot < ctx->meshes.slots.count; slot++) {
        if (hv_mesh_slot_at(ctx, slot)->block) {
            ctx->allocator.reallocate(ctx->allocator.user, hv_mesh_slot_at(ctx, slot)->block, 0);
        }
    }
    hv_free_array(&ctx->allocator, &ctx->meshes.records);
    hv_free_array(&ctx->allocator, &ctx->meshes.slots);
}
