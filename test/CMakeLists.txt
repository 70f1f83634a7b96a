find_package(Python3 REQUIRED COMPONENTS Interpreter)
find_program(TILELINT_LIT
  NAMES lit lit.py
  HINTS ${LLVM_TOOLS_BINARY_DIR} ${LLVM_INSTALL_PREFIX}/build/utils/lit
  NO_DEFAULT_PATH)
find_program(TILELINT_LIT NAMES lit lit-22 REQUIRED)

add_subdirectory(oracle)
add_subdirectory(unit)
configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)
# Keeps the project's own .clang-tidy from the files that tests write.
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/.clang-tidy "Checks: '-*'\n")

# A script for each suite, which both ctest and utils/test run.
function(tilelint_add_suite name command)
  set(script ${CMAKE_CURRENT_BINARY_DIR}/run-${name})
  file(GENERATE OUTPUT ${script}
       CONTENT "#!/bin/sh\nASAN_OPTIONS=${TILELINT_ASAN_OPTIONS} exec ${command} \"$@\"\n"
       FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE
                        GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
  add_test(NAME ${name} COMMAND ${script})
endfunction()
tilelint_add_suite(unit "'$<TARGET_FILE:tilelint_unit_tests>' --gtest_brief=1")
tilelint_add_suite(lit "'${Python3_EXECUTABLE}' '${TILELINT_LIT}' -sv \
--show-unsupported '${CMAKE_CURRENT_BINARY_DIR}'")
