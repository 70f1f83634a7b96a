find_package(GTest REQUIRED)

# Each folder adds its own sources.
add_executable(tilelint_unit_tests ProxyTest.cpp TextTest.cpp)
target_link_libraries(tilelint_unit_tests PRIVATE
  tilelint_editor tilelint_driver clang-cpp LLVM GTest::gtest_main)
target_compile_definitions(tilelint_unit_tests PRIVATE
  TILELINT_TEST_COMPILER="${CMAKE_CXX_COMPILER}"
  TILELINT_TEST_DIR="${PROJECT_SOURCE_DIR}/test"
  TILELINT_TEST_OUTPUT_DIR="${PROJECT_BINARY_DIR}/test"
  TILELINT_CORPUS_DIR="${PROJECT_SOURCE_DIR}/../shared/corpus")

tilelint_add_fuzzer(editor-text EditorTextFuzzer.cpp)
tilelint_add_fuzzer(proxy ProxyFuzzer.cpp)
foreach(name editor-text proxy)
  target_link_libraries(tilelint-fuzz-${name} PRIVATE tilelint_editor clang-cpp LLVM)
endforeach()

add_subdirectory(ck)
add_subdirectory(cktile)
add_subdirectory(core)
add_subdirectory(driver)
add_subdirectory(pto)
tilelint_compile_by_folder(tilelint_unit_tests)
