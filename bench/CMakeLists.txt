# Programs that measure the library and the editor.

if(TARGET helve-viewport)
  add_executable(bench-viewport viewport.c)
  helve_configure_target(bench-viewport)
  target_link_libraries(bench-viewport PRIVATE helve-viewport PkgConfig::viewport_libraries)
endif()
