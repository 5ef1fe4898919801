# The packages for Python and .NET. Each test installs one in an empty folder outside the checkout.

# The two programs are always configured, so that the linters see them.
function(add_program name library)
  if(TARGET ${library})
    add_executable(test-languages-${name} EXCLUDE_FROM_ALL ${name}.c)
    helve_configure_target(test-languages-${name})
    target_link_libraries(test-languages-${name} PRIVATE ${library})
  endif()
endfunction()
add_program(record helve-test-support)
add_program(viewer helve-test-desktop)

if(NOT HELVE_TEST_LANGUAGES)
  return()
elseif(NOT TARGET helve-native OR NOT TARGET helve-test-desktop)
  message(FATAL_ERROR "helve: HELVE_TEST_LANGUAGES needs the backends and the examples' tests.")
endif()
add_custom_target(test-languages ALL DEPENDS helve-native test-languages-record test-languages-viewer)

foreach(language python dotnet)
  add_test(NAME ${language}/package COMMAND ${PROJECT_SOURCE_DIR}/tests/${language}/package
    $<TARGET_FILE:helve-native> $<TARGET_FILE:test-languages-record> $<TARGET_FILE:test-languages-viewer>)
  set_tests_properties(${language}/package PROPERTIES LABELS ${language}
    ENVIRONMENT DOTNET_ROOT=${HELVE_CONDA_FOLDER}/dotnet/lib/dotnet)
endforeach()

add_test(NAME python/git_url COMMAND ${PROJECT_SOURCE_DIR}/tests/python/git_url)
set_tests_properties(python/git_url PROPERTIES LABELS python)
