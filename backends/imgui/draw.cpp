#include "adapter.h"

#include <helve/extent.h>

/* Where 16-bit indices cannot reach all the vertices, each corner gets its own, in runs. */
#define MAX_SHORT_VERTICES 0xFFFFU
#define MAX_RUN_VERTICES 30000U
#define LABEL_PADDING_EM (4.0F / 13)

static ImVec2 to_vec2(double x, double y) {
    return {static_cast<float>(x), static_cast<float>(y)};
}

/* IEC 61966-2-1 */
static float encode_srgb(float linear) {
    return linear <= 0.0031308F ? 12.92F * linear : 1.055F * powf(linear, 1 / 2.4F) - 0.055F;
}

static ImU32 to_color(helve_color color) {
    return ImGui::ColorConvertFloat4ToU32(
        {encode_srgb(color.r), encode_srgb(color.g), encode_srgb(color.b), color.a});
}

/* An ImTextureID is a pointer or an integer, by the version and the host's configuration. */
static void push_texture(ImDrawList *list, helve_texture texture) {
#ifdef IMGUI_HAS_TEXTURES
    list->PushTexture((ImTextureID)texture);
#else
    list->PushTextureID((ImTextureID)texture);
#endif
}

static void pop_texture(ImDrawList *list) {
#ifdef IMGUI_HAS_TEXTURES
    list->PopTexture();
#else
    list->PopTextureID();
#endif
}

static ImDrawVert to_vertex(const helve_flat_vertex &from, ImVec2 uv) {
    ImDrawVert vertex = {};
    vertex.pos = {from.position_px[0], from.position_px[1]};
    vertex.uv = uv;
    vertex.col = IM_COL32(from.srgb[0], from.srgb[1], from.srgb[2], from.srgb[3]);
    return vertex;
}

/* Where a draw list holds the flattened vertices. */
struct shared_vertices {
    int start = -1;          /* in its buffer */
    unsigned int offset = 0; /* its VtxOffset, which indices count from; a label can move that */
};

static void share_vertices(const helve_flat_data &flat, ImDrawList *list, shared_vertices &shared) {
    if (shared.start >= 0 && shared.offset == list->_CmdHeader.VtxOffset) {
        return;
    }
    const int start = list->VtxBuffer.Size;
    list->PrimReserve(0, static_cast<int>(flat.vertex_count));
    shared = {start, list->_CmdHeader.VtxOffset};
    const ImVec2 white = ImGui::GetFontTexUvWhitePixel();
    ImDrawVert *out = list->_VtxWritePtr;
    for (const helve_flat_vertex *from = flat.vertices, *end = from + flat.vertex_count; from < end;
         from++) {
        *out++ = to_vertex(*from, white);
    }
    list->_VtxWritePtr = out;
    list->_VtxCurrentIdx += flat.vertex_count;
}

static void draw_indexed(const helve_flat_data &flat, const helve_flat_batch &batch,
                         ImDrawList *list, shared_vertices &shared) {
    share_vertices(flat, list, shared);
    const uint32_t *indices = flat.indices + batch.first_index;
    const uint32_t count = batch.index_count;
    const uint32_t base = static_cast<uint32_t>(shared.start) - shared.offset;
    list->PrimReserve(static_cast<int>(count), 0);
    ImDrawIdx *out = list->_IdxWritePtr;
    for (uint32_t i = 0; i < count; i++) {
        out[i] = static_cast<ImDrawIdx>(base + indices[i]);
    }
    list->_IdxWritePtr += count;
    for (uint32_t i = 0; batch.texture && i < count; i++) {
        const float *uv = flat.vertices[indices[i]].uv;
        list->VtxBuffer[shared.start + static_cast<int>(indices[i])].uv = {uv[0], uv[1]};
    }
}

static void draw_in_runs(const helve_flat_data &flat, const helve_flat_batch &batch,
                         ImDrawList *list) {
    const ImVec2 white = ImGui::GetFontTexUvWhitePixel();
    for (uint32_t done = 0; done < batch.index_count; done += MAX_RUN_VERTICES) {
        const uint32_t left = batch.index_count - done;
        const int count = static_cast<int>(left < MAX_RUN_VERTICES ? left : MAX_RUN_VERTICES);
        const uint32_t *indices = flat.indices + batch.first_index + done;
        list->PrimReserve(count, count);
        for (int i = 0; i < count; i++) {
            const helve_flat_vertex &from = flat.vertices[indices[i]];
            const ImDrawVert vertex =
                to_vertex(from, batch.texture ? ImVec2(from.uv[0], from.uv[1]) : white);
            list->PrimVtx(vertex.pos, vertex.uv, vertex.col);
        }
    }
}

static void draw_batch(const helve_flat_data &flat, const helve_flat_batch &batch, ImDrawList *list,
                       shared_vertices &shared) {
    if (batch.texture) {
        push_texture(list, batch.texture);
    }
    if (sizeof(ImDrawIdx) > 2 || flat.vertex_count <= MAX_SHORT_VERTICES) {
        draw_indexed(flat, batch, list, shared);
    } else {
        draw_in_runs(flat, batch, list);
    }
    if (batch.texture) {
        pop_texture(list);
    }
}

static void draw_label(const helve_draw_data *data, const helve_layer_camera &camera,
                       const helve_label_record &label, ImDrawList *list) {
    const char *text = data->text + label.text;
    const helve_paint &paint = data->paints[label.paint];
    const ImVec2 size = ImGui::GetFont()->CalcTextSizeA(paint.size_px, FLT_MAX, 0, text);
    const helve_vec3 position = helve_v3(label.position[0], label.position[1], label.position[2]);
    const double reach_px = size.x + size.y + fabsf(label.offset_px[0]) + fabsf(label.offset_px[1]);
    helve_vec3 ends[2];
    if (!helve_layer_camera_project_segment(&camera, position, position, reach_px, ends)) {
        return;
    }
    const ImVec2 corner =
        to_vec2(round(ends[0].x + label.offset_px[0] - label.alignment[0] * size.x),
                round(ends[0].y + label.offset_px[1] - label.alignment[1] * size.y));
    const float padding_px = LABEL_PADDING_EM * paint.size_px;
    list->AddRectFilled({corner.x - padding_px, corner.y - padding_px / 2},
                        {corner.x + size.x + padding_px, corner.y + size.y + padding_px / 2},
                        to_color(label.background), padding_px);
    list->AddText(ImGui::GetFont(), paint.size_px, corner, to_color(paint.color), text);
}

static void draw_labels(const helve_draw_data *data, helve_layer layer, ImDrawList *list) {
    if (data->layers[layer].label_count == 0) {
        return;
    }
    const helve_layer_camera camera = helve_draw_data_get_camera(data, layer);
    for (uint32_t i = 0; i < data->layers[layer].label_count; i++) {
        draw_label(data, camera, data->layers[layer].labels[i], list);
    }
}

/* As Dear ImGui fades a disabled widget. */
static void fade(ImDrawList *list, int first_vertex) {
    for (int i = first_vertex; i < list->VtxBuffer.Size; i++) {
        list->VtxBuffer[i].col = ImGui::GetColorU32(list->VtxBuffer[i].col);
    }
}

helve_result helve_imgui_draw(helve_imgui *imgui, const helve_draw_data *data, ImDrawList *list) {
    if (!list) {
        return helve_report(imgui->ctx, HELVE_ERROR_INVALID_ARGUMENT,
                            "helve_imgui_draw was given no draw list.");
    }
    const helve_text_data no_text = {}; /* Dear ImGui's font draws the labels */
    helve_flat_data flat;
    const helve_result result =
        hv_flatten_or_report(imgui->ctx, imgui->flattener, data, &no_text, &flat);
    if (result != HELVE_OK || !data) {
        return result;
    }
    const bool indices_suffice =
        sizeof(ImDrawIdx) > 2 || list->Flags & ImDrawListFlags_AllowVtxOffset ||
        static_cast<size_t>(list->VtxBuffer.Size) + flat.vertex_count <= MAX_SHORT_VERTICES;
    if (!indices_suffice) {
        return helve_report(imgui->ctx, HELVE_ERROR_LIMIT,
                            "The shapes need more than 65535 vertices, and Dear ImGui's renderer "
                            "has neither vertex offsets nor 32-bit indices.");
    }
    const helve_rect rect = data->viewport_px;
    list->PushClipRect(to_vec2(rect.x, rect.y), to_vec2(rect.x + rect.width, rect.y + rect.height),
                       true);
    const int first_vertex = list->VtxBuffer.Size;
    shared_vertices shared;
    uint32_t batch = 0;
    for (int index = 0; index < HELVE_LAYER_COUNT; index++) {
        const auto layer = static_cast<helve_layer>(index);
        for (; batch < flat.batch_count && flat.batches[batch].layer == layer; batch++) {
            draw_batch(flat, flat.batches[batch], list, shared);
        }
        draw_labels(data, layer, list);
    }
    list->PopClipRect();
    if (hv_imgui_is_disabled()) {
        fade(list, first_vertex);
    }
    return HELVE_OK;
}
