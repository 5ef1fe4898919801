set(sources bridge/context.c bridge/frame.c bridge/names.c bridge/output.c)
if(NOT EMSCRIPTEN)
  # This is never built. It tells linters and editors how to read the sources.
  add_library(helve-npm OBJECT EXCLUDE_FROM_ALL ${sources})
else()
  # A bare module, with none of Emscripten's runtime: src/wasm.ts is all that it needs.
  add_executable(helve-npm EXCLUDE_FROM_ALL ${sources})
  set_target_properties(helve-npm PROPERTIES OUTPUT_NAME helve SUFFIX .wasm)
  # Linking at -O2 or more runs wasm-opt, and conda-forge's is too old for its Emscripten.
  target_link_options(helve-npm PRIVATE
    -O1 -Wno-version-check --no-entry -Wl,--strip-all -Wl,--compress-relocations
    -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=1MB -sSTACK_SIZE=256KB)
  file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/version ${PROJECT_VERSION})
endif()
helve_configure_target(helve-npm)
target_link_libraries(helve-npm PRIVATE helve)
