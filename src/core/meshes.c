#include "core/meshes.h"

#include "core/ids.h"
#include "core/views.h"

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

static void forget_vacant_instances(const helve_context *ctx, hv_list *list) {
    helve_instance_record *instances = list->records[HV_INSTANCES].items;
    for (uint32_t i = 0; i < list->records[HV_INSTANCES].count; i++) {
        instances[i].mesh = hv_mesh_slot_at(ctx, instances[i].mesh)->block ? instances[i].mesh : 0;
    }
}

/* It looks at every instance, so it waits until that frees a good part of the slots. */
static void free_vacant_slots(helve_context *ctx) {
    hv_meshes *meshes = &ctx->meshes;
    if (meshes->first_free || meshes->vacant_count == 0 ||
        meshes->vacant_count < meshes->slots.count / 4) {
        return;
    }
    for (size_t i = 0; i < ctx->views.all.count; i++) {
        for (int layer = 0; layer < HELVE_LAYER_COUNT; layer++) {
            forget_vacant_instances(ctx, &hv_view_at(ctx, i)->visible[layer]);
            forget_vacant_instances(ctx, &hv_view_at(ctx, i)->invisible[layer]);
        }
    }
    meshes->first_free = meshes->first_vacant;
    meshes->first_vacant = meshes->vacant_count = 0;
}

static bool reserve_records(helve_context *ctx, uint32_t extra) {
    hv_meshes *meshes = &ctx->meshes;
    const hv_array old = meshes->records;
    if (old.count + extra <= old.capacity) {
        return true;
    }
    hv_array grown = {0};
    if (!hv_reserve(&ctx->allocator, &grown, 2 * (size_t)old.capacity + extra,
                    sizeof(helve_mesh_record))) {
        return false;
    }
    if (old.items) {
        memcpy(grown.items, old.items, old.count * sizeof(helve_mesh_record));
        meshes->outgrown[meshes->outgrown_count++] = old;
    }
    grown.count = old.count;
    meshes->records = grown;
    return true;
}

static uint32_t free_slot(helve_context *ctx) {
    hv_meshes *meshes = &ctx->meshes;
    free_vacant_slots(ctx);
    const uint32_t slot = meshes->first_free;
    if (slot) {
        meshes->first_free = hv_mesh_slot_at(ctx, slot)->next;
        return slot;
    }
    const uint32_t added = meshes->slots.count == 0 ? 2 : 1;
    if (!reserve_records(ctx, added) ||
        !hv_reserve(&ctx->allocator, &meshes->slots, added, sizeof(hv_mesh_slot))) {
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
        slot->reach[i] = fmaxf(slot->reach[i], fabsf(point[i]));
    }
}

uint32_t hv_add_mesh(helve_context *ctx, const hv_geometry *geometry, bool pick_exactly) {
    const uint32_t index = free_slot(ctx);
    if (index == 0) {
        ctx->allocator.reallocate(ctx->allocator.user, geometry->vertices, 0);
        return 0;
    }
    const uint64_t counts =
        helve_id_child(geometry->vertex_count, geometry->line_count) + geometry->form;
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
        .max = {-INFINITY, -INFINITY, -INFINITY},
        .form = geometry->form};
    hv_mesh_slot *slot = hv_mesh_slot_at(ctx, index);
    *slot = (hv_mesh_slot){geometry->vertices, slot->generation + 1, .pick_exactly = pick_exactly};
    for (uint32_t i = 0; i < geometry->vertex_count; i++) {
        include_point(record, slot, geometry->vertices[i].position);
    }
    for (uint32_t i = 0; i < geometry->line_count; i++) {
        include_point(record, slot, geometry->lines[i].from);
        include_point(record, slot, geometry->lines[i].to);
    }
    return index;
}

void hv_remove_mesh(helve_context *ctx, uint32_t slot) {
    hv_meshes *meshes = &ctx->meshes;
    hv_mesh_slot *removed = hv_mesh_slot_at(ctx, slot);
    ctx->allocator.reallocate(ctx->allocator.user, removed->block, 0);
    removed->block = NULL;
    removed->next = meshes->first_vacant;
    meshes->first_vacant = slot;
    meshes->vacant_count++;
    *hv_mesh_at(ctx, slot) = (helve_mesh_record){0};
    for (const hv_array *old = meshes->outgrown; old < meshes->outgrown + meshes->outgrown_count;
         old++) {
        if (slot < old->count) {
            ((helve_mesh_record *)old->items)[slot] = (helve_mesh_record){0};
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
    for (uint32_t i = 0; i < ctx->meshes.outgrown_count; i++) {
        hv_free_array(&ctx->allocator, &ctx->meshes.outgrown[i]);
    }
    hv_free_array(&ctx->allocator, &ctx->meshes.records);
    hv_free_array(&ctx->allocator, &ctx->meshes.slots);
}
