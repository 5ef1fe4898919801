# Each backend is a library of its own, and a component of the package.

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

# helve_add_backend(NAME DESCRIPTION [SOURCES ...] [NEEDS ...] [PRIVATE_NEEDS ...]) makes helve-NAME
# and helve::NAME from the folder NAME.
function(helve_add_backend name description)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "SOURCES;NEEDS;PRIVATE_NEEDS")
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.c)
  add_library(helve-${name} ${sources} ${arg_SOURCES})
  target_include_directories(helve-${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(helve-${name} PUBLIC helve)
  helve_add_component(${name} helve-${name} "${description}"
    NEEDS ${arg_NEEDS} PRIVATE_NEEDS ${arg_PRIVATE_NEEDS})
endfunction()

# What the renderers share goes into each of them, so that none needs a private library.
file(GLOB shared_sources CONFIGURE_DEPENDS shared/*.c)
add_library(helve-backend-shared OBJECT EXCLUDE_FROM_ALL ${shared_sources})
helve_configure_target(helve-backend-shared)
set_target_properties(helve-backend-shared PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_link_libraries(helve-backend-shared PRIVATE helve)

helve_add_backend(gl "Draws helve's shapes with OpenGL"
  SOURCES $<TARGET_OBJECTS:helve-backend-shared>)
file(GLOB shaders CONFIGURE_DEPENDS shaders/*.glsl gl/*.glsl)
helve_embed(helve-gl ${shaders})

helve_choose_component(vulkan vulkan chosen)
if(chosen)
  helve_add_backend(vulkan "Draws helve's shapes with Vulkan"
    SOURCES $<TARGET_OBJECTS:helve-backend-shared> NEEDS vulkan)
  file(GLOB spirv CONFIGURE_DEPENDS vulkan/spirv/*.spv)
  helve_embed(helve-vulkan ${spirv})
endif()

helve_choose_component(font freetype chosen)
if(chosen)
  set(needs freetype)
  helve_find_need(fontconfig missing)
  if(missing)
    helve_skip("the system's fonts" "${missing}")
  else()
    list(APPEND needs fontconfig)
  endif()
  helve_add_backend(font "Lays out helve's labels with FreeType"
    SOURCES shared/host.c PRIVATE_NEEDS ${needs})
  if(NOT missing)
    target_compile_definitions(helve-font PRIVATE HELVE_HAS_FONTCONFIG)
  endif()
endif()

include(adapters.cmake)
