/* All of the core library. The backends have headers of their own. */
#ifndef HELVE_H
#define HELVE_H

#include "action.h"
#include "batch.h"
#include "camera.h"
#include "caps.h"
#include "context.h"
#include "control.h"
#include "curve.h"
#include "drag.h"
#include "draw.h"
#include "draw_data.h"
#include "events.h"
#include "floats.h"
#include "gizmo.h"
#include "handles.h"
#include "history.h"
#include "input.h"
#include "math.h"
#include "measure.h"
#include "menu.h"
#include "orbit.h"
#include "orientation.h"
#include "pick_debug.h"
#include "recording.h"
#include "scope.h"
#include "settings.h"
#include "snap_tool.h"
#include "view.h"

#endif
