/* A named command, from which a script's line, a shortcut, a menu item and a button all work. */
#ifndef EDITOR_WORKSPACE_COMMAND_H
#define EDITOR_WORKSPACE_COMMAND_H

#include "workspace/workspace.h"

/* What a command's function is given. */
typedef struct command_call {
    workspace *ws;
    void *state;              /* its tool's */
    int value;                /* the row's */
    const char *const *words; /* the arguments; there are as many as the row allows */
    int count;
    GError **error;
} command_call;

/* Says why a command cannot be chosen now, or returns NULL. */
typedef const char *obstacle_fn(const workspace *ws);

typedef struct command {
    const char *name; /* up to three words, as a script spells it */
    /* Words in brackets are optional, and "..." allows any number more. NULL: there are none. */
    const char *arguments;
    bool (*run)(const command_call *call);   /* NULL if only a window can do it */
    bool (*is_on)(const command_call *call); /* for switches and choices */
    obstacle_fn *obstacle;

    const char *menu; /* its menu's title, or "Menu/Submenu"; NULL if it is for scripts alone */
    const char *label;
    const char *shortcut;
    bool starts_section;
    bool is_choice; /* one of several that exclude each other */

    bool keeps_drag; /* any other command cancels a drag first */
    bool asks;       /* chosen by key or menu, it goes to the window, which may ask questions */
    bool repeats;    /* its edit can be made again on another selection */
    int value;       /* tells apart rows that share their functions */
    int tool;        /* set by the session */
} command;

/* For rows. */
#define MENU(title, text, keys) .menu = (title), .label = (text), .shortcut = (keys)
#define SECTION .starts_section = true
#define CHOICE(test, which) .is_choice = true, .is_on = (test), .value = (which)
#define SWITCH(test, which) .is_on = (test), .value = (which), .keeps_drag = true

obstacle_fn needs_selection, needs_unlocked_selection;

/* Likewise, and no keys are selected. */
obstacle_fn needs_unlocked_nodes;

/* Reading arguments. Numbers are finite, and are spelled the same in any locale. */
bool parse_numbers(const char *const *words, int count, double *values, GError **error);

/* One such number, or an expression as helve evaluates it. */
bool parse_amount(const char *text, helve_quantity quantity, double *value, GError **error);

/* A time that is not negative, and that a file can hold. */
bool parse_time(const char *word, double *time_s, GError **error);

/* A name, or "@" and an index. Returns DOCUMENT_NONE on failure. */
int parse_node(const workspace *ws, const char *word, GError **error);

/* The "@" form of a node. Free it with g_free. */
char *node_word(const workspace *ws, int node);

/* Sets a switch by the call's "on" or "off", and with no argument flips it. */
bool call_switch(const command_call *call, bool *is_on);

/* The same for a flag that says the opposite. */
bool call_inverse_switch(const command_call *call, bool *is_off);

/* The call's three arguments. */
bool call_position(const command_call *call, helve_vec3 *position);

/* A new array of the nodes that the call names, or else of the selection; NULL on failure. */
GArray *call_nodes(const command_call *call);

#endif
