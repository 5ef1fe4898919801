helve_find(viewport_libraries "helve-edit" epoxy libpng)
if(NOT TARGET PkgConfig::viewport_libraries OR NOT TARGET helve-document)
  return()
endif()
if(NOT TARGET helve-gl OR NOT TARGET helve-font)
  helve_skip("helve-edit" "the OpenGL and font backends")
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.c render/*.c)
add_library(helve-viewport STATIC ${sources})
helve_configure_target(helve-viewport)
target_include_directories(helve-viewport PUBLIC ${PROJECT_SOURCE_DIR}/editor)
target_link_libraries(helve-viewport
  PUBLIC helve helve-document
  PRIVATE helve-gl helve-font PkgConfig::viewport_libraries)

file(GLOB shaders CONFIGURE_DEPENDS shaders/*)
helve_embed(helve-viewport ${shaders})

# The demo scene is part of the same library.
file(GLOB demo_sources CONFIGURE_DEPENDS ../demo/*.c)
target_sources(helve-viewport PRIVATE ${demo_sources})
