#include "core/entry.h"

#include <string.h>

/* Writes `value` or reads one, least significant byte first, and returns it. */
static uint64_t code_integer(hv_codec *codec, uint64_t value, unsigned size) {
    if (size > codec->size - codec->at) {
        codec->failed = true;
        return 0;
    }
    uint64_t coded = 0;
    for (unsigned i = 0; i < size; i++) {
        if (codec->writing) {
            codec->bytes[codec->at] = (uint8_t)(value >> 8 * i);
        }
        coded |= (uint64_t)codec->bytes[codec->at++] << 8 * i;
    }
    return coded;
}

static uint32_t code_u32(hv_codec *codec, uint32_t value) {
    return (uint32_t)code_integer(codec, value, 4);
}

static void code_id(hv_codec *codec, helve_id *id) {
    *id = code_integer(codec, *id, 8);
}

static void code_bool(hv_codec *codec, bool *value) {
    *value = code_integer(codec, *value, 1) != 0;
}

static void code_double(hv_codec *codec, double *value) {
    uint64_t bits;
    memcpy(&bits, value, sizeof bits);
    bits = code_integer(codec, bits, sizeof bits);
    memcpy(value, &bits, sizeof bits);
}

/* The list ends with NULL. */
static void code_doubles(hv_codec *codec, double *const *values) {
    for (; *values; values++) {
        code_double(codec, *values);
    }
}

static void code_input(hv_codec *codec, helve_input *input) {
    helve_pointer *pointer = &input->pointer;
    helve_vec3 *origin = &pointer->ray.origin;
    helve_vec3 *direction = &pointer->ray.direction;
    input->struct_size = sizeof *input;
    input->type = code_u32(codec, input->type);
    pointer->kind = code_u32(codec, pointer->kind);
    pointer->id = code_u32(codec, pointer->id);
    code_double(codec, &pointer->position_px.x);
    code_double(codec, &pointer->position_px.y);
    if (pointer->kind == HELVE_POINTER_RAY) {
        code_doubles(codec, (double *[]){&origin->x, &origin->y, &origin->z, &direction->x,
                                         &direction->y, &direction->z, NULL});
        code_id(codec, &pointer->view);
    }
    input->buttons = code_u32(codec, input->buttons);
    input->click_count = code_u32(codec, input->click_count);
    input->modifiers = code_u32(codec, input->modifiers);
    input->command = code_u32(codec, input->command);
    input->character = code_u32(codec, input->character);
    input->part = code_u32(codec, input->part);
    code_id(codec, &input->view);
    code_id(codec, &input->control);
    code_bool(codec, &input->ui_has_pointer);
    input->action = code_u32(codec, input->action);
}

static void code_view(hv_codec *codec, helve_view *view) {
    helve_rect *viewport = &view->viewport_px;
    view->struct_size = sizeof *view;
    code_bool(codec, &view->depth_zero_to_one);
    code_bool(codec, &view->reversed_depth);
    code_bool(codec, &view->flip_y);
    if (codec->version >= 2) {
        code_bool(codec, &view->see_through);
        code_double(codec, &view->style_scale);
    }
    code_id(codec, &view->id);
    code_doubles(codec, (double *[]){&viewport->x, &viewport->y, &viewport->width,
                                     &viewport->height, &view->display_scale, NULL});
    for (int i = 0; i < 32; i++) {
        code_double(codec, i < 16 ? &view->view.m[i] : &view->projection.m[i - 16]);
    }
}

static void code_settings(hv_codec *codec, helve_settings *s) {
    code_bool(codec, &s->snapping);
    code_bool(codec, &s->snap_to_grid);
    s->cancel_buttons = code_u32(codec, s->cancel_buttons);
    code_doubles(codec, (double *[]){&s->snap_distance, &s->snap_deg, &s->snap_scale, &s->precision,
                                     &s->min_scale, &s->doubling_px, &s->nudge_px,
                                     &s->max_drag_rate, &s->end_on_ratio, &s->edge_on_ratio, NULL});
    if (codec->version >= 2) {
        code_doubles(codec, (double *[]){&s->click_distance_px, &s->touch_click_distance_px,
                                         &s->unit_length_m, NULL});
    }
}

void hv_code_entry(hv_codec *codec, hv_entry *entry) {
    entry->type = (hv_entry_type)code_integer(codec, entry->type, 1);
    switch (entry->type) {
    case HV_ENTRY_INPUT:
        code_input(codec, &entry->input);
        break;
    case HV_ENTRY_FRAME:
        code_view(codec, &entry->view);
        break;
    case HV_ENTRY_SAME_FRAME:
        break;
    case HV_ENTRY_REMOVE_VIEW:
        code_id(codec, &entry->removed_view);
        break;
    case HV_ENTRY_FOCUS:
        code_id(codec, &entry->focus.view);
        code_id(codec, &entry->focus.control);
        entry->focus.part = code_u32(codec, entry->focus.part);
        break;
    case HV_ENTRY_SETTINGS:
        code_settings(codec, &entry->settings);
        break;
    case HV_ENTRY_NOTE:
        entry->note_size = code_u32(codec, entry->note_size);
        break;
    default:
        codec->failed = true;
    }
}

void hv_code_header(hv_codec *codec, hv_header *header) {
    header->version = code_u32(codec, header->version);
    header->size = code_u32(codec, header->size);
    header->checksum = code_integer(codec, header->checksum, 8);
}

uint64_t hv_checksum(uint64_t checksum, const uint8_t *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        checksum = (checksum ^ bytes[i]) * 0x100000001B3U;
    }
    return checksum;
}
