# The components of the library: which are built, and what their targets share.

include(${CMAKE_CURRENT_LIST_DIR}/helve-needs.cmake)

# The first of these need no third-party library, so they are always there.
set(helve_plain_components core shaders gl imgui web)
if(WIN32)
  list(APPEND helve_plain_components d3d11)
endif()
set(helve_optional_components vulkan webgpu font glfw sdl2 sdl3 sdl-gpu)
foreach(component IN LISTS HELVE_COMPONENTS)
  if(NOT component IN_LIST helve_plain_components AND NOT component IN_LIST helve_optional_components)
    string(JOIN ", " known ${helve_plain_components} ${helve_optional_components})
    message(FATAL_ERROR "helve: there is no component \"${component}\"; there are ${known}.")
  endif()
endforeach()

# helve_choose_component(NAME NEED RESULT) says whether to build an optional component. One that
# HELVE_COMPONENTS names is required. With no list, helve's own build takes all that it finds, and an
# embedding project's looks for none.
function(helve_choose_component name need result)
  set(${result} FALSE PARENT_SCOPE)
  if(name IN_LIST HELVE_COMPONENTS)
    helve_find_need(${need} missing)
    if(missing)
      message(FATAL_ERROR "helve: the component ${name} needs ${missing}, which was not found.")
    endif()
  elseif((name STREQUAL "font" AND HELVE_BUILD_EDITOR) OR (NOT HELVE_COMPONENTS AND NOT EMSCRIPTEN
         AND (PROJECT_IS_TOP_LEVEL OR HELVE_BUILD_EXAMPLES OR HELVE_BUILD_TESTS)))
    helve_find_need(${need} missing)
    if(missing)
      helve_skip("the component ${name}" "${missing}")
      return()
    endif()
  else()
    return()
  endif()
  set(${result} TRUE PARENT_SCOPE)
endfunction()

# helve_add_component(NAME TARGET DESCRIPTION [NEEDS ...] [PRIVATE_NEEDS ...]) makes a library a part
# of the package. The needs are those of helve_find_need, and have been found.
function(helve_add_component name target description)
  cmake_parse_arguments(PARSE_ARGV 3 arg "" "" "NEEDS;PRIVATE_NEEDS")
  string(REGEX REPLACE "^helve-" "" public_name ${target})
  add_library(helve::${public_name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${public_name})

  get_target_property(type ${target} TYPE)
  if(NOT type STREQUAL "INTERFACE_LIBRARY")
    helve_configure_target(${target})
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    if(NOT PROJECT_IS_TOP_LEVEL AND NOT HELVE_INSTALL)
      set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()
  endif()
  if(type STREQUAL "SHARED_LIBRARY")
    # A minor release may change layouts, so it changes the name that programs load: a DLL's too.
    set(layout ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
    set_target_properties(${target} PROPERTIES DEFINE_SYMBOL HELVE_EXPORTING
      VERSION ${PROJECT_VERSION} SOVERSION ${layout} RUNTIME_OUTPUT_NAME ${target}-${layout})
  endif()
  foreach(need IN LISTS arg_NEEDS)
    target_link_libraries(${target} PUBLIC helve-needs::${need})
  endforeach()
  foreach(need IN LISTS arg_PRIVATE_NEEDS)
    target_link_libraries(${target} PRIVATE helve-needs::${need})
  endforeach()

  if(HELVE_INSTALL)
    helve_install_component(${name} ${target} "${description}" "${arg_NEEDS}" "${arg_PRIVATE_NEEDS}")
  endif()
endfunction()
