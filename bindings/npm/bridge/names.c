/* The names by which JavaScript knows helve's constants. */
#include "bridge.h"

#include <string.h>

int hv_js_constant(const char *name) {
    static const struct {
        const char *name;
        int value;
    } constants[] = {
        {"input.move", HELVE_INPUT_MOVE},
        {"input.press", HELVE_INPUT_PRESS},
        {"input.release", HELVE_INPUT_RELEASE},
        {"input.leave", HELVE_INPUT_LEAVE},
        {"input.pointerLost", HELVE_INPUT_POINTER_LOST},
        {"input.focusLost", HELVE_INPUT_FOCUS_LOST},
        {"input.modifiers", HELVE_INPUT_MODIFIERS},
        {"input.command", HELVE_INPUT_COMMAND},
        {"input.text", HELVE_INPUT_CHARACTER},
        {"pointerType.mouse", HELVE_POINTER_MOUSE},
        {"pointerType.touch", HELVE_POINTER_TOUCH},
        {"pointerType.pen", HELVE_POINTER_PEN},
        {"button.primary", HELVE_BUTTON_PRIMARY},
        {"modifier.snap", HELVE_MODIFIER_SNAP},
        {"modifier.precise", HELVE_MODIFIER_PRECISE},
        {"command.cancel", HELVE_COMMAND_CANCEL},
        {"command.confirm", HELVE_COMMAND_CONFIRM},
        {"command.erase", HELVE_COMMAND_ERASE},
        {"command.next", HELVE_COMMAND_NEXT},
        {"command.previous", HELVE_COMMAND_PREVIOUS},
        {"mode.translate", HELVE_MODE_TRANSLATE},
        {"mode.rotate", HELVE_MODE_ROTATE},
        {"mode.scale", HELVE_MODE_SCALE},
        {"space.world", HELVE_SPACE_WORLD},
        {"space.local", HELVE_SPACE_LOCAL},
        {"space.parent", HELVE_SPACE_PARENT},
        {"space.view", HELVE_SPACE_VIEW},
        {"pivot.median", HELVE_PIVOT_MEDIAN},
        {"pivot.active", HELVE_PIVOT_ACTIVE},
        {"pivot.individual", HELVE_PIVOT_INDIVIDUAL},
        {"channel.translation", HV_CHANNEL_TRANSLATION},
        {"channel.rotation", HV_CHANNEL_ROTATION},
        {"channel.scale", HV_CHANNEL_SCALE},
        {"channel.matrix", HV_CHANNEL_MATRIX},
        {"channel.parent", HV_CHANNEL_PARENT},
        {"limit.translation", HV_LIMIT_TRANSLATION},
        {"limit.angleDegrees", HV_LIMIT_ANGLE},
        {"limit.scale", HV_LIMIT_SCALE},
        {"event.started", HELVE_EVENT_STARTED},
        {"event.changed", HELVE_EVENT_CHANGED},
        {"event.finished", HELVE_EVENT_FINISHED},
    };
    for (size_t i = 0; i < sizeof constants / sizeof constants[0]; i++) {
        if (strcmp(constants[i].name, name) == 0) {
            return constants[i].value;
        }
    }
    return -1;
}

uint32_t hv_js_handle_count(void) {
    return HELVE_GIZMO_HANDLE_COUNT;
}

const char *hv_js_handle_name(uint32_t handle) {
    return helve_gizmo_handle_name(handle);
}
