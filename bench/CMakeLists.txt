# Programs that measure the library and the editor.
