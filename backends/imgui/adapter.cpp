#include "adapter.h"

helve_imgui *helve_imgui_create(helve_context *ctx) {
    auto *imgui = static_cast<helve_imgui *>(hv_reallocate(ctx, nullptr, sizeof(helve_imgui)));
    if (!imgui) {
        return nullptr;
    }
    const helve_allocator allocator = helve_get_allocator(ctx);
    *imgui = helve_imgui{};
    imgui->ctx = ctx;
    const auto address = reinterpret_cast<uintptr_t>(ctx);
    imgui->id = ImHashData(&address, sizeof address);
    imgui->flattener = helve_flattener_create(&allocator);
    if (!imgui->flattener) {
        hv_report_no_memory(ctx);
        helve_imgui_destroy(imgui);
        return nullptr;
    }
    return imgui;
}

void helve_imgui_destroy(helve_imgui *imgui) {
    if (imgui) {
        hv_imgui_unhook(imgui);
        hv_imgui_free_calls(imgui);
        helve_flattener_destroy(imgui->flattener);
        hv_reallocate(imgui->ctx, imgui, 0);
    }
}
