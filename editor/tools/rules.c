/* The rules under which scripts of version 1 keep their results; docs/scripts.md lists them. */
#include "workspace/components.h"
#include "workspace/tool.h"
#include "workspace/view.h"

static bool run_rules(const command_call *call) {
    workspace *ws = call->ws;
    const bool first = call->value == 1;
    if (first == ws->first_rules) {
        return true;
    }
    const viewport_camera home = view_home(ws);
    const bool is_at_home = helve_is_zero(helve_sub(home.eye, ws->camera.eye)) &&
                            helve_is_zero(helve_sub(home.target, ws->camera.target));
    ws->first_rules = ws->level.picks_meshes = ws->view.markers_hidden = first;
    document_use_first_rules(ws->doc, first);
    components_catch_up(ws, true);
    if (is_at_home) {
        view_reset(ws);
    }
    return ws->host.run(ws->host.user,
                        (const char *const[]){"paths-follow", first ? "off" : "on", NULL},
                        call->error);
}

static const command COMMANDS[] = {{"rules 1", NULL, run_rules, .value = 1, .keeps_drag = true},
                                   {"rules 2", NULL, run_rules, .value = 2, .keeps_drag = true},
                                   {0}};

const tool rules_tool = {.commands = COMMANDS};
