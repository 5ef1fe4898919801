# Programs that measure the library and the editor.

if(TARGET helve-document)
  add_executable(bench-document document.c)
  helve_configure_target(bench-document)
  target_link_libraries(bench-document PRIVATE helve-document)
endif()

if(TARGET helve-viewport)
  add_executable(bench-viewport viewport.c)
  helve_configure_target(bench-viewport)
  target_link_libraries(bench-viewport PRIVATE helve-viewport PkgConfig::viewport_libraries)
endif()

if(TARGET helve-session)
  add_executable(bench-editor editor.c)
  helve_configure_target(bench-editor)
  target_link_libraries(bench-editor PRIVATE helve-session)
endif()

if(UNIX)
  add_subdirectory(library)
endif()
