/* The outliner's rows as a GTK list model, whose selection is the editor's. It makes an object only
 * for a row that GTK asks for, which is one on or near the screen. */
#ifndef EDITOR_WINDOW_ROW_MODEL_H
#define EDITOR_WINDOW_ROW_MODEL_H

#include "window/shell.h"
#include "workspace/outline.h"

G_DECLARE_FINAL_TYPE(RowModel, row_model, ROW, MODEL, GObject)

RowModel *row_model_new(shell *sh);

/* Takes the array. Rows that are the same at its start and end keep their widgets. */
void row_model_set_rows(RowModel *model, GArray *rows);

/* The row at a position, or NULL if there is none or its node is gone. */
const outline_row *row_model_row(const RowModel *model, guint position);

/* A node's position, or GTK_INVALID_LIST_POSITION. */
guint row_model_find(const RowModel *model, int node);

/* Makes a Shift-click in `list` select from this row on, unless the selection was made there. */
void row_model_set_anchor(RowModel *model, GtkWidget *list, guint position);

#endif
