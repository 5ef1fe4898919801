if(NOT EMSCRIPTEN)
  # This is never built. It tells linters and editors how to read main.c.
  file(GLOB headers ${HELVE_CONDA_FOLDER}/emscripten/lib/emscripten-*/cache/sysroot/include)
  add_library(helve-gallery-web OBJECT EXCLUDE_FROM_ALL main.c)
  target_compile_options(helve-gallery-web PRIVATE -idirafter${headers})
  target_link_libraries(helve-gallery-web PRIVATE helve-gallery-pages)
  return()
endif()

# The folder site/ of the build is all that a web server needs.
set(site ${PROJECT_BINARY_DIR}/site)
helve_add_example(gallery-web main.c ../list.c ../render.c
  LIBRARIES helve-gallery-pages helve::gl helve::web)
set_target_properties(helve-gallery-web PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${site} OUTPUT_NAME gallery)
# Linking at -O2 or more runs wasm-opt, and conda-forge's is too old for its Emscripten.
target_link_options(helve-gallery-web PRIVATE
  -O1 -Wno-version-check
  --no-entry -sEXPORT_ES6 -sENVIRONMENT=web -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
  -sGL_ENABLE_GET_PROC_ADDRESS -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB
  -sEXPORTED_RUNTIME_METHODS=ccall
  -sEXPORTED_FUNCTIONS=_web_start,_web_frame,_web_orbit,_web_turn_page,_gallery_zoom,_gallery_key)
configure_file(index.html ${site}/index.html COPYONLY)
configure_file(page.js ${site}/page.js COPYONLY)
