find_package(GTest REQUIRED)

# Each folder adds its own sources.
add_executable(tilelint_unit_tests TextTest.cpp)
target_link_libraries(tilelint_unit_tests PRIVATE
  tilelint_core clang-cpp LLVM GTest::gtest_main)
target_compile_definitions(tilelint_unit_tests PRIVATE
  TILELINT_CORPUS_DIR="${PROJECT_SOURCE_DIR}/../shared/corpus")

add_subdirectory(ck)
add_subdirectory(pto)
add_subdirectory(report)
add_subdirectory(validation)
