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

# helve_add_backend(NAME) makes helve-NAME and helve::NAME from the folder NAME.
function(helve_add_backend name)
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

helve_add_backend(gl $<TARGET_OBJECTS:helve-backend-shared>)
file(GLOB shaders CONFIGURE_DEPENDS shaders/*.glsl)
helve_embed(helve-gl ${shaders})

# The host's loader gives every function, so only Vulkan's headers are needed.
find_path(HELVE_VULKAN_INCLUDE vulkan/vulkan_core.h HINTS $ENV{VULKAN_SDK}/include)
if(HELVE_VULKAN_INCLUDE)
  helve_add_backend(vulkan $<TARGET_OBJECTS:helve-backend-shared>)
  target_include_directories(helve-vulkan SYSTEM PUBLIC $<BUILD_INTERFACE:${HELVE_VULKAN_INCLUDE}>)
  file(GLOB spirv CONFIGURE_DEPENDS vulkan/spirv/*.spv)
  helve_embed(helve-vulkan ${spirv})
else()
  helve_skip("the Vulkan backend" "vulkan/vulkan_core.h")
endif()

helve_find(freetype "the font module" freetype2)
if(TARGET PkgConfig::freetype)
  helve_add_backend(font shared/host.c)
  target_link_libraries(helve-font PRIVATE PkgConfig::freetype)
  helve_find(fontconfig "the system's fonts" fontconfig)
  if(TARGET PkgConfig::fontconfig)
    target_compile_definitions(helve-font PRIVATE HELVE_HAS_FONTCONFIG)
    target_link_libraries(helve-font PRIVATE PkgConfig::fontconfig)
  endif()
endif()

include(adapters.cmake)
