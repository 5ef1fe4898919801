# pages/NAME.c defines NAME_page.
file(GLOB pages CONFIGURE_DEPENDS pages/*.c)
set(declarations "")
set(entries "")
foreach(page IN LISTS pages)
  cmake_path(GET page STEM name)
  string(APPEND declarations "extern const gallery_page ${name}_page;\n")
  string(APPEND entries "    {\"${name}\", &${name}_page},\n")
endforeach()
configure_file(entries.c.in entries.c @ONLY)

add_library(helve-gallery-pages STATIC
  component.c gallery.c gestures.c widgets.c ${pages} ${CMAKE_CURRENT_BINARY_DIR}/entries.c)
helve_configure_target(helve-gallery-pages)
target_include_directories(helve-gallery-pages PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(helve-gallery-pages PUBLIC helve)

add_subdirectory(web)
if(EMSCRIPTEN)
  return()
endif()

helve_find(gallery "the gallery's programs" epoxy libpng)
helve_add_example(gallery-pictures pictures.c render.c
  LIBRARIES helve-gallery-pages helve::gl helve::font PkgConfig::gallery)
helve_add_example(gallery window.c list.c render.c
  LIBRARIES helve-gallery-pages helve::gl helve::font helve::sdl2 PkgConfig::gallery)
helve_add_example(gallery-index index.c LIBRARIES helve-gallery-pages)
