# scripts/build-npm makes src/generated/ and builds these. They are bare modules, with none of
# Emscripten's runtime.
set(generated ${CMAKE_CURRENT_SOURCE_DIR}/src/generated)
if(NOT EMSCRIPTEN OR NOT EXISTS ${generated}/glue.c)
  return()
endif()

function(helve_add_module name source)
  add_executable(helve-npm-${name} EXCLUDE_FROM_ALL ${source})
  set_target_properties(helve-npm-${name} PROPERTIES OUTPUT_NAME ${name} SUFFIX .wasm)
  # Linking at -O2 or more runs wasm-opt, and conda-forge's is too old for its Emscripten.
  target_link_options(helve-npm-${name} PRIVATE
    -O1 -Wno-version-check --no-entry -Wl,--strip-all -Wl,--compress-relocations -sASSERTIONS=0
    -sALLOW_MEMORY_GROWTH ${ARGN})
  target_link_libraries(helve-npm-${name} PRIVATE helve)
endfunction()

helve_add_module(library ${generated}/glue.c -sEXPORTED_FUNCTIONS=@${generated}/exports.txt
  -sMALLOC=emmalloc -sINITIAL_HEAP=1MB -sSTACK_SIZE=1MB)
set_property(TARGET helve-npm-library PROPERTY LINK_DEPENDS ${generated}/exports.txt)

# All that TransformControls needs.
file(CONFIGURE OUTPUT nothing.c CONTENT "#include <helve/expression.h>\n")
helve_add_module(expression ${CMAKE_CURRENT_BINARY_DIR}/nothing.c -Wl,--export=__heap_base
  -sEXPORTED_FUNCTIONS=_helve_expression_evaluate -sMALLOC=none -sINITIAL_HEAP=64KB)

add_custom_target(helve-npm)
add_dependencies(helve-npm helve-npm-library helve-npm-expression)
