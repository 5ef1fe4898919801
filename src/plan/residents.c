/* Keeps meshes and font atlases on the device, one after another in one buffer. Nothing in it is
 * ever overwritten: when it is full, or mostly stale, an empty one takes its place. */
#include "plan/planner.h"

#include <string.h>

/* Seconds even with several views, so that switching tools uploads nothing. */
#define LIFE_PLANS 600

#define LEAST_ROOM_WORDS 65536

static hv_resident *all_of(const helve_planner *planner) {
    return planner->residents.all.items;
}

/* Returns the resident, which has no size if it is new; or NULL. */
static hv_resident *find(helve_planner *planner, hv_map *map, uint64_t key) {
    hv_residents *residents = &planner->residents;
    const uint32_t *index = hv_map_add(&planner->options.allocator, map, key, residents->all.count);
    if (!index) {
        hv_plan_out_of_memory(planner);
        return NULL;
    }
    if (*index == residents->all.count) {
        hv_resident *added = hv_plan_append(planner, &residents->all, 1, sizeof *added);
        if (!added) {
            return NULL;
        }
        *added = (hv_resident){.first = hv_stream_place(planner, HELVE_BUFFER_LASTING)};
    }
    all_of(planner)[*index].last_plan = residents->plans;
    return &all_of(planner)[*index];
}

static bool has_sound_indices(const helve_mesh_record *mesh) {
    bool is_sound = mesh->index_count % 3 == 0;
    for (uint32_t i = 0; is_sound && i < mesh->index_count; i++) {
        is_sound = mesh->indices[i] < mesh->vertex_count;
    }
    return is_sound;
}

hv_resident hv_resident_mesh(helve_planner *planner, const helve_mesh_record *mesh) {
    const helve_plan_buffer_name name = HELVE_BUFFER_LASTING;
    hv_resident *r = find(planner, &planner->residents.meshes, mesh->key);
    if (r && r->size == 0) {
        if (!has_sound_indices(mesh)) {
            hv_plan_fail(planner, HELVE_ERROR_INVALID_ARGUMENT,
                         "A mesh's indices do not make triangles of its vertices.");
        }
        hv_stream_add(planner, name, mesh->vertices, mesh->vertex_count, sizeof *mesh->vertices);
        r->indices =
            hv_stream_add(planner, name, mesh->indices, mesh->index_count, sizeof *mesh->indices);
        r->lines = hv_stream_add(planner, name, mesh->lines, mesh->line_count, sizeof *mesh->lines);
        r->notes = hv_stream_place(planner, name);
        r->note_count = hv_note_lines(planner, name, mesh->lines, mesh->line_count, NULL);
        r->size = hv_stream_place(planner, name) - r->first;
    }
    return r ? *r : (hv_resident){0};
}

hv_resident hv_resident_atlas(helve_planner *planner) {
    const helve_text_data *text = planner->output.text;
    hv_resident *r = find(planner, &planner->residents.atlases, text->atlas_key);
    if (r && r->size == 0) {
        const size_t size = (size_t)text->atlas_width * text->atlas_height;
        uint8_t rest[4] = {0};
        for (size_t i = size / 4 * 4; i < size; i++) {
            rest[i % 4] = text->atlas[i];
        }
        hv_stream_add(planner, HELVE_BUFFER_LASTING, text->atlas, size / 4, 4);
        hv_stream_copy(planner, HELVE_BUFFER_LASTING, rest, 1, sizeof rest);
        r->size = hv_stream_place(planner, HELVE_BUFFER_LASTING) - r->first;
    }
    return r ? *r : (hv_resident){0};
}

void hv_forget_residents(helve_planner *planner) {
    hv_residents *residents = &planner->residents;
    residents->all.count = residents->room = 0;
    hv_map_clear(&residents->meshes);
    hv_map_clear(&residents->atlases);
    hv_stream_restart(&planner->streams[HELVE_BUFFER_LASTING], 0);
}

static uint64_t living_words(const helve_planner *planner) {
    uint64_t words = 0;
    for (uint32_t i = 0; i < planner->residents.all.count; i++) {
        const hv_resident *r = &all_of(planner)[i];
        words += planner->residents.plans - r->last_plan <= LIFE_PLANS ? r->size : 0;
    }
    return words;
}

void hv_age_residents(helve_planner *planner) {
    if (++planner->residents.plans % (LIFE_PLANS / 2) == 0 &&
        2 * living_words(planner) < planner->streams[HELVE_BUFFER_LASTING].end) {
        hv_forget_residents(planner);
    }
}

/* With as much room again as is in use, uploading everything anew costs a share of the rest. */
bool hv_fit_residents(helve_planner *planner) {
    if (planner->streams[HELVE_BUFFER_LASTING].end <= planner->residents.room) {
        return true;
    }
    const uint64_t wanted = (2 * living_words(planner) + LEAST_ROOM_WORDS) / 4 * 4;
    const uint64_t most = planner->options.largest_buffer_bytes / 4;
    hv_forget_residents(planner);
    planner->residents.room = (uint32_t)(wanted < most ? wanted : most);
    return false;
}
