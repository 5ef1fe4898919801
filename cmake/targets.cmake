# What every target of the project shares.

include(CheckCCompilerFlag)

set(helve_warnings -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wundef -Wvla -Wformat=2 -Wcast-qual)
set(helve_c_warnings -Wstrict-prototypes -Wmissing-prototypes)

# The floating-point rules of helve_configure_target, for cl and clang-cl.
function(helve_configure_for_msvc target)
  if(CMAKE_C_COMPILER_ID MATCHES "Clang")
    set(options /clang:-ffp-contract=off /clang:-fno-fast-math /clang:-fno-math-errno)
    check_c_compiler_flag("/WX /clang:-ffp-exception-behavior=maytrap" HELVE_HAS_MAYTRAP)
    if(HELVE_HAS_MAYTRAP)
      list(APPEND options $<$<COMPILE_LANGUAGE:C>:/clang:-ffp-exception-behavior=maytrap>)
    endif()
  else()
    set(options "/FI${CMAKE_CURRENT_FUNCTION_LIST_DIR}/precise.h")
  endif()
  # The components are ASCII, so that they need no option that may clash with a host's charset.
  get_target_property(is_component ${target} EXPORT_NAME)
  if(NOT is_component)
    list(APPEND options /utf-8)
  endif()
  target_compile_options(${target} PRIVATE ${options} $<$<BOOL:${HELVE_WARNINGS_AS_ERRORS}>:/WX>)
endfunction()

# Sets the language standard, warnings and sanitizers of one of our targets.
function(helve_configure_target target)
  set_target_properties(${target} PROPERTIES
    C_STANDARD 11 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF CXX_STANDARD 17
    C_VISIBILITY_PRESET hidden CXX_VISIBILITY_PRESET hidden UNITY_BUILD OFF)
  if(MSVC)
    helve_configure_for_msvc(${target})
    return()
  elseif(NOT CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
    return()
  endif()
  # Without contraction, every processor rounds a drag the same way. A host's -ffast-math would
  # remove the checks for NaN.
  target_compile_options(${target} PRIVATE
    -fno-fast-math -ffp-contract=off -fno-math-errno
    ${helve_warnings} "$<$<COMPILE_LANGUAGE:C>:${helve_c_warnings}>"
    $<$<BOOL:${HELVE_WARNINGS_AS_ERRORS}>:-Werror>)
  # Or Clang would divide before the test for zero, in a host that traps on that. GCC does not.
  check_c_compiler_flag("-Werror -ffp-exception-behavior=maytrap" HELVE_HAS_MAYTRAP)
  if(HELVE_HAS_MAYTRAP)
    target_compile_options(${target} PRIVATE $<$<COMPILE_LANGUAGE:C>:-ffp-exception-behavior=maytrap>)
  endif()
  if(MINGW)
    # Its isfinite and isnan macros convert a double to a float, in a branch that is not taken.
    target_compile_options(${target} PRIVATE -Wno-float-conversion)
  endif()
  if(HELVE_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    target_compile_options(${target} PRIVATE ${sanitizers} -fno-omit-frame-pointer)
    target_link_options(${target} PUBLIC ${sanitizers})
  endif()
endfunction()

# Says that a part is left out, or fails under HELVE_REQUIRE_ALL.
function(helve_skip part missing)
  if(HELVE_REQUIRE_ALL)
    message(FATAL_ERROR "helve: ${part} needs ${missing}, which was not found")
  endif()
  message(STATUS "helve: SKIPPING ${part}: ${missing} not found")
endfunction()

# helve_find(NAME PART MODULE...) makes the target PkgConfig::NAME from pkg-config modules.
# If one is missing, it reports PART as skipped and makes no target.
function(helve_find name part)
  find_package(PkgConfig QUIET)
  if(PKG_CONFIG_FOUND)
    pkg_check_modules(${name} QUIET IMPORTED_TARGET GLOBAL ${ARGN})
  endif()
  if(NOT TARGET PkgConfig::${name})
    list(JOIN ARGN ", " modules)
    helve_skip("${part}" "${modules}")
  endif()
endfunction()

# Where scripts/install-conda-packages puts what Debian lacks.
if(PROJECT_IS_TOP_LEVEL)
  if(DEFINED ENV{XDG_CACHE_HOME})
    set(cache $ENV{XDG_CACHE_HOME})
  else()
    set(cache $ENV{HOME}/.cache)
  endif()
  set(HELVE_CONDA_FOLDER ${cache}/helve CACHE PATH "Holds SDL 3, Dear ImGui and Emscripten")
endif()
