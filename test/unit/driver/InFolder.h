// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// A test with a folder of its own.

#ifndef TILELINT_TEST_UNIT_DRIVER_INFOLDER_H
#define TILELINT_TEST_UNIT_DRIVER_INFOLDER_H

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"
#include "gtest/gtest.h"

namespace tilelint {

class InFolder : public testing::Test {
protected:
  void SetUp() override {
    ASSERT_FALSE(llvm::sys::fs::createUniqueDirectory("tilelint-test", Root));
  }
  void TearDown() override {
    EXPECT_FALSE(llvm::sys::fs::remove_directories(Root));
  }

  std::string pathTo(const llvm::Twine &Name) const {
    return (Root + "/" + Name).str();
  }

  std::string write(const llvm::Twine &Name, llvm::StringRef Text) const {
    std::string Path = pathTo(Name);
    EXPECT_FALSE(
        llvm::sys::fs::create_directories(llvm::sys::path::parent_path(Path)));
    std::error_code Failure;
    llvm::raw_fd_ostream(Path, Failure) << Text;
    EXPECT_FALSE(Failure);
    return Path;
  }

  llvm::SmallString<128> Root;
};

} // namespace tilelint

#endif // TILELINT_TEST_UNIT_DRIVER_INFOLDER_H
