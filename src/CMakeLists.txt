file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
if(HELVE_WEB_SOURCE)
  # scripts/build-web gives the core as one file, which is quicker to compile and smaller to download.
  set(sources ${HELVE_WEB_SOURCE})
  set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS -Oz)
endif()
add_library(helve ${sources})
helve_add_component(core helve "${PROJECT_DESCRIPTION}")
target_include_directories(helve
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
  # So that a host's linker can drop what it does not use.
  target_compile_options(helve PRIVATE -ffunction-sections -fdata-sections)
endif()
if(UNIX)
  target_link_libraries(helve PUBLIC m)
endif()
