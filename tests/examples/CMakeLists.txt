helve_add_tests(gallery.c LIBRARIES helve-gallery-pages LABELS examples)

set(snippets ${CMAKE_CURRENT_SOURCE_DIR}/snippets ${PROJECT_BINARY_DIR}/compile_commands.json)
add_test(NAME examples/snippets COMMAND ${snippets})
add_test(NAME examples/snippets-notice-a-stale-block
  COMMAND ${snippets} ${CMAKE_CURRENT_SOURCE_DIR}/stale_snippet.md)
set_tests_properties(examples/snippets-notice-a-stale-block PROPERTIES
  PASS_REGULAR_EXPRESSION "^[^\n]*stale_snippet.md:7: [^\n]*\n2 blocks checked")
if(NOT HELVE_REQUIRE_ALL)
  set_tests_properties(examples/snippets PROPERTIES ENVIRONMENT ALLOW_SKIPPED=1)
endif()
