/* The `lines` workload on Dear ImGui's draw list, with the projection that its caller must do.
 * Prints the peer's name, the least nanoseconds of a frame and its draw data's bytes, with tabs. */
#include "bench.h"

#include <imgui.h>

#include <cstdio>
#include <vector>

namespace {

struct scene {
    float clip_from_world[16];
    std::vector<float> points;
    ImVec2 size_px;
    float width_px;
};

/* In floats and with no clipping, which is the least that a caller can do. */
bool project(const scene &s, const float *p, ImVec2 &at_px) {
    const float *m = s.clip_from_world;
    const float w = m[3] * p[0] + m[7] * p[1] + m[11] * p[2] + m[15];
    const float x = m[0] * p[0] + m[4] * p[1] + m[8] * p[2] + m[12];
    const float y = m[1] * p[0] + m[5] * p[1] + m[9] * p[2] + m[13];
    const float half = 0.5F / w;
    at_px = ImVec2((0.5F + x * half) * s.size_px.x, (0.5F - y * half) * s.size_px.y);
    return w > 0;
}

void frame(void *user) {
    const scene &s = *static_cast<scene *>(user);
    ImGui::NewFrame();
    ImDrawList *list = ImGui::GetBackgroundDrawList();
    for (size_t i = 0; i < s.points.size(); i += 6) {
        ImVec2 from;
        ImVec2 to;
        if (project(s, &s.points[i], from) && project(s, &s.points[i + 3], to)) {
            list->AddLine(from, to, IM_COL32_WHITE, s.width_px);
        }
    }
    ImGui::Render();
}

scene scene_of(const bench *b) {
    scene s = {{},
               {},
               ImVec2(float(BENCH_SIZE_PX.x), float(BENCH_SIZE_PX.y)),
               float(helve_get_style(b->ctx)->line_width_px)};
    const helve_mat4 matrix = helve_mat4_multiply(&b->view.projection, &b->view.view);
    for (int i = 0; i < 16; i++) {
        s.clip_from_world[i] = float(matrix.m[i]);
    }
    for (const helve_vec3 *p = b->points; p < b->points + 2 * b->count; p++) {
        s.points.insert(s.points.end(), {float(p->x), float(p->y), float(p->z)});
    }
    return s;
}

} // namespace

int main() {
    bench *b = bench_open(bench_find("lines"), 1, BENCH_SIZE_PX);
    scene s = scene_of(b);
    bench_close(b);
    ImGui::CreateContext();
    ImGuiIO &io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.DisplaySize = s.size_px;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
#if IMGUI_VERSION_NUM >= 19200
    io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
#else
    io.Fonts->Build();
#endif
    const double ns = bench_least_ns(frame, &s);
    const ImDrawData *data = ImGui::GetDrawData();
    std::printf("Dear ImGui %s\t%.1f\t%zu\n", ImGui::GetVersion(), ns,
                size_t(data->TotalVtxCount) * sizeof(ImDrawVert) +
                    size_t(data->TotalIdxCount) * sizeof(ImDrawIdx));
    ImGui::DestroyContext();
    return 0;
}
