/* Fits a view into its place. */
#include "adapter.h"

/* The size of Dear ImGui's own font, which the style's sizes suit. */
#define USUAL_FONT_PX 13.0F

static ImGuiViewport *viewport_of(helve_imgui_place place) {
#ifdef IMGUI_HAS_VIEWPORT
    if (place == HELVE_IMGUI_IN_WINDOW) {
        return ImGui::GetWindowViewport();
    }
#endif
    IM_UNUSED(place);
    return ImGui::GetMainViewport();
}

static float font_scale(const ImGuiViewport *viewport) {
    IM_UNUSED(viewport);
#if IMGUI_VERSION_NUM >= 19200
    const ImGuiStyle &style = ImGui::GetStyle();
    float scale = style.FontScaleDpi;
#ifdef IMGUI_HAS_VIEWPORT
    scale = ImGui::GetIO().ConfigDpiScaleFonts ? viewport->DpiScale : scale;
#endif
#ifndef IMGUI_DISABLE_OBSOLETE_FUNCTIONS
    scale *= ImGui::GetIO().FontGlobalScale;
#endif
    /* A somewhat larger font is a matter of taste. One of twice the size is for a dense display. */
    const float loaded = style.FontSizeBase / USUAL_FONT_PX;
    return scale * style.FontScaleMain * (loaded < 2 ? 1 : loaded);
#else
    return ImGui::GetFontSize() / USUAL_FONT_PX;
#endif
}

static float framebuffer_scale(const ImGuiViewport *viewport) {
    IM_UNUSED(viewport);
#if IMGUI_VERSION_NUM >= 19200
    if (viewport->FramebufferScale.x > 0) {
        return viewport->FramebufferScale.x;
    }
#endif
    return ImGui::GetIO().DisplayFramebufferScale.x;
}

static ImRect to_rect(helve_rect rect) {
    return {static_cast<float>(rect.x), static_cast<float>(rect.y),
            static_cast<float>(rect.x + rect.width), static_cast<float>(rect.y + rect.height)};
}

static bool is_same(const ImRect &a, const ImRect &b) {
    return a.Contains(b) && b.Contains(a);
}

bool hv_imgui_add_view(helve_imgui *imgui, helve_imgui_place place, helve_view *view,
                       bool is_one_call) {
    hv_imgui_hook(imgui);
    const ImGuiWindow *window = place == HELVE_IMGUI_IN_WINDOW ? GImGui->CurrentWindow : nullptr;
    ImGuiViewport *viewport = viewport_of(place);
    const ImRect whole =
        window ? window->InnerRect : static_cast<ImGuiViewportP *>(viewport)->GetMainRect();
    if (view->viewport_px.width == 0 && view->viewport_px.height == 0) {
        view->viewport_px = {whole.Min.x, whole.Min.y, whole.GetWidth(), whole.GetHeight()};
    }
    view->display_scale = framebuffer_scale(viewport);
    view->style_scale = ImMax(font_scale(viewport), 1.0F);

    const bool is_shown = view->viewport_px.width > 0 && view->viewport_px.height > 0 &&
                          !(window && window->SkipItems);
    hv_imgui_call *call = is_shown ? hv_imgui_note_call(imgui, view->id) : nullptr;
    if (!call) {
        return false;
    }
    call->view = view->id = is_one_call ? call->key : view->id;
    call->is_one_call = is_one_call;
    call->is_disabled = hv_imgui_is_disabled();
    call->place = window ? window->ID : imgui->id;
    call->rect = to_rect(view->viewport_px);
    call->rect.ClipWithFull(window ? window->ClipRect : whole);
    /* Two views in one rectangle show one scene, so the second does not hide the first. */
    const hv_imgui_call &latest = imgui->calls.latest;
    view->see_through |= latest.place == call->place && is_same(latest.rect, call->rect);
    imgui->calls.latest = *call;
    hv_imgui_offer_pointer(imgui, *call);
    return true;
}

bool helve_imgui_new_frame(helve_imgui *imgui, helve_imgui_place place, helve_view *view) {
    if (!view) {
        helve_report(imgui->ctx, HELVE_ERROR_INVALID_ARGUMENT,
                     "helve_imgui_new_frame was given no view.");
        return false;
    }
    return hv_imgui_add_view(imgui, place, view, false);
}
