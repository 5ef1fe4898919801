# The package is built in the gallery's folder, so the library is compiled to WebAssembly once.
add_test(NAME npm/build COMMAND ${PROJECT_SOURCE_DIR}/scripts/build-npm ${folder})
set_tests_properties(npm/build PROPERTIES LABELS web FIXTURES_REQUIRED web FIXTURES_SETUP npm)

add_executable(test-npm-record ../languages/record.c)
helve_configure_target(test-npm-record)
target_link_libraries(test-npm-record PRIVATE helve-test-support)

# This is never built. It tells linters and editors how to read the file.
add_library(helve-test-npm-webgpu OBJECT EXCLUDE_FROM_ALL webgpu/device.c)
target_include_directories(helve-test-npm-webgpu BEFORE PRIVATE ../web/webgl)
target_link_libraries(helve-test-npm-webgpu PRIVATE helve-test-support)

# Runs NAME.js with the folder and the arguments that follow.
function(add_npm_test name labels)
  add_test(NAME npm/${name} COMMAND ${HELVE_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/${name}.js ${folder} ${ARGN})
  set_tests_properties(npm/${name} PROPERTIES LABELS "${labels}" FIXTURES_REQUIRED npm)
endfunction()

add_npm_test(package web ${PROJECT_VERSION} $<TARGET_FILE:test-npm-record>)
add_npm_test(parity "web;three-parity")
add_npm_test(browser web ${HELVE_CHROMIUM})
add_npm_test(webgpu "web;webgpu" ${HELVE_CHROMIUM} ${HELVE_EMCC})
