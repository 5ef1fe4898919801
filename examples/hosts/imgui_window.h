/* A window with Dear ImGui on SDL 2 and OpenGL 3.3, for the examples that need one. */
#ifndef EXAMPLES_HOSTS_IMGUI_WINDOW_H
#define EXAMPLES_HOSTS_IMGUI_WINDOW_H

/* Opens the window and makes Dear ImGui's context, or says why not. */
bool imgui_window_open();
void imgui_window_close();

/* Takes the input and calls ImGui::NewFrame. Returns false once the user has closed the window. */
bool imgui_window_begin_frame();
void imgui_window_end_frame();

/* The float matrices of a camera that looks at the origin and fills the window. */
void imgui_window_get_camera(float view[16], float projection[16]);

#endif
