helve_find(window_libraries "helve-edit" gtk4>=4.6 glib-2.0>=2.72 epoxy)
if(NOT TARGET PkgConfig::window_libraries)
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(helve-window STATIC ${sources})
helve_configure_target(helve-window)
# What later versions of GTK deprecate has no replacement in the oldest that we support.
target_compile_definitions(helve-window PRIVATE
  GDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_6 GLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_72
  _DEFAULT_SOURCE _DARWIN_C_SOURCE)
target_link_libraries(helve-window PUBLIC helve-script PRIVATE PkgConfig::window_libraries)
