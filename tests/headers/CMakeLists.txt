# add_header_test(NAME STANDARD COMPILER [OPTION...])
function(add_header_test name)
  set(without "")
  set(command ${ARGN})
  if(CMAKE_CROSSCOMPILING OR NOT HELVE_VULKAN_HEADER)
    string(APPEND without " vulkan.h")
  endif()
  if(TARGET helve::webgpu)
    list(APPEND command -isystem ${HELVE_WEBGPU_INCLUDE})
  else()
    string(APPEND without " webgpu.h")
  endif()
  add_test(NAME headers/${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/alone ${command})
  set_tests_properties(headers/${name} PROPERTIES LABELS core ENVIRONMENT "WITHOUT=${without}")
endfunction()

add_test(NAME headers/ascii COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/ascii)

# Each build checks its own compiler, and scripts/test-platform brings the others.
if(HELVE_SANITIZE OR MSVC OR NOT CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  return()
endif()
find_file(HELVE_VULKAN_HEADER vulkan/vulkan_core.h)
add_header_test(c99 c99 ${CMAKE_C_COMPILER})
if(NOT CMAKE_CROSSCOMPILING)
  add_header_test(c++11 c++11 ${CMAKE_C_COMPILER})
  add_test(NAME headers/description COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/description.py
    ${CMAKE_C_COMPILER} $<TARGET_FILE:helve>)
  set_tests_properties(headers/description PROPERTIES LABELS api SKIP_RETURN_CODE 77)
endif()

# It only has to compile, with the optimiser, on which GCC's warnings about arrays depend.
add_library(test-headers-members OBJECT members.c)
helve_configure_target(test-headers-members)
target_compile_options(test-headers-members PRIVATE -O2 -Werror)
target_link_libraries(test-headers-members PRIVATE helve)

if(MINGW)
  # It makes macros of min, max, near, far and more.
  add_test(NAME headers/after-windows.h COMMAND ${CMAKE_C_COMPILER} -std=c99 -Wall -Werror
    -fsyntax-only -include windows.h -x c ${PROJECT_SOURCE_DIR}/include/helve/helve.h)
  set_tests_properties(headers/after-windows.h PROPERTIES LABELS core)
  if(BUILD_SHARED_LIBS)
    add_test(NAME headers/exports COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/exports
      ${CMAKE_OBJDUMP} $<TARGET_FILE:helve>)
    set_tests_properties(headers/exports PROPERTIES LABELS core)
  endif()
endif()
