find_package(Python3 REQUIRED COMPONENTS Interpreter)
find_program(TILELINT_LIT
  NAMES lit lit.py
  HINTS ${LLVM_TOOLS_BINARY_DIR} ${LLVM_INSTALL_PREFIX}/build/utils/lit
  NO_DEFAULT_PATH)
find_program(TILELINT_LIT NAMES lit lit-22 REQUIRED)

add_subdirectory(unit)
configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)

enable_testing()
add_test(NAME lit COMMAND ${Python3_EXECUTABLE} ${TILELINT_LIT} -sv
                          --show-unsupported ${CMAKE_CURRENT_BINARY_DIR})
add_test(NAME unit COMMAND tilelint_unit_tests --gtest_brief=1)
