add_library(helve-document-test-support STATIC support/edits.c support/fixture.c
  support/meanings.c fuzz/target.c)
helve_configure_target(helve-document-test-support)
target_compile_definitions(helve-document-test-support PUBLIC _XOPEN_SOURCE=700
  WORKSHOP_PATH="${CMAKE_CURRENT_SOURCE_DIR}/scenes/workshop.gltf"
  EVERY_ROW_PATH="${CMAKE_CURRENT_SOURCE_DIR}/support/every_row.json"
  PUBLIC_SCENES="${HELVE_PUBLIC_SCENES}")
find_package(meshoptimizer CONFIG REQUIRED)
target_link_libraries(helve-document-test-support
  PUBLIC helve-document helve-test-support meshoptimizer::meshoptimizer)

file(GLOB sources CONFIGURE_DEPENDS *.c)
helve_add_tests(${sources} LIBRARIES helve-document-test-support LABELS editor)
target_link_options(test-editor-document-disk PRIVATE LINKER:--wrap=write)

add_executable(describe-edits support/describe.c)
helve_configure_target(describe-edits)
target_link_libraries(describe-edits PRIVATE helve-document-test-support)

# add_oracle_test(NAME SCENES SEEDS)
function(add_oracle_test name scenes seeds)
  add_test(NAME editor/document/${name}
    COMMAND ${PROJECT_SOURCE_DIR}/tests/oracle/run $<TARGET_FILE:describe-edits> ${scenes} ${seeds})
  set_tests_properties(editor/document/${name} PROPERTIES LABELS editor SKIP_RETURN_CODE 77)
endfunction()
add_oracle_test(oracle_on_own_scenes ${CMAKE_CURRENT_SOURCE_DIR}/scenes 12)
add_oracle_test(oracle_on_public_scenes ${HELVE_PUBLIC_SCENES} 1)

if(HELVE_FUZZ)
  add_executable(fuzz-document fuzz/target.c)
  helve_configure_target(fuzz-document)
  target_link_options(fuzz-document PRIVATE -fsanitize=fuzzer LINKER:--wrap=realpath)
  target_link_libraries(fuzz-document PRIVATE helve-document-test-support)
endif()
