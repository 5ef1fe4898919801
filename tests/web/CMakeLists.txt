# The sanitizers have no part in a WebAssembly build, so one run is enough.
if(HELVE_SANITIZE)
  return()
endif()

find_program(HELVE_EMCC emcc HINTS ${HELVE_CONDA_FOLDER}/emscripten/bin)
find_program(HELVE_CHROMIUM NAMES chromium chromium-browser google-chrome)
# Playwright needs a later Node.js than Debian 12's, and conda-forge's Emscripten brings one.
find_program(HELVE_NODE node HINTS ${HELVE_CONDA_FOLDER}/emscripten/bin)

if(NOT HELVE_EMCC OR NOT HELVE_CHROMIUM OR NOT HELVE_NODE
   OR NOT EXISTS ${PROJECT_SOURCE_DIR}/tests/node_modules/playwright-core)
  helve_skip("the gallery in a browser, and the npm package"
    "Emscripten, Chromium, Node.js or the packages of tests/package.json")
  add_skipped_test(web/gallery)
  add_skipped_test(npm/package)
  return()
endif()

# This is never built. It tells linters and editors how to read the file.
file(GLOB headers ${HELVE_CONDA_FOLDER}/emscripten/lib/emscripten-*/cache/sysroot/include)
add_library(helve-test-webgl OBJECT EXCLUDE_FROM_ALL webgl/context.c)
target_compile_options(helve-test-webgl PRIVATE -idirafter${headers})
target_link_libraries(helve-test-webgl PRIVATE helve-test-support)

set(folder ${PROJECT_BINARY_DIR}/web)
add_test(NAME web/build COMMAND ${PROJECT_SOURCE_DIR}/scripts/build-web ${folder}
  -DCMAKE_EXE_LINKER_FLAGS=-sASSERTIONS -DHELVE_WARNINGS_AS_ERRORS=${HELVE_WARNINGS_AS_ERRORS})
add_test(NAME web/gallery
  COMMAND ${HELVE_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/gallery.js ${HELVE_CHROMIUM} ${folder}/site)
add_test(NAME web/webgl
  COMMAND ${HELVE_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/webgl.js ${HELVE_CHROMIUM} ${folder} ${HELVE_EMCC})
set_tests_properties(web/build PROPERTIES LABELS web FIXTURES_SETUP web)
set_tests_properties(web/gallery web/webgl PROPERTIES LABELS web FIXTURES_REQUIRED web)

add_subdirectory(../npm ${CMAKE_CURRENT_BINARY_DIR}/npm)
