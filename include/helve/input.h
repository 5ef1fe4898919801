/* Input: actions, not keys. Feed it between frames, as events or as polled state.
 *
 * A press is resolved at once against the shapes of the last frame, so it can answer "mine".
 * What follows is queued, and nothing is lost or merged: a control takes one step of a gesture per
 * frame, and helve_needs_redraw stays true until the queue is empty. */
#ifndef HELVE_INPUT_H
#define HELVE_INPUT_H

#include "control.h"

/* The HELVE_MODIFIER_* bits that these keys usually stand for. Count Cmd as `ctrl`. */
HELVE_API helve_modifiers helve_modifiers_from_keys(bool shift, bool ctrl, bool alt);

typedef enum helve_command {
    HELVE_COMMAND_CANCEL = 0,  /* [Escape] */
    HELVE_COMMAND_CONFIRM = 1, /* [Enter] */
    HELVE_COMMAND_ERASE = 2,   /* the last typed character [Backspace] */
    HELVE_COMMAND_NEXT =
        3, /* the next typed coordinate, or the handle after the focused one [Tab] */
    HELVE_COMMAND_PREVIOUS = 4, /* [Shift+Tab] */
    HELVE_COMMAND_LEFT = 5,     /* these nudge the focused handle [arrow keys] */
    HELVE_COMMAND_RIGHT = 6,
    HELVE_COMMAND_UP = 7,
    HELVE_COMMAND_DOWN = 8,
    HELVE_COMMAND_FOCUS = 9 /* gives the focus to the first handle; it has no usual key */
} helve_command;

typedef enum helve_pointer_kind {
    HELVE_POINTER_MOUSE = 0,
    HELVE_POINTER_TOUCH = 1, /* hovers nothing once lifted */
    HELVE_POINTER_PEN = 2,
    HELVE_POINTER_RAY = 3 /* a ray in the world, such as a VR controller's */
} helve_pointer_kind;

typedef struct helve_pointer {
    helve_pointer_kind kind;
    uint32_t id;            /* tells fingers and controllers apart */
    helve_vec2 position_px; /* unless it is a ray */
    helve_ray ray;          /* for a ray: in the world, of any length */
    helve_id view;          /* for a ray: the view whose handles it points at */
} helve_pointer;

/* Each type names the fields of helve_input that it uses. */
typedef enum helve_input_type {
    HELVE_INPUT_MOVE = 0,    /* pointer */
    HELVE_INPUT_PRESS = 1,   /* pointer, one of buttons, click_count */
    HELVE_INPUT_RELEASE = 2, /* pointer, one of buttons */
    HELVE_INPUT_POLL = 3,    /* pointer, and all the buttons that are down */
    HELVE_INPUT_LEAVE = 4,   /* the pointer left the window: nothing is hovered, a drag goes on */
    HELVE_INPUT_POINTER_LOST = 5, /* pointer: its capture or touch is gone; cancels its drag */
    HELVE_INPUT_FOCUS_LOST = 6,   /* cancels any drag and lets go of the modifiers */
    HELVE_INPUT_UI = 7,           /* ui_has_pointer */
    HELVE_INPUT_MODIFIERS = 8,    /* modifiers */
    HELVE_INPUT_COMMAND = 9,      /* command */
    HELVE_INPUT_CHARACTER = 10,   /* character */
    /* view, control, part, pointer: starts a drag with no button down, in place of any other.
     * It lasts until it is cancelled or confirmed: by command, by a primary press, or by a primary
     * release once the pointer has been past the click distance. */
    HELVE_INPUT_START = 11,
    HELVE_INPUT_ACTION = 12, /* view, control, part, action; see action.h */
    HELVE_INPUT_CHOICE = 13, /* action: answers the open menu; see menu.h */
    /* pointer: a move that drags nothing, because the host warped the pointer or used its travel to
     * steer the camera. A drag goes on from the new position. */
    HELVE_INPUT_WARP = 14,
    /* view, ui_has_pointer: as HELVE_INPUT_UI, but for one view that has begun before, such as one
     * whose window lies under another. The pointer passes on to the other views. */
    HELVE_INPUT_COVER = 15,
    /* No view is being drawn: each gives up its drag, and takes no input until it begins again. */
    HELVE_INPUT_HIDDEN = 16,
    /* The pointer has rested, so the point that it has snapped to becomes a reference; see snap.h.
     */
    HELVE_INPUT_REST = 17
} helve_input_type;

typedef struct helve_input {
    uint32_t struct_size;
    helve_input_type type;
    helve_pointer pointer;
    helve_buttons buttons;
    uint32_t click_count; /* 2 for a double click; default 1 */
    helve_modifiers modifiers;
    helve_command command;
    uint32_t character; /* a Unicode code point */
    uint32_t part;
    helve_id view;
    helve_id control;
    bool ui_has_pointer;
    uint32_t action;
} helve_input;

/* Takes any input. Returns true if helve used it, so that the host should not: a press that a
 * handle took, the moves and release that follow, and commands and characters that had an effect.
 * A release is used only if its press was, so the host sees both or neither, unless a drag is
 * handed back; see HELVE_EVENT_HANDED_BACK.
 * Pointer input inside a view is reported as out of order. */
HELVE_API bool helve_feed(helve_context *ctx, const helve_input *input);

/* Short forms of helve_feed, for a mouse and a keyboard. */
HELVE_API bool helve_feed_move(helve_context *ctx, double x_px, double y_px);
HELVE_API bool helve_feed_press(helve_context *ctx, double x_px, double y_px, helve_buttons button);
HELVE_API bool helve_feed_release(helve_context *ctx, double x_px, double y_px,
                                  helve_buttons button);
HELVE_API bool helve_feed_poll(helve_context *ctx, double x_px, double y_px, helve_buttons buttons);
HELVE_API void helve_feed_leave(helve_context *ctx);
HELVE_API void helve_feed_focus_lost(helve_context *ctx);
HELVE_API void helve_feed_modifiers(helve_context *ctx, helve_modifiers modifiers);
HELVE_API bool helve_feed_command(helve_context *ctx, helve_command command);

/* Optional, before each input: the time of any steady clock. With it helve notices that the host
 * has stopped drawing all its views. Once a frame that it needs is 2 seconds late, or later for a
 * host whose frames are slow, it feeds itself HELVE_INPUT_HIDDEN. Where it snaps to features, it
 * feeds itself HELVE_INPUT_REST after half a second. The adapters call it. */
HELVE_API void helve_feed_time(helve_context *ctx, double seconds);

/* While the host's UI has the pointer, nothing is hovered or grabbed. A drag goes on. */
HELVE_API void helve_feed_ui(helve_context *ctx, bool ui_has_pointer);

/* Types into a drag's value; see expression.h. A drag takes every character, so none is a shortcut.
 * While the text is incomplete or means nothing, the value is at its start, and a drag that ends so
 * is cancelled. */
HELVE_API bool helve_feed_text(helve_context *ctx, const char *utf8);

typedef enum helve_phase {
    HELVE_PHASE_NONE = 0,
    HELVE_PHASE_PRESSED = 1, /* within the click distance, so nothing is written */
    HELVE_PHASE_DRAGGING = 2,
    HELVE_PHASE_TYPING = 3
} helve_phase;

typedef struct helve_gesture {
    helve_phase phase;
    bool by_command; /* no press started it, but HELVE_INPUT_START, an action or a nudge */
    helve_hit grab;  /* zeros if there is none */
} helve_gesture;

/* The gesture that is under way: from the input that starts it until its last step is handled.
 * Between views it is as far as input has come, and inside one as far as its control has. */
HELVE_API helve_gesture helve_get_gesture(const helve_context *ctx);

/* Whether its phase is any but HELVE_PHASE_NONE. */
HELVE_API bool helve_is_dragging(const helve_context *ctx);

/* Whether a drag or the plain menu holds the pointer and the keys, so that the next input is
 * helve's. Unlike helve_is_dragging, it ends as soon as the release is fed. */
HELVE_API bool helve_has_capture(const helve_context *ctx);

/* The modifiers held. During a drag, those in force at the step being handled: snapping and
 * precision last until the pointer next moves, so a key may go up just before the button does. */
HELVE_API helve_modifiers helve_get_modifiers(const helve_context *ctx);

/* The pointer as it was last fed, or NULL if it has left or the host's UI has it. */
HELVE_API const helve_pointer *helve_get_pointer(const helve_context *ctx)
    HELVE_OPTIONAL HELVE_LENT_BY(ctx);

#endif
