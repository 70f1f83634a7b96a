find_package(Threads REQUIRED)

add_library(tilelint_oracle SHARED
  Assembly.cpp AssemblyOpcodes.cpp AssemblyParser.cpp Atomics.cpp Calls.cpp
  Constants.cpp ControlFlow.cpp Conversions.cpp CrossLane.cpp Decoder.cpp
  HipRuntime.cpp Instructions.cpp Lanes.cpp Launch.cpp Lds.cpp Math.cpp
  Matrix.cpp Memory.cpp Numbers.cpp Site.cpp Transfers.cpp Workgroup.cpp)
# Not tilelint_clang_headers, which turns off the exception that stops a launch.
target_include_directories(tilelint_oracle SYSTEM PRIVATE
  ${LLVM_INCLUDE_DIRS} ${PROJECT_SOURCE_DIR}/lib/fallback/hip)
if(NOT LLVM_ENABLE_RTTI)
  target_compile_options(tilelint_oracle PRIVATE -fno-rtti)
endif()
target_include_directories(tilelint_oracle INTERFACE .)
target_link_libraries(tilelint_oracle PRIVATE LLVM Threads::Threads)
tilelint_compile_by_folder(tilelint_oracle)

add_executable(tilelint-oracle-run driver/Run.cpp)
target_link_libraries(tilelint-oracle-run PRIVATE tilelint_oracle)
