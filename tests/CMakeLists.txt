helve_find(cmocka "the tests" cmocka)
if(NOT TARGET PkgConfig::cmocka)
  return()
endif()

set(HELVE_PUBLIC_SCENES "${PROJECT_SOURCE_DIR}/../shared/gltf" CACHE PATH
  "A folder of public glTF scenes; the tests that use it skip if it is absent")

if(HELVE_SANITIZE)
  set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES ${CMAKE_CURRENT_SOURCE_DIR}/environment.cmake)
endif()

# A locale with a decimal comma, for the tests of numbers in text.
set(locales ${PROJECT_BINARY_DIR}/locales)
if(NOT EXISTS ${locales}/de_DE.UTF-8/LC_NUMERIC)
  file(MAKE_DIRECTORY ${locales})
  execute_process(COMMAND localedef -i de_DE -f UTF-8 ${locales}/de_DE.UTF-8 OUTPUT_QUIET ERROR_QUIET)
  if(NOT EXISTS ${locales}/de_DE.UTF-8/LC_NUMERIC)
    helve_skip("the tests in another locale" "locales")
  endif()
endif()

# helve_add_tests(SOURCE... [LIBRARIES ...] [LABELS ...]) makes a program and a test of each source.
# A program that ends with status 77 counts as skipped.
function(helve_add_tests)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "LIBRARIES;LABELS")
  foreach(source IN LISTS arg_UNPARSED_ARGUMENTS)
    cmake_path(ABSOLUTE_PATH source)
    file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR}/tests ${source})
    cmake_path(REMOVE_EXTENSION name)
    string(REPLACE "/" "-" program "test-${name}")
    add_executable(${program} ${source})
    helve_configure_target(${program})
    target_link_libraries(${program} PRIVATE helve-test-support ${arg_LIBRARIES})
    add_test(NAME ${name} COMMAND ${program})
    set_tests_properties(${name} PROPERTIES LABELS "${arg_LABELS}" SKIP_RETURN_CODE 77
      ENVIRONMENT LOCPATH=${locales})
  endforeach()
endfunction()

file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(helve-test-support STATIC ${support})
helve_configure_target(helve-test-support)
target_include_directories(helve-test-support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(helve-test-support PUBLIC helve PkgConfig::cmocka)

file(GLOB library_tests CONFIGURE_DEPENDS
  math/*.c core/*.c draw/*.c plan/*.c drag/*.c handles/*.c gizmo/*.c visualizers/*.c)
helve_add_tests(${library_tests} LABELS core)

if(CMAKE_NM AND NOT BUILD_SHARED_LIBS)
  add_test(NAME core/linking COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/core/linking ${CMAKE_NM}
    $<TARGET_FILE:test-core-recording> hv_code_entry
    $<TARGET_FILE:test-draw-pick_debug> hv_explain_pick
    $<TARGET_FILE:test-gizmo-box> hv_drag_box
    $<TARGET_FILE:test-drag-features> hv_choose_candidate
    $<TARGET_FILE:test-drag-guides> hv_find_row
    -- $<TARGET_FILE:test-gizmo-snap_tool>)
  set_tests_properties(core/linking PROPERTIES LABELS core)
endif()

if(CMAKE_OBJDUMP AND CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF" AND NOT HELVE_SANITIZE)
  add_test(NAME core/self_contained COMMAND_EXPAND_LISTS COMMAND
    ${CMAKE_CURRENT_SOURCE_DIR}/core/self_contained ${CMAKE_OBJDUMP} $<TARGET_OBJECTS:helve>)
  set_tests_properties(core/self_contained PROPERTIES LABELS core)
endif()

if(HELVE_BUILD_EXAMPLES)
  add_subdirectory(examples)
  add_subdirectory(adapters)
  add_subdirectory(web)
endif()

if(HELVE_BUILD_BACKENDS)
  add_subdirectory(backends)
endif()

add_subdirectory(editor/viewport)
add_subdirectory(editor)
if(TARGET helve-document)
  add_subdirectory(editor/document)
endif()
add_subdirectory(visualizers/link)
add_subdirectory(headers)
add_subdirectory(package)
add_subdirectory(formats)
add_subdirectory(languages)
