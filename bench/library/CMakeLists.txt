# add_bench(NAME FOLDER SOURCE...) makes a program in that folder of the build.
function(add_bench name folder)
  add_executable(${name} ${ARGN})
  helve_configure_target(${name})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${folder})
endfunction()

add_bench(bench-gizmo-only bench gizmo_only.c)
target_link_libraries(bench-gizmo-only PRIVATE helve)
if(EMSCRIPTEN)
  # As for the gallery, wasm-opt is not run.
  target_link_options(bench-gizmo-only PRIVATE -O1 -Wno-version-check)
  return()
endif()
target_link_options(bench-gizmo-only PRIVATE
  $<IF:$<PLATFORM_ID:Darwin>,LINKER:-dead_strip,LINKER:--gc-sections>)

add_library(bench-harness STATIC harness.c workloads.c calibration.c)
helve_configure_target(bench-harness)
target_compile_definitions(bench-harness PUBLIC _POSIX_C_SOURCE=200809L)
target_link_libraries(bench-harness PUBLIC helve)
set_source_files_properties(calibration.c PROPERTIES COMPILE_OPTIONS "-O2;-fno-tree-vectorize")

add_bench(helve-bench . main.c)
target_link_libraries(helve-bench PRIVATE bench-harness)

add_bench(bench-calls bench calls/main.c calls/core.c calls/path.c)
target_include_directories(bench-calls PRIVATE .)
target_link_libraries(bench-calls PRIVATE bench-harness)

helve_find(bench_epoxy "the OpenGL benchmark" epoxy)
if(TARGET helve::gl AND TARGET PkgConfig::bench_epoxy)
  foreach(name gl backends)
    add_bench(bench-${name} bench ${name}.c ${PROJECT_SOURCE_DIR}/tests/backends/support/egl.c)
    target_include_directories(bench-${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(bench-${name} PRIVATE bench-harness helve::gl PkgConfig::bench_epoxy)
  endforeach()
  if(TARGET helve::sdl2)
    target_link_libraries(bench-backends PRIVATE helve::sdl2)
    target_compile_definitions(bench-backends PRIVATE HAS_SDL)
  endif()
endif()

if(TARGET dear-imgui)
  add_bench(bench-imgui bench imgui.cpp)
  target_link_libraries(bench-imgui PRIVATE bench-harness dear-imgui)
endif()
