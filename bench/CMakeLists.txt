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

if(TARGET helve-tools)
  add_executable(bench-editor editor.c)
  helve_configure_target(bench-editor)
  target_link_libraries(bench-editor PRIVATE helve-tools)
endif()

if(UNIX)
  add_executable(helve-bench library/main.c library/workloads.c library/calibration.c)
  helve_configure_target(helve-bench)
  target_compile_definitions(helve-bench PRIVATE _POSIX_C_SOURCE=200809L)
  target_link_libraries(helve-bench PRIVATE helve)
  set_target_properties(helve-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  set_source_files_properties(library/calibration.c PROPERTIES
    COMPILE_OPTIONS "-O2;-fno-tree-vectorize")
endif()
