# helve_add_example(NAME SOURCE... LIBRARIES ...) makes the program helve-NAME in the build's
# examples/ folder, or skips it if one of the libraries was not built.
function(helve_add_example name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LIBRARIES")
  foreach(library IN LISTS arg_LIBRARIES)
    if(NOT TARGET ${library})
      helve_skip("the example ${name}" ${library})
      return()
    endif()
  endforeach()
  add_executable(helve-${name} ${arg_UNPARSED_ARGUMENTS})
  helve_configure_target(helve-${name})
  set_target_properties(helve-${name} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/examples)
  target_link_libraries(helve-${name} PRIVATE ${arg_LIBRARIES})
endfunction()

add_subdirectory(gallery)
if(NOT EMSCRIPTEN)
  add_subdirectory(hosts)
endif()
