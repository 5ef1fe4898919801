/* What the parts of the window share. The editor holds all that matters: a part feeds it input, and
 * has a refresh function that makes its widgets show the editor's state. */
#ifndef EDITOR_WINDOW_SHELL_H
#define EDITOR_WINDOW_SHELL_H

#include "script/source.h"
#include "session/commands.h"
#include "session/tools.h"

#include <gtk/gtk.h>

typedef struct canvas canvas;
typedef struct extras_list extras_list;
typedef struct flying flying;
typedef struct inspector inspector;
typedef struct loading loading;
typedef struct outliner outliner;
typedef struct palette palette;
typedef struct question question;
typedef struct recovery recovery;
typedef struct time_bar time_bar;
typedef struct toolbar toolbar;
typedef struct writing writing;

typedef struct shell {
    editor *ed;
    GtkWindow *window;
    GSimpleActionGroup *actions;
    GtkWidget *title, *subtitle, *sidebar, *notices;
    GtkWidget *hint, *summary; /* the status line */
    GMenu *recent_menu;

    canvas *canvas;
    toolbar *toolbar;
    time_bar *time_bar;
    outliner *outliner;
    inspector *inspector;
    palette *palette;
    flying *flying;
    loading *loading;
    recovery *recovery;
    struct errand *saving; /* the save that is being written, or NULL */

    uint32_t buttons;    /* those that were pressed in the viewport and are still down */
    uint32_t clicked_ms; /* the time of a press that a second could make double, or zero */
    double pinch_scale;
    guint rest_source; /* ends when the pointer has rested */

    char *model_folder;    /* where the latest import came from, or NULL */
    GBytes *shared_copy;   /* what the desktop's clipboard was last given */
    GCancellable *closing; /* for what may end after the window */

    guint refresh_source;
    uint64_t shown_frame;
    uint64_t shown_document; /* the editor's count of documents opened */
    int shown_warnings;

    bool asking;      /* a question is open */
    bool awaits_file; /* the one that the command line named */
    bool started;     /* that file is open, and the viewport has a size */
    script_source *script;
    script_player player;
    guint script_source_id;
    bool script_failed;
    bool user_edited;    /* some of the unsaved edits are not the script's */
    bool edits_given_up; /* by the user, on quitting */
    int status;
} shell;

/* feeding.c */

/* Feeds the editor, and shows a failure as a notice. Before an edit that would lose something it
 * asks, and returns false. */
bool shell_feed(shell *sh, editor_input input);
bool shell_run(shell *sh, const char *const *words);
#define SHELL_RUN(sh, ...) shell_run(sh, (const char *const[]){__VA_ARGS__, NULL})

/* Runs a command that takes numbers, spelled so that they read back exactly. */
bool shell_run_numbers(shell *sh, const char *name, const char *subject, const double *numbers,
                       int count);

/* Asks whether to go on with an edit that failed with DOCUMENT_ERROR_NEEDS_CONSENT. The question's
 * texts are filled in, and its second button goes on. */
void shell_ask_consent(shell *sh, const GError *loss, question *asked);

/* asking.c */

void shell_ask(void *user, const command *asking, const char *argument);

/* clipboard.c */

void clipboard_refresh(shell *sh);
void clipboard_paste(shell *sh);

/* flying.c */

flying *flying_new(shell *sh);
void flying_free(flying *flight);

/* Says whether the key is one that flies. */
bool flying_press(flying *flight, GdkEvent *event, const key_chord *chord);
void flying_release(flying *flight, GdkEvent *event);
void flying_stop(flying *flight);

/* playing.c */

void playing_start(shell *sh);

/* window.c */

/* Applies what is being typed into a field, while the node that it is meant for is still active. */
void shell_commit_field(shell *sh);

/* From any thread, has the main one call a function. It comes before drawing: where frames are
 * slow, there may never be time for what comes after. */
void shell_call_soon(GSourceFunc function, void *user);

/* Begins the session, once the viewport has a size and the first file is open. */
void shell_try_start(shell *sh);

/* Says why on standard error, and ends the program with status 1. */
void shell_fail_to_start(shell *sh, const char *sentence);

/* actions.c */

void actions_install(shell *sh);
void actions_refresh(shell *sh);

/* Makes a button run a command, with its label and shortcut as the tooltip. */
void actions_bind(GtkWidget *button, const char *command_name);

/* New menus: the whole tree, one of its menus ("Add", "Transform/Space"), and a node's. */
GMenuModel *actions_main_menu(void);
GMenuModel *actions_menu(const char *title);
void actions_show_node_menu(shell *sh, GtkWidget *anchor, double x, double y);

/* Gives a popover our look, and the viewport the focus when it closes. */
void actions_adopt_popover(shell *sh, GtkPopover *popover);

/* The menu keeps the section. */
GMenu *actions_append_section(GMenu *menu);

/* Shows a menu at a point of a widget. */
void actions_pop_up(shell *sh, GMenuModel *menu, GtkWidget *anchor, double x, double y);

/* A new string such as "Ctrl+Z", or NULL. */
char *actions_shortcut_label(const command *which);

/* canvas.c and events.c */

GtkWidget *canvas_create(shell *sh);
void canvas_free(canvas *view);
void canvas_refresh(canvas *view, bool picture_changed);
GtkWidget *canvas_widget(const canvas *view);
bool canvas_has_size(const canvas *view);
bool canvas_screenshot(void *view, const char *path, GError **error);

/* A new square picture of another scene, or NULL. End a series of them to free what it needed. */
GdkTexture *canvas_thumbnail(canvas *view, viewport_scene *scene, int size_px);
void canvas_end_thumbnails(canvas *view);

/* Lets the viewport fill its place again, after a script has fixed its size. */
void canvas_release_size(canvas *view);

/* Says that the view is moving with no button down, as it does during a scroll. */
void canvas_note_motion(canvas *view);

void events_install(shell *sh);

/* toolbar.c */

GtkWidget *header_create(shell *sh);
void header_refresh(shell *sh);
GtkWidget *toolbar_create(shell *sh);
void toolbar_refresh(toolbar *bar);

/* A button with a command's icon. */
GtkWidget *toolbar_command_button(const char *name, bool has_frame);

/* A button that names the choice in force. `icon` and `menu` may be NULL. */
GtkWidget *toolbar_choice_button(shell *sh, const char *icon, GtkWidget **label, GMenuModel *menu,
                                 const char *description);

/* time_bar.c and handle_menu.c */

GtkWidget *time_bar_create(shell *sh);
void time_bar_free(time_bar *bar);
void time_bar_refresh(time_bar *bar);
void handle_menu_show(shell *sh, const helve_menu *offered);

/* status.c */

GtkWidget *status_create(shell *sh);
void status_refresh(shell *sh);

/* notices.c */

/* A message as the window shows it. The caller frees it. */
char *as_sentence(const shell *sh, const char *message);

/* A sentence over the viewport, which stays until it is closed or newer ones push it out. */
GtkWidget *notice_show(shell *sh, const char *sentence);

/* Likewise for what needs no action, and so goes away by itself. */
void notice_warn(shell *sh, const char *sentence);
void notices_clear(shell *sh);

/* Adds a button that closes the notice after calling `clicked`, and keeps the notice from being
 * pushed out. */
void notice_add_button(GtkWidget *notice, const char *label, void (*clicked)(shell *sh), shell *sh);
void notices_refresh(shell *sh);

/* A question in a dialog. The first of `buttons` cancels, and the last is the default unless it is
 * the destructive one. `answer` gets a button's index, and `user`, which is then freed. */
struct question {
    const char *heading, *body;
    const char *buttons[3];
    int destructive; /* a button's index, or zero */
    void (*answer)(shell *sh, int button, void *user);
    void *user;
    GDestroyNotify free_user;
};
void question_ask(shell *sh, const question *asked);

/* files.c */

void files_install(shell *sh);

/* What to do once unsaved edits are saved or given up. */
typedef enum file_goal {
    GOAL_NOTHING,
    GOAL_NEW,
    GOAL_OPEN,
    GOAL_RECOVER,
    GOAL_QUIT
} file_goal;

/* Asks about unsaved edits, and then goes on. `path` is for opening and recovering. */
void files_leave_document(shell *sh, file_goal goal, const char *path);
void files_save(shell *sh, bool under_new_name);
void files_remember(shell *sh);

/* Asks for the file or folder that is a command's argument, and runs the command. */
void files_choose_for(shell *sh, const command *which);

/* Where to look for models first. The caller frees it. */
char *files_model_folder(const shell *sh);

/* Returns once no save is being written. Call it before the document is replaced. */
void files_await_save(shell *sh);

/* writing.c */

/* Runs a write on another thread, and then calls `done` on this one, which frees the job. */
writing *writing_start(document_write *write, void (*done)(document_write *write, void *user),
                       void *user);

/* Has `done` called before it returns. */
void writing_wait(writing *job);

/* loading.c */

typedef enum load_purpose {
    LOAD_OPEN,
    LOAD_RECOVER,
    LOAD_IMPORT,
    LOAD_IMPORT_CHILD
} load_purpose;

void files_choose(shell *sh, load_purpose purpose);

GtkWidget *loading_create(shell *sh);
void loading_free(loading *load);

/* Reads a file on another thread. An import waits its turn; a scene takes the place of whatever is
 * being read. */
void loading_start(loading *load, const char *path, load_purpose purpose);

/* Gives up what is being read, and what waits. */
void loading_cancel(loading *load);

/* recovery.c */

recovery *recovery_new(shell *sh);

/* Unless the edits were saved or given up, they are kept for the next start. */
void recovery_free(recovery *keeper, bool edits_given_up);
void recovery_refresh(recovery *keeper);

/* Offers the edits that an earlier run left behind, if there are any. */
void recovery_offer(recovery *keeper);

/* Call when the offered edits have been opened. */
void recovery_accept(recovery *keeper);

/* outliner.c and inspector.c */

GtkWidget *outliner_create(shell *sh);
void outliner_free(outliner *tree);
void outliner_refresh(outliner *tree);
void outliner_find(outliner *tree);
const char *outliner_search_text(const outliner *tree);

/* Turns the active node's name into a field. */
void outliner_rename(outliner *tree);

GtkWidget *inspector_create(shell *sh);
void inspector_free(inspector *panel);
void inspector_refresh(inspector *panel);

/* extras.c */

extras_list *extras_new(shell *sh, GtkWidget **widget);
void extras_free(extras_list *list);
void extras_refresh(extras_list *list, int node);

/* palette.c */

GtkWidget *palette_create(shell *sh);
void palette_free(palette *shelf);
void palette_refresh(palette *shelf);

/* Shows a folder's models. With NULL it shows or hides the palette. */
void palette_show(palette *shelf, const char *folder);

/* help.c */

void help_show_shortcuts(shell *sh);
void help_show_about(shell *sh);

/* theme.c */

void theme_install(void);
void theme_switch(void);
bool theme_is_light(GtkWidget *widget);

#endif
