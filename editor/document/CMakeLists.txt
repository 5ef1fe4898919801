helve_find(document_modules "helve-edit" glib-2.0 zlib libpng libjpeg libwebp)
if(NOT TARGET PkgConfig::document_modules)
  return()
endif()
# Not by pkg-config: the draco.pc of Debian 13 has relative paths, which CMake refuses.
find_path(HELVE_DRACO_INCLUDE_DIR draco/compression/decode.h)
find_library(HELVE_DRACO_LIBRARY draco)
find_package(meshoptimizer CONFIG QUIET)
if(NOT HELVE_DRACO_INCLUDE_DIR OR NOT HELVE_DRACO_LIBRARY
   OR NOT meshoptimizer_FOUND OR NOT CMAKE_CXX_COMPILER)
  helve_skip("helve-edit" "Draco, meshoptimizer, a C++ compiler")
  return()
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c *.cpp)
add_library(helve-document STATIC ${sources})
helve_configure_target(helve-document)
target_compile_definitions(helve-document PRIVATE _GNU_SOURCE)
target_include_directories(helve-document PUBLIC ${PROJECT_SOURCE_DIR}/editor)
target_include_directories(helve-document SYSTEM PRIVATE ${HELVE_DRACO_INCLUDE_DIR})
target_link_libraries(helve-document
  PUBLIC helve PkgConfig::document_modules
  PRIVATE meshoptimizer::meshoptimizer ${HELVE_DRACO_LIBRARY})
