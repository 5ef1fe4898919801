# Each backend is a library of its own, built when its dependencies are found.

# Writes each file's bytes to NAME.inc, a list of numbers for a C array, in the target's include path.
function(helve_embed target)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/embedded)
  foreach(file IN LISTS ARGN)
    file(READ ${file} hex HEX)
    string(REGEX REPLACE "(..)" "0x\\1," numbers "${hex}")
    cmake_path(GET file FILENAME name)
    file(CONFIGURE OUTPUT ${folder}/${name}.inc CONTENT "${numbers}\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  endforeach()
  target_include_directories(${target} PRIVATE ${folder})
endfunction()

# helve_add_renderer(NAME) makes helve-NAME and helve::NAME from the folder NAME.
function(helve_add_renderer name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.c)
  add_library(helve-${name} ${sources} ${ARGN})
  add_library(helve::${name} ALIAS helve-${name})
  helve_configure_target(helve-${name})
  set_target_properties(helve-${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_include_directories(helve-${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(helve-${name} PUBLIC helve)
  if(BUILD_SHARED_LIBS)
    target_compile_definitions(helve-${name} PRIVATE HELVE_EXPORTING)
  endif()
endfunction()

# What the renderers share goes into each of them, so that none needs a private library.
file(GLOB shared_sources CONFIGURE_DEPENDS shared/*.c)
add_library(helve-backend-shared OBJECT ${shared_sources})
helve_configure_target(helve-backend-shared)
set_target_properties(helve-backend-shared PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_link_libraries(helve-backend-shared PRIVATE helve)

helve_add_renderer(gl $<TARGET_OBJECTS:helve-backend-shared>)
file(GLOB shaders CONFIGURE_DEPENDS shaders/*.glsl)
helve_embed(helve-gl ${shaders})
