# Every release must read samples/. Never change a sample: a new version of a format adds its own.
add_compile_definitions(SAMPLES_PATH="${CMAKE_CURRENT_SOURCE_DIR}/samples")

helve_add_tests(recording.c LABELS core)
if(TARGET helve-document-test-support)
  helve_add_tests(ledger.c recovery.c LIBRARIES helve-document-test-support LABELS editor)
endif()
if(TARGET helve-tools-test-support)
  helve_add_tests(script.c LIBRARIES helve-tools-test-support LABELS editor)
endif()
