/* The user's input on its way to the editor, and the question before an edit that loses something.
 */
#include "window/shell.h"

/* An input that waits for an answer. */
typedef struct held_input {
    editor_input input;
    char **words;
    uint64_t document, selection_revision;
} held_input;

static void free_held(void *user) {
    held_input *held = user;
    g_strfreev(held->words);
    g_free(held);
}

static bool feed(shell *sh, const editor_input *input, bool asks, GError **error) {
    const char *latest_step = document_undo_name(sh->ed->ws->doc);
    document_ask_first(sh->ed->ws->doc, asks);
    const bool succeeded = editor_feed(sh->ed, input, error);
    document_ask_first(sh->ed->ws->doc, false);
    sh->user_edited |= document_undo_name(sh->ed->ws->doc) != latest_step;
    return succeeded;
}

static void answer_held(shell *sh, int button, void *user) {
    const held_input *held = user;
    g_autoptr(GError) error = NULL;
    if (button == 1 && held->document == sh->ed->ws->documents_opened &&
        held->selection_revision == sh->ed->ws->selection.revision &&
        !feed(sh, &held->input, false, &error)) {
        notice_show(sh, error->message);
    }
}

void shell_ask_consent(shell *sh, const GError *loss, question *asked) {
    if (sh->asking) {
        g_autofree char *sentence = g_strconcat("This was not done: ", loss->message, NULL);
        notice_show(sh, sentence);
    }
    asked->heading = "Go on, and lose part of an extension?";
    asked->body = loss->message;
    asked->buttons[0] = "_Cancel";
    asked->buttons[1] = "_Go On";
    asked->destructive = 1;
    question_ask(sh, asked);
}

static void hold_back(shell *sh, editor_input input, const GError *loss) {
    held_input *held = g_new0(held_input, 1);
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    for (size_t i = 0; input.type == INPUT_COMMAND && input.words[i]; i++) {
        g_strv_builder_add(words, input.words[i]);
    }
    *held = (held_input){input, g_strv_builder_end(words), sh->ed->ws->documents_opened,
                         sh->ed->ws->selection.revision};
    held->input.words = (const char *const *)held->words;
    held->input.chord.modifiers |=
        sh->ed->ws->pointer.modifiers; /* they are let go by the answer */
    shell_ask_consent(sh, loss,
                      &(question){.answer = answer_held, .user = held, .free_user = free_held});
}

bool shell_feed(shell *sh, editor_input input) {
    g_autoptr(GError) error = NULL;
    const bool succeeded = feed(sh, &input, true, &error);
    if (g_error_matches(error, DOCUMENT_ERROR, DOCUMENT_ERROR_NEEDS_CONSENT)) {
        hold_back(sh, input, error);
    } else if (!succeeded) {
        notice_show(sh, error->message);
    }
    return succeeded;
}

bool shell_run(shell *sh, const char *const *words) {
    return shell_feed(sh, (editor_input){.type = INPUT_COMMAND, .words = words});
}

bool shell_run_numbers(shell *sh, const char *name, const char *subject, const double *numbers,
                       int count) {
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, name, subject, NULL);
    for (int i = 0; i < count; i++) {
        g_strv_builder_add(builder, document_format_number(numbers[i]).text);
    }
    g_auto(GStrv) words = g_strv_builder_end(builder);
    return shell_run(sh, (const char *const *)words);
}
