#ifndef HELVE_BACKENDS_IMGUI_ADAPTER_H
#define HELVE_BACKENDS_IMGUI_ADAPTER_H

#include <helve/imgui.h>

#include "../shared/adapter.h"

#include <imgui.h>

struct helve_imgui {
    helve_context *ctx;
    helve_flattener *flattener;
    /* The last frames of Dear ImGui in which these were fed. Several views share each frame. */
    int common_frame;
    int pointer_frame;
    int keys_frame;
    uint32_t held_buttons; /* whose presses were fed */
};

#endif
