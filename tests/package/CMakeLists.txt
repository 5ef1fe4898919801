# These tests make builds of their own, so a second run under the sanitizers would add nothing.
if(HELVE_SANITIZE OR CMAKE_CROSSCOMPILING OR NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
  return()
endif()

# The hosts are compiled here too, so that the linters see them.
set(components "")
foreach(source IN ITEMS drag.c gl.c vulkan.c font.c glfw.c sdl2.c sdl3.c imgui.cpp)
  cmake_path(GET source STEM name)
  if(name STREQUAL "drag")
    set(libraries helve::helve)
  elseif(TARGET helve::${name} AND (TARGET dear-imgui OR NOT name STREQUAL "imgui"))
    set(libraries helve::${name} $<$<STREQUAL:${name},imgui>:dear-imgui>)
    list(APPEND components ${name})
  else()
    continue()
  endif()
  add_library(package-host-${name} OBJECT host/${source})
  helve_configure_target(package-host-${name})
  target_link_libraries(package-host-${name} PRIVATE ${libraries})
endforeach()

set(environment SDL3_ROOT=${HELVE_CONDA_FOLDER}/sdl3 IMGUI_INCLUDE=${HELVE_IMGUI_INCLUDE}
  IMGUI_LIBRARY=${HELVE_IMGUI_LIBRARY})

# add_package_test(NAME SCRIPT [TOOLS ...] [ARGUMENTS ...]) is skipped if a tool is missing.
function(add_package_test name script)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "TOOLS;ARGUMENTS")
  set(command ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${arg_ARGUMENTS})
  foreach(tool IN LISTS arg_TOOLS)
    find_program(HELVE_TOOL_${tool} ${tool})
    if(NOT HELVE_TOOL_${tool})
      helve_skip("the test package/${name}" ${tool})
      set(command sh -c "exit 77")
    endif()
  endforeach()
  add_test(NAME package/${name} COMMAND ${command})
  set_tests_properties(package/${name} PROPERTIES
    LABELS package SKIP_RETURN_CODE 77 ENVIRONMENT "${environment}")
endfunction()

set(editor "")
if(TARGET helve-edit)
  set(editor editor)
endif()
add_package_test(installed installed TOOLS pkg-config ARGUMENTS ${components} ${editor})
add_package_test(embedded embedded TOOLS git ARGUMENTS ${components})
add_package_test(debs debs TOOLS dh)
foreach(compiler IN ITEMS gcc clang)
  add_package_test(amalgamated/${compiler} amalgamated TOOLS ${compiler}
    ARGUMENTS ${compiler} ${helve_warnings} ${helve_c_warnings})
endforeach()
