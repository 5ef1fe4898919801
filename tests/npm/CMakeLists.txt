find_program(HELVE_NPM npm)
if(NOT HELVE_EMCC OR NOT HELVE_NPM OR NOT EXISTS ${PROJECT_SOURCE_DIR}/tests/node_modules/esbuild)
  helve_skip("the npm package" "Emscripten, npm or the packages of tests/package.json")
  add_skipped_test(npm/package)
  return()
endif()

set(folder ${PROJECT_BINARY_DIR}/npm)
add_test(NAME npm/build COMMAND ${PROJECT_SOURCE_DIR}/scripts/build-npm ${folder})
set_tests_properties(npm/build PROPERTIES LABELS web FIXTURES_SETUP npm)

add_test(NAME npm/package
  COMMAND ${HELVE_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/package.js ${folder} ${PROJECT_VERSION})
set_tests_properties(npm/package PROPERTIES LABELS web FIXTURES_REQUIRED npm)

if(NOT HELVE_CHROMIUM)
  helve_skip("the npm package in a browser" "Chromium")
  add_skipped_test(npm/browser)
  return()
endif()
add_test(NAME npm/browser
  COMMAND ${HELVE_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/browser.js ${folder} ${HELVE_CHROMIUM})
set_tests_properties(npm/browser PROPERTIES LABELS web FIXTURES_REQUIRED npm)
