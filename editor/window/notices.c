/* Telling the user something, and asking. All text is plain, never markup. */
#include "window/shell.h"
#include "window/widgets.h"

#include <string.h>

/* More than this would cover the scene. */
static const int MAX_NOTICES = 3;

/* Time enough to read three of them. */
static const guint WARNING_DURATION_S = 15;

static void close_notice(GtkWidget *notice) {
    gtk_box_remove(GTK_BOX(gtk_widget_get_parent(notice)), notice);
}

/* Keeps the newest `kept` of the notices that only inform, and none that says `sentence`. */
static void trim_notices(shell *sh, int kept, const char *sentence) {
    GtkWidget *notice = gtk_widget_get_last_child(sh->notices);
    while (notice) {
        GtkWidget *older = gtk_widget_get_prev_sibling(notice);
        const char *text = gtk_label_get_text(GTK_LABEL(gtk_widget_get_first_child(notice)));
        if (!gtk_widget_has_css_class(notice, "offer") &&
            (g_strcmp0(text, sentence) == 0 || kept-- <= 0)) {
            close_notice(notice);
        }
        notice = older;
    }
}

void notices_clear(shell *sh) {
    trim_notices(sh, 0, NULL);
}

char *as_sentence(const shell *sh, const char *message) {
    char *text = g_utf8_make_valid(message, -1);
    if (!g_str_has_prefix(text, document_name(sh->ed->ws->doc)) && !strpbrk(text, "./")) {
        text[0] = g_ascii_toupper(text[0]); /* a script's messages follow a colon */
    }
    return text;
}

GtkWidget *notice_show(shell *sh, const char *sentence) {
    g_autofree char *text = as_sentence(sh, sentence);
    trim_notices(sh, MAX_NOTICES - 1, text);
    GtkWidget *notice = g_object_new(GTK_TYPE_BOX, "spacing", 8, "halign", GTK_ALIGN_CENTER,
                                     "accessible-role", GTK_ACCESSIBLE_ROLE_ALERT, NULL);
    gtk_widget_add_css_class(notice, "notice");
    gtk_box_append(GTK_BOX(notice),
                   g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 80, NULL));
    GtkWidget *close = icon_button_new("close", "Close");
    g_signal_connect_swapped(close, "clicked", G_CALLBACK(close_notice), notice);
    gtk_box_append(GTK_BOX(notice), close);
    gtk_box_append(GTK_BOX(sh->notices), notice);
    return notice;
}

static gboolean expire(void *notice) {
    if (gtk_widget_get_parent(notice)) {
        close_notice(notice);
    }
    return G_SOURCE_REMOVE;
}

void notice_warn(shell *sh, const char *sentence) {
    g_timeout_add_seconds_full(G_PRIORITY_DEFAULT, WARNING_DURATION_S, expire,
                               g_object_ref(notice_show(sh, sentence)), g_object_unref);
}

void notice_add_button(GtkWidget *notice, const char *label, void (*clicked)(shell *sh),
                       shell *sh) {
    GtkWidget *button = gtk_button_new_with_mnemonic(label);
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(clicked), sh);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(close_notice), notice);
    gtk_widget_insert_before(button, notice, gtk_widget_get_last_child(notice));
    gtk_widget_add_css_class(notice, "offer");
}

void notices_refresh(shell *sh) {
    const document *doc = sh->ed->ws->doc;
    if (sh->shown_document != sh->ed->ws->documents_opened) {
        sh->shown_document = sh->ed->ws->documents_opened;
        sh->shown_warnings = 0;
        notices_clear(sh);
    }
    const int count = document_warning_count(doc);
    const int first = sh->shown_warnings;
    const int shown = count - first > MAX_NOTICES ? MAX_NOTICES - 1 : count - first;
    for (int i = first; i < count; i++) {
        fprintf(stderr, "helve-edit: warning: %s\n", document_warning(doc, i));
        if (i < first + shown) {
            notice_warn(sh, document_warning(doc, i));
        }
    }
    if (first + shown < count) {
        g_autofree char *rest =
            g_strdup_printf("There are %d more warnings, in the terminal or the system's log.",
                            count - first - shown);
        notice_warn(sh, rest);
    }
    sh->shown_warnings = count;
}

typedef struct open_question {
    shell *sh;
    question asked;
} open_question;

static void answer(GtkWindow *dialog, int response, open_question *open) {
    gtk_window_destroy(dialog);
    open->sh->asking = false;
    open->asked.answer(open->sh, MAX(response, 0), open->asked.user);
    open->asked.free_user(open->asked.user);
    g_free(open);
}

void question_ask(shell *sh, const question *asked) {
    if (sh->asking) {
        asked->free_user(asked->user);
        return;
    }
    sh->asking = true;
    GtkDialog *dialog = g_object_new(GTK_TYPE_MESSAGE_DIALOG, "transient-for", sh->window, "modal",
                                     TRUE, "destroy-with-parent", TRUE, "text", asked->heading,
                                     "secondary-text", asked->body, NULL);
    for (int i = 0; i < (int)G_N_ELEMENTS(asked->buttons) && asked->buttons[i]; i++) {
        GtkWidget *button = gtk_dialog_add_button(dialog, asked->buttons[i], i);
        if (i > 0 && i == asked->destructive) {
            gtk_widget_add_css_class(button, "destructive-action");
        } else {
            gtk_dialog_set_default_response(dialog, i);
        }
    }
    open_question *open = g_new(open_question, 1);
    *open = (open_question){sh, *asked};
    g_signal_connect(dialog, "response", G_CALLBACK(answer), open);
    gtk_window_present(GTK_WINDOW(dialog));
}
