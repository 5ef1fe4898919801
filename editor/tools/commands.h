/* The table of named commands, from which scripts, shortcuts, menus and the toolbar all work.
 * To add a command, write its function and give it a row in table.c. */
#ifndef EDITOR_TOOLS_COMMANDS_H
#define EDITOR_TOOLS_COMMANDS_H

#include "tools/editor.h"

/* What a command's function is given. */
typedef struct command_call {
    editor *ed;
    int value;                /* the row's */
    const char *const *words; /* the arguments; there are as many as the row allows */
    int count;
    GError **error;
} command_call;

struct command {
    const char *name; /* one or two words, as a script spells it */
    /* Words in brackets are optional, and "..." allows any number more. NULL: there are none. */
    const char *arguments;
    bool (*run)(const command_call *call);      /* NULL if only a window can do it */
    bool (*is_on)(const editor *ed, int value); /* for switches and choices */
    const char *(*obstacle)(const editor *ed);  /* why it cannot be chosen now, or NULL */

    const char *menu; /* its menu's title, or "Menu/Submenu"; NULL if it is for scripts alone */
    const char *label;
    const char *shortcut;
    bool starts_section;
    bool is_choice; /* one of several that exclude each other */

    bool keeps_drag; /* any other command cancels a drag first */
    bool asks;       /* chosen by key or menu, it goes to the window, which may ask questions */
    int value;       /* tells apart rows that share their functions */
};

/* In the order of the menus. */
extern const command commands[];
extern const size_t command_count;

const command *command_named(const char *name);
const command *command_for_chord(const key_chord *chord);

bool command_starts_drag(const command *which);

/* A sentence if the command cannot be chosen now, and otherwise NULL. */
const char *command_obstacle(const editor *ed, const command *which);

/* For editor_feed: runs a command given as words, or as its shortcut does. */
bool command_run_words(editor *ed, const char *const *words, GError **error);
bool command_choose(editor *ed, const command *which, GError **error);

/* Fails with the usage unless `count` words fit `arguments`, which is as in a command's row. */
bool check_usage(const char *name, const char *arguments, int count, GError **error);

/* Reading arguments. Numbers are finite, and are spelled the same in any locale. */
bool parse_numbers(const char *const *words, int count, double *values, GError **error);

/* A name, or "@" and an index. Returns DOCUMENT_NONE on failure. */
int parse_node(const editor *ed, const char *word, GError **error);

/* The "@" form of a node. Free it with g_free. */
char *node_word(const editor *ed, int node);

/* Sets a switch by the call's "on" or "off", and with no argument flips it. */
bool call_switch(const command_call *call, bool *is_on);

/* A new array of the nodes that the call names, or else of the selection; NULL on failure. */
GArray *call_nodes(const command_call *call);

#endif
